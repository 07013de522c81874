"""What is kept of each action, so that a replay never runs the rules again."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from airsim.display import Displayable
from airsim.game.agenda import State
from airsim.game.match import Applied, Match
from airsim.game.packing import Packed, compact, pack
from airsim.game.umpire import Die, Line

V = TypeVar("V")


@dataclass(frozen=True)
class Still:
    """A moment of the game, which came after so many of its move's `lines`."""

    state: Packed[State]
    lines: int


@dataclass(frozen=True)
class Move:
    """An action and all that came of it, secrets included. The set-up is a move with no seat."""

    seat: str
    action: str
    lines: tuple[Line, ...] = ()
    dice: tuple[Die, ...] = ()
    stills: tuple[Still, ...] = ()
    stand_ins: tuple[str, ...] = ()
    is_revealing: bool = False


@dataclass(frozen=True)
class HistoryEntry:
    """A move in the history. Its stills' captions lie outside, so a replay unpacks little."""

    packed: Packed[Move]
    captions: tuple[str, ...] = ()

    @classmethod
    def from_applied(cls, seat: str, applied: Applied[Any]) -> HistoryEntry:
        umpire = applied.umpire
        stills = (Still(Packed(state.at_rest()), n) for _, state, n in umpire.shown)
        move = Move(
            seat,
            applied.action,
            umpire.lines(),
            umpire.throws(),
            tuple(stills),
            tuple(umpire.stand_ins),
            applied.is_revealing,
        )
        return cls(Packed(move), tuple(caption for caption, _, _ in umpire.shown))

    @property
    def move(self) -> Move:
        return self.packed.value

    @cached_property
    def written(self) -> bytes:
        return compact(pack(self))


@dataclass(frozen=True)
class Frame(Displayable, Generic[V]):
    """A moment as one viewer saw it, with the rulings that led to it from the frame before."""

    caption: str
    view: V
    lines: tuple[Line, ...]
    match: Match[Any, V]

    def __repr__(self) -> str:
        return f"<Frame of {self.match.game.name}: {self.caption}>"
