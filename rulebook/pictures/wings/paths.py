"""Where a plan takes a plane: each card's arrow, and a ghost where it ends."""

from collections.abc import Sequence

from airsim import Pose, Referee, words
from airsim.wings.basics.flying import arrow_path, ghosts
from airsim.wings.basics.manoeuvres import Card, Manoeuvre, manoeuvre
from airsim.wings.setup import pieces as on_table
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.table import Side
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings import pieces
from rulebook.pictures.wings.cards import card_name

# A close-up's usual size. It keeps this shape, so that the buttons under it hold still.
_WIDTH, _DEPTH = 64, 44


def draw_path(
    table: TableMap, plane: Piece, cards: Sequence[Manoeuvre], *, is_named: bool = True
) -> None:
    """Add a plan to any map. The plane itself is for the caller to draw."""
    colour = pieces.colour_of(plane.side)
    stops = [plane.at(pose) for pose in ghosts(plane.pose, cards)]
    for before, card, after in zip((plane, *stops), cards, stops, strict=False):
        pieces.plane(table, after, is_ghost=True)
        table.arrow(arrow_path(before, card), colour)
        table.reserve(after.base.corners)
    if is_named:
        for number, (card, stop) in enumerate(zip(cards, stops, strict=True), 1):
            table.name(stop.peg, f"{number}. {card_name(card.card)}", colour, stop.length * 0.55)


def plan_map(
    referee: Referee, deck: str, planned: Sequence[Card], side: Side = Side.ATTACKER
) -> TableMap:
    """A close-up of one plan, with the plane's nose up the page."""
    cards = [manoeuvre(referee, deck, card) for card in planned]
    plane = on_table.plane(referee, side, Pose(0, 0))
    xs, ys = zip(*(pose.point for pose in (plane.pose, *ghosts(plane.pose, cards))), strict=True)
    margin = plane.length * 0.7
    start = max(_DEPTH / 6, margin - min(ys))
    scale = max(1, (start + max(ys) + margin) / _DEPTH, 2 * (max(map(abs, xs)) + margin) / _WIDTH)
    alt = f"A plane and its planned path: {words.listed(map(card_name, planned))}."
    table = TableMap(_WIDTH * scale, _DEPTH * scale, "cm", alt)
    plane = plane.at(Pose(table.width / 2, start))
    pieces.draw(table, plane)
    draw_path(table, plane, cards)
    return table
