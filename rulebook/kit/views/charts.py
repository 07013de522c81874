"""Charts, drawn with the same marks as a map."""

import math
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from rulebook.kit import wording
from rulebook.kit.drawing import BLUE, FAINT, INK, Drawing, box, tint

_WIDTH, _HEIGHT = 100, 42
_MARGIN, _FLOOR, _TALLEST = 3, 7, 22


class Bars(Drawing):
    """The chance of each outcome, with the one that `came_up` picked out."""

    def __init__(
        self, title: str, odds: Mapping[Any, Fraction], came_up: object = None, colour: str = BLUE
    ) -> None:
        chances = (f"{wording.shown(k)}: {wording.percent(p)}" for k, p in odds.items())
        super().__init__(0, 0, _WIDTH, _HEIGHT, f"{title}. {', '.join(chances)}.")
        self.label((_MARGIN, _HEIGHT - 4), title, align="left", bold=True, size=1.1)
        pitch = min((_WIDTH - 2 * _MARGIN) / len(odds), 22)
        start = (_WIDTH - pitch * len(odds)) / 2
        longest = max(len(wording.shown(outcome)) for outcome in odds)
        every = math.ceil((longest * 0.56 + 0.2) * self.em / pitch)
        for place, (outcome, chance) in enumerate(odds.items()):
            west = start + place * pitch
            middle, name = west + pitch / 2, wording.shown(outcome)
            top = _FLOOR + max(0.3, _TALLEST * float(chance / (max(odds.values()) or 1)))
            is_marked = outcome == came_up
            fill = colour if is_marked or came_up is None else tint(colour, 0.35)
            self.pieces.area(box(west + pitch * 0.1, _FLOOR, west + pitch * 0.9, top), fill)
            self.tip(
                box(west, 0, west + pitch, _HEIGHT),
                f"{name}: {wording.odds_of(chance)} (exactly {wording.fraction(chance)})",
            )
            if place % every == 0:
                self.label((middle, _FLOOR - 3.2), name, bold=is_marked)
            if is_marked or pitch > 2.2 * self.em:
                ink = INK if is_marked else FAINT
                self.label((middle, top + 2.2), wording.percent(chance), ink, size=0.9)
        self.pieces.line([(_MARGIN, _FLOOR), (_WIDTH - _MARGIN, _FLOOR)], FAINT)
