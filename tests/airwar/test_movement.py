import pytest

from airsim import Illegal, Referee
from airsim.airwar import movement
from airsim.airwar.aircraft import Agility, Power
from tests.airwar.scenes import camel


def test_110_knots_is_eleven_inches_a_phase():
    assert movement.knots(Referee(), 11) == 110
    assert movement.normal_move(Referee(), camel(speed=11)).plane.pose.y == 11


@pytest.mark.parametrize(
    ("plane", "slowest", "fastest"),
    [
        (camel(speed=4, power=Power.LOW), 0, 6),
        (camel(speed=4, power=Power.MEDIUM), 0, 8),
        (camel(speed=4), 0, 10),
        (camel(speed=9), 5, 11),
        (camel(speed=14), 10, 14),
        (camel(speed=8, is_dry=True), 4, 8),
        (camel(speed=2, is_stalled=True), 2, 2),
    ],
)
def test_the_throttles_range(plane, slowest, fastest):
    assert movement.throttle_speeds(Referee(), plane) == range(slowest, fastest + 1)


@pytest.mark.parametrize(
    ("plane", "speed", "rule"),
    [
        (camel(speed=4), 11, "movement.throttle-gain"),
        (camel(speed=9), 12, "movement.throttle-cap"),
        (camel(speed=9), 4, "movement.throttle-loss"),
        (camel(speed=8, is_dry=True), 9, "damage.extra-fuel-expired"),
        (camel(speed=2, is_stalled=True), 4, "hazards.stall-restrictions"),
    ],
)
def test_a_refused_speed_names_its_rule(plane, speed, rule):
    with pytest.raises(Illegal) as refusal:
        movement.throttle(Referee(), plane, speed)
    assert refusal.value.rule == f"airwar.{rule}"


@pytest.mark.parametrize(("speed", "stalls"), [(4, False), (3, True)])
def test_throttling_under_min_stalls_at_once(speed, stalls):
    assert movement.throttle(Referee(), camel(speed=6), speed).is_stalled is stalls


def test_a_move_is_two_halves_with_a_pivot_after_each():
    pose = movement.normal_move(Referee(), camel(speed=10), 60, -15).plane.pose
    assert (pose.x, pose.y, pose.heading) == pytest.approx((5 * 3**0.5 / 2, 7.5, 45))


@pytest.mark.parametrize(("agility", "limit"), list(zip(Agility, (15, 30, 45, 60), strict=True)))
def test_each_pivot_has_the_whole_allowance_and_no_more(agility, limit):
    plane = camel(agility=agility)
    assert movement.normal_move(Referee(), plane, limit, limit).plane.pose.heading == 2 * limit
    for pivots in ((limit + 1, 0), (0, -limit - 1)):
        with pytest.raises(Illegal, match=f"{limit}° at most"):
            movement.normal_move(Referee(), plane, *pivots)


def test_a_stalled_plane_has_no_move():
    with pytest.raises(Illegal, match="only drift"):
        movement.normal_move(Referee(), camel(is_stalled=True))
