"""The types that every step of a Wings of War game is written in, and the order of a turn."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from airsim.game import agenda, definition, umpire
from airsim.wings.game.state import Sky
from airsim.wings.game.view import View

if TYPE_CHECKING:
    from airsim.wings.game.base_rules import BaseRules

Umpire: TypeAlias = umpire.Umpire["BaseRules"]
Step: TypeAlias = agenda.Step["BaseRules", Sky]
Question: TypeAlias = agenda.Question["BaseRules", Sky]
Game: TypeAlias = definition.Game["BaseRules", Sky, View]


@dataclass(frozen=True)
class Chore(Step):
    """A step that needs no ruler and no dice, so it is run for a real table too."""


@dataclass(frozen=True)
class TurnOrder:
    """The steps before a turn's first card, of each phase, and after the last."""

    planning: tuple[Step, ...]
    phase: tuple[Step, ...]
    end: tuple[Step, ...] = ()

    def before(self, kind: type[Step], *steps: Step) -> TurnOrder:
        return self._around(kind, lambda step: (*steps, step))

    def after(self, kind: type[Step], *steps: Step) -> TurnOrder:
        return self._around(kind, lambda step: (step, *steps))

    def _around(self, kind: type[Step], change: Callable[[Step], tuple[Step, ...]]) -> TurnOrder:
        def changed(steps: tuple[Step, ...]) -> tuple[Step, ...]:
            return tuple(
                new for old in steps for new in (change(old) if type(old) is kind else [old])
            )

        return TurnOrder(changed(self.planning), changed(self.phase), changed(self.end))
