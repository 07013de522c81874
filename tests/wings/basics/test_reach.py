"""What a manoeuvre deck can do."""

from fractions import Fraction

import pytest
import shapely

from airsim import Point
from airsim.wings.basics.manoeuvres import Card
from airsim.wings.basics.plan_restrictions import Situation
from airsim.wings.basics.planning import legal_plans
from airsim.wings.practice.reach import after_plan, chance_of_catching, tightest_turn


@pytest.mark.parametrize(
    ("deck", "left", "right"),
    [
        ("C", Card.LEFT, Card.HARD_RIGHT),
        ("L", Card.HARD_LEFT, Card.HARD_RIGHT),
        ("N", Card.LEFT, Card.RIGHT),
    ],
)
def test_the_tightest_turn_is_never_a_steep_one(referee, deck, left, right):
    turns = [tightest_turn(referee, deck, to_left=side).card for side in (True, False)]
    assert turns == [left, right]


def test_three_fast_straights_carry_a_plane_34_and_a_half_cm(referee, at):
    assert after_plan(referee, at(0, 0), "C", (Card.STRAIGHT,) * 3).peg == (0, 34.5)


@pytest.mark.parametrize("marker", [(0, 30), (14, 25), (-20, 14), (40, 40)])
def test_archies_chance_agrees_with_a_count_of_every_plan(referee, at, marker):
    plane, situation = at(0, 0), Situation("C")
    bases = [
        shapely.Polygon(after_plan(referee, plane, "C", plan).base.corners)
        for plan in legal_plans(referee, situation)
    ]
    caught = sum(base.distance(shapely.Point(marker)) <= 2.25 / 2 for base in bases)
    chance = chance_of_catching(referee, at(10, 30), Point(*marker), plane, situation)
    assert chance == Fraction(caught, len(bases))
