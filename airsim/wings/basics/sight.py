"""Finding a clear line past planes and clouds."""

from collections.abc import Iterable, Sequence

from airsim.geometry import TOUCHING, Arc, Point, Segment, Shape
from airsim.referee import Referee
from airsim.wings.setup.clouds import is_in_cloud, is_through_cloud
from airsim.wings.setup.pieces import Piece, PieceKind

# How finely a player is taken to search a base for a clear line.
_RULER_SHIFT = 0.1


def radius(piece: Piece) -> float:
    """No part of the base is further than this from its peg."""
    return float((piece.length**2 + piece.width**2) ** 0.5 / 2) + TOUCHING


def are_overlapping(one: Piece, other: Piece) -> bool:
    """Planes at different levels pass over each other."""
    return (
        not levels_apart(one, other)
        and one.peg.distance_to(other.peg) <= radius(one) + radius(other)
        and one.base.overlaps(other.base)
    )


def levels_apart(one: Piece, other: Piece) -> int:
    if one.altitude is None or other.altitude is None:
        return 0
    return abs(one.altitude - other.altitude)


def in_the_way(shooter: Piece, target: Piece, others: Iterable[Piece]) -> list[Piece]:
    """The planes that might block a line between these two, which may be among the `others`."""
    line = Segment(shooter.peg, target.peg)
    ends = [end for end in (shooter, target) if end.kind is PieceKind.PLANE]
    return [
        other
        for other in others
        if other.name not in (shooter.name, target.name)
        and line.nearest_to(other.peg).distance_to(other.peg) <= radius(other) + radius(target)
        and not all(levels_apart(other, end) for end in ends)
        and not any(are_overlapping(other, end) for end in ends)
    ]


def is_clear(
    referee: Referee, line: Segment, planes: Sequence[Piece] = (), clouds: Sequence[Piece] = ()
) -> bool:
    """Is this one line free of planes and clouds?"""
    if clouds and is_through_cloud(line, clouds):
        referee.rule("wings.cloudy-patrol.line-of-sight").says("A cloud is in the way.")
        return False
    if blockers := [plane.name for plane in planes if plane.base.is_crossed_by(line)]:
        referee.rule("wings.basics.line-of-fire").says("The line crosses {who}.", who=blockers)
    return not blockers


def clear_aim(
    referee: Referee, arc: Arc, target: Piece, planes: Sequence[Piece], clouds: Sequence[Piece]
) -> Point | None:
    """The nearest point of the target in arc and range that the ruler can reach unhindered."""
    cloud_rule = referee.rule("wings.cloudy-patrol.line-of-sight")
    if is_in_cloud(arc.pose.point, clouds):
        cloud_rule.says("The shooter's peg is in a cloud, and nobody fires out of one.")
        return None
    if is_in_cloud(target.peg, clouds):
        cloud_rule.says("The target's peg is in a cloud, and nobody fires into one.")
        return None
    parts = arc.parts_of(target.base)
    aim = _nearest_clear(arc, parts, planes, clouds)
    if aim and clouds:
        cloud_rule.says("The ruler can reach the target's base without touching a cloud.")
    if not aim and clouds and not (planes and _nearest_clear(arc, parts, (), clouds)):
        cloud_rule.says("Every line to the target in range passes through a cloud.")
    elif planes:
        referee.rule("wings.basics.line-of-fire").says(
            "The ruler can reach past {who}." if aim else "The shot is blocked by {who}.",
            who=[plane.name for plane in planes],
        )
    return aim


def _nearest_clear(
    arc: Arc, parts: Sequence[Shape], planes: Sequence[Piece], clouds: Sequence[Piece]
) -> Point | None:
    peg = arc.pose.point

    def is_open(point: Point) -> bool:
        line = Segment(peg, point)
        return (
            line.length <= arc.reach + TOUCHING
            and not any(plane.base.is_crossed_by(line) for plane in planes)
            and not is_through_cloud(line, clouds)
        )

    nearest = sorted((part.nearest_to(peg) for part in parts), key=peg.distance_to)
    if is_open(nearest[0]):
        return nearest[0]
    # A base's shadow is convex, so one that hides every corner hides the whole target.
    corners = [Segment(peg, corner) for part in parts for corner in part.corners]
    if any(all(map(piece.base.is_crossed_by, corners)) for piece in (*planes, *clouds)):
        return None
    points = [*nearest, *(point for part in parts for point in part.rim(_RULER_SHIFT))]
    return next(filter(is_open, sorted(points, key=peg.distance_to)), None)
