"""A demo as the reader has it now, and what happens when they work it. Every host shows this."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from airsim import BadInput, Edition, words
from airsim.dice import Throw
from airsim.frozen import replace
from rulebook.kit import rolling
from rulebook.kit.actions import Action
from rulebook.kit.demo import Demo, Inputs, Run
from rulebook.kit.fields import Field, FieldOption, Look, Zone
from rulebook.kit.pressed import Pressed
from rulebook.kit.taps import ADD, UNDO, Moves


@dataclass(frozen=True)
class Screen:
    """The last good run. If the latest event was refused, `error` says why.

    `record` is the device's text that a kept demo shows. `added` fields flank the demo's own.
    """

    run: Run
    error: str = ""
    refused: tuple[str, str] | None = None
    record: str = ""
    added: tuple[Field, ...] = ()
    pressed: Pressed | None = None

    @classmethod
    def open(cls, demo: Demo, edition: Edition, inputs: Inputs | None = None) -> Screen:
        try:
            return cls(demo.run(edition, inputs))
        except BadInput as error:
            return cls(demo.run(edition), f"{error} This is the demo as it starts.")

    def after(self, name: str, event: str, shelved: Inputs | None = None) -> Screen:
        """`shelved` are the latest texts of any inputs that other demos change too."""
        demo = self.run.demo
        if barred := self.barred(name, event):
            return Screen(self.run, barred, pressed=self.pressed)
        try:
            inputs = {**demo.after(self.run, name, event), **(shelved or {})}
            return Screen(demo.run(self.run.edition, inputs), pressed=self._pressing(name, event))
        except BadInput as error:
            return Screen(self.run, str(error), (name, event))

    def barred(self, name: str, event: str) -> str:
        """Why that button cannot be pressed, if it cannot."""
        return option.barred if (option := self.option(name, event)) else ""

    def option(self, name: str, event: str) -> FieldOption | None:
        """The button that sends this event, if there is one."""
        rows = (f for f in self._fields if f.name == name and f.look is Look.BUTTONS)
        return next((o for row in rows for o in row.options if o.value == event), None)

    @property
    def awaited(self) -> Throw | None:
        """The real die that the page is waiting for."""
        ask = words.read_switch(self.run.inputs[rolling.ASK])
        return rolling.awaited(self.run.referee.dice) if ask else None

    @property
    def unprompted(self) -> tuple[str, str] | None:
        """The event that a host is to send by itself. One that was refused is not sent again."""
        event = (self.run.result.again, "yes")
        return event if event[0] and event != self.refused else None

    def fields(self, zone: Zone) -> list[Field]:
        return [self._as_typed(field) for field in self._fields if field.zone is zone]

    @cached_property
    def _fields(self) -> tuple[Field, ...]:
        first = [field for field in self.added if field.zone is Zone.TOP]
        return (*first, *self._offered(), *(field for field in self.added if field not in first))

    def _offered(self) -> Iterator[Field]:
        run, dice, awaited = self.run, self.run.referee.dice, self.awaited
        hidden = {rolling.ASK, *run.result.hide}
        if not (dice.is_used or dice.left_over):
            hidden |= {rolling.SEED, rolling.DICE, rolling.ROLL}
        for name, control in run.demo.controls.items():
            if isinstance(control, Moves | Action) and not awaited:
                rows = [buttons.field(name) for buttons in run.result.buttons]
                yield from self.pressed.left_in(rows) if self.pressed else rows
            if name in hidden:
                continue
            text = run.inputs[name]
            if shown := run.result.controls.get(name):
                control, text = shown, text or shown.initial(run.edition)
            yield from control.fields(name, text, run.edition)
        if awaited:
            yield from rolling.ask_for(awaited, dice)
        elif rolling.ROLL not in hidden:
            takes_moves = any(isinstance(one, Moves) for one in run.demo.controls.values())
            yield rolling.roll_buttons(dice, has_moves=takes_moves and bool(run.result.buttons))

    def _pressing(self, name: str, event: str) -> Pressed | None:
        demo = self.run.demo
        if not (demo.is_kept and isinstance(demo.controls.get(name), Moves)):
            return None
        return Pressed.among((buttons.field(name) for buttons in self.run.result.buttons), event)

    def _as_typed(self, field: Field) -> Field:
        """Refused text stays in its box, to be mended."""
        name, event = self.refused or ("", "")
        is_typed = field.look in (Look.TEXT, Look.LINES) and not event.startswith((ADD, UNDO))
        return replace(field, value=event) if is_typed and field.name == name else field
