from fractions import Fraction
from itertools import product

import pytest

from airsim import Referee, airwar, odds
from airsim.airwar import stalls
from airsim.airwar.planes import Attempt, Card, Fate
from airsim.airwar.speed import speed_segment
from airsim.airwar.stalls import Recovery
from tests.airsim.counting import shares
from tests.airwar.scenes import camel, cited


@pytest.mark.parametrize(
    ("skill", "phases", "chances"),
    [(0, 1, "7/10 6/25 3/50"), (0, 2, "217/250 36/625 93/1250"), (1, 1, "4/5 4/25 1/25")],
)
def test_the_odds_of_recovery(skill, phases, chances):
    expected = dict(zip(Recovery, map(Fraction, chances.split()), strict=True))
    assert odds(Referee(), stalls.recover_within, camel(skill=skill), phases) == expected


@pytest.mark.parametrize(("face", "end"), [(1, (0, 2)), (2, (3**0.5, 1)), (4, (0, -2))])
def test_a_drift_goes_clockwise_from_the_nose(face, end):
    pose = stalls.drift(Referee(dice=[face]), camel()).pose
    assert (*pose.point, pose.heading) == pytest.approx((*end, 0))


@pytest.mark.parametrize(
    ("dice", "after"),
    [
        ("4", (4, False, Fate.FLYING)),
        ("3 3", (1, True, Fate.FLYING)),
        ("3 2", (1, True, Fate.CRASHED)),
    ],
)
def test_a_stall_in_the_speed_segment(dice, after):
    plane = speed_segment(Referee(dice=dice), camel(speed=1, is_stalled=True))
    assert (plane.speed, plane.is_stalled, plane.fate) == after


def test_a_stall_from_a_manoeuvre_gets_no_roll_until_the_next_phase():
    referee = Referee()
    rolled = camel(speed=5, attempt=Attempt(Card.BARREL_ROLL, False), speed_change=-6)
    assert speed_segment(referee, rolled) == camel(speed=0, is_stalled=True)
    assert not referee.dice.is_used


@pytest.mark.parametrize(("excess", "skill"), [(0, 0), (1, 0), (4, 0), (3, 1), (3, -2), (2, 3)])
def test_the_odds_of_overspeed_match_every_throw_counted(excess, skill):
    throws = product(range(1, 7), repeat=excess)
    expected = shares(sum(face + skill <= 3 for face in throw) for throw in throws)
    assert odds(Referee(), airwar.overspeed_damage, excess, skill) == expected


def test_a_dive_is_tested_in_its_own_phase_with_one_roll_for_extra_damage():
    referee = Referee(dice="1 3 4  7")
    plane = speed_segment(referee, camel(attempt=Attempt(Card.POWER_DIVE), speed_change=3))
    assert (plane.speed, plane.damage, plane.ratings.max_speed) == (14, 2, 10)
    assert len(referee.dice.throws) == 4


def test_an_unharmed_dive_needs_no_extra_roll():
    referee = Referee(dice="4")
    assert speed_segment(referee, camel(speed=12)).damage == 0
    assert "damage.extra-roll" not in cited(referee)


def test_overspeed_can_break_a_plane_up():
    assert speed_segment(Referee(dice="1"), camel(speed=12, damage=5)).fate is Fate.BROKE_UP


def test_dry_tanks_cost_four_a_phase_until_the_plane_is_lost():
    once = speed_segment(Referee(), camel(speed=8, fuel=0, is_dry=True))
    assert (once.speed, once.fate) == (4, Fate.FLYING)
    assert speed_segment(Referee(), once).fate is Fate.OUT_OF_FUEL
