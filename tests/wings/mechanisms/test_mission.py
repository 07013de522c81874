import pytest

from airsim import Referee
from airsim.geometry import Pose
from airsim.wings.basics.manoeuvres import Card, manoeuvre
from airsim.wings.mechanisms.jobs.readiness import (
    Readiness,
    is_over,
    is_ready,
    is_straight_pass,
    makes_pass,
)
from airsim.wings.setup.pieces import PieceKind, card, plane
from airsim.wings.setup.table import Side
from tests.wings.checks import said, vp


@pytest.mark.parametrize(
    ("crew", "ready", "rule", "why"),
    [
        (Readiness(observer_wounds=1), True, "observer-fit", "can still work"),
        (Readiness(observer_wounds=2), False, "observer-fit", "out of action"),
        (Readiness(is_using_guns=True), False, "no-guns-on-task", "fired or was unjammed"),
        (Readiness(is_burning_or_smoking=True), False, "no-fire-or-smoke", "burning or smoking"),
    ],
)
def test_what_stops_a_crew_doing_its_job(crew, ready, rule, why):
    referee = Referee()
    assert is_ready(referee, crew) == ready
    assert why in said(referee, f"common.{rule}")


def test_every_fault_is_named():
    referee = Referee()
    assert is_ready(referee, Readiness())
    assert not is_ready(referee, Readiness(2, is_using_guns=True, is_burning_or_smoking=True))
    assert len({line.rule for line in referee.why}) == 3


@pytest.mark.parametrize(
    ("straight", "over", "counts", "why"),
    [
        (True, True, True, "flew straight over"),
        (False, True, False, "not a plain straight"),
        (True, False, False, "did not cross"),
    ],
)
def test_a_pass_is_a_straight_over_the_target(straight, over, counts, why):
    referee = Referee()
    assert is_straight_pass(referee, is_straight=straight, is_over_target=over) == counts
    assert why in said(referee, "common.overfly-straight")


# A card is 6.75 by 4.4 cm. Lying across the table at the origin, this one ends at y = ±2.2.
TARGET = card(Referee(), PieceKind.OBJECTIVE, "Target", Pose(0, 0, 90))
STRAIGHT = manoeuvre(Referee(), "A", Card.STRAIGHT)
REACH = 3.375 + STRAIGHT.arrow.ahead + 6.75 + 2.2


def flying_north(x, y):
    return plane(Referee(), Side.ATTACKER, Pose(x, y))


@pytest.mark.parametrize(
    ("x", "y", "counts"),
    [
        (0, -REACH + 0.1, True),  # the nose just lands on it
        (0, -REACH - 0.1, False),
        (0, -5.6, True),  # only the arrow crosses it
        (5.5, -REACH + 3, True),  # a wing tip lands on it
        (5.7, -REACH + 3, False),
        (0, 0, False),  # it is already behind the nose
    ],
)
def test_the_arrow_or_the_base_must_reach_the_target(x, y, counts):
    assert makes_pass(Referee(), flying_north(x, y), STRAIGHT, TARGET) == counts


def test_a_stall_over_the_target_is_no_pass():
    stall = manoeuvre(Referee(), "A", Card.STALL)
    assert not makes_pass(Referee(), flying_north(0, -7), stall, TARGET)


def test_one_crossing_is_one_pass():
    referee = Referee()
    assert is_over(flying_north(0, -5.5), TARGET)
    assert not is_over(flying_north(0, -5.6), TARGET)
    assert not makes_pass(referee, flying_north(0, -5.5), STRAIGHT, TARGET, has_cleared=False)
    assert "not been clear" in said(referee, "common.overfly-straight")


@pytest.mark.parametrize(
    ("events", "score"),
    [
        ("A1: home; D1: away", (1, 0)),
        ("D1: home; A1: home", (1 + 1, 0)),
        ("A1: home; D1: down", (1 + 2, 0)),
        ("A1: home; A2: away", (1, 1)),
    ],
)
def test_defenders_leave_free_once_no_two_seater_is_left(events, score):
    assert vp("bombing-raid", f"A1: bomb Target; {events}") == score
