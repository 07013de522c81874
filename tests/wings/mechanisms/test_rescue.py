import pytest

from airsim import Illegal, Pose, Referee
from airsim.frozen import replace
from airsim.wings import Side, plane
from airsim.wings.basics.aircraft import aircraft
from airsim.wings.basics.condition import Condition, Duty, Hit, Loss
from airsim.wings.basics.damage import DamageCard
from airsim.wings.basics.hits import take_hit
from airsim.wings.basics.manoeuvres import Card, manoeuvre
from airsim.wings.basics.plan_restrictions import Situation
from airsim.wings.basics.planning import check_plan, legal_plans
from airsim.wings.mechanisms.jobs.readiness import Readiness
from airsim.wings.mechanisms.pick_up import rescue
from airsim.wings.mechanisms.pick_up.rescue import Rescue, RescueStage
from airsim.wings.setup.pieces import PieceKind, card
from tests.wings.checks import house

STALL, CLIMB, STRAIGHT = Card.STALL, Card.CLIMB, Card.STRAIGHT
THREE = (STALL, CLIMB, STALL)
MEADOW = card(Referee(), PieceKind.OBJECTIVE, "Meadow", Pose(0, 0))
SMOKING, FIRING = Readiness(is_burning_or_smoking=True), Readiness(is_using_guns=True)
RIDER = Rescue(is_on_wing=True, stage=RescueStage.CARRYING)


def flown(cards, distance=5, faults=None, *, is_on_wing=False, referee=None, altitude=None):
    """The rescue and the plane's condition. `faults` are by card, counting from 1."""
    referee, state, condition = referee or Referee(), Rescue(is_on_wing), Condition()
    piece = replace(plane(referee, Side.ATTACKER, Pose(0, -distance)), altitude=altitude)
    for n, move in enumerate(cards, 1):
        crew = (faults or {}).get(n, Readiness())
        before, state = state, rescue.attempt(referee, state, piece, cards[:n], MEADOW, crew)
        condition = rescue.after_card(
            referee, before, state, condition, manoeuvre(referee, "C", move)
        )
    return state, condition


def hit(model, state, name):
    referee = Referee()
    dealt = Hit(DamageCard.from_name(name))
    after = take_hit(referee, aircraft(referee, model), Condition(), dealt, rescue.effects(state))
    return after.pilot.wounds, after.observer.wounds


def test_the_three_cards_land_board_and_lift_off():
    stages = [flown(THREE[:n])[0].stage for n in (1, 2, 3)]
    assert stages == [RescueStage.LANDED, RescueStage.BOARDED, RescueStage.CARRYING]


@pytest.mark.parametrize(("distance", "is_aboard"), [(9.8, True), (9.9, False)])
def test_the_landing_is_within_half_a_ruler(distance, is_aboard):
    assert flown(THREE, distance)[0].is_aboard == is_aboard


@pytest.mark.parametrize(("altitude", "is_aboard"), [(1, True), (2, False)])
def test_with_altitude_the_plane_must_be_at_the_bottom(altitude, is_aboard):
    assert flown(THREE, altitude=altitude)[0].is_aboard == is_aboard


def test_only_the_climb_after_a_landing_stall_stays_level():
    assert rescue.is_level_climb((STALL, CLIMB))
    assert not rescue.is_level_climb((STRAIGHT, CLIMB))


@pytest.mark.parametrize(
    ("faults", "stage"),
    [
        ({1: FIRING}, RescueStage.WAITING),
        ({1: SMOKING}, RescueStage.WAITING),
        ({2: SMOKING}, RescueStage.WAITING),
        ({3: SMOKING}, RescueStage.CARRYING),
    ],
)
def test_trouble_before_he_boards_spoils_the_attempt(faults, stage):
    assert flown(THREE, faults=faults)[0].stage is stage


def test_flying_on_after_the_landing_leaves_him_behind():
    assert flown((STALL, STRAIGHT))[0].stage is RescueStage.WAITING


def test_no_gun_fires_on_the_ground_and_a_stall_must_finish_the_job():
    with pytest.raises(Illegal, match="No gun"):
        flown(THREE, faults={3: FIRING})
    with pytest.raises(Illegal, match="lift off"):
        flown((STALL, CLIMB, STRAIGHT))


@pytest.mark.parametrize(
    ("before", "plan"),
    [
        ((), THREE),
        ((STALL,), (CLIMB, STALL, STRAIGHT)),
        ((STALL, CLIMB), (STALL, STRAIGHT, STRAIGHT)),
    ],
)
def test_the_three_may_be_planned_in_any_part_of_a_turn(before, plan):
    assert plan in legal_plans(Referee(), Situation("K", before), Rescue().bars)
    assert plan not in legal_plans(Referee(), Situation("K", before), RIDER.bars)


@pytest.mark.parametrize(
    ("before", "plan", "rule"),
    [
        ((), (STALL, STALL, STRAIGHT), "basics.steep"),
        ((), (STRAIGHT, CLIMB, STALL), "basics.altitude"),
        ((), (STALL, CLIMB, STRAIGHT), "pick-up.three-stalls"),
        ((CLIMB, STALL), (CLIMB, STALL, STRAIGHT), "basics.altitude"),
    ],
)
def test_nothing_else_is_excused(before, plan, rule):
    with pytest.raises(Illegal) as refusal:
        check_plan(Referee(), Situation("K", before), plan, Rescue().bars)
    assert refusal.value.rule == f"wings.{rule}"


def test_the_passenger_takes_the_rear_gun_as_a_novice():
    manned = [rescue.has_rear_gunner(Referee(), Rescue(stage=stage)) for stage in RescueStage]
    assert manned == [False, False, False, True]
    assert not rescue.has_rear_gunner(Referee(), RIDER)
    assert flown(THREE)[1].observer.is_novice


def test_a_steep_card_after_lift_off_crashes_only_a_scout():
    home = (*THREE, STRAIGHT, STALL)
    assert flown(home[:-1], is_on_wing=True)[1].loss is None
    assert flown(home, is_on_wing=True)[1].loss is Loss.CRASHED
    assert flown(home)[1].loss is None


def test_as_printed_a_scout_crashes_as_it_lifts_off():
    referee = house("pick-up.three-stalls", as_printed="yes")
    assert flown(THREE, is_on_wing=True, referee=referee)[1].loss is Loss.CRASHED


def test_a_damaged_engine_forces_no_stall_with_a_man_on_the_wing():
    duties = (Duty.STALL, Duty.NO_LEFT)
    assert rescue.duties_owed(Referee(), RIDER, duties) == (Duty.NO_LEFT,)
    assert rescue.duties_owed(Referee(), Rescue(stage=RescueStage.CARRYING), duties) == duties
    printed = house("pick-up.wing-rider", as_printed="yes")
    assert rescue.duties_owed(printed, RIDER, duties) == duties


@pytest.mark.parametrize(
    ("model", "state", "name", "wounds"),
    [
        ("Camel", Rescue(is_on_wing=True), "2 crew", (1, 0)),
        ("Camel", RIDER, "2 crew", (1, 1)),
        ("DH4", Rescue(), "2 crew", (0, 0)),
        ("DH4", Rescue(), "3 crew", (1, 0)),
        ("DH4", Rescue(stage=RescueStage.CARRYING), "2 crew", (0, 1)),
    ],
)
def test_whom_a_crew_hit_wounds(model, state, name, wounds):
    assert hit(model, state, name) == wounds
