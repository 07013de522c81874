"""What the reader of editions accepts must play."""

import random

import pytest

from airsim import BadInput, Edition, Referee
from airsim.game.registry import game_names
from airsim.wings.basics.condition import Duty
from airsim.wings.basics.manoeuvres import Card
from airsim.wings.basics.plan_restrictions import Situation
from airsim.wings.basics.planning import legal_plans
from tests.input.extreme_editions import accepted, extreme_changes, play

AIRCRAFT, DECKS = "wings.basics.aircraft", "wings.basics.damage-decks"


def every_row(rule, table, but=None, **cells):
    rows = {row.name: cells for row in Edition().rule(rule).tables[table].rows}
    return {rule: {table: rows | (but or {})}}


def camel(**cells):
    return {AIRCRAFT: {"types": {"Sopwith Camel": cells}}}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (camel(crew="3"), "Sopwith Camel: The games fly only scouts and two-seaters"),
        (every_row(AIRCRAFT, "types", crew="2"), "one Allied scout, with a crew of 1"),
        (every_row(AIRCRAFT, "types", crew="1"), "one German two-seater"),
        (every_row(AIRCRAFT, "types", side="German"), "one Allied scout"),
        (every_row(AIRCRAFT, "types", {"SPAD XIII": {"crew": "2"}}, built="Peru"), "carry bombs"),
        (camel(deck="ZZ"), "Sopwith Camel: There is no manoeuvre deck called “ZZ”"),
        ({"wings.basics.decks": {"common": "3 left"}}, "cannot fill a plan"),
        ({"wings.basics.decks": {"common": "1 straight"}}, "deck XD cannot fill a plan"),
        ({"wings.balloon-busting.period-weapons": {"rocket_plane": "Kite"}}, "no aircraft"),
        ({"wings.aeg-raid.scout-pairings": {"pairings": {"Kite": "Camel"}}}, "no aircraft"),
        ({"wings.long-recon.observation-arc": {"tail": "90"}}, "greater than the wing"),
        (every_row("indochina.bombing.high-error", "table", ahead="0", right="0"), "must miss"),
        (every_row(DECKS, "A", copies="0"), "A: this deck needs a card"),
        (every_row(DECKS, "D", {"explosion": "2"}, copies="0"), "D: this deck needs a card"),
        (every_row("bismarck.basics.deck", "cards", copies="1"), "15 in all, and play needs"),
        (every_row("bismarck.basics.bombing", "marks", copies="0"), "0 in all, and play needs"),
    ],
    ids=range(16),
)
def test_an_edition_that_could_not_be_played_is_refused_with_the_reason(changes, message):
    with pytest.raises(BadInput, match=message):
        Edition().changed(changes)


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("wings.dawn-patrol", camel(crew="2")),
        ("pbem.dogfight", camel(crew="2")),
        ("pbem.dogfight", camel(guns="A/A")),
        ("pbem.dogfight", camel(guns="none/A")),
        ("wings.dawn-patrol", camel(deck="XA")),
        ("wings.aerodrome-raid", every_row(DECKS, "A", {"3 engine": "1"}, copies="0")),
        (
            "bismarck.solitaire",
            every_row("bismarck.basics.deck", "cards", copies="2")
            | every_row("bismarck.basics.fighters", "ratings", hand="8")
            | every_row("bismarck.basics.bombers", "defence", turret="6", support="6"),
        ),
    ],
    ids=range(7),
)
def test_an_odd_edition_plays(name, changes):
    assert play(name, Edition().changed(changes), seed=0)


@pytest.mark.parametrize("name", game_names())
def test_a_game_plays_with_many_figures_at_their_extremes(name):
    changes = extreme_changes(name, random.Random(name), share=0.1)
    assert play(name, accepted(c for c in changes if c[0] != "wings.basics.turn"), seed=0)


def test_a_chapter_opens_when_its_usual_aircraft_is_no_longer_on_offer(book):
    edition = Edition().changed({AIRCRAFT: {"types": {"Breguet 14 B2": {"crew": "1"}}}})
    assert "DH4" in book.demo("wings.basics-firing.rear-gun").run(edition).inputs.values()


def test_damage_never_leaves_a_plane_with_no_plan():
    one_card_turns = Referee(Edition().changed({"wings.basics.turn": {"phases": "1"}}))
    just_stalled = Situation("C", (Card.STALL,), (Duty.STALL,))
    assert (Card.STRAIGHT,) in legal_plans(one_card_turns, just_stalled)
    assert legal_plans(one_card_turns, Situation("C", (), (Duty.STALL,))) == ((Card.STALL,),)
