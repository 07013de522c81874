"""Everything in which one Wings of War game may differ from another."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from airsim.game import agenda, definition, umpire
from airsim.wings.aircraft import Mount
from airsim.wings.altitude import Height
from airsim.wings.archie import Archie
from airsim.wings.bars import Bar, Situation
from airsim.wings.condition import Duty, Hit
from airsim.wings.game.missions import Mission
from airsim.wings.game.sky import Attack, Sky
from airsim.wings.game.units import Plane
from airsim.wings.game.view import Disguise, View
from airsim.wings.manoeuvres import Card
from airsim.wings.table import Edge
from airsim.wings.victory import Ending, Fate, Score


@dataclass(frozen=True)
class Rules:
    """Start from `boxed.BOXED`, and `replace` entries or add steps."""

    # The steps before a turn's first card, of each phase, and after the last.
    planning: tuple[Step, ...]
    phase: tuple[Step, ...]
    turn_end: tuple[Step, ...]

    duties: Callable[[Umpire, Plane], tuple[Duty, ...]]
    situation: Callable[[Umpire, Plane], Situation]
    bars: Callable[[Umpire, Sky | View, Plane], tuple[Bar, ...]]
    upkeep: Callable[[Umpire, Sky, Plane], Sky]

    fly: Callable[[Umpire, Sky, Plane, Card], Plane]
    height_after: Callable[[Umpire, Plane, Height, Sequence[Card]], Height]
    at_edge: Callable[[Umpire, Sky, Plane, Edge], Plane]
    may_tail: Callable[[Umpire, Plane, Plane], bool]

    # Each finds the shots of one kind that are open in this phase.
    sights: tuple[Callable[[Umpire, Sky], Iterable[Attack]], ...]
    may_fire: Callable[[Umpire, Plane, Mount], bool]
    # A card from an attack, or with none from Archie or a collision.
    take_hit: Callable[[Umpire, Sky, Plane, Hit, Attack | None], Plane]
    # Raises `Illegal` if Archie's marker may not go where it is.
    check_marker: Callable[[Umpire, Sky, Archie], None]
    end_phase: Callable[[Umpire, Plane], Plane]

    fate: Callable[[Umpire, Sky, Plane, Ending], Fate]
    has_mission_left: Callable[[Umpire, Sky], bool]
    # Why the game is over, or nothing if it is not.
    ending: Callable[[Umpire, Sky], str]
    score: Callable[[Umpire, Sky], Score]

    # What others see of one of a plane's parts: None, unless this says otherwise.
    disguise: Disguise
    # For bots: what a plane is for, and how to answer each topic of prompt.
    mission: Callable[[Umpire, View, Plane], Mission]
    answers: Mapping[str, Bot]
    # For the cadet: how far east and north every plane will be slid once this turn is over.
    drift: Callable[[View], tuple[float, float]]

    def before(self, kind: type[Step], *steps: Step) -> Rules:
        return self._around(kind, lambda step: (*steps, step))

    def after(self, kind: type[Step], *steps: Step) -> Rules:
        return self._around(kind, lambda step: (step, *steps))

    def instead_of(self, kind: type[Step], *steps: Step) -> Rules:
        return self._around(kind, lambda step: steps)

    @property
    def steps(self) -> tuple[Step, ...]:
        return (*self.planning, *self.phase, *self.turn_end)

    def _around(self, kind: type[Step], change: Callable[[Step], tuple[Step, ...]]) -> Rules:
        def changed(steps: tuple[Step, ...]) -> tuple[Step, ...]:
            return tuple(
                new for old in steps for new in (change(old) if type(old) is kind else [old])
            )

        if kind not in map(type, self.steps):
            raise ValueError(f"These rules have no {kind.__name__} step.")
        return replace(
            self,
            planning=changed(self.planning),
            phase=changed(self.phase),
            turn_end=changed(self.turn_end),
        )


Umpire: TypeAlias = umpire.Umpire[Rules]
Step: TypeAlias = agenda.Step[Rules, Sky]
Question: TypeAlias = agenda.Question[Rules, Sky]
Bot: TypeAlias = definition.Bot[Rules, View]
Game: TypeAlias = definition.Game[Rules, Sky, View]
