"""Controls that are worked by hand: spots to tap or drag, and moves that a result offers."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from airsim import BadInput, Edition, Point, Pose, words
from airsim.frozen import replace
from rulebook.kit.controls import Control
from rulebook.kit.fields import Field, FieldOption, Look, Zone

# An event that starts with one of these adds to a list or takes from it; any other replaces it.
ADD, UNDO = "+", "<"
_CLEAR = "<<"
# A drag is a tap that says what was moved: "input:item@x,y,heading".
ITEM, AT = ":", "@"
# This stands for the input while a drawing's own live grip is still held.
IN_HAND = "~"
_FURTHEST = 2000


@dataclass(frozen=True)
class Spot(Control):
    """A point that the reader drags, or moves with a tap.

    The piece that is drawn there goes with it. Name the `piece` if it may be drawn elsewhere.
    """

    x: float
    y: float
    piece: str = field(default="", kw_only=True)

    def initial(self, edition: Edition) -> str:
        return f"{self.x:g},{self.y:g}"

    def read(self, text: str, edition: Edition) -> object:
        return _point(text)

    def after(self, text: str, event: str) -> str:
        return event.removeprefix(ADD).rpartition(AT)[2]

    def fields(self, name: str, text: str, edition: Edition) -> list[Field]:
        return [_typed(name, f"{self.title(name)}: across, up", text, "30,45")]


@dataclass(frozen=True)
class Position(Spot):
    """A pose that the reader drags, and turns by a handle. A bare `x,y` has the usual heading.

    `heading_was` names an input that used to hold the heading, so that old links still open.
    """

    heading: float = 0
    heading_was: str = field(default="", kw_only=True)

    def initial(self, edition: Edition) -> str:
        return f"{self.x:g},{self.y:g},{self.heading:g}"

    def read(self, text: str, edition: Edition) -> Pose:
        return read_pose(text, self.heading)

    def after(self, text: str, event: str) -> str:
        """A tap moves it without turning it."""
        place = super().after(text, event)
        is_tap = event.startswith(ADD) and len(_parts(place)) == 2
        return ",".join([place, *_parts(text)[2:]]) if is_tap else place

    def upgraded(self, name: str, given: Mapping[str, str], edition: Edition) -> Mapping[str, str]:
        if self.heading_was not in given:
            return given
        others = {key: text for key, text in given.items() if key != self.heading_was}
        spot = _parts(given.get(name, self.initial(edition)))[:2]
        return others | {name: ",".join([*spot, given[self.heading_was]])}

    def fields(self, name: str, text: str, edition: Edition) -> list[Field]:
        return [_typed(name, f"{self.title(name)}: across, up, heading", text, "30,45,90")]


class Dropped(Point):
    """Where the reader let go of a `piece`, or has it now if it `is_in_hand`.

    Code that knows only of taps takes it for one.
    """

    piece: str
    pose: Pose
    is_in_hand: bool

    @classmethod
    def from_event(cls, event: str) -> Dropped:
        address, _, place = event.rpartition(AT)
        pose = read_pose(place)
        dropped = cls(pose.x, pose.y)
        held, _, dropped.piece = address.partition(ITEM)
        dropped.pose, dropped.is_in_hand = pose, held == IN_HAND
        return dropped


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
    """Points that each tap on the picture adds to, with undo. Each can be dragged."""

    def after(self, text: str, event: str) -> str:
        address, is_drag, place = event.rpartition(AT)
        if not is_drag:
            return super().after(text, event)
        moved = address.partition(ITEM)[2]
        return ";".join(place if str(n) == moved else at for n, at in enumerate(_items(text)))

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
    With a `face`, from `face_of(drawing)`, it is a card: that picture over its label.
    """

    label: str
    move: str
    barred: str = ""
    is_main: bool = False
    wipes: bool = False
    face: str = ""


class Buttons:
    """A labelled row of moves, for the demo's `Moves` or `Action` control."""

    def __init__(self, label: str, *buttons: Button, style: str = "") -> None:
        options = (
            FieldOption(ADD + b.move, b.label, b.barred, b.is_main, b.wipes, b.face)
            for b in buttons
        )
        self._field = Field("", Look.BUTTONS, label, "", tuple(options), Zone.BELOW, style=style)

    def unbarred(self) -> Buttons:
        """The same moves, with no sign of which are allowed."""
        plain = (
            Button(o.label, o.value.removeprefix(ADD), face=o.face) for o in self._field.options
        )
        return Buttons(self._field.label, *plain)

    def field(self, name: str) -> Field:
        return replace(self._field, name=name)


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(";") if item.strip()]


def _parts(text: str) -> list[str]:
    return re.split(r"[,\s]+", text.strip("()° "))


def read_pose(text: str, usual_heading: float = 0) -> Pose:
    """From "x,y,heading" or "x,y". Raises `BadInput`."""
    figures = [words.read_number(part) for part in _parts(text)]
    match [*figures, float(usual_heading)] if len(figures) == 2 else figures:
        case [float(x), float(y), float(heading)] if max(map(abs, (x, y, heading))) <= _FURTHEST:
            return Pose(x, y, heading % 360)
    raise BadInput(f"{words.quoted(text)} is not a position: use across, up, heading, as 30,45,90.")


def _point(text: str) -> Point:
    match [words.read_number(part) for part in _parts(text)]:
        case [float(x), float(y)] if max(abs(x), abs(y)) <= _FURTHEST:
            return Point(x, y)
    raise BadInput(f"{words.quoted(text)} is not a spot on the table: use two numbers, as 30,45.")


def _typed(name: str, label: str, text: str, hint: str) -> Field:
    """The keyboard's way to do what a tap does."""
    return Field(name, Look.TEXT, label, text, zone=Zone.MORE, hint=hint)
