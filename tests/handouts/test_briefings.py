"""A side's briefing stands alone, and gives away nothing of the other's."""

import re

import pytest

from airsim import BadInput, Edition, Referee
from airsim.wings.scenarios.loader import all_scenarios
from airsim.wings.scenarios.scenario_picker import special_rules
from rulebook.tools.wings.handouts.omitted_rules import moot_rules
from tests.handouts.printing import parts


@pytest.mark.parametrize("scenario", all_scenarios(), ids=lambda each: each.id)
def test_a_briefing_has_every_rule_in_full_and_names_no_other_scenario(book, scenario):
    needed = {*book.chapters[f"wings/{scenario.id}.ipynb"].rule_ids, *special_rules(scenario)}
    values = scenario.rules.settle(scenario.values(Referee(), {}))
    needed -= moot_rules(scenario, values, scenario.forces(Referee()))
    attacker, defender = parts(book, "briefing", sheet=f"wings.{scenario.id}")
    for text in attacker, defender:
        assert [rule for rule in needed if Edition().rule(rule).text not in text] == []
        assert set(re.findall(r"[Ss]cenario (\d+[A-Z]?)", text)) == {scenario.file.number}
        assert "How to win" in text
        assert scenario.file.warning in text


@pytest.mark.parametrize(
    ("options", "weapons"),
    [
        ({}, {"incendiaries"}),
        ({"period": "early"}, set()),
        ({"period": "rockets", "guns": "yes"}, {"rockets", "onions", "Archie"}),
        ({"period": "rockets", "attacker": "German"}, set()),  # Page 23: only if Allied.
    ],
)
def test_the_balloon_briefing_explains_just_the_weapons_in_the_game(book, options, weapons):
    titles = {
        "incendiaries": "Incendiaries against a balloon",
        "rockets": "Do the rockets hit?",
        "onions": "Firing flaming onions",
        "Archie": "Archie can hit his own balloon",
    }
    for text in parts(book, "briefing", sheet="wings.balloon-busting", **options):
        assert {weapon for weapon, title in titles.items() if title in text} == weapons


@pytest.mark.parametrize(
    ("sheet", "options", "ours", "theirs"),
    [
        ("train-busting", {}, "It is not to arrive", "Stay with it"),
        ("secret-conference", {}, "Rittmeister Kügelmeister", "Morning, chaps"),
        ("pick-up", {}, "The downed airman.", "Somebody is hiding"),
        ("pick-up", {"story": "spy"}, "The spy.", "Somebody is hiding"),
        ("pick-up", {"variant": "on the wing"}, "The man on the wing.", "Somebody is hiding"),
    ],
)
def test_each_side_reads_only_its_own_orders(book, sheet, options, ours, theirs):
    attacker, defender = parts(book, "briefing", sheet=f"wings.{sheet}", **options)
    assert (ours in attacker, theirs in attacker) == (True, False)
    assert (ours in defender, theirs in defender) == (False, True)


def test_the_forces_are_those_chosen(book):
    (text,) = parts(book, "briefing", sheet="wings.dawn-patrol", planes=3, side="defender")
    assert re.search("You fly 3 × Albatros D.Va .* Against you 3 × Sopwith Camel", text)


def test_clouds_bring_their_rules(book):
    rule = Edition().rule("wings.cloudy-patrol.line-of-sight").text
    assert rule not in parts(book, "briefing", sheet="wings.strafing")[0]
    assert rule in parts(book, "briefing", sheet="wings.strafing", clouds=True)[0]


def test_too_many_planes_are_refused_by_name(book):
    with pytest.raises(BadInput, match="Planes a side"):
        parts(book, "briefing", planes=40)


def test_the_players_set_up_is_the_umpires_without_its_secrets(book):
    umpire, players = parts(book, "set-up", sheet="wings.balloon-busting", seed=8)
    assert "D1 enters at" in umpire
    assert "D1 enters at" not in players
    assert "D1 later" not in players
    assert umpire.partition("With a tape")[2] == players.partition("With a tape")[2] != ""


def test_a_seed_gives_the_same_table_as_in_the_chapter(book):
    chapter = book.demo("wings.train-busting.setup").run(Edition(), {"seed": "77"}).result
    (text,) = parts(book, "set-up", sheet="wings.train-busting", seed=77, view="umpire")
    for row in chapter.details[-1].rows:
        assert " ".join(" ".join(row).split()) in text
