"""A plane's cards, flown step by step while the plane itself stays where the reader put it."""

from collections.abc import Callable, Sequence

from airsim.wings.basics.flying import arrow_path, ghosts
from airsim.wings.basics.manoeuvres import Manoeuvre
from airsim.wings.setup.pieces import Piece
from rulebook.kit.views.scene import Effect
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings import pieces
from rulebook.pictures.wings.cards import card_name
from rulebook.pictures.wings.flights import fly_card

# The copy of the plane that does the flying.
COPY = "In flight"


def fly_copy(
    table: TableMap,
    plane: Piece,
    cards: Sequence[Manoeuvre],
    ending: str = "",
    effect: Effect = "fade",
    *,
    remarks: Sequence[str] = (),
    mark: Callable[[int, Piece], None] | None = None,
) -> None:
    """A step for each card, which leaves its arrow and a ghost, and one in which the copy goes.

    `remarks` go in the cards' captions. `mark` draws more on each ghost, given its number from 1.
    """
    stops = [plane, *map(plane.at, ghosts(plane.pose, cards))]
    for stop in stops:
        table.reserve(stop.base.corners)
    if not cards:
        return
    with table.piece(COPY, stops[-1].pose):
        pieces.plane(table, stops[-1])
    for n, card in enumerate(cards):
        caption = ": ".join(filter(None, (card_name(card.card), *remarks[n : n + 1])))
        with table.step(caption, stays=True):
            after = fly_card(table, stops[n], card, COPY)
            pieces.plane(table, after, is_ghost=True)
            table.arrow(arrow_path(stops[n], card), pieces.colour_of(plane.side))
            if mark:
                mark(n + 1, after)
    with table.step(ending, seconds=0 if ending else 0.3):
        table.leave(COPY, effect)
