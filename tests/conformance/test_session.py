import pytest

from airsim import BadInput
from airsim.game.match import Match
from airsim.game.session import Session

CIRCLE, WEAVE = "left, left, left", "left, right, left"
HEAD_ON = "2 2"


def patrol(bots=None, is_practice=False, **options):
    match = Match("wings.dawn-patrol", options, seed=4)
    return Session.start(match, bots, is_practice=is_practice, dice=HEAD_ON)


def test_bots_answer_once_the_players_have_decided():
    session = patrol({"defender": "bot"}).act("attacker", WEAVE)
    assert not any(plane.plan for plane in session.state.planes[2:])
    session = session.act("attacker", WEAVE)
    assert session.captions[1] == "Turn 1, phase 1"
    with pytest.raises(BadInput, match="A bot has the defender seat"):
        session.act("defender", WEAVE)


def test_a_bot_can_take_an_empty_seat_in_mid_game():
    session = patrol(seats="one a plane").act("A1", WEAVE)
    assert session.with_bots({"defender": "cadet"}).deciding == ("A2",)
    with pytest.raises(BadInput, match="no bot called"):
        session.with_bots({"D1": "baron"})


def test_watching_bots_goes_on_until_there_is_something_to_see():
    session = patrol({"attacker": "bot", "defender": "bot"})
    assert 1 == len(session.captions) < len(session.watch().captions) <= 4


def test_undo_stops_at_what_was_revealed():
    start = patrol({"defender": "bot"})
    planned = start.act("attacker", WEAVE)
    assert planned.undo().state == start.state
    assert planned.undo().lines("umpire") == start.lines("umpire")
    for session in (start, planned.act("attacker", WEAVE)):
        with pytest.raises(BadInput, match="nothing to undo"):
            session.undo()


def test_a_practice_game_undoes_anything():
    planned = patrol({"defender": "bot"}, is_practice=True).act("attacker", WEAVE)
    undone = planned.act("attacker", WEAVE).undo()
    assert (undone.state, undone.captions) == (planned.state, planned.captions)
    assert undone.undo().state.actions == 0


def test_one_players_undo_leaves_the_others_plans():
    session = patrol(seats="one a plane").act("A1", WEAVE).act("D1", CIRCLE).undo("A1")
    assert session.deciding == ("A1", "A2", "D2")
    assert session.state.plane("D1").plan == ("left",) * 3
    assert not session.can_undo("A2")


def test_who_plans_first_does_not_change_the_game():
    def after(*seats):
        session = patrol(planes=1)
        for seat in seats:
            session = session.act(seat, "straight, stall, straight")
        return session.state

    assert after("attacker", "defender") == after("defender", "attacker")
    assert any(plane.condition.hits for plane in after("attacker", "defender").planes)


def test_each_action_has_dice_of_its_own():
    match = Match("wings.dawn-patrol", {"seats": "one a plane"})
    state, seeds = match.start().state, set()
    for seat in match.deciding(state):
        applied = match.apply(state, seat, WEAVE)
        state, seeds = applied.state, seeds | {applied.umpire.dice.seed}
    assert len(seeds) == 4


def test_typed_dice_that_nobody_asked_for_are_named():
    session = Session.start(Match("wings.dawn-patrol"), dice="2 2 5")
    assert [die.is_typed for die in session.dice()] == [True, True]
    assert session.left_over("2 2 5", since=0) == ["5"]


def test_a_replay_has_only_so_many_frames():
    with pytest.raises(BadInput, match="has 1 frame"):
        patrol().frame(1)
