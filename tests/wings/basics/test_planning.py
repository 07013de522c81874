import itertools

import pytest

from airsim import Illegal
from airsim.referee import Ruling
from airsim.wings.basics import planning
from airsim.wings.basics.condition import Duty
from airsim.wings.basics.manoeuvres import Card, manoeuvre_deck
from airsim.wings.basics.plan_restrictions import BARS, Situation
from airsim.wings.basics.planning import Correction, Penalty


def cards(text):
    return tuple(map(Card, text.split()))


def camel(flown="", *duties, altitude=False):
    return Situation("C", cards(flown), duties, altitude)


@pytest.mark.parametrize(
    ("situation", "plan", "rule"),
    [
        (camel(), "left left", "turn"),
        (camel(), "hard-left left left", "decks"),
        (camel(), "slip-left slip-left slip-left", "planning"),
        (camel(), "stall stall left", "steep"),
        (camel("stall", altitude=True), "climb straight left", "steep"),
        (camel("left"), "Immelmann straight left", "immelmann"),
        (camel("straight Immelmann"), "left right right", "immelmann"),
        (camel(), "stall Immelmann straight", "split-s"),
        (camel(altitude=True), "stall Immelmann left", "split-s"),
        (camel(), "dive left left", "altitude"),
        (camel("stall dive", altitude=True), "left left left", "overdive"),
        (camel("straight", altitude=True), "Immelmann straight climb", "climb"),
        (camel(altitude=True), "climb straight Immelmann", "climb"),
        (camel("", Duty.NO_LEFT), "right slip-left right", "rudder"),
        (camel("", Duty.STALL), "left left left", "engine"),
        (camel("", Duty.NO_STRAIGHT), "left straight right", "fire"),
        (camel("straight", Duty.NO_STRAIGHT), "Immelmann straight right", "fire"),
    ],
)
def test_an_illegal_plan_names_its_rule(referee, situation, plan, rule):
    with pytest.raises(Illegal) as refusal:
        planning.check_plan(referee, situation, cards(plan))
    assert refusal.value.rule == f"wings.basics.{rule}"
    assert cards(plan) not in planning.legal_plans(referee, situation)


@pytest.mark.parametrize(
    ("situation", "plan"),
    [
        (camel("straight"), "Immelmann straight right"),
        (camel(), "stall straight Immelmann"),
        (camel(altitude=True), "stall dive straight"),
        (camel("stall", altitude=True), "Immelmann straight climb"),
        (camel("straight Immelmann", Duty.NO_STRAIGHT, Duty.STALL), "straight left stall"),
        (Situation("L"), "stall gentle-stall stall-left"),
    ],
)
def test_a_legal_plan_stands(referee, situation, plan):
    planning.check_plan(referee, situation, cards(plan))
    assert cards(plan) in planning.legal_plans(referee, situation)


def test_the_count_of_plans_matches_one_made_by_hand(referee):
    # Deck K has six kinds of card. Take away three of either slip, and stalls side by side.
    assert len(planning.legal_plans(referee, Situation("K"))) == 6**3 - 2 - (6 + 6 - 1)


def test_the_worst_damage_always_leaves_a_plan(referee):
    for letter, flown in itertools.product("ACK", ["stall", "straight Immelmann", "stall dive"]):
        for waived in (None, Duty.NO_LEFT):
            duties = tuple(duty for duty in Duty if duty is not waived)
            assert planning.legal_plans(referee, Situation(letter, cards(flown), duties, True))


def test_a_card_is_open_exactly_when_some_plan_goes_on_from_it(referee):
    situation = camel("straight", Duty.STALL)
    starts = {plan[:2] for plan in planning.legal_plans(referee, situation)}
    for card in manoeuvre_deck(referee, "C").cards:
        bar = planning.why_barred(referee, situation, cards("straight"), card)
        assert (bar is None) == ((Card.STRAIGHT, card) in starts)
    bar = planning.why_barred(referee, situation, cards("straight"), Card.IMMELMANN)
    assert bar.rule == "wings.basics.engine"


def test_only_the_end_of_a_flight_binds():
    assert planning.still_binding(cards("left stall dive")) == cards("stall dive")
    assert planning.still_binding(cards("left stall right")) == cards("right")


def test_a_scenario_adds_a_bar(referee):
    def only_left(draft, card):
        return None if card is Card.LEFT else Ruling("wings.basics.planning", "No.", {})

    assert planning.legal_plans(referee, camel(), (*BARS, only_left)) == (cards("left left left"),)


def test_an_illegal_card_is_flown_as_a_straight(referee, club):
    assert planning.as_flown(referee, camel(), (), Card.STALL) == Correction(Card.STALL)
    assert planning.as_flown(referee, camel("stall"), (), Card.STALL) == Correction(Card.STRAIGHT)
    strict = club("illegal-card", penalty="damage card")
    assert planning.as_flown(strict, camel("stall"), (), Card.STALL).penalty is Penalty.DAMAGE
