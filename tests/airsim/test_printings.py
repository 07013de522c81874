"""A corrected figure reaches new games, and leaves alone those that were begun before it."""

import json
import lzma
import re
from pathlib import Path

import pytest

from airsim import BadInput, Edition, Referee, saves
from airsim.catalogue import PRINTING
from airsim.game.match import Match, edition_from
from airsim.game.session import Session
from airsim.pbem.desk.campaign import Campaign
from airsim.wings.basics.aircraft import aircraft
from airsim.wings.basics.damage import damage_deck

SAMPLES = Path(__file__).parents[1] / "samples"


def figures_of(printing):
    """Every figure of a released printing, written as an edition would."""
    return json.loads(lzma.decompress((SAMPLES / f"figures-{printing}.json.xz").read_bytes()))


def cards_in_deck_a(edition):
    return sum(damage_deck(Referee(edition), "A").values())


@pytest.mark.parametrize("printing", range(1, PRINTING))
def test_an_earlier_printing_has_the_figures_that_it_was_released_with(printing):
    """If this fails after a correction, put the old figure in its system's earlier.yaml."""
    edition = Edition(printing)
    for rule_id, figures in figures_of(printing).items():
        rule = edition.rule(rule_id)
        for name, was in figures.items():
            if isinstance(was, str):
                assert rule.figure(name).typed == was, (rule_id, name)
                continue
            rows = [row for row in rule.tables[name].rows if row.name in was]
            now = [(row.name, {c: row.figure(c).typed for c in was[row.name]}) for row in rows]
            assert now == list(was.items()), (rule_id, name)


def test_an_edition_that_sets_every_figure_of_the_first_printing_still_loads():
    edition = Edition.from_data({"format": "1", "rules": figures_of(1)})
    assert aircraft(Referee(edition), "Dr.I").damage == 11
    assert not edition.rule("wings.long-recon.vp").is_on("as_printed")


def test_a_game_from_the_first_printing_keeps_its_figures_however_often_it_is_saved():
    sample = SAMPLES / "saves" / "wings.strafing.middle.json.xz"
    session = saves.from_text(saves.to_text(saves.from_text(lzma.decompress(sample.read_bytes()))))
    edition = session.match.edition
    assert cards_in_deck_a(edition) == 35
    assert not edition.rule("wings.strafing.target-type").is_on("as_printed")
    assert not edition.changes


def test_a_clubs_changes_lie_over_the_printing_that_its_game_began_in():
    edition = saves.from_text((SAMPLES / "save-1.json").read_bytes()).match.edition
    assert edition.rule("wings.victory.kill").count("vp") == 3
    assert aircraft(Referee(edition), "Triplane").damage == 11


def test_a_game_begun_under_an_edition_that_is_now_refused_plays_on():
    session = saves.from_text((SAMPLES / "save-1-crew-of-three.json").read_bytes())
    assert session.act("attacker", "straight, straight, straight").state.turn == 3
    with pytest.raises(BadInput, match="crew of 1 or 2"):
        Edition().changed(session.match.edition.changes)


def test_a_campaign_from_the_first_printing_keeps_its_figures():
    campaign = Campaign.from_text((SAMPLES / "campaign-1.json").read_bytes())
    assert cards_in_deck_a(Campaign.from_text(campaign.to_text()).umpire().edition) == 35


def test_a_new_game_has_the_corrected_figures_when_it_is_opened_again():
    match = Match("wings.dawn-patrol", {"german_scout": "Fokker Dr.I", "explosions": "removed"})
    session = saves.from_text(saves.to_text(Session.start(match)))
    assert session.state.plane("D1").model.damage == 13
    assert cards_in_deck_a(session.match.edition) == 36 - 1


def test_a_game_from_a_later_printing_is_refused():
    with pytest.raises(BadInput, match="newer Rulebook"):
        edition_from(json.dumps({"printing": PRINTING + 1}))


def test_a_short_name_that_meant_one_aircraft_still_means_it():
    first, latest = Referee(Edition(1)), Referee()
    for name in figures_of(1)["wings.basics.aircraft"]["types"]:
        for short in (*name.split(), *re.findall(r"[A-Za-z]{2,}", name)):
            try:
                meant = aircraft(first, short).name
            except BadInput:
                continue
            assert aircraft(latest, short).name == meant, short
