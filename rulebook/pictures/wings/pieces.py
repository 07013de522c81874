"""How each kind of piece looks."""

import math
from collections.abc import Callable, Mapping

from airsim import Pose
from airsim.geometry import Shape
from airsim.wings.basics.aircraft import Gun
from airsim.wings.basics.condition import Seen
from airsim.wings.setup.pieces import Piece, PieceKind
from airsim.wings.setup.table import Side
from rulebook.kit.drawing import BLUE, INK, RED, Points, box, tint
from rulebook.kit.views.symbols import SYMBOLS
from rulebook.pictures.aeroplane import aeroplane, flames, smoke_trail
from rulebook.pictures.table import TableMap, placed

_CARD, _TIMBER, _TILES, _IRON = "#efe6cc", "#6b5d3e", "#a4553a", "#33363b"
_PUFFS = 9


def colour_of(side: Side | None) -> str:
    return INK if side is None else RED if side is Side.ATTACKER else BLUE


def draw(table: TableMap, piece: Piece) -> None:
    with table.piece(piece.name, piece.pose):
        _LANDMARKS.get(piece.name, _PAINTERS[piece.kind])(table, piece)
    if piece.kind not in (PieceKind.CLOUD, PieceKind.ZONE):
        table.reserve(piece.base.corners)


def plane(table: TableMap, piece: Piece, *, is_ghost: bool = False) -> None:
    """A ghost is where a plane was, or will be."""
    colour = colour_of(piece.side)
    table.pieces.area(
        piece.base.corners, "#ffffff20" if is_ghost else "#ffffff60", tint(colour, 0.4)
    )
    size = min(piece.length * 0.92, piece.width * 1.25)
    is_solid = piece.side is Side.ATTACKER
    aeroplane(table.pieces, piece.pose, size, colour, is_solid=is_solid, is_ghost=is_ghost)
    if not is_ghost:
        table.pieces.disc(piece.peg, size / 22, "#ffffff" if is_solid else colour, sides=8)


def damage(table: TableMap, piece: Piece, seen: Seen) -> None:
    """Put smoke, fire and jams on a plane that has been drawn, so that they fly with it."""
    with table.piece(table.scene.role.piece or piece.name):
        if seen.smoke or seen.fire:
            smoke_trail(table.pieces, piece.pose, piece.length)
        if seen.fire:
            flames(table.pieces, piece.pose, piece.length)
        for gun in seen.jammed:
            at = piece.pose.offset(piece.length * (0.6 if gun is Gun.FRONT else -0.35))
            with table.pinned(at):
                table.pieces.disc(at, table.em * 0.6, "#ffffff", RED)
                table.pieces.area(SYMBOLS["red jam"].at(at, table.em * 0.9), INK)
                table.pieces.line([Pose(*at, 45).offset(table.em * n) for n in (-0.6, 0.6)], RED, 2)


def cloud(table: TableMap, piece: Piece) -> None:
    """Billows are drawn just inside the oval, which is what the rules measure."""

    def billows(scale: float) -> Points:
        for step in range(_PUFFS * 5):
            angle = math.tau * step / (_PUFFS * 5)
            swell = scale * (0.43 + 0.075 * abs(math.sin(angle * _PUFFS / 2)))
            yield swell * math.cos(angle), swell * math.sin(angle)

    rim = Shape.oval(piece.pose, piece.length, piece.width, sides=24)
    table.pieces.area(rim.corners, "#ffffff66", "#7d8b9955")
    table.pieces.area(_on(piece, billows(0.97)), "#f1f4f8e0")
    table.pieces.area(_on(piece, billows(0.66)), "#ffffff")


def _rails(table: TableMap, piece: Piece) -> None:
    for rail in (-0.25, 0.25):
        y = piece.pose.y + rail * piece.width
        table.ground.line([(0, y), (table.width, y)], _TIMBER)
    for x in range(1, int(table.width), 3):
        reach = piece.width * 0.42
        table.ground.line(
            [(x, piece.pose.y - reach), (x, piece.pose.y + reach)], tint(_TIMBER, 0.5)
        )


def train(table: TableMap, piece: Piece) -> None:
    with table.piece(""):
        _rails(table, piece)
    wagons = "#3f6b4a" if "troop" in piece.model else _TILES
    for back in (-0.5, -0.25, 0):
        table.pieces.area(_on(piece, box(back, -0.5, back + 0.225, 0.5)), wagons, _IRON)
    boiler = [(0.25, -0.5), (0.33, -0.5), (0.33, -0.36), (0.46, -0.36), (0.5, 0)]
    table.pieces.area(_on(piece, [*boiler, *((a, -r) for a, r in boiler[::-1])]), _IRON, _IRON)
    for puff, (ahead, right) in enumerate([(0.43, 0), (0.38, -0.6), (0.28, -1.05)]):
        centre = piece.pose.offset(ahead * piece.length, right * piece.width)
        table.pieces.disc(centre, piece.width * (0.17 + 0.13 * puff), "#ffffffd8", sides=10)


def zone(table: TableMap, piece: Piece) -> None:
    table.pieces.area(piece.base.corners, "#e0c87855", tint(_TIMBER, 0.5))


def building(table: TableMap, piece: Piece) -> None:
    table.pieces.area(piece.base.corners, _CARD, _TIMBER)
    for roof in (
        box(-0.36, -0.3, 0.36, 0.05),
        box(-0.36, 0.05, -0.16, 0.32),
        box(0.16, 0.05, 0.36, 0.32),
    ):
        table.pieces.area(_on(piece, roof), _TILES, "#6e3320")


def meadow(table: TableMap, piece: Piece) -> None:
    """With the passenger waving from its centre."""
    table.pieces.area(piece.base.corners, "#8fbf6a", "#3f6b34")
    figure, size = Pose(*piece.peg), piece.width
    table.pieces.disc(figure.offset(0.22 * size), 0.09 * size, INK, sides=10)
    for waist, tips in ((0.03, 0.26), (-0.12, -0.36)):
        limbs = [(tips, -0.22), (waist, 0), (tips, 0.22)]
        table.pieces.line(placed(figure, limbs, size, size), INK, 1.5)
    table.pieces.line([figure.offset(0.15 * size), figure.offset(-0.12 * size)], INK, 1.5)


def ground_target(table: TableMap, piece: Piece) -> None:
    table.pieces.area(piece.base.corners, _CARD, _TIMBER)
    size = min(piece.length, piece.width)
    for share, fill in ((0.38, _TIMBER), (0.26, _CARD), (0.13, _TIMBER)):
        table.pieces.disc(piece.peg, size * share, fill, sides=12)


def gun(table: TableMap, piece: Piece) -> None:
    table.pieces.area(piece.base.corners, _CARD, _TIMBER)
    table.pieces.disc(piece.peg, piece.width * 0.38, "#b9a878", _TIMBER, sides=12)
    table.pieces.area(_on(piece, box(-0.1, -0.07, 0.45, 0.07)), _IRON)
    table.pieces.disc(piece.peg, piece.width * 0.17, _IRON, sides=8)


def balloon(table: TableMap, piece: Piece) -> None:
    table.pieces.area(piece.base.corners, "#ffffff60", tint(_TIMBER, 0.5))
    for fin in (-1, 1):
        tail = Pose(
            *piece.pose.offset(-0.3 * piece.length, fin * 0.2 * piece.width), piece.pose.heading
        )
        lobe = Shape.oval(tail.moved(turn=-fin * 25), piece.length * 0.34, piece.width * 0.22, 12)
        table.pieces.area(lobe.corners, "#c4a95e", _TIMBER)
    envelope = Shape.oval(piece.pose, piece.length * 0.92, piece.width * 0.5, sides=20)
    table.pieces.area(envelope.corners, "#e0c878", _TIMBER)


def _on(piece: Piece, outline: Points) -> Points:
    return placed(piece.pose, outline, piece.length, piece.width)


# From the ground up, which is the order to draw them in.
_PAINTERS: Mapping[PieceKind, Callable[[TableMap, Piece], None]] = {
    PieceKind.ZONE: zone,
    PieceKind.OBJECTIVE: building,
    PieceKind.GROUND_TARGET: ground_target,
    PieceKind.GUN: gun,
    PieceKind.TRAIN: train,
    PieceKind.CLOUD: cloud,
    PieceKind.BALLOON: balloon,
    PieceKind.PLANE: plane,
}
_LANDMARKS: Mapping[str, Callable[[TableMap, Piece], None]] = {"Meadow": meadow}
HEIGHTS = {kind: height for height, kind in enumerate(_PAINTERS)}
