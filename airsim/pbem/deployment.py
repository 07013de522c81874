"""The mat: coming on to it, and going over its edge."""

from collections.abc import Sequence

from airsim.errors import BadInput
from airsim.frozen import replace
from airsim.geometry import Point, Pose, tidy
from airsim.referee import Referee
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.table import Edge, Table

_PERCENT = 100
_MOST_TRIES = 50


def mat(referee: Referee) -> Table:
    """The table on which the campaign is flown."""
    rule = referee.rule("pbem.board.mat")
    table = Table(rule.length("width"), rule.length("depth"))
    rule.says("The mat is {table}.", table=table)
    return table


def deploy(referee: Referee, table: Table, plane: Piece, placed: Sequence[Piece] = ()) -> Piece:
    """The plane where the dice put it, clear of those already `placed`."""
    rule, edges = referee.rule("pbem.deployment.random-start"), list(Edge)
    for _ in range(_MOST_TRIES):
        edge = edges[rule.roll(len(edges), f"{plane}'s edge") - 1]
        along = rule.roll(_PERCENT, f"{plane}'s place along it") / _PERCENT
        while (facing := edges[rule.roll(len(edges), f"{plane}'s facing") - 1]) is edge:
            rule.says("{plane} would face off the mat, so that is rolled again.", plane=plane)
        plane = plane.at(Pose(*_beside(table, edge, along, rule.length("inset")), facing.bearing))
        if not any(plane.base.overlaps(other.base) for other in placed):
            break
        rule.says("{plane} would overlap another base, so it is placed afresh.", plane=plane)
    else:
        raise BadInput(f"There is no room on the mat for {plane}.")
    low, high = sorted((rule.count("lowest"), rule.count("highest")))
    level = low - 1 + rule.roll(high - low + 1, f"{plane}'s level")
    rule.says("{plane} starts by the {edge} edge, facing {to}.", plane=plane, edge=edge, to=facing)
    referee.rule("pbem.manoeuvres.altitude-shown").says(
        "{plane}'s base shows level {level}.", plane=plane, level=level
    )
    return replace(plane, altitude=level)


def after_edge(
    referee: Referee,
    table: Table,
    came_from: Point,
    plane: Piece,
    *,
    is_leaving: bool = False,
    is_absent: bool = False,
) -> Piece | None:
    """Where a plane stands once any crossing of the edge is settled, or None if it is out."""
    if not table.edge_crossed(plane.peg):
        return plane
    edge, point = _crossing(table, came_from, plane.peg)
    if is_leaving:
        referee.rule("pbem.board.deliberate-exit").says(
            "{plane} leaves by the {edge} edge on purpose, and is eliminated.",
            plane=plane,
            edge=edge,
        )
        return None
    rule = referee.rule("pbem.board.accidental-exit")
    if is_absent:
        rule.says("{plane} flies off the mat with no orders, and is eliminated.", plane=plane)
        return None
    rule.says("{plane} strays over the {edge} edge, and is put back.", plane=plane, edge=edge)
    return plane.at(Pose(*point, edge.opposite.bearing))


def _beside(table: Table, edge: Edge, along: float, inset: float) -> Point:
    west, south, east, north = inset, inset, table.width - inset, table.depth - inset
    x, y = Point(west, south).toward(Point(east, north), along)
    spots = {
        Edge.NORTH: (x, north),
        Edge.EAST: (east, y),
        Edge.SOUTH: (x, south),
        Edge.WEST: (west, y),
    }
    return Point(*map(tidy, spots[edge]))


def _crossing(table: Table, start: Point, end: Point) -> tuple[Edge, Point]:
    def share(edge: Edge) -> float:
        inside = max(0, table.distance_from(edge, start))
        return inside / (inside - table.distance_from(edge, end))

    edge = min((edge for edge in Edge if table.distance_from(edge, end) < 0), key=share)
    x, y = start.toward(end, share(edge))
    return edge, Point(tidy(min(max(x, 0), table.width)), tidy(min(max(y, 0), table.depth)))
