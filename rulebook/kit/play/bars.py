"""The rows of buttons that are on every screen of a game, so that none ever takes another's place.

A button that has no use just now stays, and says why.
"""

from rulebook.kit.play import hot_seat, seat
from rulebook.kit.play.draft import BACK, COMMIT
from rulebook.kit.play.hot_seat import MENU, REPLAY, Sitting
from rulebook.kit.taps import Button, Buttons

_NOT_ASKED = "Nothing is being chosen just now."


def above(at: Sitting) -> list[Buttons]:
    """The hand-over has the top row to itself, where no other button is ever tapped."""
    takes = [Buttons("", *(_take(at, side) for side in at.sides))] if at.is_shared else []
    return [*takes, Buttons("", *_choosing(at), *_stepping(at))]


def below(at: Sitting, page: str = "") -> Buttons:
    def to(label: str, move: str) -> Button:
        return Button(label, move, "This is that page." if move == page else "")

    undo = Button("Undo", hot_seat.UNDO, "Go back to the game first." if page else at.why_no_undo)
    return Buttons("", undo, to("Replay", REPLAY), to("Save or restart", MENU))


def _take(at: Sitting, side: str) -> Button:
    barred = "" if at.hand_to == side else f"The device is not being handed to the {side}."
    return Button(f"I am the {side}", hot_seat.TAKE + side, barred, is_main=True)


def _choosing(at: Sitting) -> tuple[Button, ...]:
    if not at.sides:
        return ()
    if at.is_choosing:
        return seat.draft_buttons(at.draft)
    barred = at.throwing.why_no_way_back if at.throwing and not at.hand_to else _NOT_ASKED
    return Button("Take back", BACK, barred), Button("Commit", COMMIT, _NOT_ASKED)


def _stepping(at: Sitting) -> tuple[Button, Button]:
    barred = "" if at.is_behind else "You have seen all that has happened."
    skip = Button("Skip" if at.sides else "Skip to the end", hot_seat.SKIP, barred)
    return skip, Button("Next", hot_seat.NEXT, barred, is_main=True)
