from fractions import Fraction

import pytest

from airsim import Point, Pose, Referee, odds
from airsim.wings.basics.condition import Duty, Hit, Loss
from airsim.wings.basics.damage import DamageCard
from airsim.wings.mechanisms.aeg import hits
from airsim.wings.mechanisms.aeg.playsheet import (
    CrewSeat,
    Wing,
    duties,
    may_tail,
    start_turn,
    take_off,
)
from tests.wings.checks import said

NORTHWARD = Pose(0, 0)
LEFT, RIGHT, AHEAD, ASTERN = Point(-9, 1), Point(9, -1), Point(0, 9), Point(0, -9)


def after(*shots, referee=None):
    referee = referee or Referee()
    sheet = take_off(referee)
    for name, shooter in shots:
        card = DamageCard.from_name(name)
        place = hits.place_hit(referee, card, NORTHWARD, shooter)
        sheet = hits.take_hit(referee, sheet, Hit(card), place)
    return sheet


def engine_hits(left, right):
    return after(*[("0 engine", LEFT)] * left, *[("0 engine", RIGHT)] * right)


def test_it_is_down_at_24():
    assert not after(*[("5", LEFT)] * 4, ("3", LEFT)).is_down
    assert after(*[("4", LEFT)] * 6).airframe.loss is Loss.SHOT_DOWN


@pytest.mark.parametrize(
    ("left", "right", "owed", "bombs", "is_down"),
    [
        (1, 0, (), 3, False),
        (1, 1, (Duty.STALL,), 3, False),
        (2, 0, (Duty.STALL,), 0, False),
        (4, 0, (Duty.STALL,), 0, False),
        (2, 1, (Duty.STALL, Duty.GO_HOME), 0, False),
        (2, 2, (Duty.STALL, Duty.GO_HOME), 0, True),
    ],
)
def test_engine_hits_add_up(left, right, owed, bombs, is_down):
    sheet = engine_hits(left, right)
    assert (duties(Referee(), sheet), sheet.rack.runs, sheet.is_down) == (owed, bombs, is_down)
    assert sheet.owes_straight == (not bombs)


@pytest.mark.parametrize(
    ("card", "shooter", "wounds"),
    [("3 crew", ASTERN, [1, 0, 0]), ("5 crew", LEFT, [0, 1, 0]), ("1 crew", RIGHT, [0, 0, 1])],
)
def test_a_three_wounds_the_pilot_and_any_other_the_nearer_gunner(card, shooter, wounds):
    sheet = after((card, shooter))
    assert [man.wounds for man in sheet.crew] == wounds
    assert sheet.owes_tank_card == bool(wounds[0])


def test_an_unclear_hit_is_an_even_roll():
    assert dict(odds(Referee(), hits.wing_hit, NORTHWARD, ASTERN)) == dict.fromkeys(Wing, 0.5)
    assert after(("3 engine", None), referee=Referee(dice=[4])).engine(Wing.RIGHT).hits == 1


def test_a_dead_gunner_passes_no_wound_on():
    sheet = after(*[("1 crew", AHEAD)] * 4)
    assert ([man.wounds for man in sheet.crew], sheet.airframe.points) == ([0, 3, 0], 4)
    assert not sheet.is_down


def test_the_pilots_three_wounds():
    once, twice, thrice = (after(*[("3 crew", LEFT)] * n) for n in (1, 2, 3))
    assert not may_tail(Referee(), once)
    assert (duties(Referee(), once), duties(Referee(), twice)) == ((), (Duty.GO_HOME,))
    assert thrice.airframe.loss is Loss.PILOT


def test_the_fuel_tank_goes_up_on_fire_or_an_explosion_and_adds_no_points():
    sheet, held = after(("3 crew", LEFT)), [DamageCard.from_name("3 crew")]
    draws = odds(Referee(), hits.is_tank_alight, "A", held, 1)
    results = draws.map(lambda is_alight: hits.settle_tank(Referee(), sheet, is_alight=is_alight))
    # Deck A has one fire and one explosion among the 35 cards left.
    assert results.chance(lambda result: result.is_down) == Fraction(2, 35)
    assert {(result.airframe.points, result.owes_tank_card) for result in results} == {(3, False)}


def test_only_the_rudder_is_secret():
    referee = Referee()
    sheet = after(("1 left rudder", LEFT), ("3 engine", LEFT), referee=referee)
    assert (
        said(referee, "aeg.declare-damage")
        == "Keep the rudder hit secret. Announce the engine symbol."
    )
    turn = start_turn(referee, sheet)
    assert (turn.duties, duties(referee, turn.sheet)) == ((Duty.NO_LEFT,), ())


@pytest.mark.parametrize(
    ("shots", "left", "right"),
    [
        ([("0 smoke", LEFT), ("0 smoke", RIGHT)], (3, 0), (3, 0)),
        ([("0 smoke", LEFT), ("0 smoke", LEFT)], (0, 3), (0, 0)),
        ([("0 fire", RIGHT), ("0 smoke", RIGHT)], (0, 0), (0, 3)),
    ],
)
def test_smoke_and_fire_belong_to_one_engine(shots, left, right):
    sheet = after(*shots)
    assert [(engine.smoke, engine.fire) for engine in sheet.engines] == [left, right]
    assert sheet.engine_hits == 0


def test_smoke_does_not_stop_it_tailing():
    assert may_tail(Referee(), after(("4 smoke", LEFT)))


def test_each_burning_engine_draws_for_three_turns_and_bars_no_straight():
    sheet, draws = after(("0 smoke", LEFT), ("0 fire", LEFT), ("0 fire", RIGHT)), []
    for _ in range(4):
        turn = start_turn(Referee(), sheet)
        sheet = turn.sheet
        draws.append("".join(turn.draws))
        assert turn.duties == ()
    assert draws == ["AA", "AA", "AA", ""]
    assert not sheet.is_burning_or_smoking


def test_more_fire_tops_up_and_a_flame_card_counts_only_points():
    referee = Referee()
    sheet = start_turn(referee, after(("0 fire", LEFT))).sheet
    assert hits.catch_fire(referee, sheet, Wing.LEFT).engine(Wing.LEFT).fire == 3
    burnt = hits.burn(referee, sheet, DamageCard.from_name("3 crew"))
    assert (burnt.airframe.points, burnt.man(CrewSeat.PILOT).wounds) == (3, 0)
