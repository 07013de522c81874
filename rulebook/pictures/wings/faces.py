"""The faces of the cards: a manoeuvre deck or a damage deck, spread out on the table."""

import math
import textwrap
from collections.abc import Mapping, Sequence

from airsim import Point, Pose, Referee, words
from airsim.wings.basics.damage import DamageCard, Special
from airsim.wings.basics.flying import arrow_path
from airsim.wings.basics.manoeuvres import Card, Deck, Manoeuvre
from airsim.wings.setup import pieces
from airsim.wings.setup.table import Side
from rulebook.kit.drawing import BLUE, FAINT, RED, Drawing, box
from rulebook.kit.views.symbols import SYMBOLS
from rulebook.pictures.wings.cards import STEEP, card_name

_WIDTH, _TITLE = 100, 8
_CARD_WIDTH, _CAPTION = 13, 9
# Drawing units to a centimetre of arrow.
_SCALE = 1.9


class _Spread(Drawing):
    """Blank cards in rows, each with its caption and copies. `centres` is where to draw a face."""

    def __init__(
        self, title: str, cards: Sequence[tuple[str, int]], across: int, height: float
    ) -> None:
        pitch = Point(_WIDTH / across, height + _CAPTION)
        top = math.ceil(len(cards) / across) * pitch.y
        listed = words.listed(f"{copies} of {name}" for name, copies in cards)
        super().__init__(0, 0, _WIDTH, top + _TITLE, f"{title}: {listed}.")
        self.label((3, top + _TITLE / 2), title, align="left", bold=True)
        self.centres = []
        for place, (name, copies) in enumerate(cards):
            row, column = divmod(place, across)
            x, north = (column + 0.5) * pitch.x, top - row * pitch.y
            west, east, south = x - _CARD_WIDTH / 2, x + _CARD_WIDTH / 2, north - height
            self.ground.area(box(west, south, east, north), "#ffffff", FAINT)
            self.label((east - 0.5, south + 2), f"×{copies}", FAINT, size=0.8, align="right")
            for line, text in enumerate(textwrap.wrap(name, 10)):
                self.label((x, south - 2.2 - line * 3.2), text, size=0.85)
            self.centres.append(Point(x, north - height / 2))


def manoeuvre_faces(referee: Referee, deck: Deck) -> Drawing:
    captions = [(card_name(card.card), card.copies) for card in deck.manoeuvres]
    title = f"Manoeuvre deck {deck.letter} ({STEEP} is steep)"
    spread = _Spread(title, captions, across=6, height=18)
    plane = pieces.plane(referee, Side.ATTACKER, Pose(0, 0))
    for card, centre in zip(deck.manoeuvres, spread.centres, strict=True):
        _draw_arrow(spread, plane, card, centre)
    return spread


def manoeuvre_face(card: Manoeuvre) -> Drawing:
    """One card, with its name beside it."""
    name = card_name(card.card)
    face = Drawing(0, 0, _WIDTH * 0.6, 22, f"The manoeuvre card {name}.")
    face.ground.area(box(2, 2, 2 + _CARD_WIDTH, 20), "#ffffff", FAINT)
    face.label((_CARD_WIDTH + 6, 11), name, size=1.4, align="left", bold=True)
    plane = pieces.plane(Referee(), Side.ATTACKER, Pose(0, 0))
    _draw_arrow(face, plane, card, Point(2 + _CARD_WIDTH / 2, 11))
    return face


def _draw_arrow(drawing: Drawing, plane: pieces.Piece, card: Manoeuvre, centre: Point) -> None:
    start = Point(centre.x - card.arrow.right * _SCALE / 2, centre.y - 5)
    path = [
        Point(start.x + x * _SCALE, start.y + (y - plane.length / 2) * _SCALE)
        for x, y in arrow_path(plane, card)
    ]
    tip = Pose(*path[-1], card.arrow.turn)
    colour = RED if card.card is Card.IMMELMANN else BLUE
    drawing.pieces.line(path, colour, 2)
    drawing.pieces.area([tip.offset(1.6), tip.offset(-0.8, 1.4), tip.offset(-0.8, -1.4)], colour)
    if card.is_steep:
        drawing.label((centre.x - 4.2, centre.y - 7), STEEP, size=0.9)


def damage_faces(letter: str, deck: Mapping[str, int]) -> Drawing:
    cards = [(DamageCard.from_name(name), copies) for name, copies in deck.items() if copies]
    captions = [(words.capitalised(card.special or ""), copies) for card, copies in cards]
    spread = _Spread(f"Damage deck {letter}", captions, across=6, height=17)
    faces = (f"{copies} of “{name}”" for name, copies in deck.items() if copies)
    spread.alt = f"Damage deck {letter}: {words.listed(faces)}."
    for (card, _), centre in zip(cards, spread.centres, strict=True):
        x, y = centre
        if card.special is Special.EXPLOSION:
            spread.pieces.area(SYMBOLS[card.special].at((x, y + 1.5), 10), RED)
        elif card.special:
            symbol = SYMBOLS[card.special]
            spread.label((x, y + 5), str(card.points), size=1.6, bold=True)
            spread.pieces.area(symbol.at((x, y - 1.3), 6), symbol.colour)
        else:
            spread.label((x, y + 1.5), str(card.points), size=2.4, bold=True)
    return spread
