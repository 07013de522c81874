import pytest

from airsim import BadInput, Edition, Illegal, Referee
from airsim.game.match import Match
from airsim.game.session import Session
from airsim.search.ranking import search
from airsim.wings.basics.aircraft import Gun, Mount, aircraft, aircraft_names
from airsim.wings.basics.manoeuvres import Card, manoeuvre_deck


def test_every_type_has_a_deck_and_a_rear_gun_if_it_has_an_observer(referee):
    for name in aircraft_names(referee):
        model = aircraft(referee, name)
        assert manoeuvre_deck(referee, model.deck).size >= 13
        assert bool(model.mount(Gun.REAR)) != model.is_scout


def test_the_aeg_is_as_printed(referee):
    aeg = aircraft(referee, "AEG")
    assert (aeg.damage, aeg.climb, aeg.ceiling, aeg.guessed) == (24, 5, 10, ())
    assert aeg.mounts == (Mount(Gun.FRONT, "B", 180), Mount(Gun.REAR, "B", 180))


def test_the_figures_read_from_photographs_of_the_cards(referee):
    assert [aircraft(referee, name).damage for name in ("Dr.I", "Triplane")] == [13, 13]
    for name in ("UFAG", "DH4"):
        model = aircraft(referee, name)
        assert (model.mount(Gun.REAR).spread, "rear_arc" in model.guessed) == (146, False)


def test_the_short_dive_loses_a_level_and_needs_the_altitude_rules():
    edition = Edition().changed(
        {"wings.basics.aircraft": {"types": {"Sopwith Camel": {"deck": "X"}}}}
    )

    def begun(altitude):
        match = Match("wings.dawn-patrol", {"planes": 1, "altitude": altitude}, edition)
        return Session.start(match, {"defender": "cadet"})

    before = begun(altitude=True)
    after = before.act("attacker", "short-dive, left, right")
    levels = [session.state.plane("A1").piece.altitude for session in (before, after)]
    assert levels[0] - levels[1] == 1
    with pytest.raises(Illegal, match="altitude"):
        begun(altitude=False).act("attacker", "short-dive, left, right")


def test_part_of_a_name_will_do_if_only_one_type_fits(referee):
    assert aircraft(referee, "DVII").name == "Fokker D.VII"
    assert aircraft(referee, "d.v").name == "Albatros D.V"
    with pytest.raises(BadInput, match="Sopwith Snipe"):
        aircraft(referee, "Sopwith")


def test_only_the_stand_ins_in_use_are_owned_up_to(referee):
    assert aircraft(referee, "Camel").guessed == ("climb", "ceiling")
    assert not referee.stand_ins
    aircraft(referee, "UFAG")
    assert not referee.stand_ins
    aircraft(referee, "Pup")
    assert "wings.basics.aircraft" in referee.stand_ins


def test_an_edition_adds_an_aircraft_and_a_deck():
    row = ["Allied", "Britain", "2", "Z", "none/B", "13", "5", "8", "usual", "200"]
    changes = {
        "wings.basics.aircraft": {"types": {"BE2c": row}},
        "wings.basics.decks": {"decks": {"Z": ["slow", "1 Slip Left*, 0 dive"]}},
    }
    referee = Referee(Edition().changed(changes))
    model = aircraft(referee, "BE2c")
    deck = manoeuvre_deck(referee, model.deck)
    assert model.mounts == (Mount(Gun.REAR, "B", 200),)
    assert (deck.size, deck.is_steep(Card.SLIP_LEFT)) == (13, True)


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ("1 lopp", "no manoeuvre card"),
        ("stall", "a number and a card"),
        ("1 hard-left", "no arrow"),
    ],
)
def test_a_bad_deck_says_where_and_why(club, cards, message):
    with pytest.raises(BadInput, match=f"deck Z.*{message}"):
        manoeuvre_deck(club("decks", decks={"Z": ["slow", cards]}), "Z")


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("does rudder damage last one turn or the whole game", "rudder"),
        ("red and green jam", "jam"),
        ("how many damage decks for a big game", "enough-decks"),
        ("bases overlap", "overlap"),
        ("too much bookkeeping", "upkeep"),
        ("climb counters slow six players", "flat-climb"),
        ("remove the explosion card", "explosion"),
        ("dice instead of the damage deck", "no-deck"),
        ("checklist", "upkeep"),
        ("turn radius", "turning-circle"),
        ("out of arc", "front-arc"),
        ("out of range different altitude", "altitude-fire"),
    ],
)
def test_the_questions_that_players_ask_find_their_rule(question, rule):
    basics = [rule for rule in Edition().rules() if rule.id.startswith("wings.basics.")]
    assert f"wings.basics.{rule}" in [found.id for found in search(basics, question)[:2]]
