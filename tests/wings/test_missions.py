"""The scenarios' public rules, called as a reader would type them."""

import inspect

import pytest

from airsim import BadInput, Illegal, Point, Pose, Referee, wings
from airsim.wings import Duty, Layout, Side, missions
from rulebook.show import missions as show


@pytest.fixture
def referee():
    return Referee()


def test_every_rule_on_offer_says_what_it_does():
    offered = [getattr(missions, name) for name in missions.__all__]
    assert [one for one in offered if inspect.isfunction(one) and not one.__doc__] == []


def test_three_engine_hits_send_the_aeg_home_stalling(referee):
    sheet = missions.aeg_playsheet(referee, engine_hits=["Left", "left", "RIGHT"])
    assert missions.aeg_duties(referee, sheet) == (Duty.STALL, Duty.GO_HOME)


@pytest.mark.parametrize(("gun", "may_bomb"), [("Front", False), ("rear", True)])
def test_only_the_nose_gun_stops_the_aeg_bombing(referee, gun, may_bomb):
    assert missions.aeg_may_bomb(referee, missions.aeg_playsheet(referee), [gun]) is may_bomb


def test_a_misspelt_crewman_is_put_right(referee):
    with pytest.raises(BadInput, match="Did you mean pilot"):
        missions.aeg_playsheet(referee, wounds=["pilto"])


def test_the_aeg_needs_a_straight_between_left_and_right(referee):
    assert missions.plan_aeg(referee, ["straight"], last="left").allows(referee, "right")
    with pytest.raises(Illegal, match="needs a straight"):
        missions.plan_aeg(referee, ["right"], last="left")


@pytest.mark.parametrize(("dumps", "second"), [(True, "stall"), (False, "straight")])
def test_a_scout_stalls_only_once_its_bombs_are_gone(referee, dumps, second):
    camel = wings.aircraft(referee, "Camel")
    turn = missions.fly_laden(referee, camel, ["straight", "stall"], dumps=dumps)
    assert (turn.flown, turn.rack.is_laden) == (("straight", second), not dumps)


def test_a_halted_train_runs_no_further(referee):
    table = wings.long_table(referee)
    train = missions.place_train(referee, table, missions.Cargo.SUPPLY)
    run = missions.run_train(referee, train, Layout(table), 9, halted_after=2)
    assert run.travelled == 2 * 6.75


@pytest.mark.parametrize(("dealt", "cards"), [([], 2), (["4"], 2), (["4 smoke"], 0)])
def test_a_symbol_from_the_enemy_spoils_the_rockets(referee, dealt, cards):
    balloon = missions.observation_balloon(referee, Point(0, 15)).piece
    plane = wings.plane(referee, Side.ATTACKER, Pose(0, 0))
    assert len(missions.rocket_strike(referee, 2, plane, "stall", balloon, dealt).draws) == cards


def test_a_scenario_with_nothing_to_track_is_refused():
    with pytest.raises(BadInput, match="no train, balloon or AEG"):
        show.tracker_demo("club.tracker", wings.scenario("dawn-patrol"))
