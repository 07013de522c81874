"""A two-seater's flight past its target, with the observer's arcs."""

from collections.abc import Sequence

from airsim import Point, Pose, Referee
from airsim.wings import Layout, Side, Table
from airsim.wings import pieces as on_table
from airsim.wings.flying import arrow_path, ghosts
from airsim.wings.manoeuvres import Manoeuvre
from airsim.wings.observing import Look, View
from airsim.wings.pieces import Piece, PieceKind
from airsim.wings.rehearsal import Glance
from rulebook.kit.drawing import FAINT, GREEN, RED
from rulebook.kit.result import Rows
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings import pieces
from rulebook.pictures.wings.cards import card_name
from rulebook.pictures.wings.maps import table_map

PATCH = Table(68, 56)


def approach(
    referee: Referee, start: Point, heading: float = 0, name: str = "Target", model: str = ""
) -> tuple[Piece, Piece]:
    """A plane, and an objective in the middle of a close-up."""
    centre = Pose(*PATCH.centre, 90)
    target = on_table.card(referee, PieceKind.OBJECTIVE, name, centre, model=model)
    return on_table.plane(referee, Side.ATTACKER, Pose(*start, heading)), target


def trail_map(
    plane: Piece, cards: Sequence[Manoeuvre], target: Piece, counted: Sequence[bool]
) -> TableMap:
    """The plane where its cards leave it. Each stop is numbered, with a tick if it counted."""
    stops = [plane, *map(plane.at, ghosts(plane.pose, cards))]
    table = table_map(Layout(PATCH), close_up=True)
    table.alt = f"A plane's path past the {target.name.lower()}, card by card."
    pieces.draw(table, target)
    for stop, card in zip(stops, cards, strict=False):
        pieces.plane(table, stop, is_ghost=True)
        table.arrow(arrow_path(stop, card), pieces.colour_of(plane.side))
        table.reserve(stop.base.corners)
    pieces.draw(table, stops[-1])
    for number, (stop, counts) in enumerate(zip(stops[1:], counted, strict=True), 1):
        if PATCH.outline.contains(stop.peg):
            label, colour = (f"{number} ✓", GREEN) if counts else (str(number), FAINT)
            table.name(stop.peg, label, colour, stop.width * 0.7)
    return table


def draw_look(table: TableMap, look: Look) -> None:
    colour = GREEN if look.view is View.IN_VIEW else RED
    for arc in look.arcs:
        table.arc(arc, colour)
    table.ruler(look.ruler, colour)


def look_map(plane: Piece, target: Piece, look: Look | None = None) -> TableMap:
    table = table_map(Layout(PATCH, (target, plane)), close_up=True)
    if look:
        draw_look(table, look)
    return table


def watch_map(plane: Piece, target: Piece, glances: Sequence[Glance]) -> TableMap:
    """The whole flight, with the arcs as they stand after the last card."""
    cards, counted = [g.card for g in glances], [bool(g.watch.run) for g in glances]
    table = trail_map(plane, cards, target, counted)
    if glances:
        draw_look(table, glances[-1].look)
    return table


def watch_log(glances: Sequence[Glance]) -> Rows | None:
    rows = [
        (f"{number}. {card_name(glance.card.card)}", _sighting(glance), glance.watch.run)
        for number, glance in enumerate(glances, 1)
    ]
    return Rows("Card by card", ("Card", "The target is", "In a row"), rows) if rows else None


def _sighting(glance: Glance) -> str:
    is_wasted = glance.look.view is View.IN_VIEW and not glance.watch.run
    return "in view, but a gun fired" if is_wasted else str(glance.look.view)
