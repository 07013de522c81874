"""One screen of tonight's game: its fields and buttons, each with the record that it leads to."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from airsim import Point, Referee
from airsim.dice import Throw
from airsim.frozen import replace
from rulebook.kit.actions import PART, Action, Filled, Held, Tap
from rulebook.kit.controls import Control, LaidOutFields
from rulebook.kit.drawing import Drawing
from rulebook.kit.fields import Field, Zone
from rulebook.kit.reader import ADDRESS
from rulebook.kit.result import Markup, Result, View
from rulebook.kit.taps import Button, Buttons
from rulebook.kit.views import dice
from rulebook.tools.tonight.records import ClubRecord, GameRecord, Rolls, Stage

Update = GameRecord | ClubRecord | tuple[GameRecord, ClubRecord]

ACTION, FILLED, SPOT = "action", "filled", "spot"
CONTROLS: dict[str, Control] = {
    FILLED: Filled(),
    ACTION: Action(),
    SPOT: Tap(label="Or put it at"),
    "here": Held(shelf=ADDRESS),
}
# Styles of a row: the steps, buttons of equal width, small square ones, and plain lines of text.
TABS, TILES, KEYS, SAID, OWED = "rb-tabs", "rb-tiles", "rb-keypad", "rb-words", "rb-owed"


@dataclass(frozen=True)
class Press:
    """A button, and what follows from it. A second line of its `label` is in small print.

    It is known by its `key`, or else by its label and its row's. When the next screen has a button
    with the same key, the page scrolls to keep that under the finger.
    """

    label: str
    then: Update | Callable[[], Update]
    key: str = ""
    barred: str = ""
    is_main: bool = False
    wipes: bool = False
    face: str = ""


class StepPage:
    """Fill it from top to bottom. `views` are the picture and whatever goes at the foot."""

    def __init__(
        self, referee: Referee, game: GameRecord, club: ClubRecord, address: str = ""
    ) -> None:
        self.referee, self.game, self.club, self.address = referee, game, club, address
        self.views: list[View] = []
        self.ruling = ""
        self.facts: dict[str, object] = {}
        self.tapped: Callable[[Point], Update] | None = None
        self._fields: list[Field] = []
        self._presses: dict[str, Press] = {}
        self._answers: dict[str, Callable[[str], Update]] = {}
        self._zone = Zone.TOP

    @property
    def part(self) -> str:
        """The part of the step that is open, or nothing."""
        return next(iter(self.game.opened), "")

    def say(self, *lines: str, style: str = SAID) -> None:
        if text := "\n".join(filter(None, lines)):
            self._add(Buttons(text, style=style).field(ACTION))

    def buttons(
        self, label: str, presses: Iterable[Press | None], style: str = TILES, *, more: bool = False
    ) -> None:
        """A row, unless it would be empty. With `more`, it is folded under “More options”."""
        row = {press.key or f"{label}>{press.label}": press for press in filter(None, presses)}
        self._presses |= row
        buttons = [
            Button(p.label, move, p.barred, p.is_main and not p.barred, p.wipes, p.face)
            for move, p in row.items()
        ]
        if buttons:
            style += " rb-noted" * any("\n" in button.label for button in buttons)
            self._add(Buttons(label, *buttons, style=style).field(ACTION), more=more)

    def ask(
        self, key: str, control: Control, text: str | None, then: Callable[[Any], Update]
    ) -> None:
        """A field that holds `text`, or its usual value. `then` is given the new value."""
        edition = self.referee.edition
        self._answers[key] = lambda typed: then(control.read(typed, edition))
        shown = control.initial(edition) if text is None else text
        for field in control.fields(f"{FILLED}{PART}{key}", shown, edition):
            self._add(field, more=control.more)

    def show(self, drawing: Drawing) -> None:
        """Whatever is added after this goes under the picture."""
        self.views.append(drawing)
        self.go_below()

    def go_below(self) -> None:
        self._zone = Zone.BELOW

    def going(self, label: str, step: Stage, *, is_main: bool = True) -> Press:
        return Press(label, self.game.at(step), f"step {step}", is_main=is_main)

    def opening(self, label: str, *opened: str, is_main: bool = False) -> Press:
        """A button that opens a part of this step or, given none, goes back from one."""
        return Press(label, self.game.opening(*opened), " ".join(("open", *opened)), "", is_main)

    def logging(
        self, label: str, event: object, barred: str = "", *, is_main: bool = False, face: str = ""
    ) -> Press:
        """A button that logs an event. Its key changes with the log, so it cannot act twice."""
        key = f"{event} @{len(self.game.events)}"
        return Press(label, lambda: self.game.logging(event), key, barred, is_main, face=face)

    def show_dice(self, throws: Sequence[Throw]) -> None:
        if throws:
            said = "; ".join(f"{throw.label}: {throw.value}" for throw in throws)
            self.views.append(Markup(dice.tray(throws, "dice"), said))

    def ask_for_dice(
        self, throws: Sequence[Throw], rolls: Rolls, then: Callable[[Rolls], GameRecord]
    ) -> None:
        """Ask for the first of these that was not typed. Show nothing that follows from it."""
        given = [throw for throw in throws if throw.is_typed]
        throw, count = throws[len(given)], len(given)
        faces = (
            Press(face, then(Rolls((*rolls.typed[:count], face))), f"die {count} {face}")
            for face in throw.options
        )
        self.show_dice(given)
        self.buttons(f"Roll a real {throw.label}", faces, KEYS)
        back = then(Rolls(rolls.typed[: max(0, count - 1)]))
        rest = then(Rolls(rolls.typed[:count], is_rest_rolled=True))
        self.buttons(
            "",
            [
                Press(
                    "Take one back", back, f"die {count} back", "No die is in yet." * (not count)
                ),
                Press("Roll the rest for me" if count else "Roll for me", rest, is_main=True),
            ],
        )
        self.facts["awaited"] = throw.label

    def answer(self, action: str, filled: str, spot: Point | None) -> Update | None:
        """What the reader's event leads to. One that was meant for another screen does nothing."""
        key, _, typed = filled.partition(PART)
        if key in self._answers:
            return self._answers[key](typed)
        if spot and self.tapped:
            return self.tapped(spot)
        if (press := self._presses.get(action)) and not press.barred:
            return press.then() if callable(press.then) else press.then
        return None

    def result(self) -> Result:
        return Result(
            *self.views,
            ruling=self.ruling,
            facts=self.facts,
            controls={FILLED: LaidOutFields(shown=tuple(self._fields))},
            hide=[] if self.tapped else [SPOT],
            share={},
        )

    def _add(self, field: Field, *, more: bool = False) -> None:
        self._fields.append(replace(field, zone=Zone.MORE if more else self._zone))


def is_awaited(throws: Iterable[Throw], rolls: Rolls) -> bool:
    """Is there a die that the umpire has neither typed nor left to the page?"""
    return not (rolls.is_rest_rolled or all(throw.is_typed for throw in throws))
