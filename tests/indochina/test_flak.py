from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from airsim import Illegal, Point, Pose, Referee, odds
from airsim.geometry import Segment
from airsim.indochina import flak, flight
from airsim.indochina.aircraft import AttackStyle, aircraft_named
from airsim.indochina.ground import Arm, Harm
from tests.indochina.scenes import club, piece, run, squad, table

LOW, HIGH = run(AttackStyle.STRAFE), run(AttackStyle.BOMB_HIGH)


def shot(firer, *terrain, at=LOW):
    return flak.line_up(Referee(), table(firer, *terrain), at, firer)


def test_a_pass_runs_from_edge_to_edge():
    path = flight.flight_path(Referee(), table(), Pose(5, 10, 45))
    assert [*path.start, *path.end] == pytest.approx([0, 5, 15, 20], abs=1e-4)
    with pytest.raises(Illegal, match="on the table"):
        flight.flight_path(Referee(), table(), Pose(21, 10))


@pytest.mark.parametrize(
    ("plane", "pins", "sixths"), [("Bearcat", 0, 4), ("Bearcat", 2, 2), ("Hellcat", 2, 3)]
)
def test_pins_hinder_finding_the_target_next_time(plane, pins, sixths):
    found = odds(Referee(), flight.acquires, table(), run(AttackStyle.STRAFE, plane), pins)
    assert found.chance() == Fraction(sixths, 6)


@pytest.mark.parametrize(
    ("firer", "terrain", "rule"),
    [
        (squad(6, 14), [piece("jungle", 6, 14, 4, 4)], "flak.firing-position"),
        (squad(6, 14), [piece("building", 6, 14)], "flak.firing-position"),
        (squad(6, 14, arm=Arm.HMG), [], "flak.arc"),
        (squad(6, 14, harm=Harm.SUPPRESSED), [], "crossfire.states"),
        (squad(6, 16, facing=180, arm=Arm.HMG), [piece("hill", 6, 13, 12)], "flak.sight-low"),
    ],
)
def test_a_refusal_names_its_rule(firer, terrain, rule):
    with pytest.raises(Illegal) as refusal:
        shot(firer, *terrain)
    assert refusal.value.rule == f"indochina.{rule}"


def test_the_edge_of_a_wood_has_a_shot():
    assert shot(squad(6, 12.5), piece("wood", 6, 14, 4, 4)) == flak.FlakShot("A", -4, 1)


def test_only_near_terrain_hides_a_high_aircraft():
    gunner = squad(6, 17, facing=180, arm=Arm.HMG)
    assert shot(gunner, piece("hill", 6, 12, 18), at=HIGH).ahead == -4
    with pytest.raises(Illegal) as refusal:
        shot(gunner, piece("hill", 6, 15, 12), at=HIGH)
    assert refusal.value.rule == "indochina.flak.sight-high"


def test_a_near_building_pushes_the_firing_point_along_but_a_far_one_does_not():
    # Its corner is 1 along and 1 down from the firer, who is 6 from the path.
    assert shot(squad(10, 16), piece("building", 9, 14, 4)).ahead == pytest.approx(6)
    assert shot(squad(10, 16), piece("building", 9, 12, 4)).ahead == 0


def test_a_machine_gun_fires_at_the_edge_of_its_arc():
    assert shot(squad(6, 13, facing=90, arm=Arm.HMG)).ahead == pytest.approx(-1)


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.integers(1, 19), st.integers(1, 19), st.integers(0, 359))
def test_no_clear_spot_is_nearer_than_the_firing_point(x, y, heading):
    eye, wood = Point(x + 0.3, y + 0.1), piece("wood", 12, 8, 7, 5)
    at = run(AttackStyle.STRAFE, aim=Pose(9, 13, heading))
    path = flight.flight_path(Referee(), table(), at.aim)
    spots = (path.start.toward(path.end, n / 200) for n in range(201))
    clear = [eye.distance_to(s) for s in spots if not wood.shape.is_crossed_by(Segment(eye, s))]
    if clear and not wood.shape.contains(eye):
        found = at.aim.offset(shot(squad(*eye), wood, at=at).ahead)
        assert min(clear) - 0.15 <= eye.distance_to(found) <= min(clear) + 1e-3


@pytest.mark.parametrize(
    ("plane", "attack", "gap", "dice"),
    [
        ("Bearcat", AttackStyle.STRAFE, 2, 3),
        ("Bearcat", AttackStyle.STRAFE, 2.1, 2),
        ("Helldiver", AttackStyle.BOMB_DIVE, 0, 2),
        ("Corsair", AttackStyle.STRAFE, 0, 2),
        ("Invader", AttackStyle.BOMB_HIGH, 0, 1),
        ("Invader", AttackStyle.BOMB_HIGH, 5, 0),
    ],
)
def test_flak_dice(plane, attack, gap, dice):
    assert flak.flak_dice(Referee(), Arm.HMG, gap, aircraft_named(Referee(), plane), attack) == dice


def test_the_other_readings_of_a_dive_bomber():
    referee = club({"flak.high-or-diving": {"both": "yes", "by_type": "yes"}})
    helldiver, attacks = (
        aircraft_named(referee, "Helldiver"),
        (AttackStyle.STRAFE, AttackStyle.BOMB_DIVE),
    )
    assert [flak.flak_dice(referee, Arm.GUN, 0, helldiver, a) for a in attacks] == [3, 2]


@pytest.mark.parametrize(
    ("plane", "chance"), [("Hellcat", Fraction(11, 36)), ("Bearcat", Fraction(5, 9))]
)
def test_going_home_within_two_morale_tests(plane, chance):
    stays = odds(Referee(), flak.keeps_nerve, aircraft_named(Referee(), plane)).chance()
    assert 1 - stays**2 == chance


def test_pins_add_up_until_the_pass_is_stopped():
    shots = (flak.FlakShot("A", -2, 1), flak.FlakShot("B", -1, 3))
    # One die: 2/3 nothing, 1/3 a pin. Three: 8/27 nothing, 12/27 a pin, 7/27 worse.
    expected = {
        0: Fraction(16, 81),
        1: Fraction(32, 81),
        2: Fraction(12, 81),
        None: Fraction(7, 27),
    }
    assert dict(odds(Referee(), flak.run_gauntlet, shots, LOW.plane)) == expected
