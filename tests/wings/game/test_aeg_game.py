"""The AEG's own rules, as the game applies them."""

import pytest

from airsim import Illegal
from airsim.frozen import replace
from airsim.wings.basics.condition import Duty
from airsim.wings.basics.crew import Crewman
from airsim.wings.mechanisms.aeg.parts import sheet_of, with_sheet
from airsim.wings.mechanisms.aeg.playsheet import CrewSeat, Engine, Wing
from tests.wings.game.raiding import hits_in, parts, raid
from tests.wings.game.staging import condition_of, fly, heard

OUT_OF_ACTION = Crewman(wounds=2)
SOUND = Engine()


def aeg(left=SOUND, right=SOUND, seat=CrewSeat.REAR, man=OUT_OF_ACTION):
    def change(plane):
        sheet = sheet_of(plane).with_engine(Wing.LEFT, left).with_engine(Wing.RIGHT, right)
        return with_sheet(plane, sheet.with_man(seat, man))

    return change


def shot_with(cards, **engines):
    """D1 has one long shot from astern and to the left, after the first card, and turns away."""
    session = raid("aeg-raid", aeg(**engines), A1=(45, 50, 0), D1=(42, 31, 0))
    return fly(session, cards, A1="straight, right, right", D1="straight, hard-left, straight")


def test_a_bank_is_remembered_across_a_stall_and_into_the_next_turn():
    session = fly(raid("aeg-raid", A1=(45, 40, 0)), A1="straight, left, stall")
    with pytest.raises(Illegal, match="straight between"):
        session.act("A1", "right, right, right")


def test_a_rudder_hit_leaves_no_trace_for_the_enemy():
    session = shot_with("1 left rudder")
    assert Duty.NO_LEFT in session.state.plane("A1").duties
    assert "rudder" not in heard(session, "defender")


def test_a_stopped_engine_is_announced_and_costs_a_straight_and_the_bombs():
    session = shot_with("3 engine", left=Engine(hits=1))
    plane = session.state.plane("A1")
    assert plane.flown == ("straight", "straight", "right")
    assert parts(session)[:2] == ["no bombs left", "left engine stopped"]
    assert plane.duties == (Duty.STALL,)
    assert "the left engine stops" in heard(session, "defender")


def test_a_straight_that_is_still_owed_must_start_the_plan():
    def owing(plane):
        return with_sheet(plane, replace(sheet_of(plane), owes_straight=True))

    with pytest.raises(Illegal, match="just stopped"):
        raid("aeg-raid", owing).act("A1", "left, left, left")


def test_a_third_engine_hit_sends_it_home_and_a_fourth_brings_it_down():
    stopped = Engine(hits=2, is_stopped=True)
    limping = raid("aeg-raid", aeg(Engine(hits=1), stopped))
    assert limping.state.plane("A1").duties == (Duty.STALL, Duty.GO_HOME)
    assert "nearest friendly edge (south)" in limping.prompt("A1").text
    session = raid("aeg-raid", aeg(Engine(hits=1), stopped), A1=(45, 60, 180), D1=(48, 79, 180))
    session = fly(session, "3 engine", A1="straight, stall, straight")
    assert condition_of(session, "A1").loss == "crashed"


@pytest.mark.parametrize(("tank", "loss"), [("2 fire", "blown up"), ("4", None)])
def test_a_wounded_pilot_draws_for_the_tank(tank, loss):
    state = condition_of(shot_with(f"3 crew, {tank}"), "A1")
    assert (state.loss, state.points) == (loss, 3)


def test_each_burning_engine_draws_a_card_and_does_not_stop_the_bombing():
    session = fly(raid("aeg-raid", aeg(Engine(fire=3), Engine(fire=1))), "0, 3")
    assert condition_of(session, "A1").points == 3
    assert session.view().plane("A1").damage.fire == 2
    assert hits_in(session.state) == 1


def test_it_cannot_bomb_without_its_nose_gunner():
    session = fly(raid("aeg-raid", aeg(seat=CrewSeat.NOSE)))
    assert hits_in(session.state) == 0
    assert "nose gunner has 2 wounds" in parts(session)


def test_the_rear_gun_fires_during_a_bomb_run():
    session = fly(raid("aeg-raid", D1=(45, 76, 0)), "0, 0", D1="straight, hard-left, straight")
    first_phase = session.frame(session.captions.index("Turn 1, phase 1"), None).view
    assert hits_in(first_phase) == 1
    assert first_phase.plane("D1").damage.cards == 1
