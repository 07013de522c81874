"""The tracker's moves, and the records of these chapters that readers' devices keep."""

from pathlib import Path

import pytest
from airsim.wings.balloons.tracker import track

from airsim import BadInput, Edition
from airsim.wings.mechanisms.balloons.balloon import BalloonState
from rulebook.kit.storage import opened

KEPT = Path(__file__).parents[2] / "samples" / "kept"
TRACKED = {"turn": 3, "damage": 16, "flames": 2, "observers": 0, "state": "aloft", "draw": ["A"]}


@pytest.mark.parametrize(
    ("name", "facts"),
    [
        ("wings.balloons.tracker", TRACKED),
        ("wings.balloon-busting.scorer", {"attacker_vp": 2 + 1, "defender_vp": 2}),
        ("wings.strafing.scorer", {"attacker_vp": 3 + 1 + 2, "defender_vp": 1}),
    ],
)
def test_a_kept_record_reopens(book, name, facts):
    device = {f"kept.{name}": (KEPT / f"{name}.json").read_text()}
    screen = opened(book.demo(name), Edition(), device)
    assert (screen.error, screen.run.result.facts) == ("", facts)


def test_it_lands_at_the_end_of_turn_twelve_or_twelve_turns_after_a_late_start(referee):
    for start in ([], ["hold", "turn", "turn", "winch"]):
        assert track(referee, [*start, *["turn"] * 11]).balloon.is_aloft
        assert track(referee, [*start, *["turn"] * 12]).balloon.state is BalloonState.LANDED


def test_nothing_more_is_owed_once_it_blows_up(referee):
    tracker = track(referee, ["hit: 2 fire", "Hit:1  Fire", "turn", "burn: explosion"])
    assert (tracker.balloon.state, tracker.owed) == (BalloonState.EXPLODED, ())


@pytest.mark.parametrize(
    ("moves", "fault"),
    [
        (["turn", "tern"], "Move 2.*Did you mean turn"),
        (["hit: lots"], "not a damage card"),
        (["hit"], "no move called"),
        (["burn: 2"], "owed no card"),
        (["hit: 2 fire", "turn", "turn"], "flames first"),
        (["turn", "hold"], "cannot be held"),
        (["turn"] * 8 + ["jump"], "too low"),
    ],
)
def test_a_move_that_does_not_fit_is_refused(referee, moves, fault):
    with pytest.raises(BadInput, match=fault):
        track(referee, moves)
