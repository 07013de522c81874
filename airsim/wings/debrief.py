"""What happened in a game, and how a scenario turns that into victory points."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from airsim.referee import Referee
from airsim.wings.formation import Flyer, Role
from airsim.wings.options import Choices
from airsim.wings.table import Side
from airsim.wings.victory import Ending, Fate, Score, Scoresheet


@dataclass(frozen=True)
class Exit:
    """One way for a plane's game to end. `flags` names the fields of its `Fate` that are true.

    Kept scoresheets store `word`, so it must never change.
    """

    word: str
    label: str
    ending: Ending
    flags: tuple[str, ...] = ()

    def fate_of(self, flyer: Flyer) -> Fate:
        flags: dict[str, Any] = dict.fromkeys(self.flags, True)
        return Fate(flyer.side, self.ending, flyer.model, name=flyer.name, role=flyer.role, **flags)


DOWN = Exit("down", "Destroyed", Ending.DESTROYED)
HOME = Exit("home", "Own edge", Ending.HOME_EDGE)
AWAY = Exit("away", "Other edge", Ending.OTHER_EDGE)
DONE = Exit("done", "Home, job done", Ending.HOME_EDGE, ("is_mission_done",))


@dataclass(frozen=True)
class Event:
    """Something of the scenario's own to count, such as a bomb on the target.

    It is entered in amounts of `steps`, up to `most` in all. Kept scoresheets store `word`.
    """

    word: str
    label: str
    most: int | Callable[[Referee, Debrief], int] = 1
    steps: tuple[int, ...] = (1,)


@dataclass(frozen=True)
class Debrief:
    """A game's story so far. A plane with no fate is still flying."""

    choices: Choices
    flyers: tuple[Flyer, ...]
    fates: tuple[Fate, ...] = ()
    events: tuple[tuple[str, int], ...] = ()
    adjustments: tuple[tuple[Side, int], ...] = ()

    @property
    def flying(self) -> tuple[Flyer, ...]:
        gone = {fate.name for fate in self.fates}
        return tuple(flyer for flyer in self.flyers if flyer.name not in gone)

    def count(self, event: Event) -> int:
        return sum(amount for word, amount in self.events if word == event.word)

    def room_for(self, referee: Referee, event: Event) -> int:
        most = event.most(referee.aside(), self) if callable(event.most) else event.most
        return most - self.count(event)

    def with_role(self, role: Role) -> tuple[Flyer, ...]:
        return tuple(flyer for flyer in self.flyers if flyer.role is role)

    def after(self, event: Event, amount: int = 1) -> Debrief:
        return replace(self, events=(*self.events, (event.word, amount)))

    def after_exit(self, flyer: Flyer, way: Exit) -> Debrief:
        return replace(self, fates=(*self.fates, way.fate_of(flyer)))


def usual_exits(flyer: Flyer) -> Sequence[Exit]:
    return (DOWN, HOME, DONE, AWAY) if flyer.side is Side.ATTACKER else (DOWN, HOME, AWAY)


@dataclass(frozen=True)
class Scoring:
    """`tally` scores a game as if it ended now. `remark` adds a sentence to the verdict."""

    tally: Callable[[Referee, Debrief], Score]
    events: tuple[Event, ...] = ()
    exits: Callable[[Flyer], Sequence[Exit]] = usual_exits
    remark: Callable[[Referee, Score], str] | None = None

    def score(self, referee: Referee, debrief: Debrief) -> Score:
        """The scenario's awards, and then any that the umpire made by hand."""
        sheet = Scoresheet(referee)
        sheet.score = self.tally(referee, debrief)
        for side in Side:
            if vp := sum(vp for whose, vp in debrief.adjustments if whose is side):
                sheet.award("wings.victory.winner", side, "the umpire's adjustment", vp)
        return sheet.close() if debrief.adjustments else sheet.score
