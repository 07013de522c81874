"""A game's state, and the small frozen steps that are left of its turn."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from airsim.display import Displayable, data_frame
from airsim.frozen import replace
from airsim.game.choices import Prompt
from airsim.game.umpire import Umpire

if TYPE_CHECKING:
    from pandas import DataFrame

R = TypeVar("R")
S = TypeVar("S", bound="State")


@dataclass(frozen=True)
class Seat:
    name: str
    side: str


@dataclass(frozen=True)
class Item:
    """One line of the score."""

    side: str
    points: int
    reason: str
    rule: str


def score_frame(items: Iterable[Item]) -> DataFrame:
    rows = ((str(item.side), item.points, item.reason, item.rule) for item in items)
    return data_frame(("side", "points", "reason", "rule"), rows)


@dataclass(frozen=True)
class Outcome(Displayable):
    """`winner` is a side, or None for a draw."""

    winner: str | None
    reason: str
    score: tuple[Item, ...] = ()
    turns: int = 0
    is_turn_limit: bool = False

    def points(self, side: str) -> int:
        return sum(item.points for item in self.score if item.side == side)

    def to_frame(self) -> DataFrame:
        """A pandas table of the score: each line's `side`, `points`, `reason` and `rule`."""
        return score_frame(self.score)

    def __repr__(self) -> str:
        return f"<Outcome: {self.reason}>"


@dataclass(frozen=True)
class Step(Generic[R, S]):
    """Something left to do. It heads the agenda while it is `waiting` for seats, and then runs."""

    def waiting(self, state: S) -> tuple[str, ...]:
        return ()

    def prompt(self, umpire: Umpire[R], state: S, seat: str) -> Prompt:
        raise NotImplementedError

    def answer(self, umpire: Umpire[R], state: S, seat: str, action: str) -> S:
        """Take an action that the prompt's choices have already read and allowed."""
        raise NotImplementedError

    def run(self, umpire: Umpire[R], state: S) -> S:
        return state


@dataclass(frozen=True)
class Question(Step[R, S]):
    """A step that asks one seat once. It is off the agenda by the time that it is settled."""

    seat: str

    def waiting(self, state: S) -> tuple[str, ...]:
        return (self.seat,)

    def answer(self, umpire: Umpire[R], state: S, seat: str, action: str) -> S:
        return self.settle(umpire, replace(state, agenda=state.agenda[1:]), action)

    def settle(self, umpire: Umpire[R], state: S, action: str) -> S:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class State:
    """What every game's state holds. `actions` counts those taken, and so picks the next dice."""

    seats: tuple[Seat, ...]
    agenda: tuple[Step[Any, Any], ...] = ()
    actions: int = 0
    outcome: Outcome | None = None

    @property
    def sides(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(seat.side for seat in self.seats))

    def seats_of(self, side: str) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats if seat.side == side)

    def next(self, *steps: Step[Any, Any]) -> Self:
        """With these steps ahead of all the others."""
        return replace(self, agenda=(*steps, *self.agenda))

    def at_rest(self) -> Self:
        """Without what a replay has no use for."""
        return replace(self, agenda=())

    def ended(self, outcome: Outcome) -> Self:
        return replace(self, agenda=(), outcome=outcome)


def carry_on(umpire: Umpire[Any], state: S) -> S:
    """Run the agenda until a step needs a decision, or the game is over."""
    while state.agenda and not (step := state.agenda[0]).waiting(state):
        state = step.run(umpire, replace(state, agenda=state.agenda[1:]))
    return state
