"""Dice that show their faces, and cards that turn over. `web/dice.css` draws them."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from airsim import words
from airsim.dice import Throw
from rulebook.kit.html import Html, fold, join, table, tag
from rulebook.kit.views.symbols import SYMBOLS

# With more purposes than this, the faces lie in one row and a fold says what each was for.
_MOST_CAPTIONS = 4
_MOST_FACES = 16


def die_face(value: object, sides: int = 6) -> Html:
    """A D6 shows pips, and any other its number on its own shape."""
    return tag("b", value, class_=f"rb-die rb-d{sides}", data_name=value)


def card_face(name: object) -> Html:
    """A card such as "2 fire" shows its number and symbol, and any other its name."""
    number, _, rest = str(name).partition(" ")
    number, rest = (number, rest) if number.isdecimal() else ("", str(name))
    symbol = None
    if found := SYMBOLS.get(rest):
        corners = ",".join(f"{x}% {y}%" for x, y in found.outline)
        symbol = tag("i", style=f"clip-path:polygon({corners});background:{found.colour}")
    parts = (number and tag("b", number), symbol, " ", rest and tag("small", rest))
    return tag("span", parts, class_="rb-drawn", data_name=name)


def in_a_row(faces: Iterable[Html]) -> Html:
    return tag("span", ((face, " ") for face in faces), class_="rb-faces")


def tray(throws: Sequence[Throw], noun: str) -> Html:
    """Each die or card as it came up, with what it was for. `noun` is "dice" or "cards"."""
    groups = [(label, list(same)) for label, same in groupby(throws, _caption)]
    if len(groups) <= _MOST_CAPTIONS:
        captioned = (tag("li", _row(same), tag("small", label)) for label, same in groups)
        return join(bool(groups) and tag("ul", captioned, class_="rb-tray"))
    rest = len(throws) - _MOST_FACES
    first = tag("li", _row(throws[:_MOST_FACES]), rest > 0 and tag("small", f"and {rest} more"))
    rows = ((label, words.listed(throw.value for throw in same)) for label, same in groups)
    return join(
        tag("ul", first, class_="rb-tray"),
        fold(f"What the {noun} were for", table((), rows), class_="rb-fold"),
    )


def _caption(throw: Throw) -> str:
    return words.capitalised(throw.label.removeprefix("Card for ")) + " (yours)" * throw.is_typed


def _row(throws: Iterable[Throw]) -> Html:
    return in_a_row(
        card_face(throw.value) if throw.is_card else die_face(throw.value, len(throw.faces))
        for throw in throws
    )
