"""Choosing cards one at a time, as a page does."""

import pytest

from airsim import Illegal
from airsim.wings.basics.manoeuvres import Card
from airsim.wings.basics.plan_restrictions import Situation
from airsim.wings.practice.plan_builder import PlanSoFar, after_cards, awaiting_card
from rulebook.pictures.wings.cards import CardButtons
from rulebook.pictures.wings.flights import plan_map

CAMEL = Situation("C")


def flown(referee, cards):
    return after_cards(referee, PlanSoFar(CAMEL), map(Card, cards.split()))


def hand_after(referee, cards):
    sortie = awaiting_card(referee, flown(referee, cards))
    return CardButtons(referee, sortie.situation, sortie.planned)


def test_a_fourth_card_starts_the_next_turn_with_the_whole_deck(referee):
    sortie = flown(referee, "left left left left")
    assert (sortie.turn, sortie.planned) == (2, (Card.LEFT,))


def test_a_steep_card_binds_the_next_turn(referee):
    with pytest.raises(Illegal, match=r"Turn 2, card 1: .*ended last turn") as refusal:
        flown(referee, "left left stall stall")
    assert refusal.value.rule == "wings.basics.steep"


def test_an_immelmann_may_borrow_either_straight_from_another_turn(referee):
    assert Card.IMMELMANN in hand_after(referee, "left left straight").open_cards
    assert hand_after(referee, "left straight Immelmann").open_cards == [Card.STRAIGHT]


def test_a_button_counts_the_copies_in_hand_and_says_why_it_is_barred(referee):
    hand = hand_after(referee, "stall")
    assert hand.button(Card.STALL).label == "Stall ◆ ×1"
    assert "steep" in hand.button(Card.STALL).barred
    assert [cards for cards, _ in hand.barred().rows] == ["Stall", "Immelmann"]


def test_the_climb_and_dive_are_in_hand_only_with_altitude(referee):
    assert Card.CLIMB not in CardButtons(referee, CAMEL).reasons
    assert Card.CLIMB in CardButtons(referee, Situation("C", has_altitude=True)).open_cards


@pytest.mark.parametrize(
    "plan", ["straight straight straight", "Immelmann straight straight", "left left straight"]
)
def test_the_fastest_plans_stay_inside_the_picture(referee, plan):
    table = plan_map(referee, "A", [Card(card) for card in plan.split()])
    points = [point for mark in table.pieces.areas for point in mark.points]
    assert all(0 <= x <= table.width and 0 <= y <= table.depth for x, y in points)
