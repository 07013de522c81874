"""What the weapons share: boxes laid along the flight path, and re-thrown dice."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from airsim import words
from airsim.chance import Chance
from airsim.dice import Dice
from airsim.errors import BadInput
from airsim.figures import Row
from airsim.geometry import Pose, Shape

T = TypeVar("T")


class Box(NamedTuple):
    """A square of one base, counted from the target point's."""

    ahead: int = 0
    right: int = 0

    @classmethod
    def from_row(cls, row: Row) -> Box:
        return cls(row.count("ahead"), row.count("right"))

    def pose(self, aim: Pose) -> Pose:
        return aim.moved(self.ahead, self.right)

    def shape(self, aim: Pose) -> Shape:
        return Shape.rectangle(self.pose(aim), 1, 1)

    def __str__(self) -> str:
        ways = ((self.ahead, "long", "short"), (self.right, "right", "left"))
        off = [
            f"{words.amount(abs(n), 'base')} {more if n > 0 else less}"
            for n, more, less in ways
            if n
        ]
        return " and ".join(off) or "on target"


@lru_cache(maxsize=4096)
def lies_in(stand: Pose, box: Box, aim: Pose) -> bool:
    """Is any of the base of a stand in that box? Only to touch it is not enough."""
    return box.shape(aim).overlaps(Shape.rectangle(stand, 1, 1))


@dataclass(frozen=True)
class Until(Generic[T]):
    """A step of chance, taken again until its result will do."""

    step: Chance[T]
    will_do: Callable[[T], bool]

    def __post_init__(self) -> None:
        if not self.outcomes():
            raise BadInput("This roll would be thrown again for ever: check the edition's table.")

    def play(self, dice: Dice) -> T:
        while not self.will_do(result := self.step.play(dice)):
            pass
        return result

    def outcomes(self) -> Sequence[tuple[T, int]]:
        return [(result, ways) for result, ways in self.step.outcomes() if self.will_do(result)]
