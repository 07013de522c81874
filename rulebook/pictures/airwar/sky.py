"""Planes on a table, with their paths, arcs and wing lines."""

from collections.abc import Iterable, Sequence

from airsim import Point, Pose, Referee, words
from airsim.airwar.aircraft import Side
from airsim.airwar.firing import Shot
from airsim.airwar.movement import FlownMove
from airsim.airwar.planes import Plane
from airsim.airwar.table import Table
from airsim.geometry import Arc, Segment
from rulebook.kit.drawing import BLUE, FAINT, GREEN, RED, Drawing, circle, tint
from rulebook.pictures.aeroplane import aeroplane
from rulebook.pictures.table import TableMap

# Range is centre to centre, so a plane has no size in the rules. It is drawn to be seen.
_SPAN_IN_EMS = 2.1


def colour_of(plane: Plane) -> str:
    return BLUE if plane.side is Side.BRITISH else RED


def patch(width: float, depth: float, alt: str) -> TableMap:
    """Some sky, whose edges are nobody's."""
    return TableMap(width, depth, "inch", alt)


def table_map(table: Table, planes: Iterable[Plane]) -> TableMap:
    """The whole table, with every plane that is still on it."""
    flying = [plane for plane in planes if plane.is_flying]
    alt = f"A table of {table.width:g} by {table.depth:g} inches, with {words.listed(flying)}."
    picture = TableMap(table.width, table.depth, "inch", alt, {"north": "", "south": ""})
    # The flights start in the middle of their edges, so the captions go to one side.
    for side, y in ((Side.BRITISH, -2.25 * picture.em), (Side.GERMAN, table.depth + picture.em)):
        picture.label((0, y), f"{side} edge", align="left", bold=True)
    add_planes(picture, flying)
    return picture


def draw_plane(
    picture: Drawing, plane: Plane, pose: Pose | None = None, *, is_ghost: bool = False
) -> None:
    size, is_solid = picture.em * _SPAN_IN_EMS, plane.side is Side.GERMAN
    pose = pose or plane.pose
    aeroplane(picture.pieces, pose, size, colour_of(plane), is_solid=is_solid, is_ghost=is_ghost)


def add_planes(picture: TableMap, planes: Sequence[Plane], labels: Sequence[str] = ()) -> None:
    """Draw them, and label them with their names unless other labels are given."""
    radius = picture.em * _SPAN_IN_EMS / 2
    for plane in planes:
        draw_plane(picture, plane)
        picture.reserve(outline := circle(plane.pose.point, radius, 8))
        picture.tip(outline, f"{name_of(plane)}: speed {plane.speed}, {plane.damage} damage")
    for plane, label in zip(planes, labels or map(name_of, planes), strict=True):
        picture.name(plane.pose, label, colour_of(plane), radius)


def name_of(plane: Plane) -> str:
    return plane.name.removeprefix("the ")


def draw_flight(picture: Drawing, before: Plane, flight: FlownMove, colour: str = "") -> None:
    """A ghost where the plane began, its path, and the plane where it ends."""
    colour = colour or colour_of(before)
    draw_plane(picture, before, is_ghost=True)
    picture.ground.line(flight.path, colour, 2.5)
    for corner in flight.path[1:-1]:
        picture.pieces.disc(corner, picture.em / 4, colour)
    draw_plane(picture, flight.plane)


def draw_wing_line(picture: TableMap, plane: Plane) -> None:
    reach = picture.em * 5
    ends = [plane.pose.offset(right=side * reach) for side in (-1, 1)]
    picture.ground.line(ends, FAINT, 1.5, dashed=True)


def unmeasured(size: Point, *planes: Plane) -> TableMap:
    """Only the planes, for asking what an arc and a ruler would show."""
    picture = patch(*size, f"{words.capitalised(words.listed(planes))}.")
    add_planes(picture, planes)
    return picture


def pursuit_map(
    size: Point,
    chaser: Plane,
    quarry: Plane,
    arc: Arc,
    *,
    allowed: bool,
    rings: Iterable[float] = (),
) -> TableMap:
    """One plane's arc, the other's wing line, and the ruler between them."""
    picture = patch(*size, f"{words.capitalised(chaser.name)}'s arc, and {quarry}.")
    colour = GREEN if allowed else RED
    picture.arc(arc, colour, rings)
    draw_wing_line(picture, quarry)
    add_planes(picture, (chaser, quarry))
    picture.ruler(Segment(chaser.pose.point, quarry.pose.point), colour)
    return picture


def shot_map(referee: Referee, size: Point, firer: Plane, target: Plane, shot: Shot) -> TableMap:
    close = referee.rule("airwar.firing.close-range").length("reach")
    return pursuit_map(size, firer, target, shot.arc, allowed=not shot.bar, rings=(close,))


def drift_map(before: Plane, after: Plane, ends: Iterable[Plane]) -> TableMap:
    """Every way that a stalled plane could go, and the way that it went."""
    start = before.pose.point
    picture = patch(start.x * 2, start.y * 2, "The six ways in which a stalled plane may drift.")
    for face, end in enumerate(ends, start=1):
        picture.arrow([start, end.pose.point], tint(FAINT, 0.6))
        picture.label(start.toward(end.pose.point, 1.6), str(face), bold=True)
    draw_plane(picture, before, is_ghost=True)
    draw_plane(picture, after)
    return picture
