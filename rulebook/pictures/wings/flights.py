"""Where a plan takes a plane, drawn as a path or flown, and the damage cards that it draws."""

from collections.abc import Sequence

from airsim import Point, Pose, Referee, words
from airsim.wings.basics.flying import arrow_path, ghosts, moved
from airsim.wings.basics.manoeuvres import Card, Manoeuvre, manoeuvre
from airsim.wings.setup import pieces as on_table
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.table import Side
from rulebook.kit.drawing import INK, box
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings import pieces
from rulebook.pictures.wings.cards import card_name

# Room for a turn of the fastest deck. It keeps this shape, so that the cards under it hold still.
_WIDTH, _DEPTH, _START = 76, 52, 8
_CLOSE_UP = 64, 44, 44 / 6
_SECONDS_A_CARD, _CARDS_ACROSS = 0.9, 8
CARD_STOCK, CARD_BACK = "#fffdf5", "#8c3a29"


def fly_card(table: TableMap, plane: Piece, card: Manoeuvre, piece: str = "") -> Piece:
    """Move the plane, or another `piece` in its stead, along an arrow. Returns it at the end."""
    after = plane.at(moved(plane.pose, card))
    table.move(piece or plane.name, plane.pose, *arrow_path(plane, card), after.pose)
    return after


def fly_plan(table: TableMap, plane: Piece, cards: Sequence[Manoeuvre]) -> None:
    """A step for each card, which leaves a ghost behind. Draw the plane at its end first."""
    for number, card in enumerate(cards, 1):
        with table.step(f"{number}. {card_name(card.card)}", stays=True, seconds=_SECONDS_A_CARD):
            pieces.plane(table, plane, is_ghost=True)
            table.arrow(arrow_path(plane, card), pieces.colour_of(plane.side))
            plane = fly_card(table, plane, card)


def draw_ghost(table: TableMap, plane: Piece) -> str:
    """A ghost that can fly while the plane stays under the reader's finger. Returns its name."""
    with table.piece(f"{plane.name}'s ghost", plane.pose) as name:
        pieces.plane(table, plane, is_ghost=True)
    return name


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


def plan_map(referee: Referee, deck: str, planned: Sequence[Card]) -> TableMap:
    """A close-up of one plane at its start, and the path of its plan."""
    cards = [manoeuvre(referee, deck, card) for card in planned]
    alt = f"A plane and its planned path: {words.listed(map(card_name, planned))}."
    table, plane = _room_for(referee, cards, alt, *_CLOSE_UP)
    pieces.draw(table, plane)
    draw_path(table, plane, cards)
    return table


def flight_map(referee: Referee, deck: str, planned: Sequence[Card]) -> TableMap:
    """One plane, which flies a plan and rests at its end."""
    cards = [manoeuvre(referee, deck, card) for card in planned]
    alt = f"A plane flies its plan: {words.listed(map(card_name, planned))}."
    table, plane = _room_for(referee, cards, alt, _WIDTH, _DEPTH, _START)
    stops = [plane.pose, *ghosts(plane.pose, cards)]
    pieces.draw(table, plane.at(stops[-1]))
    fly_plan(table, plane, cards)
    table.frame([plane.pose.offset(_DEPTH / 3), *stops], plane.length)
    return table


def _room_for(
    referee: Referee, cards: Sequence[Manoeuvre], alt: str, width: float, depth: float, start: float
) -> tuple[TableMap, Piece]:
    """An empty map, grown in proportion if the cards need more room, and a plane facing north."""
    plane = on_table.plane(referee, Side.ATTACKER, Pose(0, 0))
    xs, ys = zip((0, 0), *(pose.point for pose in ghosts(plane.pose, cards)), strict=True)
    margin = plane.length * 0.7
    south = max(start, margin - min(ys))
    scale = max(1, (south + max(ys) + margin) / depth, 2 * (max(map(abs, xs)) + margin) / width)
    table = TableMap(width * scale, depth * scale, "cm", alt)
    return table, plane.at(Pose(table.width / 2, south))


def draw_backs(table: TableMap, first: Point, count: int) -> None:
    """Damage cards, face down and fanned out in rows from the `first`. Each is a piece."""
    for number in range(count):
        row, place = divmod(number, _CARDS_ACROSS)
        x, y = at = Point(first.x + place * table.em * 1.3, first.y - row * table.em * 1.3)
        with table.piece(f"Card {number + 1}", at):
            for width, fill, line in ((0.95, CARD_STOCK, INK), (0.75, CARD_BACK, "")):
                east, north = width * table.em, (width + 0.4) * table.em
                table.pieces.area(box(x - east, y - north, x + east, y + north), fill, line, 0.5)
            table.pieces.disc(at, table.em * 0.4, "#d9b36a", sides=4)
