"""Cards, dealt face down and turned up."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

from airsim import Point, Pose, Referee, words
from airsim.bismarck.bombing import BombResult
from airsim.bismarck.cards import Border, deck
from rulebook.kit.drawing import AMBER, BLUE, FAINT, INK, RED, Drawing, Layer, circle, tint
from rulebook.kit.views.faces import face_of
from rulebook.pictures import gunfire

# Of a picture 100 wide: a card's place, a card's half-size, and a title.
_ACROSS, _WIDE, _TALL, _HALF, _HEAD = 5, 19.6, 26, Point(9, 12), 7
_BORDERS = {Border.RED: RED, Border.BLUE: BLUE, Border.WHITE: "#d5d0c2"}
_BACK, _STOCK = "#31485c", "#fffaf0"
BLASTS = {BombResult.HIT: 0.6, BombResult.DIRECT: 0.85, BombResult.VITAL: 1.15}
# The line that each manoeuvre flies, from -1 to 1 each way.
_CURVES: dict[str, Sequence[tuple[float, float]]] = {
    "Tight Turn": [(-0.7, -1), *(Pose(0, 0.2, a).offset(0.7) for a in range(-90, 121, 30))],
    "Half Loop": [(-1, -0.7), *(Pose(0.2, 0, a).offset(0.7) for a in range(180, -31, -30))],
    "Scissors": [(-0.7, -1), (0.7, -0.45), (-0.7, 0.1), (0.5, 0.6)],
    "Barrel Roll": [Pose(a / 540 - 0.8, 0, a + 180).offset(0.45) for a in range(0, 781, 30)],
    "Vertical Roll": [Pose(0, a / 540 - 0.8, 270 - a).offset(0.45) for a in range(-60, 901, 30)],
}  # fmt: skip
_WEAVE = [(-0.6, -1), (-0.5, -0.4), (-0.1, -0.1), (0.3, 0.1), (0.5, 0.6)]


class CardFace(NamedTuple):
    name: str
    border: str


def action_cards(referee: Referee, names: Iterable[str]) -> list[CardFace]:
    return [CardFace(name, _BORDERS[deck(referee)[name].border]) for name in names]


def bomb_cards(marks: Iterable[BombResult]) -> list[CardFace]:
    return [CardFace(mark, AMBER if mark in BLASTS else _BORDERS[Border.WHITE]) for mark in marks]


def border_card(border: Border) -> CardFace:
    """A card of which only the edge matters."""
    return CardFace(border.title(), _BORDERS[border])


def depth_of(hand: Sequence[CardFace]) -> float:
    return _TALL * max(1, math.ceil(len(hand) / _ACROSS))


def deal(table: Drawing, hand: Sequence[CardFace], top: float, owner: str) -> list[str]:
    """Lay a hand out below `top`, face up. Gives each card's piece, for `turning_up`."""
    cards = []
    for place, face in enumerate(hand):
        row, column = divmod(place, _ACROSS)
        spare = _ACROSS - min(len(hand), _ACROSS)
        at = Point(1 + (column + 0.5 + spare / 2) * _WIDE, top - (row + 0.5) * _TALL)
        with table.piece(f"{owner}: {face.name}", at) as name:
            _draw_face(table, face, at)
        cards.append(name)
    return cards


@contextmanager
def turning_up(table: Drawing, cards: Sequence[str], caption: str) -> Iterator[None]:
    """A step in which these cards, which lay face down, are turned. More may be drawn in it."""
    backs = []
    for card in cards:
        at = table.scene.poses[card].point
        with table.piece(f"{card}, face down", at) as back:
            table.pieces.area(_outline(at, 0), _STOCK, FAINT)
            table.pieces.area(_outline(at, 1), _BACK)
            table.pieces.area(gunfire.star(at, 4.5, 5), tint(_STOCK, 0.8))
        backs.append(back)
    with table.step(caption, stays=True, seconds=0.6):
        for card, back in zip(cards, backs, strict=True):
            table.leave(back, "flip")
            table.enter(card, "flip")
        yield


def laid_out(hands: Mapping[str, Sequence[CardFace]], *, turns_up: bool = False) -> Drawing:
    """Each hand under its title."""
    depths = [_HEAD + depth_of(hand) for hand in hands.values()]
    alt = " ".join(f"{who}: {words.listed(n for n, _ in hand)}." for who, hand in hands.items())
    table, top = Drawing(0, -sum(depths), 100, 0, alt), 0.0
    for (title, hand), depth in zip(hands.items(), depths, strict=True):
        table.label((50, top - 3.5), title, bold=True)
        if not hand:
            table.label((50, top - _HEAD - _TALL / 2), "No cards", FAINT)
        cards = deal(table, hand, top - _HEAD, title)
        if turns_up:
            with turning_up(table, cards, title):
                pass
        top -= depth
    return table


@cache
def button_face(name: str) -> str:
    """The emblem of a card, for a button."""
    picture = Drawing(-1.5, -1.5, 1.5, 1.5, "")
    _draw_emblem(picture.pieces, name, Point(0, 0), 1)
    return face_of(picture)


def _outline(at: Point, inset: float) -> list[Point]:
    """With rounded corners."""
    radius, corners = 1.8 - inset, ((1, 1), (1, -1), (-1, -1), (-1, 1))
    return [
        Pose(at.x + x * (_HALF.x - 1.8), at.y + y * (_HALF.y - 1.8), 90 * n + turn).offset(radius)
        for n, (x, y) in enumerate(corners)
        for turn in (0, 45, 90)
    ]


def _draw_face(table: Drawing, face: CardFace, at: Point) -> None:
    table.pieces.area(_outline(at, 0), face.border, FAINT)
    table.pieces.area(_outline(at, 1), _STOCK)
    _draw_emblem(table.pieces, face.name, Point(at.x, at.y + 4), 5)
    lines = face.name.split(maxsplit=1)
    for number, line in enumerate(lines):
        y = at.y - 6.3 + 1.9 * (len(lines) - 1) - 3.8 * number
        table.label((at.x, y), line, size=min(0.95, 7.6 / len(line)), bold=True)


def _draw_emblem(layer: Layer, name: str, at: Point, size: float) -> None:
    def line(points: Iterable[tuple[float, float]], colour: str) -> list[Point]:
        layer.line(path := [Point(at.x + x * size, at.y + y * size) for x, y in points], colour, 2)
        return path

    def ring(radius: float, colour: str) -> None:
        line([*circle((0, 0), radius, 16), (radius, 0)], colour)

    if name.startswith("IMS"):
        ring(0.7, RED)
        line([(-1, 0), (1, 0)], RED)
        line([(0, -1), (0, 1)], RED)
    elif name.startswith("OotS"):
        layer.area(gunfire.star(at, 1.15 * size, 12), AMBER)
        layer.disc(at, 0.55 * size, "#ffd23f", AMBER)
    elif name in BLASTS:
        gunfire.flash(layer, at, BLASTS[BombResult(name)] * size)
    elif name == BombResult.MISS:
        ring(0.3, tint(BLUE, 0.7))
        ring(0.75, tint(BLUE, 0.35))
    elif name == "Ace Pilot" or name.lower() in list(Border):
        layer.area(gunfire.star(at, size, 5), _BACK)
    else:
        *_, before, last = line(_CURVES.get(name, _WEAVE), INK)
        tip = Pose(*last, before.bearing_to(last))
        layer.area([tip.offset(size / 2), *(tip.offset(0, s * size / 3) for s in (-1, 1))], INK)
