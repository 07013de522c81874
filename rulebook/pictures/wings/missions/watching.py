"""A two-seater's flight past its target, with the observer's arcs."""

from collections.abc import Sequence

from airsim.wings import Layout, Table
from airsim.wings.basics.manoeuvres import Manoeuvre
from airsim.wings.mechanisms.observing.watch import Sighting, Visibility
from airsim.wings.practice.dry_run import Glance
from airsim.wings.setup.pieces import Piece
from rulebook.kit.drawing import FAINT, GREEN, RED
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings import pieces
from rulebook.pictures.wings.maps import table_map
from rulebook.pictures.wings.missions.flying import COPY, fly_copy

PATCH = Table(68, 56)


def trail_map(
    plane: Piece,
    cards: Sequence[Manoeuvre],
    target: Piece,
    counted: Sequence[bool],
    remarks: Sequence[str] = (),
) -> TableMap:
    """The plane at its start, and each stop with its number, and a tick if it counted."""
    table = table_map(Layout(PATCH), close_up=True)
    table.alt = f"A plane's path past the {target.name.lower()}, card by card."
    for piece in (target, plane):
        pieces.draw(table, piece)

    def tick(number: int, stop: Piece) -> None:
        if PATCH.outline.contains(stop.peg):
            label, colour = (f"{number} ✓", GREEN) if counted[number - 1] else (str(number), FAINT)
            with table.piece(f"Card {number}", stop.peg):
                table.name(stop.peg, label, colour, stop.width * 0.7)

    fly_copy(table, plane, cards, remarks=remarks, mark=tick)
    return table


def look_map(plane: Piece, target: Piece, look: Sighting | None = None) -> TableMap:
    table = table_map(Layout(PATCH, (target, plane)), close_up=True)
    if look:
        _draw_look(table, look, plane.name)
    return table


def watch_map(
    plane: Piece, target: Piece, glances: Sequence[Glance], remarks: Sequence[str]
) -> TableMap:
    """The whole flight. The arcs go along with the plane, and stay as the last card leaves them."""
    cards, counted = [g.card for g in glances], [bool(g.watch.run) for g in glances]
    table = trail_map(plane, cards, target, counted, remarks)
    if glances:
        with table.piece(COPY):
            for arc in glances[-1].look.arcs:
                table.arc(arc, FAINT)
        with table.step("", stays=True, seconds=0.3):
            _draw_look(table, glances[-1].look)
    return table


def _draw_look(table: TableMap, look: Sighting, plane: str = "") -> None:
    """The ruler is labelled only if its length is the trouble, since the trail is crowded."""
    colour = GREEN if look.view is Visibility.IN_VIEW else RED
    with table.piece(plane):
        for arc in look.arcs:
            table.arc(arc, colour)
    if look.view is Visibility.TOO_FAR:
        table.ruler(look.ruler, colour)
    else:
        table.pieces.line(look.ruler, colour, 2.5)
