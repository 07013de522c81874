"""A bomb run in close-up: the plane, its card's arrow, and where it ends."""

from airsim import Point, Pose
from airsim.wings.basics.flying import arrow_path
from airsim.wings.basics.manoeuvres import Manoeuvre
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.table import Table
from rulebook.kit.drawing import AMBER, RED, tint
from rulebook.pictures.table import TableMap, placed
from rulebook.pictures.wings.paths import draw_path
from rulebook.pictures.wings.pieces import colour_of, draw

PATCH = Table(44, 32)
_RAYS = 8


def bomb_run_map(
    plane: Piece, card: Manoeuvre, target: Piece, *, is_hit: bool, is_smoking: bool
) -> TableMap:
    alt = f"The {plane} near the target, about to fly its {card} card."
    table = TableMap(PATCH.width, PATCH.depth, "cm", alt)
    for piece in (target, plane):
        draw(table, piece)
    if is_hit:
        _burst(table, target.pose.offset(-target.length / 2.4, -1.5), 1.9)
    if is_smoking:
        for puff in range(4):
            centre = plane.pose.offset(-0.6 - 1.3 * puff, 0.7 + 0.2 * puff)
            table.pieces.disc(centre, 0.5 + 0.25 * puff, tint("#3a3a3a", 0.55 - 0.1 * puff))
    draw_path(table, plane, [card], is_named=False)
    table.reserve(arrow_path(plane, card))
    for piece in (target, plane):
        at = piece.pose if piece is plane else piece.peg
        table.name(at, piece.name, colour_of(piece.side), piece.length * 0.6)
    return table


def _burst(table: TableMap, at: Point, radius: float) -> None:
    turns = range(2 * _RAYS)
    star = [Pose(0, 0, 180 * n / _RAYS).offset(0.5 if n % 2 else 1) for n in turns]
    table.pieces.area(placed(Pose(*at), star, radius, radius), "#ffd75e", RED)
    table.pieces.disc(at, radius / 4, AMBER)
