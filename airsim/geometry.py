"""Flat geometry for a games table.

x runs east and y north from the south-west corner. Headings are compass degrees: 0 is north and
90 east. Shapes are convex and include their edges, so things that touch do meet.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

# sin and cos differ in the last bit between platforms, so every position is rounded.
PLACES = 6
TOUCHING = 1e-5
_WELL_CLEAR = 2 * TOUCHING


def tidy(value: float) -> float:
    return round(value, PLACES) + 0.0


def shortest_turn(degrees: float) -> float:
    """The same change of heading, from -180 (left) up to 180 (right)."""
    return (degrees + 180) % 360 - 180


class Point(NamedTuple):
    """A place on the table: x to the east and y to the north, from its south-west corner."""

    x: float
    y: float

    def distance_to(self, other: Point) -> float:
        return tidy(math.hypot(other.x - self.x, other.y - self.y))

    def bearing_to(self, other: Point) -> float:
        return tidy(math.degrees(math.atan2(other.x - self.x, other.y - self.y))) % 360

    def toward(self, other: Point, share: float) -> Point:
        """The point that share of the way to the other."""
        return Point(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)


@dataclass(frozen=True)
class Pose:
    """Where something stands, and which way it faces."""

    x: float
    y: float
    heading: float = 0

    @property
    def point(self) -> Point:
        return Point(self.x, self.y)

    def offset(self, ahead: float = 0, right: float = 0) -> Point:
        angle = math.radians(self.heading)
        sin, cos = math.sin(angle), math.cos(angle)
        return Point(
            tidy(self.x + ahead * sin + right * cos), tidy(self.y + ahead * cos - right * sin)
        )

    def moved(self, ahead: float = 0, right: float = 0, turn: float = 0) -> Pose:
        x, y = self.offset(ahead, right)
        return Pose(x, y, (self.heading + turn) % 360)

    def shifted(self, bearing: float, distance: float) -> Pose:
        """Slid across the table without turning."""
        return Pose(*Pose(self.x, self.y, bearing).offset(distance), self.heading)

    def off_the_nose(self, point: Point) -> float:
        """Degrees from dead ahead to the point: positive to the right, negative to the left."""
        return tidy(shortest_turn(self.point.bearing_to(point) - self.heading))


class Segment(NamedTuple):
    start: Point
    end: Point

    @property
    def length(self) -> float:
        return self.start.distance_to(self.end)

    def nearest_to(self, point: Point) -> Point:
        (x, y), (end_x, end_y) = self
        dx, dy = end_x - x, end_y - y
        if not (dx or dy):
            return self.start
        share = ((point.x - x) * dx + (point.y - y) * dy) / (dx * dx + dy * dy)
        share = 0 if share < 0 else 1 if share > 1 else share
        return Point(x + dx * share, y + dy * share)

    def left_by(self, point: Point) -> float:
        """How far the point lies to the left of this line."""
        (x, y), (end_x, end_y) = self
        dx, dy = end_x - x, end_y - y
        return (dx * (point.y - y) - dy * (point.x - x)) / (math.hypot(dx, dy) or 1)

    def lefts_of(self, points: Iterable[Point]) -> list[float]:
        """`left_by` for each."""
        (x, y), (end_x, end_y) = self
        dx, dy = end_x - x, end_y - y
        length = math.hypot(dx, dy) or 1
        return [(dx * (point.y - y) - dy * (point.x - x)) / length for point in points]

    def crosses(self, other: Segment) -> bool:
        one, two = self.lefts_of(other)
        if min(one, two) > _WELL_CLEAR or max(one, two) < -_WELL_CLEAR:
            return False
        if self._separates(*other) and other._separates(*self):
            return True
        return any(map(self._touches, other)) or any(map(other._touches, self))

    def _separates(self, one: Point, other: Point) -> bool:
        return self.left_by(one) * self.left_by(other) < 0 and not any(
            abs(self.left_by(point)) < 1e-9 for point in (one, other)
        )

    def _touches(self, point: Point) -> bool:
        return self.nearest_to(point).distance_to(point) <= TOUCHING


@dataclass(frozen=True)
class Shape:
    """A convex outline, with its corners running anticlockwise."""

    corners: tuple[Point, ...]

    @classmethod
    def box(cls, west: float, south: float, east: float, north: float) -> Shape:
        return cls((Point(west, south), Point(east, south), Point(east, north), Point(west, north)))

    @classmethod
    def rectangle(cls, pose: Pose, length: float, width: float) -> Shape:
        """Centred on the pose, with its length along the heading."""
        ahead, right, at = length / 2, width / 2, pose.offset
        return cls((at(ahead, right), at(ahead, -right), at(-ahead, -right), at(-ahead, right)))

    @classmethod
    @lru_cache(maxsize=256)
    def oval(cls, pose: Pose, length: float, width: float, sides: int = 48) -> Shape:
        angles = (math.tau * side / sides for side in range(sides))
        return cls(
            tuple(pose.offset(math.cos(a) * length / 2, -math.sin(a) * width / 2) for a in angles)
        )

    @cached_property
    def edges(self) -> tuple[Segment, ...]:
        return tuple(map(Segment, self.corners, (*self.corners[1:], self.corners[0])))

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        """West, south, east and north."""
        xs, ys = zip(*self.corners, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def contains(self, point: Point) -> bool:
        return self._is_near(point, point) and all(
            edge.left_by(point) >= -TOUCHING for edge in self.edges
        )

    def encloses(self, other: Shape) -> bool:
        return all(map(self.contains, other.corners))

    def meets(self, other: Shape) -> bool:
        """Do they overlap or touch?"""
        return self._depth_into(other, -TOUCHING) and other._depth_into(self, -TOUCHING)

    def overlaps(self, other: Shape) -> bool:
        """Does one lie over some of the other? Shapes that only touch do not."""
        return self._depth_into(other, TOUCHING) and other._depth_into(self, TOUCHING)

    def is_crossed_by(self, line: Segment) -> bool:
        return self._is_near(*line) and (
            self.contains(line.start) or any(map(line.crosses, self.edges))
        )

    def nearest_to(self, point: Point) -> Point:
        if self.contains(point):
            return point
        return min([edge.nearest_to(point) for edge in self.edges], key=point.distance_to)

    def distance_to(self, point: Point) -> float:
        return self.nearest_to(point).distance_to(point)

    def rim(self, spacing: float) -> Iterator[Point]:
        """Points all round the edge, no further apart than the spacing."""
        for edge in self.edges:
            steps = max(1, math.ceil(edge.length / spacing))
            yield from (edge.start.toward(edge.end, step / steps) for step in range(steps))

    def left_of(self, line: Segment) -> Shape | None:
        """The part on the line or to its left."""
        corners, lefts = self.corners, line.lefts_of(self.corners)
        if min(lefts) >= -TOUCHING:
            return self
        kept: list[Point] = []
        for place in range(-len(corners), 0):
            start, end = corners[place], corners[place + 1]
            before, after = lefts[place], lefts[place + 1]
            if before >= -TOUCHING:
                kept.append(start)
            if min(before, after) < -TOUCHING and max(before, after) > TOUCHING:
                kept.append(start.toward(end, before / (before - after)))
        return Shape(tuple(kept)) if kept else None

    def _depth_into(self, other: Shape, depth: float) -> bool:
        # Two convex shapes are apart only if an edge of one has the whole of the other outside it.
        return all(max(edge.lefts_of(other.corners)) >= depth for edge in self.edges)

    def _is_near(self, one: Point, other: Point) -> bool:
        west, south, east, north = self.bounds
        return (
            min(one.x, other.x) <= east + TOUCHING
            and max(one.x, other.x) >= west - TOUCHING
            and min(one.y, other.y) <= north + TOUCHING
            and max(one.y, other.y) >= south - TOUCHING
        )


@dataclass(frozen=True)
class Arc:
    """A field of fire or view: `spread` degrees in all, centred on the pose's heading."""

    pose: Pose
    spread: float
    reach: float

    def parts_of(self, shape: Shape) -> list[Shape]:
        """What lies between the arc's two sides, at any distance."""
        half = self.spread / 2
        # An arc wider than a half circle is not convex, so it is cut down the middle.
        wedges = [(-half, half)] if half <= 90 else [(-half, 0), (0, half)]
        return [part for left, right in wedges if (part := self._between(shape, left, right))]

    def nearest_in(self, shape: Shape) -> Point | None:
        """The closest point of the shape between the arc's sides, at any distance."""
        origin = self.pose.point
        points = [part.nearest_to(origin) for part in self.parts_of(shape)]
        return points[0] if len(points) == 1 else min(points, key=origin.distance_to, default=None)

    def reaches(self, shape: Shape) -> bool:
        nearest = self.nearest_in(shape)
        return nearest is not None and self.pose.point.distance_to(nearest) <= self.reach + TOUCHING

    def _between(self, shape: Shape, left: float, right: float) -> Shape | None:
        origin = self.pose.point
        left_tip, right_tip = (_far_along(origin, self.pose.heading + way) for way in (left, right))
        part = shape.left_of(Segment(origin, right_tip))
        return part.left_of(Segment(left_tip, origin)) if part else None


def _far_along(origin: Point, bearing: float) -> Point:
    angle = math.radians(bearing % 360)
    return Point(tidy(origin.x + 1000 * math.sin(angle)), tidy(origin.y + 1000 * math.cos(angle)))
