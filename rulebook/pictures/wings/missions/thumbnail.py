"""A table in small, for a list."""

from airsim import Pose
from airsim.frozen import replace
from airsim.wings.setup.pieces import Layout, Piece, PieceKind
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings import pieces

# To scale, a plane would be four pixels long.
_ENLARGED = {PieceKind.PLANE: 2.8, PieceKind.OBJECTIVE: 3.2, PieceKind.BALLOON: 3.2}
_ANY_OTHER = 1.6


def thumbnail(layout: Layout) -> TableMap:
    """The table with no words on it, and its pieces larger than life."""
    size = layout.table
    table = TableMap(size.width, size.depth, "cm", "")
    for piece in sorted(layout.pieces, key=lambda piece: pieces.HEIGHTS[piece.kind]):
        pieces.draw(table, _enlarged(layout, piece))
    table.bounds = (0, 0, size.width, size.depth)
    table.labels.clear()
    return table


def _enlarged(layout: Layout, piece: Piece) -> Piece:
    """A wingman is moved out from his leader to make room, and nothing hangs off the table."""
    scale, peg = _ENLARGED.get(piece.kind, _ANY_OTHER), piece.peg
    if piece.kind is PieceKind.PLANE:
        leader = next(plane for plane in layout.all(piece.kind) if plane.side is piece.side)
        peg = leader.peg.toward(peg, scale)
    margin, room = piece.length * scale / 2, (layout.table.width, layout.table.depth)
    x, y = (min(max(margin, at), most - margin) for at, most in zip(peg, room, strict=True))
    grown = replace(piece, length=piece.length * scale, width=piece.width * scale)
    return grown.at(Pose(x, y, piece.pose.heading))
