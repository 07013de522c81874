"""A flight from close up, with the lines that its formation is judged by."""

from collections.abc import Sequence

from airsim import Referee
from airsim.geometry import Arc
from airsim.wings.setup.pieces import Layout, Piece
from airsim.wings.setup.table import Table
from rulebook.kit.drawing import AMBER, GREEN, RED, box
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings.maps import table_map

SKY = Table(50, 40)


def formation_map(referee: Referee, planes: Sequence[Piece], strays: Sequence[Piece]) -> TableMap:
    """The leader flies north. No peg may be in the shaded part, or alone in its ring."""
    table = table_map(Layout(SKY, tuple(planes)), close_up=True)
    spacing = referee.rule("wings.formation.start-in-formation").length("spacing")
    table.zone(box(0, planes[0].peg.y, SKY.width, SKY.depth), AMBER)
    table.label((SKY.width / 2, SKY.depth - table.em), "No wingman's peg in here", "#7a4800")
    for plane in strays or planes[-1:]:
        with table.piece(plane.name):
            table.arc(Arc(plane.pose, 360, spacing), RED if strays else GREEN)
    return table


def strip_map(referee: Referee, layout: Layout) -> TableMap:
    """A flight at the south edge, over the strip that its pegs must be in."""
    table = table_map(layout, close_up=True)
    depth = referee.rule("wings.common.deployment").length("depth")
    table.zone(box(0, 0, layout.table.width, depth), GREEN)
    return table
