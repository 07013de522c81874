"""Controls that are worked by tapping: spots on the picture, and moves that a result offers."""

from __future__ import annotations

import re
from dataclasses import dataclass

from airsim import BadInput, Edition, Point, words
from airsim.frozen import replace
from rulebook.kit.controls import Control
from rulebook.kit.fields import Field, FieldOption, Look, Zone

# An event that starts with one of these adds to a list or takes from it; any other replaces it.
ADD, UNDO = "+", "<"
_CLEAR = "<<"
_FURTHEST = 2000


@dataclass(frozen=True)
class Spot(Control):
    """A point that a tap on the picture moves."""

    x: float
    y: float

    def initial(self, edition: Edition) -> str:
        return f"{self.x:g},{self.y:g}"

    def read(self, text: str, edition: Edition) -> object:
        return _point(text)

    def after(self, text: str, event: str) -> str:
        return event.removeprefix(ADD)

    def fields(self, name: str, text: str, edition: Edition) -> list[Field]:
        return [_typed(name, f"{self.title(name)}: across, up", text, "30,45")]


@dataclass(frozen=True)
class _List(Control):
    default: str = ""
    most: int = 500

    def initial(self, edition: Edition) -> str:
        return self.default

    def after(self, text: str, event: str) -> str:
        if event in (UNDO, _CLEAR):
            return ";".join(_items(text)[:-1]) if event == UNDO else ""
        return ";".join([*_items(text), event[1:]]) if event.startswith(ADD) else event

    def _read_items(self, text: str) -> list[str]:
        if len(items := _items(text)) > self.most:
            raise BadInput(f"There is room for {self.most} at most. Undo one, or start again.")
        return items

    def _undo(self, name: str, text: str) -> Field:
        barred = "" if text else "There is nothing to take back."
        options = (
            FieldOption(UNDO, "Undo", barred),
            FieldOption(_CLEAR, "Start again", barred, wipes=True),
        )
        return Field(name, Look.BUTTONS, options=options, zone=Zone.BELOW)


@dataclass(frozen=True)
class Spots(_List):
    """Points that each tap on the picture adds to, with undo."""

    def read(self, text: str, edition: Edition) -> tuple[Point, ...]:
        return tuple(map(_point, self._read_items(text)))

    def fields(self, name: str, text: str, edition: Edition) -> list[Field]:
        typed = _typed(name, f"{self.title(name)}: across, up", text, "30,45; 60,20")
        return [typed, self._undo(name, text)]


@dataclass(frozen=True)
class Moves(_List):
    """The moves made so far, with undo. The result offers the next ones as `Buttons`.

    With `rolls_afresh`, each new list of moves gets dice of its own, as a real game must.
    """

    rolls_afresh: bool = False

    def read(self, text: str, edition: Edition) -> tuple[str, ...]:
        return tuple(self._read_items(text))

    def fields(self, name: str, text: str, edition: Edition) -> list[Field]:
        return [self._undo(name, text)]


@dataclass(frozen=True)
class Button:
    """A move on offer. `barred` says why it cannot be made now.

    What a move `wipes` out can be taken back. Say so of one that puts other work in its place.
    """

    label: str
    move: str
    barred: str = ""
    is_main: bool = False
    wipes: bool = False


class Buttons:
    """A labelled row of moves, for the demo's `Moves` or `Action` control."""

    def __init__(self, label: str, *buttons: Button) -> None:
        options = (
            FieldOption(ADD + b.move, b.label, b.barred, b.is_main, b.wipes) for b in buttons
        )
        self._field = Field("", Look.BUTTONS, label, options=tuple(options), zone=Zone.BELOW)

    def unbarred(self) -> Buttons:
        """The same moves, with no sign of which are allowed."""
        plain = (Button(o.label, o.value.removeprefix(ADD)) for o in self._field.options)
        return Buttons(self._field.label, *plain)

    def field(self, name: str) -> Field:
        return replace(self._field, name=name)


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(";") if item.strip()]


def _point(text: str) -> Point:
    match [words.read_number(part) for part in re.split(r"[,\s]+", text.strip("() "))]:
        case [float(x), float(y)] if max(abs(x), abs(y)) <= _FURTHEST:
            return Point(x, y)
    raise BadInput(f"{words.quoted(text)} is not a spot on the table: use two numbers, as 30,45.")


def _typed(name: str, label: str, text: str, hint: str) -> Field:
    """The keyboard's way to do what a tap does."""
    return Field(name, Look.TEXT, label, text, zone=Zone.MORE, hint=hint)
