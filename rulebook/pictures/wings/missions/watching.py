"""A two-seater's flight past its target, with the observer's arcs."""

from collections.abc import Sequence

from airsim.wings import Layout, Table
from airsim.wings.basics.flying import arrow_path, ghosts
from airsim.wings.basics.manoeuvres import Manoeuvre
from airsim.wings.mechanisms.observing.watch import Sighting, Visibility
from airsim.wings.practice.dry_run import Glance
from airsim.wings.setup.pieces import Piece
from rulebook.kit.drawing import FAINT, GREEN, RED
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings import pieces
from rulebook.pictures.wings.maps import table_map

PATCH = Table(68, 56)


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


def draw_look(table: TableMap, look: Sighting) -> None:
    """The ruler is labelled only if its length is the trouble, since the trail is crowded."""
    colour = GREEN if look.view is Visibility.IN_VIEW else RED
    for arc in look.arcs:
        table.arc(arc, colour)
    if look.view is Visibility.TOO_FAR:
        table.ruler(look.ruler, colour)
    else:
        table.pieces.line(look.ruler, colour, 2.5)


def look_map(plane: Piece, target: Piece, look: Sighting | None = None) -> TableMap:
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
