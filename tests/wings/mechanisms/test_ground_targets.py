"""Strafing's eight targets: the booklet's page 21."""

import math
from fractions import Fraction
from itertools import combinations

import pytest

from airsim import Illegal, Point, Pose, Referee, odds
from airsim.frozen import replace
from airsim.wings import Side, Table, plane
from airsim.wings.mechanisms.ground_fire import targets
from airsim.wings.mechanisms.ground_fire.targets import GroundTarget, TargetType
from tests.wings.checks import HAIR, RULER, house

TABLE = Table(90, 90)


@pytest.fixture
def referee():
    return Referee()


def scout(x, y):
    return plane(Referee(), Side.ATTACKER, Pose(x, y))


def laid(*spots):
    return targets.lay_out(Referee(), TABLE, [Point(*spot) for spot in spots])


def test_a_scatter_is_always_legal_and_seldom_the_same():
    scatters = {
        tuple(target.peg for target in targets.scatter(Referee(seed=seed), TABLE))
        for seed in range(60)
    }
    assert len(scatters) == 60
    for pegs in scatters:
        assert len(pegs) == 8
        assert all(RULER - HAIR <= along <= 90 - RULER + HAIR for peg in pegs for along in peg)
        assert min(math.dist(*pair) for pair in combinations(pegs, 2)) >= RULER - HAIR


def test_a_club_whose_targets_cannot_fit_is_told():
    with pytest.raises(Illegal, match="room for only 9"):
        targets.scatter(house("strafing.target-placement", targets="10"), TABLE)


@pytest.mark.parametrize(
    ("spot", "fault"),
    [((19.5, 45), "19.5 cm from the west"), ((45, 64.5), "19.5 cm from T1"), ((95, 5), "off the")],
)
def test_a_refusal_gives_the_measurement(spot, fault):
    placed, refusal = laid((45, 45), spot)
    assert len(placed) == 1
    assert fault in str(refusal)


def test_exactly_a_ruler_is_allowed_and_an_old_refusal_is_forgotten():
    placed, refusal = laid((19.6, 19.6), (0, 0), (39.2, 19.6))
    assert ([target.name for target in placed], refusal) == (["T1", "T2"], None)


def test_three_rows_of_three_hold_eight_with_one_to_spare(referee):
    spots = targets.grid(referee, TABLE)
    assert set(spots) == {(x, y) for x in (19.6, 45, 70.4) for y in (19.6, 45, 70.4)}
    placed, refusal = laid(*spots)
    assert (len(placed), str(refusal)) == (8, "All 8 targets are already down.")
    assert spots[-1] in targets.room_left(referee, TABLE, placed)


def test_four_badly_placed_targets_leave_no_room(referee):
    placed, _ = laid((32, 32), (32, 58), (58, 32), (58, 58))
    assert targets.room_left(referee, TABLE, placed) == []


def test_each_type_is_one_chance_in_three(referee):
    assert odds(referee, targets.target_type, "T1") == dict.fromkeys(TargetType, Fraction(1, 3))


def test_a_target_is_turned_up_once_by_a_base_within_a_ruler():
    referee, face_down = Referee(dice="3 5"), [GroundTarget(laid((45, 45))[0][0])]
    assert targets.reveal(referee, face_down, [scout(45, 22)])[0].type is None
    seen = targets.reveal(referee, face_down, [scout(45, 22.1)])
    assert targets.reveal(referee, seen, [scout(45, 40)])[0].type is TargetType.TRENCH


@pytest.mark.parametrize(("as_printed", "is_seen"), [("no", False), ("yes", True)])
def test_only_the_printed_rule_turns_one_up_at_set_up(as_printed, is_seen):
    referee = house("strafing.target-type", as_printed=as_printed)
    near = [GroundTarget(laid((45, 20))[0][0])]
    assert bool(targets.reveal(referee, near, [scout(45, 9.8)], at_set_up=True)[0].type) is is_seen


def test_trenches_and_guns_fire_until_neutralised(referee):
    column, trench, gun = (GroundTarget(laid((45, 45))[0][0], kind) for kind in TargetType)
    assert targets.weapon_of(referee, column) is None
    assert [targets.weapon_of(referee, each).deck for each in (trench, gun)] == ["A", "B"]
    assert targets.weapon_of(referee, replace(gun, is_neutralised=True)) is None


def test_every_target_in_reach_fires(referee):
    placed, _ = laid((30, 45), (50, 45), (70, 45), (40, 25))
    kinds = TargetType.TRENCH, TargetType.MACHINE_GUN, TargetType.TRENCH, None
    shots = targets.fire_at(referee, map(GroundTarget, placed, kinds), scout(43, 40))
    assert [shot.cards for shot in shots] == [1, 2]
