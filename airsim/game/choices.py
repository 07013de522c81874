"""What a seat may answer. Every action is a short text, since pages send strings."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from airsim import words
from airsim.display import Displayable
from airsim.errors import BadInput, Illegal, find
from airsim.geometry import Point, Pose, tidy
from airsim.referee import Referee, Ruling

_SPOTS_TRIED = 500


@dataclass(frozen=True)
class Choice:
    """One answer. `label` is for a button, and `pose` is where it leads, for a preview."""

    text: str
    label: str = ""
    barred: Ruling | None = None
    pose: Pose | None = None

    def __str__(self) -> str:
        return self.label or words.capitalised(self.text)


@dataclass(frozen=True)
class OneOf:
    """A list. Barred choices are in it too, so that a page can say why."""

    choices: tuple[Choice, ...]

    @classmethod
    def from_texts(cls, *texts: str) -> OneOf:
        return cls(tuple(map(Choice, texts)))

    @property
    def open(self) -> tuple[str, ...]:
        return tuple(choice.text for choice in self.choices if not choice.barred)

    def read(self, text: str) -> str:
        by_text = {choice.text: choice for choice in self.choices}
        choice = by_text.get(text) or by_text[find("choice", text, by_text)]
        if choice.barred:
            raise Illegal(choice.barred.text, choice.barred.rule)
        return choice.text

    def at_random(self, referee: Referee) -> str:
        return referee.pick(self.open, "a choice")


@dataclass(frozen=True)
class Between:
    """Any number in a range, or with `is_whole` any whole one. `rule` sets the limits.

    `wording` says a value as a player would, where a number and its `unit` will not do.
    """

    low: float
    high: float
    label: str
    rule: str
    unit: str = ""
    is_whole: bool = False
    preview: Callable[[float], Pose] | None = None
    wording: Callable[[float], str] | None = None

    def in_words(self, value: float) -> str:
        return self.wording(value) if self.wording else words.amount(value, self.unit)

    def read(self, text: str) -> str:
        value = words.read_number(text.strip().removesuffix("°"))
        if value is None or (self.is_whole and not value.is_integer()):
            raise BadInput(f"{words.quoted(text)} is not a {'whole ' * self.is_whole}number.")
        if not self.low <= value <= self.high:
            raise Illegal(
                f"{self.label} must be from {words.number(self.low)} to "
                f"{words.amount(self.high, self.unit)}, not {words.number(value)}.",
                self.rule,
            )
        return _written(value)

    def at_random(self, referee: Referee) -> str:
        steps = range(int(self.high - self.low) + 1)
        return _written(self.low + referee.pick(steps, "a number"))


@dataclass(frozen=True)
class Spot:
    """A place on the table, as "x y", or one of the answers `instead`.

    `bounds` (west, south, east, north) hold every legal spot; `check` refuses the others.
    `preview` gives where a legal one would put each piece.
    """

    bounds: tuple[float, float, float, float]
    check: Callable[[Point], object]
    instead: tuple[Choice, ...] = ()
    preview: Callable[[Point], Sequence[Pose]] | None = None

    @staticmethod
    def text_of(point: Point) -> str:
        return f"{_written(point.x)} {_written(point.y)}"

    @staticmethod
    def point_in(text: str) -> Point | None:
        match [words.read_number(part) for part in re.split(r"\s+|,\s*", text.strip())]:
            case [float(x), float(y)]:
                return Point(tidy(x), tidy(y))
        return None

    def read(self, text: str) -> str:
        if (point := self.point_in(text)) is not None:
            self.check(point)
            return self.text_of(point)
        for choice in self.instead:
            if words.key(choice.text) == words.key(text):
                return choice.text
        answers = ("two numbers such as 30 45", *(choice.text for choice in self.instead))
        raise BadInput(f"{words.quoted(text)} is not a spot: use {words.listed(answers, 'or')}.")

    def at_random(self, referee: Referee) -> str:
        west, south, east, north = self.bounds
        for _ in range(_SPOTS_TRIED):
            across, up = (referee.pick(range(101), "a spot") / 100 for _ in "xy")
            point = Point(west + (east - west) * across, south + (north - south) * up)
            try:
                return self.read(self.text_of(point))
            except Illegal:
                continue
        if not self.instead:
            raise BadInput("No legal spot could be found.")
        return self.instead[0].text


Simple = OneOf | Between | Spot


class Series(ABC):
    """An action built piece by piece, such as a plan. Its text is the pieces, with commas."""

    @abstractmethod
    def after(self, pieces: Sequence[str]) -> Simple | None:
        """What may follow these pieces: None if the action is whole. No open piece dead-ends."""

    @staticmethod
    def text_of(pieces: Sequence[str]) -> str:
        return ", ".join(pieces)

    @staticmethod
    def pieces_in(text: str) -> list[str]:
        return [piece.strip() for piece in re.split("[,;]", text) if piece.strip()]

    def read(self, text: str) -> str:
        pieces: list[str] = []
        for piece in self.pieces_in(text):
            if (choices := self.after(pieces)) is None:
                raise BadInput(f"{words.quoted(piece)} is one part too many.")
            pieces.append(choices.read(piece))
        if self.after(pieces) is not None:
            raise BadInput(f"{words.quoted(text)} is not finished: add the next part.")
        return self.text_of(pieces)

    def at_random(self, referee: Referee) -> str:
        pieces: list[str] = []
        while (choices := self.after(pieces)) is not None:
            pieces.append(choices.at_random(referee))
        return self.text_of(pieces)


@dataclass(frozen=True)
class InTurn(Series):
    """A series whose parts do not depend on each other."""

    parts: tuple[Simple, ...]

    def after(self, pieces: Sequence[str]) -> Simple | None:
        return self.parts[len(pieces)] if len(pieces) < len(self.parts) else None


Choices = Simple | Series


@dataclass(frozen=True)
class Prompt(Displayable):
    """One sentence, and what may be answered.

    `topic` names the kind of question for bots and guides, and `about` the piece that it concerns.
    A secret answer needs a hand-over screen.
    """

    text: str
    choices: Choices
    topic: str
    about: str = ""
    is_secret: bool = False

    def __repr__(self) -> str:
        return f"<Prompt: {self.text}>"


def _written(value: float) -> str:
    return f"{tidy(value):f}".rstrip("0").removesuffix(".")
