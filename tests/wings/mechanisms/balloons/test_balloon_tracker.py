"""The tracker's events, and the records of these chapters that readers' devices keep."""

from pathlib import Path

import pytest

from airsim import BadInput, Edition
from airsim.wings import scenario
from airsim.wings.mechanisms.balloons.balloon import BalloonState
from rulebook.kit.keeping.storage import opened
from rulebook.tools.wings.balloon_tracker import balloon_of

KEPT = Path(__file__).parents[3] / "samples" / "kept"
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


def track(referee, events):
    told = (event if event == "turn" else f"Balloon: {event}" for event in events)
    return scenario("balloon-busting").at_table(referee).after(*told)


def test_it_lands_at_the_end_of_turn_twelve_or_twelve_turns_after_a_late_start(referee):
    for start in ([], ["hold", "turn", "turn", "winch"]):
        assert balloon_of(track(referee, [*start, *["turn"] * 11])).is_aloft
        assert balloon_of(track(referee, [*start, *["turn"] * 12])).state is BalloonState.LANDED


def test_nothing_more_is_owed_once_it_blows_up(referee):
    game = track(referee, ["hit 2 fire", "Hit 1  Fire", "turn", "burn explosion"])
    assert (balloon_of(game).state, game.sky.owed) == (BalloonState.EXPLODED, ())


@pytest.mark.parametrize(
    ("events", "fault"),
    [
        (["turn", "wench"], "Did you mean winch"),
        (["hit lots"], "not a damage card"),
        (["hit"], "not a damage card"),
        (["burn 2"], "No card is owed"),
        (["hit 2 fire", "turn", "turn"], "First log the card"),
        (["turn", "hold"], "cannot be held"),
        (["turn"] * 9 + ["jump"], "too low"),
    ],
)
def test_an_event_that_does_not_fit_is_refused(referee, events, fault):
    with pytest.raises(BadInput, match=fault):
        track(referee, events)
