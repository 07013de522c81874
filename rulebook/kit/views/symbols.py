"""The symbols on damage cards. Each is one outline in a square of 100, with y downward."""

import math
from dataclasses import dataclass

Outline = tuple[tuple[float, float], ...]


@dataclass(frozen=True)
class Symbol:
    outline: Outline
    colour: str

    def at(self, centre: tuple[float, float], size: float) -> list[tuple[float, float]]:
        """The outline for a drawing, where y is upward."""
        east, north = centre
        return [
            (east + (x - 50) * size / 100, north - (y - 50) * size / 100) for x, y in self.outline
        ]


def _wheel(*radii: float, times: int) -> Outline:
    """A rim that goes through these radii, so many times round."""
    step = math.tau / (len(radii) * times)
    return tuple(
        (round(50 + radius * math.sin(n * step)), round(50 - radius * math.cos(n * step)))
        for n, radius in enumerate(radii * times)
    )


_FLAME = (
    (50, 0), (68, 22), (70, 42), (80, 30), (90, 58), (86, 80), (70, 96), (58, 100), (66, 82),
    (50, 56), (34, 82), (42, 100), (26, 94), (12, 76), (12, 56), (26, 30), (34, 44), (46, 24),
)  # fmt: skip
_CLOUD = (
    (16, 84), (3, 74), (1, 60), (9, 49), (20, 46), (22, 30), (34, 18), (50, 16), (63, 24),
    (68, 36), (80, 35), (90, 43), (91, 54), (99, 63), (98, 76), (86, 84),
)  # fmt: skip
_CARTRIDGE = (
    (50, 0), (59, 12), (62, 30), (62, 36), (69, 44), (69, 85), (63, 88), (72, 92), (72, 100),
    (28, 100), (28, 92), (37, 88), (31, 85), (31, 44), (38, 36), (38, 30), (41, 12),
)  # fmt: skip
_TO_THE_LEFT = (
    (0, 36), (38, 2), (38, 23), (64, 25), (84, 38), (94, 60), (94, 98), (68, 98), (68, 64),
    (58, 51), (38, 49), (38, 70),
)  # fmt: skip
_CROSS = (
    (34, 4), (66, 4), (66, 34), (96, 34), (96, 66), (66, 66), (66, 96), (34, 96), (34, 66),
    (4, 66), (4, 34), (34, 34),
)  # fmt: skip

SYMBOLS = {
    "fire": Symbol(_FLAME, "#e2590b"),
    "smoke": Symbol(_CLOUD, "#63666b"),
    "red jam": Symbol(_CARTRIDGE, "#b3261e"),
    "green jam": Symbol(_CARTRIDGE, "#1d6b3a"),
    "left rudder": Symbol(_TO_THE_LEFT, "#1c4f91"),
    "right rudder": Symbol(tuple((100 - x, y) for x, y in _TO_THE_LEFT), "#1c4f91"),
    "engine": Symbol(_wheel(49, 49, 33, 33, times=8), "#33363b"),
    "crew": Symbol(_CROSS, "#b3261e"),
    "explosion": Symbol(_wheel(50, 22, 38, 20, times=6), "#d2400a"),
}
