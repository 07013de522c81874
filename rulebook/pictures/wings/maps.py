"""A layout as a map, and as tape-measure distances."""

from collections import Counter
from collections.abc import Mapping

from airsim import Point, words
from airsim.frozen import replace
from airsim.geometry import Shape
from airsim.wings.basics.firing import Shot
from airsim.wings.setup.pieces import Layout, Piece, PieceKind
from airsim.wings.setup.table import Edge, Table
from rulebook.kit.drawing import AMBER, GREEN, RED, box, circle
from rulebook.kit.result import Rows
from rulebook.kit.views.symbols import SYMBOLS
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings import pieces

_EDGES = {"north": "North: the defender's edge", "south": "South: the attacker's edge"}
_RULER_SPOTS = 12
_COMPASS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
# Joined, so that a phone cannot break them at the dash.
_AXES = {0: "N\u2060–\u2060S", 90: "E\u2060–\u2060W"}


def table_map(
    layout: Layout, *, close_up: bool = False, edges: Mapping[str, str] = _EDGES
) -> TableMap:
    """The table with its pieces. A close-up is a patch of sky, whose edges are nobody's."""
    counts = Counter(piece.kind.replace("-", " ") for piece in layout.pieces)
    holding = (
        words.listed(words.amount(n, kind) for kind, n in counts.items()) if counts else "nothing"
    )
    size = layout.table
    table = TableMap(
        size.width,
        size.depth,
        "cm",
        f"A table of {size} with {holding}.",
        None if close_up else edges,
    )
    for piece in sorted(layout.pieces, key=lambda piece: pieces.HEIGHTS[piece.kind]):
        pieces.draw(table, piece)
    for piece in layout.pieces:
        table.tip(_bounding(piece), f"{_described(piece)}: {', '.join(_measured(size, piece.peg))}")
        if piece.kind is not PieceKind.CLOUD:
            at = piece.pose if piece.kind is PieceKind.PLANE else piece.peg
            table.name(at, piece.name, pieces.colour_of(piece.side), _clearance(piece))
    return table


def draw_shot(table: TableMap, shot: Shot, rings: tuple[float, ...] = ()) -> None:
    """The arc and the ruler, whether or not the shot is allowed."""
    colour = GREEN if shot.cards else RED
    with table.piece(table.scene.piece_at(shot.arc.pose)):
        table.arc(shot.arc, colour, rings)
    # So that the ruler does not strike through its own label.
    for step in range(_RULER_SPOTS + 1):
        spot = shot.ruler.start.toward(shot.ruler.end, step / _RULER_SPOTS)
        table.reserve(circle(spot, table.em / 3, 4))
    table.ruler(shot.ruler, colour)
    if shot.cards:
        table.pieces.area(SYMBOLS["explosion"].at(shot.ruler.end, table.em * 1.5), "#ffd23f", RED)


def shade_room(picture: TableMap, table: Table, bounds: tuple[float, float, float, float]) -> None:
    """Where a piece may be placed, unless that is anywhere."""
    if bounds != table.outline.bounds:
        picture.zone(box(*bounds), AMBER)


def tape_measure(layout: Layout) -> Rows:
    """Where to put each piece's centre, from the two edges nearest to it."""
    rows = (
        (_listed(piece), *_measured(layout.table, piece.peg), _facing(piece))
        for piece in layout.pieces
    )
    return Rows("With a tape measure, to each centre", ("Piece", "Across", "Along", "Faces"), rows)


def layout_facts(layout: Layout) -> dict[str, object]:
    return {
        "width": layout.table.width,
        "depth": layout.table.depth,
        "pieces": [
            {
                "kind": piece.kind,
                "name": piece.name,
                "x": round(piece.pose.x, 2),
                "y": round(piece.pose.y, 2),
                "heading": round(piece.pose.heading),
            }
            for piece in layout.pieces
        ],
    }


def _measured(table: Table, point: Point) -> list[str]:
    measures = []
    for pair in ((Edge.WEST, Edge.EAST), (Edge.SOUTH, Edge.NORTH)):
        edge = min(pair, key=lambda edge: table.distance_from(edge, point))
        measures.append(f"{round(table.distance_from(edge, point), 1):g}\u00a0cm from\u00a0{edge}")
    return measures


def _described(piece: Piece) -> str:
    model = "" if piece.model in ("", "scout") else piece.model
    altitude = "" if piece.altitude is None else f"altitude {piece.altitude}"
    return ", ".join(filter(None, (piece.name, model, altitude)))


def _listed(piece: Piece) -> str:
    """A plane's type would take three lines of a phone's table, and its name is enough."""
    if piece.kind is PieceKind.TRAIN:
        return piece.model.capitalize()
    return _described(replace(piece, model="") if piece.kind is PieceKind.PLANE else piece)


def _facing(piece: Piece) -> str:
    heading = round(piece.pose.heading) % 360
    if piece.kind not in (PieceKind.PLANE, PieceKind.TRAIN, PieceKind.BALLOON):
        return _AXES.get(heading % 180, "")
    if heading % 45 == 0:
        return _COMPASS[heading // 45]
    return f"{heading // 30}\u00a0o'clock" if heading % 30 == 0 else f"{heading}°"


def _bounding(piece: Piece) -> tuple[Point, ...]:
    return Shape.rectangle(piece.pose, piece.length, piece.width).corners


def _clearance(piece: Piece) -> float:
    return (piece.length + piece.width) / 4 + 0.2
