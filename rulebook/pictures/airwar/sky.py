"""Planes on a table, with their paths, arcs and wing lines."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from airsim import Point, Pose, Referee, words
from airsim.airwar.aircraft import Side
from airsim.airwar.firing import Shot
from airsim.airwar.planes import Plane
from airsim.airwar.table import Table
from airsim.geometry import Arc, Segment
from rulebook.kit.drawing import BLUE, FAINT, GREEN, RED, Drawing, box, circle, tint
from rulebook.pictures import gunfire
from rulebook.pictures.aeroplane import aeroplane, smoke_trail
from rulebook.pictures.table import TableMap

# Range is centre to centre, so a plane has no size in the rules. It is drawn to be seen.
_SPAN_IN_EMS, _WIDEST = 2.6, 2.8
# In seconds.
MOVE, BURST = 1.1, 0.9


def colour_of(plane: Plane) -> str:
    return BLUE if plane.side is Side.BRITISH else RED


def patch(width: float, depth: float, alt: str) -> TableMap:
    """Some sky, whose edges are nobody's."""
    return TableMap(width, depth, "inch", alt)


def table_map(table: Table, planes: Iterable[Plane], *, is_bare: bool = False) -> TableMap:
    """The whole table, with every plane that is still on it unless it `is_bare`."""
    flying = [plane for plane in planes if plane.is_flying]
    alt = f"A table of {table.width:g} by {table.depth:g} inches, with {words.listed(flying)}."
    picture = TableMap(table.width, table.depth, "inch", alt, {"north": "", "south": ""})
    # The flights start in the middle of their edges, so the captions go to one side.
    for side, y in ((Side.BRITISH, -2.25 * picture.em), (Side.GERMAN, table.depth + picture.em)):
        picture.label((table.width, y), f"{side} edge", align="right", bold=True)
    add_planes(picture, () if is_bare else flying)
    return picture


def deployment_map(table: Table, flights: Mapping[str, Sequence[Plane]]) -> TableMap:
    """Each flight is one piece, to be dragged along its edge. A ruler joins the nearest pair."""
    picture = table_map(table, (p for flight in flights.values() for p in flight), is_bare=True)
    for name, flight in flights.items():
        with picture.piece(name, flight[0].pose.point.toward(flight[-1].pose.point, 0.5)):
            add_planes(picture, flight)
        picture.grip(name, live=True)
    picture.ruler(gap_between(*flights.values()))
    return picture


def gap_between(ours: Sequence[Plane], theirs: Sequence[Plane]) -> Segment:
    lines = (Segment(one.pose.point, other.pose.point) for one in ours for other in theirs)
    return min(lines, key=lambda line: line.length)


def span_in(picture: Drawing) -> float:
    return min(picture.em * _SPAN_IN_EMS, _WIDEST)


def draw_ghost(picture: Drawing, plane: Plane) -> None:
    is_solid, size = plane.side is Side.GERMAN, span_in(picture)
    aeroplane(picture.pieces, plane.pose, size, colour_of(plane), is_solid=is_solid, is_ghost=True)


def draw_plane(picture: Drawing, plane: Plane) -> str:
    """As a piece of its own, unless it is part of one. Gives the piece's name."""
    size, part_of = span_in(picture), picture.scene.role.piece
    with picture.piece(part_of) if part_of else picture.piece(name_of(plane), plane.pose) as name:
        if plane.is_crippled or plane.is_lost:
            smoke_trail(picture.pieces, plane.pose, size)
        is_solid = plane.side is Side.GERMAN
        aeroplane(picture.pieces, plane.pose, size, colour_of(plane), is_solid=is_solid)
    return name


def add_planes(picture: TableMap, planes: Sequence[Plane], labels: Sequence[str] = ()) -> None:
    """Draw them, and label them with their names unless other labels are given."""
    radius, pieces = span_in(picture) / 2, [draw_plane(picture, plane) for plane in planes]
    for plane in planes:
        picture.reserve(outline := circle(plane.pose.point, radius, 8))
        picture.tip(outline, f"{name_of(plane)}: speed {plane.speed}, {plane.damage} damage")
    for plane, piece, label in zip(planes, pieces, labels or map(name_of, planes), strict=True):
        with picture.piece(piece):
            picture.name(plane.pose, label, colour_of(plane), radius)


def draw_card_back(picture: Drawing, plane: Plane) -> None:
    """A card face down, behind the plane's left wing."""
    size = span_in(picture) / 7
    x, y = plane.pose.offset(-2.5 * size, -3 * size)
    with picture.piece(name_of(plane)):
        outline = box(x - size, y - 1.4 * size, x + size, y + 1.4 * size)
        picture.pieces.area(outline, "#31485c", "#ffffff", 1.5)


def name_of(plane: Plane) -> str:
    return plane.name.removeprefix("the ")


def poses_of(path: Sequence[Point], end: Pose, heading: float) -> list[Pose]:
    """A move from that `heading`, as it is flown: straight along each leg, and then its pivot."""
    headings = [heading, *(one.bearing_to(other) for one, other in pairwise(path[1:]))]
    poses = []
    for (start, stop), held in zip(pairwise(path), headings, strict=True):
        poses += [Pose(*start, held), Pose(*start.toward(stop, 0.7), held)]
    return [*poses, end]


def draw_path(picture: Drawing, path: Sequence[Point], colour: str) -> None:
    picture.ground.line(path, colour, 2.5)
    for corner in path[1:-1]:
        picture.ground.disc(corner, span_in(picture) / 9, colour)


def draw_flight(
    picture: Drawing, before: Plane, after: Plane, path: Sequence[Point], colour: str = ""
) -> str:
    """A ghost where the plane began, its path, and the plane flying it. Gives the piece's name."""
    draw_ghost(picture, before)
    draw_path(picture, path, colour or colour_of(before))
    name = draw_plane(picture, after)
    picture.move(name, *poses_of(path, after.pose, before.pose.heading))
    return name


def draw_burst(picture: TableMap, firer: Plane, target: Plane, *, has_hit: bool) -> None:
    """In the step being drawn."""
    gunfire.tracer(picture, firer.pose.point, target.pose.point)
    if has_hit:
        gunfire.burst(picture, target.pose.point, span_in(picture) * 0.45)


def draw_wing_line(picture: TableMap, plane: Plane) -> None:
    reach = picture.em * 5
    ends = [plane.pose.offset(right=side * reach) for side in (-1, 1)]
    with picture.piece(name_of(plane)):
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
    add_planes(picture, (chaser, quarry))
    with picture.piece(name_of(chaser)):
        picture.arc(arc, colour, rings)
    draw_wing_line(picture, quarry)
    picture.ruler(Segment(chaser.pose.point, quarry.pose.point), colour)
    return picture


def shot_map(
    referee: Referee, size: Point, firer: Plane, target: Plane, shot: Shot, hits: int
) -> TableMap:
    """The shot lined up and, if it is allowed, fired."""
    close = referee.rule("airwar.firing.close-range").length("reach")
    picture = pursuit_map(size, firer, target, shot.arc, allowed=not shot.bar, rings=(close,))
    if not shot.bar:
        with picture.step(f"{shot.pool}: {words.amount(hits, 'hit')}", seconds=BURST):
            draw_burst(picture, firer, target, has_hit=hits > 0)
    return picture


def lane_map(referee: Referee, size: Point, firer: Plane, target: Plane, shot: Shot) -> TableMap:
    """The bands of range along a firer's nose, with a target to drag through them."""
    picture = patch(*size, f"{words.capitalised(target.name)}, off {firer}'s nose.")
    close, colour = referee.rule("airwar.firing.close-range").length("reach"), colour_of(firer)
    for reach, band in ((shot.arc.reach, "In range"), (close, "Close")):
        east = min(size.x, firer.pose.x + reach)
        picture.zone(box(firer.pose.x, 0, east, size.y), colour)
        corner = (east - picture.em / 3, size.y - picture.em * 0.7)
        picture.label(corner, band, colour, align="right")
    for plane in (firer, target):
        picture.reserve(circle(plane.pose.point, span_in(picture) / 2, 8))
        draw_plane(picture, plane)
    picture.ruler(shot.ruler, RED if shot.bar else GREEN)
    picture.grip(name_of(target), live=True)
    return picture


def drift_map(before: Plane, after: Plane, ends: Iterable[Plane]) -> TableMap:
    """Every way that a stalled plane could go, and the way that it went."""
    start = before.pose.point
    picture = patch(start.x * 2, start.y * 2, "The six ways in which a stalled plane may drift.")
    for face, end in enumerate(ends, start=1):
        picture.arrow([start, end.pose.point], tint(FAINT, 0.6))
        picture.label(start.toward(end.pose.point, 1.6), str(face), bold=True)
    draw_flight(picture, before, after, (start, after.pose.point))
    return picture
