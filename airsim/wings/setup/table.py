"""The table, its edges and the two sides. All lengths in `wings` are centimetres."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from airsim.geometry import TOUCHING, Point, Pose, Shape
from airsim.referee import Referee


class Edge(StrEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    @property
    def bearing(self) -> int:
        return 90 * list(Edge).index(self)

    @property
    def opposite(self) -> Edge:
        return list(Edge)[list(Edge).index(self) - 2]


class Side(StrEnum):
    """The attacker, whose edge is south, and the defender."""

    ATTACKER = "attacker"
    DEFENDER = "defender"

    @property
    def enemy(self) -> Side:
        return Side.DEFENDER if self is Side.ATTACKER else Side.ATTACKER

    @property
    def home(self) -> Edge:
        return Edge.SOUTH if self is Side.ATTACKER else Edge.NORTH


@dataclass(frozen=True)
class Table:
    """A table's size in centimetres: west to east, and south to north."""

    width: float
    depth: float

    @property
    def centre(self) -> Point:
        return Point(self.width / 2, self.depth / 2)

    @property
    def outline(self) -> Shape:
        return Shape.box(0, 0, self.width, self.depth)

    def distance_from(self, edge: Edge, point: Point) -> float:
        """How far in from an edge; negative beyond it."""
        return {
            Edge.NORTH: self.depth - point.y,
            Edge.EAST: self.width - point.x,
            Edge.SOUTH: point.y,
            Edge.WEST: point.x,
        }[edge]

    def edge_crossed(self, point: Point) -> Edge | None:
        """The edge that a point lies beyond. A point on the line is still on the table."""
        if 0 <= point.x <= self.width and 0 <= point.y <= self.depth:
            return None
        edge = min(Edge, key=lambda edge: self.distance_from(edge, point))
        return edge if self.distance_from(edge, point) < -TOUCHING else None

    def in_from(self, edge: Edge, distance: float) -> Pose:
        """That far in from the middle of an edge, facing across the table."""
        to_edge = self.distance_from(edge, self.centre)
        return Pose(*self.centre, edge.bearing).moved(to_edge - distance, turn=180)

    def __str__(self) -> str:
        return f"{self.width:g} × {self.depth:g} cm"


def square_table(referee: Referee) -> Table:
    """The table for a patrol."""
    return table_of(referee, "wings.dawn-patrol.table")


def long_table(referee: Referee) -> Table:
    """The table for a mission."""
    return table_of(referee, "wings.common.long-table")


def table_of(referee: Referee, rule_id: str) -> Table:
    rule = referee.rule(rule_id)
    table = Table(rule.length("width"), rule.length("depth"))
    rule.says("The table is {table}.", table=table)
    return table
