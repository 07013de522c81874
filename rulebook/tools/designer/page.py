"""One screen of the designer: its fields and buttons, each with what it does to the scenario."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple, TypeVar

from airsim import BadInput, Point, Referee, words
from airsim.formats.fields import LONGEST_TEXT, KeyPath
from airsim.frozen import replace
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.scenarios.schema import ScenarioFile
from airsim.wings.scenarios.values import Values
from airsim.wings.setup.table import Side
from rulebook.kit.actions import PART
from rulebook.kit.controls import Choice, Control, Switch, Text
from rulebook.kit.drawing import Drawing
from rulebook.kit.fields import Field, Zone
from rulebook.kit.result import View
from rulebook.kit.taps import Button, Buttons
from rulebook.tools.designer import editing

T = TypeVar("T")

# The demo's controls to which the buttons and the other fields send their events.
ACTION, FILLED = "action", "filled"


class Place(NamedTuple):
    """A step, and the path to the part of the file that is open in it."""

    step: str
    path: KeyPath = ()

    @classmethod
    def from_text(cls, text: str) -> Place:
        step, *path = text.split("/")
        return cls(step, tuple(int(part) if part.isdecimal() else part for part in path))

    def __str__(self) -> str:
        return "/".join(map(str, (self.step, *self.path)))


class Offer(NamedTuple):
    """A button, which may make a `change` and may lead `to` another place."""

    label: str
    to: Place | None = None
    change: Callable[[], ScenarioFile] | None = None
    is_main: bool = False
    barred: str = ""


class Page:
    """A question's `key` is a field of the open part, unless `then` says what its answer does."""

    def __init__(
        self, referee: Referee, file: ScenarioFile, place: Place, scenario: Scenario | None = None
    ) -> None:
        self.scenario = scenario  # What the file makes, if it has no mistake.
        self.referee, self.file, self.values = referee, file, Values(referee, {})
        is_there = editing.part_at(file, place.path) is not None
        self.place = place if is_there else Place(place.step)
        self.prompt = ""
        self.fields: list[Field] = []
        self.views: list[View] = []
        self.answers: dict[str, Callable[[str], ScenarioFile]] = {}
        self.offers: dict[str, Offer] = {}
        self.tapped: Callable[[Point], Offer] | None = None
        self._zone = Zone.TOP

    @property
    def part(self) -> Any:
        """What is open: with nothing else, the whole file."""
        return editing.part_at(self.file, self.place.path)

    @property
    def side(self) -> Side:
        """Whose the open part is, if it is under `sides`."""
        return Side(str(self.place.path[1]))

    @property
    def name(self) -> str:
        """That of the open piece or rule."""
        key, place = self.place.path
        return str(list(getattr(self.file, str(key)))[int(place)])

    def edited(self, **changes: object) -> ScenarioFile:
        """The file, with these changes to the open part."""
        return editing.changed(self.file, self.place.path, replace(self.part, **changes))

    def to(self, *path: str | int) -> Place:
        return Place(self.place.step, path)

    # Questions

    def text(
        self,
        key: str,
        label: str,
        value: str | None = None,
        then: Callable[[str], ScenarioFile] | None = None,
        *,
        hint: str = "",
        lines: bool = False,
        more: bool = False,
    ) -> None:
        control = Text(hint=hint, limit=LONGEST_TEXT, lines=lines, label=label, more=more)
        answer = then or self._setting(key)
        self._ask(
            key,
            control,
            getattr(self.part, key) if value is None else value,
            lambda typed: answer(control.read(typed, self.referee.edition).strip()),
        )

    def number(self, key: str, label: str, *, blank: str | None = None, more: bool = False) -> None:
        """A whole number. An emptied box stands for `blank`, if that is given."""

        def answer(typed: str) -> ScenarioFile:
            if not typed and blank is not None:
                return self.edited(**{key: blank})
            if (number := words.read_number(typed)) is None or not number.is_integer():
                raise BadInput(f"{words.quoted(typed)} is not a whole number.")
            return self.edited(**{key: str(int(number))})

        self.text(key, label, then=answer, more=more)

    def length(
        self, key: str, label: str, value: str, then: Callable[[str], ScenarioFile] | None = None
    ) -> None:
        def answer(typed: str) -> ScenarioFile:
            try:
                self.values.length(typed)
            except BadInput:
                message = f"{words.quoted(typed)} is not a length. Try 40 cm, or 1½ rulers."
                raise BadInput(message) from None
            return (then or self._setting(key))(typed)

        shown = value if "ruler" in value else words.amount(self.values.length(value), "cm")
        self.text(key, label, shown, answer)

    def lengths(self, key: str, *labels: str) -> None:
        """A pair, such as a spot or a size."""
        for n, (label, value) in enumerate(zip(labels, getattr(self.part, key), strict=False)):
            then = partial(editing.changed, self.file, (*self.place.path, key, n))
            self.length(f"{key}-{n + 1}", label, value, then)

    def pick(
        self,
        key: str,
        label: str,
        options: Mapping[T, str],
        value: T,
        then: Callable[[T], ScenarioFile] | None = None,
        *,
        more: bool = False,
    ) -> None:
        """A `value` from a file that is none of the `options` is offered as well."""
        labels = {**options, value: options.get(value, "As it was written")}
        values = {shown: one for one, shown in labels.items()}
        control = Choice({shown: shown for shown in values}, label=label, more=more)
        answer = then or self._setting(key)
        self._ask(
            key,
            control,
            labels[value],
            lambda picked: answer(values[str(control.read(picked, self.referee.edition))]),
        )

    def switch(
        self,
        key: str,
        label: str,
        is_on: bool,
        then: Callable[[bool], ScenarioFile] | None = None,
        *,
        more: bool = False,
    ) -> None:
        control, answer = Switch(label=label, more=more), then or self._setting(key)
        self._ask(
            key, control, str(is_on), lambda text: answer(control.read(text, self.referee.edition))
        )

    def switches(self, key: str, labels: Mapping[Any, str]) -> None:
        """A switch for each thing that a list may hold."""
        held = getattr(self.part, key)

        def flipped(item: object, is_on: bool) -> ScenarioFile:
            others = tuple(other for other in held if other != item)
            return self.edited(**{key: (*others, item) if is_on else others})

        for n, (item, label) in enumerate(labels.items(), 1):
            self.switch(f"{key}-{n}", label, item in held, partial(flipped, item))

    # Buttons and pictures

    def buttons(self, label: str, *offers: Offer | Button | None) -> None:
        """A plain `Button` is for the demo itself to answer."""
        row = []
        for offer in filter(None, offers):
            if isinstance(offer, Offer):
                move = f"{offer.label}>{offer.to or self.place}"
                self.offers[move] = offer
                row.append(Button(offer.label, move, offer.barred, offer.is_main))
            else:
                row.append(offer)
        if row:
            self.fields.append(replace(Buttons(label, *row).field(ACTION), zone=self._zone))

    def adding(self, label: str, new: object, *path: str | int, name: str = "") -> Offer:
        """A button that adds a part to a list, or by `name`, and opens it."""
        held = editing.part_at(self.file, path)
        longer = {**held, editing.unused_name(name, held): new} if name else (*held, new)
        return Offer(
            label, self.to(*path, len(held)), partial(editing.changed, self.file, path, longer)
        )

    def finish_part(self, *others: Offer | None) -> None:
        """The buttons that close an open part of a list."""
        less = editing.without(self.file, self.place.path)
        left = editing.tidied(less)
        needed_it = {
            "objective": len(left.objectives) < len(less.objectives),
            "points": left.score != less.score,
            "ending": left.ends != less.ends,
        }
        also = [name for name, is_lost in needed_it.items() if is_lost]
        label = f"Remove, with its {words.listed(also)}" if also else "Remove"
        self.buttons("", self.done, *others, Offer(label, self.to(), lambda: less))

    @property
    def done(self) -> Offer:
        return Offer("Done", self.to(), is_main=True)

    def show(self, drawing: Drawing) -> None:
        """Whatever is added after this goes under the picture."""
        self.views.append(drawing)
        self.go_below()

    def go_below(self) -> None:
        self._zone = Zone.BELOW

    def _setting(self, key: str) -> Callable[[object], ScenarioFile]:
        return lambda value: self.edited(**{key: value})

    def _ask(
        self, key: str, control: Control, value: str, answer: Callable[[str], ScenarioFile]
    ) -> None:
        self.answers[key] = answer
        (field,) = control.fields(f"{FILLED}{PART}{key}", value, self.referee.edition)
        self.fields.append(field if control.more else replace(field, zone=self._zone))


def counted(low: int, high: int) -> dict[int, str]:
    return {n: str(n) for n in range(low, high + 1)}


def numerals(low: int, high: int) -> dict[str, str]:
    """For a number that the file holds as text."""
    return {text: text for text in counted(low, high).values()}
