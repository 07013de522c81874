"""The inputs that every demo has for its dice: a seed, typed dice, and asking for real ones."""

from __future__ import annotations

import secrets
from dataclasses import dataclass

from airsim import Edition
from airsim.dice import Dice, Throw, split_typed
from rulebook.kit.controls import Control, Number, Switch, Text
from rulebook.kit.fields import Field, FieldOption, Look, Zone
from rulebook.kit.taps import ADD, UNDO

USUAL_SEED = 3
SEED, DICE, ASK = "seed", "dice", "real_dice"
# An event that is no input of its own: it changes the three above together.
ROLL = "roll"
_AGAIN, _MINE, _REST = "again", "mine", "rest"


@dataclass(frozen=True)
class _Seed(Number):
    def fields(self, name: str, text: str, edition: Edition) -> list[Field]:
        return self._field(name, Look.TEXT, text)

    def read(self, text: str, edition: Edition) -> int:
        return int(super().read(text, edition))


@dataclass(frozen=True)
class _TypedDice(Text):
    def after(self, text: str, event: str) -> str:
        if event == UNDO:
            return ",".join(split_typed(text)[:-1])
        return ",".join([*split_typed(text), event[1:]]) if event.startswith(ADD) else event


def controls(seed: int) -> dict[str, Control]:
    return {
        SEED: _Seed(0, 10**14, seed, label="Seed", more=True),
        DICE: _TypedDice(hint="3, 5, 1", limit=10_000, label="Your own dice, in order", more=True),
        ASK: Switch(),
    }


def after_roll(event: str) -> dict[str, str]:
    """The inputs that one of the roll buttons sets."""
    if event == _REST:
        return {ASK: "false"}
    if event == _MINE:
        return {ASK: "true", DICE: ""}
    return afresh()


def afresh() -> dict[str, str]:
    """The inputs for dice that nobody can foresee."""
    return {ASK: "false", DICE: "", SEED: str(secrets.randbelow(1_000_000))}


def is_first_roll(dice: Dice) -> bool:
    """Are these the rolls that every reader sees first?"""
    return dice.seed == USUAL_SEED and not any(throw.is_typed for throw in dice.throws)


def awaited(dice: Dice) -> Throw | None:
    """The first die that the reader has not given."""
    return next((throw for throw in dice.throws if not throw.is_typed), None)


def noun(dice: Dice) -> str:
    """What the reader would call these throws."""
    return "cards" if dice.throws and all(throw.is_card for throw in dice.throws) else "dice"


def roll_buttons(dice: Dice, *, has_moves: bool) -> Field:
    """Where there are moves to make, those come first, or "again" would be taken for "another"."""
    verb = "Draw" if noun(dice) == "cards" else "Roll"
    options = [FieldOption(_AGAIN, f"{verb} again", is_main=not has_moves, wipes=True)]
    zone = Zone.BELOW if has_moves else Zone.TOP
    if dice.throws:
        options.append(FieldOption(_MINE, f"Use real {noun(dice)}"))
    return Field(ROLL, Look.BUTTONS, options=tuple(options), zone=zone)


def ask_for(throw: Throw, dice: Dice) -> list[Field]:
    faces = tuple(FieldOption(ADD + option, option, is_main=True) for option in throw.options)
    barred = "" if dice.throws[0].is_typed else "There is nothing to take back."
    return [
        Field(DICE, Look.BUTTONS, throw.label, options=faces),
        Field(DICE, Look.BUTTONS, options=(FieldOption(UNDO, "Take one back", barred),)),
        Field(ROLL, Look.BUTTONS, options=(FieldOption(_REST, "Roll the rest"),)),
    ]
