"""Cloud cover on the map."""

from collections.abc import Sequence

from airsim import Point, Referee
from airsim.geometry import Shape
from airsim.wings.setup import clouds
from airsim.wings.setup.clouds import CloudCover
from airsim.wings.setup.pieces import Piece
from rulebook.kit.drawing import FAINT, RED, tint
from rulebook.pictures.table import TableMap, outline_of
from rulebook.pictures.wings.maps import table_map
from rulebook.pictures.wings.pieces import colour_of

# How far a cloud is seen to blow in from the west, in cm.
_DRIFT = 20


def cloud_map(
    referee: Referee, cover: CloudCover, refused: Piece | None = None, faces: Sequence[object] = ()
) -> TableMap:
    """The quadrants, who places each one's cloud, and a cloud that may not go where it was put.

    With the `faces` that the quadrants rolled, each is read in turn, and its cloud drifts in.
    """
    table = table_map(cover.layout)
    placed = {cloud.quadrant: cloud for cloud in cover.clouds}
    in_the_way = [*cover.layout.pieces, *filter(None, [refused])]
    for number, quadrant in enumerate(clouds.quadrants(referee, cover.ground.table)):
        table.ground.line(outline_of(quadrant.area), tint(FAINT, 0.6))
        cloud, corner = placed.get(quadrant), _clear_corner(quadrant.area, in_the_way, table.em)
        side = cloud.placed_by if cloud else None
        caption = f"{side.capitalize()} places" if side else "Clear"
        if not faces:
            table.label(corner, caption, colour_of(side), size=0.9, align="left")
            continue
        roll = f"The {quadrant.name} rolls {faces[number]} against {cover.density}"
        with table.step(f"{roll}: {'a cloud' if cloud else 'clear'}", stays=True, seconds=1.4):
            caption = f"{faces[number]}: {caption}"
            table.label(corner, caption, colour_of(side), size=0.9, align="left")
            if cloud:
                piece = cloud.piece
                table.enter(piece.name)
                table.move(piece.name, piece.shifted(270, _DRIFT).pose, piece.pose)
    if refused:
        table.pieces.area(refused.base.corners, tint(RED, 0.2), RED, 2, dashed=True)
        table.cross(refused.peg, RED)
    return table


def _clear_corner(area: Shape, pieces: Sequence[Piece], em: float) -> Point:
    """Where a caption starts: at the quadrant's top, unless its foot or middle is clearer."""
    west, south, east, north = area.bounds

    def covered(y: float) -> int:
        line = Shape.box(west, y - em * 0.7, east, y + em * 0.7)
        return sum(line.overlaps(piece.base) for piece in pieces)

    return Point(west + em / 2, min((north - em, south + em, (north + south) / 2), key=covered))
