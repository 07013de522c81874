import pytest

from airsim import Illegal, Pose, Referee
from airsim.frozen import replace
from airsim.wings.basics.aircraft import aircraft
from airsim.wings.basics.condition import Duty
from airsim.wings.basics.manoeuvres import Card, manoeuvre
from airsim.wings.basics.plan_restrictions import Situation
from airsim.wings.basics.planning import check_plan, legal_plans
from airsim.wings.mechanisms.bombing.bombs import (
    LADEN_BARS,
    Rack,
    as_flown_laden,
    bomb_run,
    jettison,
    scout_rack,
)
from airsim.wings.setup.pieces import PieceKind, card, plane
from airsim.wings.setup.table import Side
from tests.wings.checks import said

TARGET = card(Referee(), PieceKind.OBJECTIVE, "Target", Pose(0, 0))
STRAIGHT = manoeuvre(Referee(), "K", Card.STRAIGHT)


def at(y):
    return plane(Referee(), Side.ATTACKER, Pose(0, y))


@pytest.mark.parametrize(
    ("model", "runs"),
    [("Camel", 2), ("SE5a", 2), ("SPAD", 1), ("Nieuport 17", 0), ("D.VII", 0), ("DH4", 0)],
)
def test_british_scouts_have_two_runs_and_the_spad_one(model, runs):
    referee = Referee()
    assert scout_rack(referee, aircraft(referee, model)).runs == runs


def test_a_failed_run_keeps_its_bomb():
    assert bomb_run(Referee(), Rack(3), at(-10), STRAIGHT, TARGET, is_ready=False) == Rack(3)
    assert bomb_run(Referee(), Rack(3), at(-40), STRAIGHT, TARGET, is_ready=True) == Rack(3)


def test_a_second_run_waits_until_the_plane_has_been_clear():
    rack = bomb_run(Referee(), Rack(3), at(-15), STRAIGHT, TARGET, is_ready=True)
    assert (rack.runs, rack.hits) == (2, 1)
    assert bomb_run(Referee(), rack, at(-4.75), STRAIGHT, TARGET, is_ready=True) == rack
    rack = replace(rack, has_cleared=True)
    assert bomb_run(Referee(), rack, at(-10), STRAIGHT, TARGET, is_ready=True).hits == 2


def test_empty_racks_make_no_run():
    with pytest.raises(Illegal, match="no bombs"):
        bomb_run(Referee(), Rack(), at(-10), STRAIGHT, TARGET, is_ready=True)


def test_bombs_are_dumped_all_together_on_a_straight():
    assert jettison(Referee(), Rack(2), Card.STRAIGHT) == Rack(0, hits=0)
    with pytest.raises(Illegal, match="on a straight"):
        jettison(Referee(), Rack(2), Card.STALL)
    with pytest.raises(Illegal, match="no bombs"):
        jettison(Referee(), Rack(), Card.STRAIGHT)


@pytest.mark.parametrize("plan", ["stall left left", "Immelmann straight left", "left dive left"])
def test_a_laden_scout_plans_nothing_steep(plan):
    situation = Situation("C", (Card.STRAIGHT,), has_altitude=True)
    cards = list(map(Card, plan.split()))
    check_plan(Referee(), situation, cards)
    with pytest.raises(Illegal, match="with bombs aboard"):
        check_plan(Referee(), situation, cards, LADEN_BARS)


def test_a_steep_card_may_follow_a_straight_but_is_lost_if_the_bombs_stay():
    referee, plan = Referee(), (Card.STRAIGHT, Card.IMMELMANN, Card.STRAIGHT)
    assert plan in legal_plans(referee, Situation("C"), LADEN_BARS)
    assert as_flown_laden(referee, Situation("C"), plan[:1], Card.IMMELMANN) is Card.STRAIGHT
    assert "flown as a straight" in said(referee, "common.laden-scout")


def test_a_damaged_engine_is_allowed_its_one_stall():
    situation = Situation("C", duties=(Duty.STALL,))
    plans = legal_plans(Referee(), situation, LADEN_BARS)
    assert (Card.STALL, Card.LEFT, Card.LEFT) in plans
    assert (Card.STALL, Card.LEFT, Card.STALL) not in plans
    assert as_flown_laden(Referee(), situation, (), Card.STALL) is Card.STALL
