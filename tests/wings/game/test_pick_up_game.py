from dataclasses import astuple

import pytest

from airsim import Illegal
from airsim.wings.basics.altitude import Height
from airsim.wings.basics.crew import Crewman
from airsim.wings.mechanisms.pick_up.rescue import Rescue, RescueStage
from tests.wings.game.sorties import Sortie, points
from tests.wings.game.staging import STRAIGHTS

STALLS = "stall, climb, stall"
# Bound south for the meadow, which is at (45, 105).
FINALS = (45, 112, 180)
FAR_OFF = (5, 5)


def landing(**options):
    return Sortie("pick-up", **options).only(A1=FINALS, D1=FAR_OFF)


def stage_of(game):
    return game.view().plane("A1").part(Rescue).stage


def test_the_starts_stay_secret_until_the_troops_are_down():
    game = Sortie("pick-up").act("23").act("71")
    assert "23 cm" not in game.heard("defender") + repr(astuple(game.view("defender")))
    with pytest.raises(Illegal, match="middle third"):
        game.act("45 100")
    game.act("done")
    assert [game.view().plane(name).piece.pose.x for name in ("A1", "D1")] == [23, 71]


def test_three_stalls_seat_a_novice_in_the_back():
    game = landing().plan(A1=STALLS)
    assert stage_of(game) is RescueStage.CARRYING
    assert game.sky.plane("A1").condition.observer.is_novice


def test_the_stalls_may_span_two_turns_and_gain_no_height():
    game = landing(altitude=True).put("A1", 45, 130, 180).change("A1", height=Height(1))
    assert stage_of(game.plan(A1="straight, straight, stall")) is RescueStage.LANDED
    assert stage_of(game.plan(A1="climb, stall, straight")) is RescueStage.CARRYING
    assert game.sky.plane("A1").height == Height(1)


@pytest.mark.parametrize("fault", [{"smoke": 2}, {"fire": 2}, {"pilot": Crewman(2)}])
def test_an_unfit_plane_may_not_try(fault):
    with pytest.raises(Illegal, match="only for landing"):
        landing().hurt("A1", **fault).act(STALLS)


@pytest.mark.parametrize("fault", [{"smoke": 1}, {"pilot": Crewman(1)}])
def test_the_last_of_the_smoke_or_one_wound_is_no_bar(fault):
    assert stage_of(landing().hurt("A1", **fault).plan(A1=STALLS)) is RescueStage.CARRYING


@pytest.mark.parametrize("fault", [{"smoke": 3}, {"pilot": Crewman(2)}])
def test_a_spoiled_attempt_collects_nobody_and_still_silences_the_guns(fault):
    game = landing().put("D1", 45, 97, 180).act(STALLS).hurt("A1", **fault).act(STRAIGHTS)
    assert stage_of(game) is RescueStage.WAITING
    assert "A1 fires" not in game.heard()
    assert "gives up" not in game.heard("defender")


@pytest.mark.parametrize("plan", [STALLS, "straight, stall, climb"])
@pytest.mark.parametrize("altitude", [False, True])
def test_the_three_stalls_are_refused_away_from_the_meadow(plan, altitude):
    with pytest.raises(Illegal, match="only for landing"):
        landing(altitude=altitude).put("A1", 45, 40, 0).act(plan)


def test_the_climb_may_not_open_a_turn_after_a_stall_elsewhere():
    game = landing().put("A1", 20, 20, 0).plan(A1="straight, straight, stall")
    with pytest.raises(Illegal, match="only for landing"):
        game.act("climb, stall, straight")


def test_the_three_stalls_are_refused_high_above_the_meadow():
    with pytest.raises(Illegal, match="only for landing"):
        landing(altitude=True).change("A1", height=Height(2)).act(STALLS)


def test_no_gun_fires_during_the_stalls_nor_from_an_empty_seat():
    ahead = landing().put("D1", 45, 97, 180).plan(A1=STALLS)
    astern = landing().put("A1", 20, 100, 180).put("D1", 20, 118, 180).plan()
    assert "A1 fires" not in ahead.heard()
    assert "rear gun is silent" in astern.heard()
    assert not astern.sky.plane("D1").condition.hits


def test_one_scout_gets_the_passenger_and_may_then_plan_nothing_steep():
    game = Sortie("pick-up", variant="on the wing").only(A1=FINALS, A2=(51, 112, 180), D1=FAR_OFF)
    game.plan(A1=STALLS, A2=STALLS)
    assert game.sky.plane("A2").part(Rescue) is None
    with pytest.raises(Illegal, match="man on the wing"):
        game.act("straight, stall, straight")


def test_a_steep_card_planned_before_lift_off_crashes_the_scout():
    game = landing(variant="on the wing").put("A1", 45, 123, 180)
    outcome = game.plan(A1="straight, stall, climb").plan(A1="stall, straight, stall").sky.outcome
    assert (outcome.points("attacker"), outcome.points("defender")) == (2, 4)


@pytest.mark.parametrize(("wounds", "defender"), [(0, 0), (3, 2)])
def test_the_passenger_must_get_home_alive(wounds, defender):
    game = landing().plan(A1=STALLS).put("A1", 60, 5, 180).hurt("A1", observer=Crewman(wounds))
    outcome = game.plan().sky.outcome
    assert (outcome.points("attacker"), outcome.points("defender")) == (2, defender)


@pytest.mark.parametrize("options", [{}, {"variant": "on the wing"}, {"altitude": True}])
def test_the_bot_fetches_the_passenger_home(options):
    game = Sortie("pick-up", **options).only(A1=(20, 9))
    outcome = game.unopposed()
    assert (points(outcome, "pick-up.vp"), outcome.winner) == (2, "attacker")
