"""What the names in a scenario's file stand for, under one edition and one set of options."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from airsim import catalogue, words
from airsim.errors import BadInput
from airsim.figures import Value
from airsim.frozen import replace
from airsim.geometry import tidy
from airsim.referee import Referee
from airsim.wings.basics.aircraft import Power
from airsim.wings.scenarios.schema import Conditional, Conditions
from airsim.wings.setup.table import Side

_FIGURE = re.compile(r"([a-z-]+\.[a-z-]+)\.(\w+)")
_UNITS = {"cm": 1, "mm": 0.1, "in|inch|inches|\"|''": 2.54, "ft|foot|feet|'": 30.48}
_AMOUNTS = {"half a": "½", "half": "½", "a": "1", "one": "1"}


def figure_in(name: str) -> tuple[str, str] | None:
    """The rule's id and the figure's name, if it is one in the catalogue."""
    found = _FIGURE.fullmatch(name)
    rule = catalogue.system("wings").rules.get(f"wings.{found[1]}") if found else None
    return (rule.id, found[2]) if rule and found and found[2] in rule.figures else None


def rule_of(names: Iterable[str]) -> str:
    """The rule that holds the first figure among these names, or nothing."""
    return next((rule for rule, _ in filter(None, map(figure_in, names))), "")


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
        if figure := figure_in(name):
            return self.referee.rule(figure[0]).figure(figure[1]).value
        return name

    def count(self, *names: str) -> int:
        """Their total."""
        return sum(int(self._number(name, str(self[name]))) for name in names)

    def length(self, name: str) -> float:
        """In centimetres, from "40", "40 cm", "18 in", "3 ft", "1½ rulers" or a figure."""
        if (figure := figure_in(name)) and not isinstance(self[name], str):
            return self.referee.rule(figure[0]).length(figure[1])
        text = words.straightened(name).casefold().strip()
        ruler = self.referee.rule("wings.basics.ruler").length("length")
        for unit, cm in (*_UNITS.items(), ("rulers?", ruler)):
            if found := re.fullmatch(rf"(.*?) ?(?:{unit})", text):
                return tidy(self._number(name, _AMOUNTS.get(found[1], found[1])) * cm)
        return self._number(name, text)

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
            raise BadInput(f"{words.quoted(name)} is not a number.")
        return number
