"""The rows of buttons that have a set place on a game's screen, which `web/game.css` gives them.

The tools are always at the top, and the bar that moves the game on is at the foot. A button that
has no use just now stays, and says why.
"""

from rulebook.kit.play import hot_seat
from rulebook.kit.play.draft import BACK, COMMIT
from rulebook.kit.play.hot_seat import LOG, MENU, REPLAY, SHEETS, Sitting
from rulebook.kit.play.seat import bar
from rulebook.kit.taps import Button, Buttons

_NOT_ASKED = "Nothing is being chosen just now."
# A frame stays in view for a beat longer with each line of news, up to a limit.
_LINE, _MOST_BEATS = 45, 4


def tools(at: Sitting, page: str = "") -> Buttons:
    def to(label: str, move: str) -> Button:
        return Button(label, move, is_main=move == page)

    undo = Button("Undo", hot_seat.UNDO, "Go back to the game first." if page else at.why_no_undo)
    pages = to("Replay", REPLAY), to("Save or restart", MENU)
    return Buttons("", to("Sheets", SHEETS), to("Log", LOG), undo, *pages, style="rb-tools")


def hand_over(at: Sitting) -> Buttons:
    """It lies on the map, where no other button is ever tapped."""
    take = Button(f"I am the {at.hand_to}", hot_seat.TAKE + at.hand_to, is_main=True)
    return Buttons("", take, style="rb-hand-over")


def waiting(at: Sitting) -> Buttons:
    """While the device is handed over, or a real die is thrown."""
    barred = at.throwing.why_no_way_back if at.throwing and not at.hand_to else _NOT_ASKED
    return bar(Button("Take back", BACK, barred), Button("Commit", COMMIT, _NOT_ASKED))


def stepping(at: Sitting, headline: str, *, is_paused: bool, must_wait: bool) -> Buttons:
    """Unless it is paused or `must_wait`, the page presses Next once the headline has been read."""
    beats = min(len(headline) // _LINE, _MOST_BEATS)
    # Odd and even frames differ, so that each starts the timer again.
    timer = "" if is_paused or must_wait else f"rb-timer-{at.seen % 2} rb-beats-{beats}"
    return bar(
        Button("Play on" if is_paused else "Pause", hot_seat.PAUSE),
        Button("Skip" if at.sides else "Skip to the end", hot_seat.SKIP),
        Button("Next", hot_seat.NEXT, is_main=True),
        style=timer,
    )
