"""What the names in a scenario's file stand for, under one edition and one set of options."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from airsim import words
from airsim.errors import BadInput
from airsim.figures import Value
from airsim.formats.fields import at
from airsim.frozen import replace
from airsim.referee import Referee
from airsim.wings.basics.aircraft import Power
from airsim.wings.scenarios.schema import Conditional, Conditions
from airsim.wings.setup.table import Side

_FIGURE = re.compile(r"([a-z-]+\.[a-z-]+)\.(\w+)")


def rule_of(names: Iterable[str]) -> str:
    """The rule that holds the first figure among these names, or nothing."""
    figures = filter(None, map(_FIGURE.fullmatch, names))
    return next((f"wings.{figure[1]}" for figure in figures), "")


@dataclass(frozen=True)
class Values:
    """A name is an option's, a figure's ("photo-recon.passes.film"), or stands for itself.

    `is_in_play` leaves to the players, in a game on screen, what a set-up would pick for them.
    """

    referee: Referee
    chosen: Mapping[str, Value]
    is_in_play: bool = False

    def __getitem__(self, name: str) -> Value:
        if name in self.chosen:
            return self.chosen[name]
        if figure := _FIGURE.fullmatch(name):
            return self.referee.rule(f"wings.{figure[1]}").figure(figure[2]).value
        return name

    def count(self, *names: str) -> int:
        """Their total."""
        return sum(int(self._number(name, str(self[name]))) for name in names)

    def length(self, name: str) -> float:
        """In centimetres, from "40", "40 cm", "1½ rulers" or a figure."""
        if figure := _FIGURE.fullmatch(name):
            return self.referee.rule(f"wings.{figure[1]}").length(figure[2])
        amount = re.sub(r"(?i)(cm|rulers?)$", "", name)
        ruler = self.referee.rule("wings.basics.ruler").length("length")
        return self._number(name, amount) * (ruler if "ruler" in name.casefold() else 1)

    def word(self, name: str) -> str:
        return str(self[name])

    def is_on(self, name: str) -> bool:
        return self[name] is True

    def power_of(self, side: Side) -> Power:
        attacker = Power(self.word("attacker"))
        return attacker if side is Side.ATTACKER else next(p for p in Power if p is not attacker)

    def meet(self, conditions: Conditions) -> bool:
        """Does any of them hold?"""
        return any(
            self.is_on(one)
            if isinstance(one, str)
            else all(self._is(name, wanted) for name, wanted in one.items())
            for one in conditions
        )

    def allow(self, entry: Conditional) -> bool:
        return (not entry.when or self.meet(entry.when)) and not self.meet(entry.unless)

    def adding(self, **values: Value) -> Values:
        return replace(self, chosen={**self.chosen, **values})

    def _is(self, name: str, wanted: str) -> bool:
        if isinstance(value := self[name], bool):
            return value is words.read_switch(wanted)
        return words.key(str(value)) == words.key(wanted)

    def _number(self, name: str, text: str) -> float:
        if (number := words.read_number(text)) is None:
            with at(name):
                raise BadInput(f"{words.quoted(name)} is not a number, an option or a figure.")
        return number
