"""The mat, with each plane's level on its label."""

from collections.abc import Sequence

from airsim.frozen import replace
from airsim.pbem.desk.campaign import Campaign
from airsim.pbem.desk.reports import public_view
from airsim.wings.game.view import View as Seen
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.table import Table
from rulebook.kit.drawing import INK, tint
from rulebook.kit.play.headline import ids
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings import pieces
from rulebook.pictures.wings.board import WingsBoard
from rulebook.pictures.wings.news import ROUTINE


def mat_map(size: Table, planes: Sequence[Piece] = ()) -> TableMap:
    table = TableMap(size.width, size.depth, "cm", f"A mat of {size}, with north at the top.")
    _put(table, planes, [plane.name for plane in planes])
    return table


def _put(table: TableMap, planes: Sequence[Piece], names: Sequence[str]) -> None:
    for plane in planes:
        pieces.draw(table, plane)
    for plane, name in zip(planes, names, strict=True):
        label = f"{name} L{plane.altitude}"
        table.name(plane.pose, label, pieces.colour_of(plane.side), plane.length / 2)
        # In a scrum, nearness does not tell whose label is whose.
        spot = table.labels[-1]
        table.ground.line([plane.peg, (spot.x, spot.y)], INK)
        table.tip(plane.base.corners, f"{plane.name}, {plane.model}, level {plane.altitude}")


def campaign_map(campaign: Campaign, *, is_for_mail: bool = False) -> TableMap:
    """From the public view. Planes are numbered as in the public report."""
    seen = public_view(campaign)
    numbered = {plane.name: str(number) for number, plane in enumerate(seen.planes, 1)}
    flying = [plane.piece for plane in seen.flying]
    table = mat_map(seen.table)
    # A mail's picture is shown wider than a phone's, so its labels can be smaller.
    table.em *= 0.55 if is_for_mail else 0.8
    for track in campaign.turn.tracks:
        plane = seen.plane(track.pilot)
        table.ground.line(track.points, tint(pieces.colour_of(plane.side), 0.5), 2)
        if plane.loss:
            table.cross(plane.piece.peg, pieces.colour_of(plane.side))
    _put(table, flying, [numbered[plane.name] for plane in flying])
    return table


class MatBoard(WingsBoard):
    """The boxed game's board, on a mat whose edges are nobody's."""

    routine = replace(
        ROUTINE,
        rules=ROUTINE.rules | ids("pbem", "shooting manoeuvres ammunition.one-per-shot"),
        phrases=(*ROUTINE.phrases, "on different levels", "so may plan no"),
    )

    def table(self, seen: Seen) -> TableMap:
        return mat_map(seen.table, seen.layout.pieces)


BOARD = MatBoard()
