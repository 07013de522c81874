import pytest

from airsim import Pose, Referee
from airsim.frozen import replace
from airsim.wings.basics.aircraft import Gun
from airsim.wings.mechanisms.aeg import hits
from airsim.wings.mechanisms.aeg.gunners import aeg_shot, jam, may_bomb, may_fire
from airsim.wings.mechanisms.aeg.playsheet import CrewSeat, Wing, end_phase, take_off
from airsim.wings.setup.pieces import plane
from airsim.wings.setup.table import Side
from tests.wings.checks import house


def wounded(seat, wounds):
    sheet = take_off(Referee())
    for _ in range(wounds):
        sheet = hits.wound(Referee(), sheet, seat)
    return sheet


@pytest.mark.parametrize(
    ("x", "y", "levels", "front", "rear"),
    [
        (0, 10, (None, None), 2, 0),
        (10, 0, (None, None), 2, 2),
        (9, -6, (None, None), 0, 2),
        (0, -10, (None, None), 0, 1),
        (0, -18, (None, None), 0, 1),
        (0, -10, (3, 3), 0, 0),
        (0, -18, (3, 3), 0, 1),
        (0, -10, (3, 2), 0, 1),
        (9, -6, (3, 3), 0, 2),
    ],
)
def test_the_cards_that_each_gun_deals(x, y, levels, front, rear):
    referee = Referee()
    aeg = replace(plane(referee, Side.ATTACKER, Pose(0, 0)), altitude=levels[0])
    scout = replace(plane(referee, Side.DEFENDER, Pose(x, y)), altitude=levels[1])
    assert [aeg_shot(referee, aeg, scout, gun).cards for gun in Gun] == [front, rear]


def test_a_wound_lengthens_a_jam_and_two_stop_the_gun():
    referee = Referee()
    jams = [
        jam(referee, wounded(CrewSeat.REAR, n), Gun.REAR).man(CrewSeat.REAR).jam for n in (0, 1)
    ]
    assert jams == [3, 4]
    assert [may_fire(referee, wounded(CrewSeat.REAR, n), Gun.REAR) for n in (1, 2)] == [True, False]


@pytest.mark.parametrize(
    ("seat", "wounds", "may"),
    [
        (CrewSeat.NOSE, 1, True),
        (CrewSeat.NOSE, 2, False),
        (CrewSeat.PILOT, 2, False),
        (CrewSeat.REAR, 3, True),
    ],
)
def test_bombing_needs_the_nose_gunner_and_the_pilot(seat, wounds, may):
    assert may_bomb(Referee(), wounded(seat, wounds)) == may


def test_it_bombs_while_smoking_with_the_rear_gun_firing_unless_the_club_is_strict():
    sound = take_off(Referee())
    smoking = hits.trail_smoke(Referee(), sound, Wing.LEFT)
    assert may_bomb(Referee(), smoking, [Gun.REAR])
    assert not may_bomb(Referee(), sound, [Gun.FRONT])
    assert not may_bomb(house("aeg-raid.runs", strict=True), smoking)
    assert not may_bomb(house("aeg-raid.runs", strict=True), sound, [Gun.REAR])


def test_bombing_keeps_only_the_nose_gun_jammed():
    referee = Referee()
    sheet = jam(referee, jam(referee, take_off(referee), Gun.FRONT), Gun.REAR)
    assert [man.jam for man in end_phase(referee, sheet, has_bombed=True).crew] == [0, 3, 2]
