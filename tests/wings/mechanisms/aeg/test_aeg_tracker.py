import pytest

from airsim import BadInput, Referee
from airsim.wings import scenario
from rulebook.tools.wings.aeg_tracker import tracker_result
from tests.wings.checks import reopened


def tracked(moves):
    events = [move if move == "turn" else f"A1: {move}" for move in moves.split(";")]
    return tracker_result(Referee(), scenario("aeg-raid"), events)


def test_a_kept_playsheet_reopens_with_the_turns_orders(book):
    result = reopened(book, "wings.aeg.playsheet").run.result
    assert result.facts == {
        "turn": 2,
        "damage": 14,
        "engine_hits": [1, 1],
        "smoke": [0, 2],
        "fire": [2, 0],
        "wounds": [1, 1, 1],
        "bombs": 2,
        "draws": ["A"],
        "duties": ["no card to the left", "at least one stall"],
        "down": False,
    }
    assert "Plan a stall" in result.ruling
    assert "Draw 1 card from damage deck A" in result.ruling


def test_a_wounded_pilot_calls_for_the_tank_card():
    assert "fuel tank" in tracked("hit 0 crew (pilot)").ruling
    assert tracked("hit 0 crew (pilot);tank burns").facts["down"]


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ("loop", "not something that A1 can do"),
        ("hit 0 crew (pilot);turn", "fuel tank first"),
        ("tank burns", "only when the pilot is wounded"),
        ("hit explosion;turn;hit 1", "already gone"),
        ("hit 0 engine (left);hit 0 engine (left);bomb Target", "no bombs"),
        ("hit 0 crew (nose gunner);hit 0 crew (nose gunner);bomb Target", "out of action"),
    ],
)
def test_a_move_that_cannot_be_is_refused(moves, message):
    with pytest.raises(BadInput, match=message):
        tracked(moves)


def test_a_new_turn_does_not_hide_that_the_aeg_is_down():
    assert tracked("hit explosion;turn").ruling == "Turn 2. The AEG is down."
