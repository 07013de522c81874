"""The fourth step: log what happens, and correct any of it later."""

from collections.abc import Callable

from airsim import words
from airsim.frozen import replace
from rulebook.tools.tonight.page import OWED, Press, StepPage
from rulebook.tools.tonight.protocol import RunningGame, Tracker
from rulebook.tools.tonight.records import Stage
from rulebook.tools.tonight.steps import finish

_LOG, _ENTRY = "log", "entry"
_ENTRIES_SHOWN = 15


def fill(page: StepPage, now: RunningGame) -> None:
    standing = now.standing()
    if standing.ending and not page.game.opened and page.game.mending is None:
        page.buttons(standing.ending, [page.going("Next: Finish", Stage.FINISH)])
    track(page, now.tracker)
    finish.tell_score(page, now, standing)


def track(page: StepPage, after: Callable[[tuple[str, ...]], Tracker]) -> None:
    """A tracker's own buttons, with undo and the log. `after` gives it for any events."""
    game, whole = page.game, after(page.game.events)
    page.facts["events"] = list(game.events)
    number = int(words.read_number(game.opened[-1]) or 0) if game.opened else 0
    if page.part == _LOG:
        _log(page, whole, number)
    elif page.part == _ENTRY and number in range(len(game.events)):
        _entry(page, whole, number)
    elif game.mending is not None and game.mending in range(len(game.events)):
        how = "in place of" if game.is_replacing else "before"
        label = f"Log what happened {how} “{whole.told(game.events[game.mending])}”."
        page.buttons(label, [Press("Leave it as it was", game.at(game.step))], OWED)
        after(game.events[: game.mending]).fill(page)
    else:
        if count := len(whole.misfits):
            label = f"Left out, since it no longer fits: {words.amount(count, 'event')}."
            page.buttons(label, [page.opening("See why", _ENTRY, str(min(whole.misfits)))], OWED)
        whole.fill(page)
        if not game.opened:
            _ways_back(page, whole)


def _ways_back(page: StepPage, tracker: Tracker) -> None:
    game, count = page.game, len(page.game.events)
    barred = "" if count else "Nothing is logged yet."
    last = tracker.told(game.events[-1]) if count else "Nothing yet"
    undo = Press(f"Undo\n{last}", lambda: game.without(count - 1), f"undo @{count}", barred)
    log = page.opening(f"Correct the log\n{words.amount(count, 'event')}", _LOG, "0")
    page.buttons("", [undo, replace(log, barred=barred)])


def _log(page: StepPage, tracker: Tracker, skipped: int) -> None:
    events = page.game.events
    places = range(len(events))[::-1][skipped:]

    def entry(place: int) -> Press:
        left_out = "\nLeft out: it no longer fits" * (place in tracker.misfits)
        label = f"{place + 1}. {tracker.told(events[place])}{left_out}"
        return page.opening(label, _ENTRY, str(place))

    page.buttons("", [page.opening("Back to the game")])
    page.buttons("Tap the one to correct", map(entry, places[:_ENTRIES_SHOWN]), "rb-entries")
    if places[_ENTRIES_SHOWN:]:
        page.buttons("", [page.opening("Earlier", _LOG, str(skipped + _ENTRIES_SHOWN))])


def _entry(page: StepPage, tracker: Tracker, place: int) -> None:
    game = page.game
    mending, stamp = replace(game.opening(), mending=place), f"{place} @{len(game.events)}"
    why = tracker.misfits.get(place, "")
    page.say(f"{place + 1}. {tracker.told(game.events[place])}", why and f"It is left out. {why}")
    page.buttons(
        "",
        [
            Press("Change it", replace(mending, is_replacing=True), f"change {stamp}"),
            Press("Strike it out", game.without(place), f"strike {stamp}", wipes=True),
            Press("Add one before it", mending, f"add {stamp}"),
            page.opening("Back to the game"),
        ],
    )
