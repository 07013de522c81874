from fractions import Fraction

import pytest

from airsim import Illegal, Referee, odds
from airsim.airwar import manoeuvres
from airsim.airwar.aircraft import Agility
from airsim.airwar.manoeuvres import Helm
from airsim.airwar.planes import LEFT, Attempt, Card
from tests.airwar.scenes import camel, cited, switched

SIN_60 = 3**0.5 / 2


@pytest.mark.parametrize(
    ("card", "tenths"),
    [
        (Card.DUMMY, 10),
        (Card.POWER_DIVE, 8),
        (Card.JINK, 7),
        (Card.SIDESLIP, 7),
        (Card.BARREL_ROLL, 7),
        (Card.BREAK_LEFT, 6),
    ],
)
def test_the_chance_of_each_card(card, tenths):
    chances = odds(Referee(), manoeuvres.try_card, camel(), card)
    assert chances[Attempt(card)] == Fraction(tenths, 10)


@pytest.mark.parametrize(
    ("card", "passed", "end", "speed_change"),
    [
        (Card.JINK, True, (0, 6, 0), 0),
        (Card.JINK, False, (0, 9, 0), 0),
        (Card.POWER_DIVE, True, (0, 9, 0), 5),
        (Card.POWER_DIVE, False, (0, 9, 0), 5),
        (Card.SIDESLIP, True, (-6 * SIN_60, 3, 0), -1),
        (Card.SIDESLIP, False, (0, 9, 0), 0),
        (Card.BARREL_ROLL, True, (-4.5 * SIN_60, 2.25, 0), -4),
        (Card.BARREL_ROLL, False, (-4.5 * SIN_60, 2.25, 300), -6),
    ],
)
def test_each_card_flown_well_and_badly(card, passed, end, speed_change):
    helm = Helm(side=LEFT, gain=5)
    plane = manoeuvres.fly(Referee(), camel(speed=9), Attempt(card, passed), helm).plane
    assert (plane.pose.x, plane.pose.y, plane.pose.heading) == pytest.approx(end)
    assert (plane.speed, plane.speed_change) == (9, speed_change)


def test_the_other_reading_keeps_a_failed_jink_short():
    referee = switched("manoeuvres.jink-failure.stays_short")
    assert manoeuvres.fly(referee, camel(speed=9), Attempt(Card.JINK, False), Helm()).distance == 6


@pytest.mark.parametrize(("agility", "limit"), list(zip(Agility, (45, 60, 75, 90), strict=True)))
def test_a_break_adds_30_degrees_to_its_own_side(agility, limit):
    plane = camel(agility=agility)
    assert manoeuvres.pivots(Referee(), plane, Attempt(Card.BREAK_RIGHT)) == (0, limit)
    flight = manoeuvres.fly(Referee(), plane, Attempt(Card.BREAK_LEFT), Helm(-limit, -limit))
    assert flight.plane.pose.heading == 360 - 2 * limit


def test_a_failed_break_keeps_ordinary_pivots_and_loses_a_d6():
    failed = Attempt(Card.BREAK_RIGHT, False)
    plane = manoeuvres.fly(Referee(dice="5"), camel(), failed, Helm(60, 60)).plane
    assert (plane.pose.heading, plane.speed_change) == (120, -5)
    with pytest.raises(Illegal, match="60°"):
        manoeuvres.fly(Referee(), camel(), failed, Helm(61))


def test_only_the_other_reading_lets_a_break_swing_back():
    flown = (camel(), Attempt(Card.BREAK_RIGHT), Helm(90, -90))
    with pytest.raises(Illegal, match="to the right"):
        manoeuvres.fly(Referee(), *flown)
    assert manoeuvres.fly(switched("manoeuvres.break.either_way"), *flown).plane.pose.heading == 0


@pytest.mark.parametrize("gain", [0, 6])
def test_a_dive_gains_from_one_to_five(gain):
    with pytest.raises(Illegal, match="from 1 to 5"):
        manoeuvres.fly(Referee(), camel(), Attempt(Card.POWER_DIVE), Helm(gain=gain))


@pytest.mark.parametrize(
    ("plane", "barred"),
    [
        (camel(speed=11), set()),
        (camel(speed=12), {Card.POWER_DIVE}),
        (camel(is_normal_only=True), {Card.BARREL_ROLL, Card.BREAK_LEFT, Card.BREAK_RIGHT}),
        (camel(is_stalled=True), set(Card) - {Card.NONE}),
        (camel(is_dry=True), set(Card) - {Card.NONE}),
    ],
)
def test_who_may_lay_which_card(plane, barred):
    assert set(Card) - set(manoeuvres.cards_for(Referee(), plane)) == barred
    for card in barred:
        with pytest.raises(Illegal):
            manoeuvres.try_card(Referee(), plane, card)


def test_a_dummy_is_shown_up_but_no_card_is_not():
    referee = Referee()
    for card in (Card.NONE, Card.DUMMY, Card.JINK):
        manoeuvres.reveal_card(referee, camel(), card)
    assert cited(referee) == ["manoeuvres.dummy", "manoeuvres.cards"]
