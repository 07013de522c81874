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
from rulebook.pictures.wings.missions.ground_fire import turn_up

_CELL = 0.5
_SHORT_NAMES = dict(zip(TargetType, ("Supplies", "Trench", "Gun"), strict=True))


def placing_map(
    referee: Referee, layout: Layout, room: Sequence[Point], strays: Sequence[Point] = ()
) -> TableMap:
    """Green where there is `room`, a cross on each refused spot, and a ruler from the last."""
    table = table_map(layout)
    for strip in _strips(room):
        (x, south), (_, north) = strip[0], strip[-1]
        table.ground.area(box(x - _CELL, south - _CELL, x + _CELL, north + _CELL), "#8fc48a")
    margin = referee.rule("wings.strafing.target-placement").length("from_edge")
    limits = box(margin, margin, table.width - margin, table.depth - margin)
    table.ground.line([*limits, limits[0]], GREEN, dashed=True)
    for stray in strays:
        with table.piece("Refused", stray):
            table.cross(stray, RED)
    if strays and not layout.table.edge_crossed(refused := strays[-1]):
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
        with table.piece(name := _as_seen(target).name):
            if weapon := weapon_of(referee, target):
                table.zone(circle(target.piece.peg, weapon.reach), BLUE)
        if target.type:
            turn_up(table, name, f"{target.piece} is a {target.type}")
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
