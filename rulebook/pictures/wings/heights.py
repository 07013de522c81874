"""Altitude, seen from the side."""

from collections.abc import Sequence

from airsim import Point, Referee, words
from airsim.wings.basics.altitude import Height
from airsim.wings.setup.pieces import Piece
from rulebook.kit.drawing import AMBER, FAINT, GREEN, INK, RED, Drawing, box, tint
from rulebook.pictures.wings.pieces import colour_of

_WIDTH, _WEST = 100, 15
_FLOOR, _TOP = 20, 62
_FEWEST_LEVELS, _CARDS_SHOWN = 3, 9
# A shot from the side: what it has room for, the shooter's place, and units to a centimetre.
LEVELS, DISTANCES = (1, 5), (4, 24)
_PEG, _SCALE, _TAIL = _WEST + 8, 2.6, 5.4
# A biplane flying east, as (ahead, up).
_BIPLANE = (
    ((5, 0.9), (5, -0.7), (2, -1), (-5, 0), (-5.4, 2.4), (-4.2, 2.4), (-3.2, 0.8)),
    box(0.4, 2.3, 4.2, 2.9),
    box(1.2, 0.8, 1.5, 2.3),
    box(3.2, 0.8, 3.5, 2.3),
    ((2.2, -1), (2.6, -2.4), (3.4, -2.4), (3.6, -0.8)),
    box(5.3, -2, 5.6, 2.2),
)


class _SideView(Drawing):
    """The sky between two levels. Captions may go below it, down to `south`."""

    def __init__(self, low: int, high: int, alt: str, south: float = 0) -> None:
        super().__init__(0, south, _WIDTH, _TOP + 6, alt)
        self.low, self.high = low, max(high, low + _FEWEST_LEVELS)
        self.ground.area(box(_WEST, _FLOOR - 4, _WIDTH, _TOP + 6), "#dfebf5")
        if not low:
            self.ground.area(box(_WEST, _FLOOR - 4, _WIDTH, _FLOOR), "#a9b87f")
        for level in range(low, self.high + 1):
            y = self.y_of(level)
            self.ground.line([(_WEST, y), (_WIDTH, y)], tint(FAINT, 0.4))
            name = f"Level {level}" if level else "Ground"
            self.label((_WEST - 1, y), name, FAINT, size=0.85, align="right")

    def y_of(self, level: float) -> float:
        return _FLOOR + (_TOP - _FLOOR) * (level - self.low) / (self.high - self.low)

    def biplane(self, name: str, at: Point, colour: str) -> None:
        with self.piece(name, at):
            for part in _BIPLANE:
                self.pieces.area([(at.x + ahead, at.y + up) for ahead, up in part], colour)


def climb_profile(
    heights: Sequence[Height], cards: Sequence[str], rate: int, ceiling: int, *, is_whole: bool
) -> Drawing:
    """The height before and after each card. A counter is part of a level.

    A flight that `is_whole` is flown from its start. Any other shows its end, and flies one card.
    """
    room = len(cards) if is_whole else _CARDS_SHOWN
    heights, cards = heights[-room - 1 :], cards[-room:]
    alt = f"From the side: the plane flies from {heights[0]} to {heights[-1]}."
    view = _SideView(max(0, min(heights).level - 1), max(heights).level + 1, alt, south=-3)
    pitch = (_WIDTH - _WEST - 10) / room
    path = [
        Point(_WEST + 3 + place * pitch, view.y_of(height.level + height.counters / rate))
        for place, height in enumerate(heights)
    ]
    if ceiling <= view.high:
        y = view.y_of(ceiling)
        view.ground.line([(_WEST, y), (_WIDTH, y)], AMBER, 2, dashed=True)
        view.label((_WEST + 1, y + 2.5), "Ceiling", AMBER, align="left", bold=True)
    view.ground.line(path, RED, 2)
    for card, point in zip(cards, path[1:], strict=True):
        view.pieces.disc(point, 0.7, RED, sides=8)
        name = words.capitalised(card.replace("-", " "))
        view.label((point.x, _FLOOR - 5), name, size=0.9, align="right", angle=90)
    view.biplane("Plane", path[-1], RED)
    view.move("Plane", *(path if is_whole else path[-2:]))
    return view


def levels_view(referee: Referee, shooter: Piece, target: Piece, distance: float) -> Drawing:
    """How far the shooter's guns reach on each level. The target's base starts `distance` away."""
    mine, theirs = shooter.altitude or 0, target.altitude or 0
    alt = f"From the side: a shooter at level {mine} and a target at level {theirs}."
    view = _SideView(*LEVELS, alt, south=_FLOOR - 6)
    usual = referee.rule("wings.basics.range")
    between = referee.rule("wings.basics.altitude-fire")
    far, near = usual.count("long_cards"), usual.count("short_cards")
    short, long = usual.length("short"), usual.length("long")
    for level in range(max(1, view.low), view.high + 1):
        bands = [(0.0, short, near), (short, long, far)]
        if level != mine:
            is_reached = abs(level - mine) <= between.count("levels")
            bands = [(0.0, between.length("reach"), far)] if is_reached else []
        for start, end, cards in bands:
            west, east = (min(_WIDTH, _PEG + reach * _SCALE) for reach in (start, end))
            y = view.y_of(level)
            view.ground.area(box(west, y - 5, east, y + 4), tint(GREEN, 0.15 * cards), "#ffffff")
            view.label(((west + east) / 2, y - 3), words.amount(cards, "card"), INK, size=0.85)
    view.biplane(shooter.name, Point(_PEG, view.y_of(mine)), colour_of(shooter.side))
    at = Point(_PEG + distance * _SCALE + _TAIL, view.y_of(theirs))
    view.biplane(target.name, at, colour_of(target.side))
    view.grip(target.name, live=True)
    return view


def level_and_distance(at: Point) -> tuple[int, int]:
    """What a target's place in a `levels_view` stands for, within `LEVELS` and `DISTANCES`."""
    (low, high), (nearest, furthest) = LEVELS, DISTANCES
    level = round(low + (at.y - _FLOOR) * (high - low) / (_TOP - _FLOOR))
    distance = round((at.x - _TAIL - _PEG) / _SCALE)
    return min(max(level, low), high), min(max(distance, nearest), furthest)
