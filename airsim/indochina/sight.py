"""Which part of the flight path a squad can see.

The work is done as the pilot sees the table, with the flight path as the y axis. Each obstacle then
hides one stretch of it, so the nearest clear spot is found exactly.
"""

import math
from collections.abc import Iterable
from functools import lru_cache

from airsim.geometry import TOUCHING, Point, Pose, Segment, Shape, tidy
from airsim.indochina.flight import reach, seen_from
from airsim.indochina.ground import TREES, Feature, Ground, Squad, Terrain
from airsim.referee import Referee

Stretch = tuple[float, float]

_HAIR = 1e-3


def sight_rule(is_high: bool) -> str:
    return "indochina.flak.sight-high" if is_high else "indochina.flak.sight-low"


def obstacles(referee: Referee, ground: Ground, eye: Point, is_high: bool) -> list[Feature]:
    """The terrain that can hide an aircraft at that height from this spot."""
    near = referee.rule(sight_rule(is_high)).length("near")

    def hides(feature: Feature) -> bool:
        is_building = feature.terrain is Terrain.BUILDING
        if not (is_building or feature.terrain in (*TREES, Terrain.HILL)):
            return False
        gap = _gap(feature, eye)
        return gap > 0 and (gap <= near or not (is_high or is_building))

    return list(filter(hides, ground.features))


def hidden_stretches(features: Iterable[Feature], eye: Point, aim: Pose) -> list[Stretch]:
    """From and to, in bases ahead of the target point."""
    return [stretch for feature in features if (stretch := _shadow(feature, eye, aim))]


def nearest_clear(
    ground: Ground, squad: Squad, arc: float, aim: Pose, hidden: list[Stretch]
) -> float | None:
    """How far ahead of the target point is the nearest spot in sight and within the arc."""
    eye = seen_from(aim, squad.pose.point)
    start, end = reach(ground, aim)
    gunner = Pose(*eye, squad.pose.heading - aim.heading)

    def is_clear(ahead: float) -> bool:
        spot = Point(0, ahead)
        is_in_arc = eye.distance_to(spot) <= _HAIR or abs(gunner.off_the_nose(spot)) <= arc + _HAIR
        return is_in_arc and not any(
            low + TOUCHING < ahead < high - TOUCHING for low, high in hidden
        )

    sides = (math.radians(gunner.heading + turn) for turn in (-arc, arc))
    spots = [eye.y, start, end, *(limit for stretch in hidden for limit in stretch)]
    spots += [eye.y - eye.x / math.tan(side) for side in sides if abs(math.sin(side)) > TOUCHING]
    on_path = (tidy(ahead) for ahead in spots if start <= ahead <= end)
    return next(filter(is_clear, sorted(on_path, key=lambda y: (tidy(abs(y - eye.y)), y))), None)


@lru_cache(maxsize=4096)
def _gap(feature: Feature, eye: Point) -> float:
    return feature.shape.distance_to(eye)


@lru_cache(maxsize=256)
def _turned(feature: Feature, aim: Pose) -> Shape:
    return Shape(tuple(seen_from(aim, corner) for corner in feature.shape.corners))


def _shadow(feature: Feature, eye: Point, aim: Pose) -> Stretch | None:
    x, y = seen_from(aim, eye)
    # A squad right under the path looks along it, which is the limit of standing just beside it.
    x = math.copysign(max(abs(x), 2 * _HAIR), x)
    west, east = sorted((0, x - math.copysign(_HAIR, x)))
    shape = _turned(feature, aim)
    if shape.bounds[0] >= east or shape.bounds[2] <= west:
        return None
    part = shape.left_of(Segment(Point(east, 0), Point(east, 1)))
    between = part and part.left_of(Segment(Point(west, 1), Point(west, 0)))
    if not between:
        return None
    cast = [y + (corner.y - y) * x / (x - corner.x) for corner in between.corners]
    return tidy(min(cast)), tidy(max(cast))
