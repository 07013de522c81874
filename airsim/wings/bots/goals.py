"""What a bot wants besides a dogfight."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from airsim.geometry import Point, Pose, shortest_turn
from airsim.wings.basics.altitude import Height
from airsim.wings.basics.manoeuvres import Card
from airsim.wings.setup.table import Edge, Table

# A centimetre nearer the goal, in damage cards. A turn's flying is then worth a good burst.
_PULL = 0.05
# Facing the wrong way costs about as much as flying round a half circle.
_ABOUT_TURN = 35


class Leg(NamedTuple):
    """A card of a plan, and where it leaves the plane."""

    card: Card
    pose: Pose
    height: Height | None


Worth = Callable[[Sequence[Leg]], float]


@dataclass(frozen=True)
class Mission:
    """`worth` values the last of a plan's legs so far. One is as good as dealing a damage card.

    The plane may leave by its `exits`. `fight` and `caution` scale what shots dealt and taken are
    worth, and the planes named as `quarry` count for more than others.
    """

    worth: Worth | None = None
    exits: tuple[Edge, ...] = ()
    fight: float = 1
    caution: float = 1
    quarry: tuple[str, ...] = ()


def toward(goal: Point) -> Worth:
    """Be near a spot, and facing it."""

    def worth(legs: Sequence[Leg]) -> float:
        pose = legs[-1].pose
        turn = abs(pose.off_the_nose(goal)) / 180
        return -_PULL * (pose.point.distance_to(goal) + _ABOUT_TURN * turn)

    return worth


def homeward(table: Table, edge: Edge) -> Mission:
    """Leave by an edge as soon as may be."""

    def worth(legs: Sequence[Leg]) -> float:
        pose = legs[-1].pose
        turn = abs(shortest_turn(pose.heading - edge.bearing)) / 180
        return -_PULL * (table.distance_from(edge, pose.point) + _ABOUT_TURN * turn)

    return Mission(worth, (edge,), fight=0.2, caution=0.5)
