"""Pick-up's meadow and its troops, on the map."""

from collections.abc import Sequence

from airsim import Referee
from airsim.frozen import replace
from airsim.geometry import Arc, Segment
from airsim.wings import Layout, Table
from airsim.wings.mechanisms.ground_fire.targets import GroundTarget, TargetType
from airsim.wings.mechanisms.pick_up import meadow
from airsim.wings.mechanisms.pick_up.rescue import RescueStage
from airsim.wings.practice.dry_run import PickUpCard
from airsim.wings.setup.pieces import Piece, PieceKind
from rulebook.kit.drawing import AMBER, BLUE, GREEN, RED, circle, tint
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings.maps import table_map
from rulebook.pictures.wings.missions.ground_fire import turn_up
from rulebook.pictures.wings.missions.watching import trail_map

_DOING = {
    RescueStage.WAITING: "he is still waiting",
    RescueStage.LANDED: "landed",
    RescueStage.BOARDED: "he climbs aboard",
    RescueStage.CARRYING: "in the air, with him",
}


def landing_map(
    referee: Referee, plane: Piece, field: Piece, steps: Sequence[PickUpCard]
) -> TableMap:
    """The landing circle, and the ruler from the last stall that might have been a landing."""
    is_part = [step.is_one_of_the_three for step in steps]
    remarks = ["a crash" if step.has_crashed else _DOING[step.rescue.stage] for step in steps]
    table = trail_map(plane, [step.card for step in steps], field, is_part, remarks)
    table.arc(Arc(field.pose, 360, referee.rule("wings.pick-up.landing").length("reach")), GREEN)
    if steps and steps[-1].card.card.is_stall and not steps[-1].rescue.is_aboard:
        table.ruler(Segment(steps[-1].plane.peg, field.peg), GREEN if is_part[-1] else RED)
    return table


def shade_middle_third(table: TableMap, _: object = None) -> None:
    table.zone(meadow.middle_third(Table(table.width, table.depth)).corners, BLUE)


def troops_map(referee: Referee, layout: Layout, troops: Sequence[GroundTarget]) -> TableMap:
    """A dashed ring shows how near reveals a base; once revealed, red shows how far it fires."""
    table = table_map(layout.adding(*map(_as_known, troops)))
    shade_middle_third(table)
    reach = referee.rule("wings.pick-up.ground-troops").length("reach")
    for base in troops:
        with table.piece(name := _as_known(base).name):
            if weapon := meadow.weapon_of(referee, base):
                rings = [band.reach for band in weapon.bands[:-1]]
                table.arc(Arc(base.piece.pose, 360, weapon.reach), RED, rings)
            else:
                ring = circle(base.piece.peg, reach)
                table.ground.line([*ring, ring[0]], tint(AMBER, 0.9), 1.5, dashed=True)
        if base.type:
            turn_up(table, name, f"{base.piece} is a {base.type}")
    return table


def _as_known(base: GroundTarget) -> Piece:
    kind = PieceKind.GUN if base.type is TargetType.MACHINE_GUN else base.piece.kind
    return replace(base.piece, kind=kind, name=f"{base.piece} {base.type or '?'}")
