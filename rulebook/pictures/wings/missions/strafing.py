"""Strafing's ground targets on the map."""

import itertools
from collections.abc import Sequence

from airsim import Point, Pose, Referee
from airsim.frozen import replace
from airsim.geometry import Segment
from airsim.wings.mechanisms.ground_fire.targets import GroundTarget, TargetType, weapon_of
from airsim.wings.setup.pieces import Layout, Piece, PieceKind
from airsim.wings.setup.table import Edge
from rulebook.kit.drawing import BLUE, GREEN, RED, box, circle
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings.maps import table_map

_CELL = 0.5
_SHORT_NAMES = dict(zip(TargetType, ("Supplies", "Trench", "Gun"), strict=True))


def placing_map(
    referee: Referee, layout: Layout, room: Sequence[Point], refused: Point | None = None
) -> TableMap:
    """Green where there is `room`, and a ruler to whatever a refused spot is too near."""
    table = table_map(layout)
    for strip in _strips(room):
        (x, south), (_, north) = strip[0], strip[-1]
        table.ground.area(box(x - _CELL, south - _CELL, x + _CELL, north + _CELL), "#8fc48a")
    margin = referee.rule("wings.strafing.target-placement").length("from_edge")
    limits = box(margin, margin, table.width - margin, table.depth - margin)
    table.ground.line([*limits, limits[0]], GREEN, dashed=True)
    if refused and not layout.table.edge_crossed(refused):
        table.cross(refused, RED)
        edge = min(Edge, key=lambda edge: layout.table.distance_from(edge, refused))
        gap = layout.table.distance_from(edge, refused)
        pegs = [piece.peg for piece in layout.pieces]
        if gap < margin or not pegs:
            table.ruler(Segment(refused, Pose(*refused, edge.bearing).offset(gap)), RED)
        else:
            table.ruler(Segment(refused, min(pegs, key=refused.distance_to)), RED)
    return table


def revealed_map(referee: Referee, sky: Layout, targets: Sequence[GroundTarget]) -> TableMap:
    """Each target by what is known of it, with the reach of those that shoot."""
    table = table_map(sky.adding(*map(_as_seen, targets)))
    for target in targets:
        if weapon := weapon_of(referee, target):
            table.zone(circle(target.piece.peg, weapon.reach), BLUE)
    return table


def _as_seen(target: GroundTarget) -> Piece:
    if target.type is None:
        return replace(target.piece, name=f"{target.piece}?")
    kind = PieceKind.GUN if target.type is TargetType.MACHINE_GUN else target.piece.kind
    return replace(target.piece, kind=kind, name=f"{target.piece} {_SHORT_NAMES[target.type]}")


def _strips(room: Sequence[Point]) -> list[list[Point]]:
    """Runs of spots, one above another."""
    strips = [[spot] for spot in room[:1]]
    for before, spot in itertools.pairwise(room):
        if spot.x != before.x or spot.y - before.y > 2 * _CELL:
            strips.append([])
        strips[-1].append(spot)
    return strips
