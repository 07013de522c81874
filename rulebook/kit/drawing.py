"""A picture as plain marks, from which both the Bokeh plot and the SVG still are made."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

Points = Iterable[tuple[float, float]]
Align = Literal["left", "center", "right"]
Columns = dict[str, list[object]]

INK, FAINT, PAPER = "#2b2a26", "#66625a", "#f7f3e8"
RED, BLUE, GREEN, AMBER = "#b3261e", "#1c4f91", "#1d6b3a", "#b26a00"
FONT = "Helvetica, Arial, sans-serif"
# Text of this share of a picture's width is 12 px on a phone.
_TEXT_SHARE = 1 / 29
_CLEAR = "#00000000"


def tint(colour: str, opacity: float) -> str:
    return f"{colour[:7]}{round(opacity * 255):02x}"


@dataclass(frozen=True)
class Mark:
    """An area if it has a `fill`, and otherwise a line. `width` is in screen pixels."""

    points: tuple[tuple[float, float], ...]
    fill: str = ""
    line: str = ""
    width: float = 1
    is_dashed: bool = False


@dataclass(frozen=True)
class Label:
    x: float
    y: float
    text: str
    size: float
    colour: str
    align: Align
    is_bold: bool
    angle: float


class Layer:
    """Marks that are drawn together: first every area, then every line."""

    def __init__(self) -> None:
        self.areas: list[Mark] = []
        self.lines: list[Mark] = []

    def area(
        self, points: Points, fill: str, line: str = "", width: float = 1, *, dashed: bool = False
    ) -> None:
        self.areas.append(Mark(_rounded(points), fill, line, width, dashed))

    def line(self, points: Points, colour: str, width: float = 1, *, dashed: bool = False) -> None:
        self.lines.append(Mark(_rounded(points), "", colour, width, dashed))

    def disc(
        self, centre: tuple[float, float], radius: float, fill: str, line: str = "", sides: int = 16
    ) -> None:
        self.area(circle(centre, radius, sides), fill, line)


class Drawing:
    """Drawn to one scale, with y upward. `alt` says in words what it shows."""

    def __init__(self, west: float, south: float, east: float, north: float, alt: str) -> None:
        self.bounds = (round(west, 2), round(south, 2), round(east, 2), round(north, 2))
        self.alt = alt
        self.ground, self.pieces = Layer(), Layer()
        self.labels: list[Label] = []
        self.tips: list[tuple[Mark, str]] = []
        self.em = (east - west) * _TEXT_SHARE

    @property
    def description(self) -> str:
        """All that a screen reader is told."""
        return self.alt

    @property
    def aspect(self) -> float:
        west, south, east, north = self.bounds
        return round((east - west) / (north - south), 4)

    def label(
        self,
        at: tuple[float, float],
        text: str,
        colour: str = INK,
        *,
        size: float = 1,
        align: Align = "center",
        bold: bool = False,
        angle: float = 0,
    ) -> None:
        """`size` is in ems, and `angle` in degrees anticlockwise."""
        ((x, y),) = _rounded([at])
        self.labels.append(Label(x, y, text, round(size * self.em, 2), colour, align, bold, angle))

    def tip(self, outline: Points, text: str) -> None:
        """What to say when the pointer is over this area."""
        self.tips.append((Mark(_rounded(outline)), text))

    def as_data(self) -> dict[str, object]:
        return {"bounds": self.bounds, "alt": self.description, "sources": self.sources()}

    def sources(self) -> dict[str, Columns]:
        """The columns of each of the Bokeh figure's data sources."""
        return {
            "ground_areas": _columns(self.ground.areas),
            "ground_lines": _columns(self.ground.lines),
            "piece_areas": _columns(self.pieces.areas),
            "piece_lines": _columns(self.pieces.lines),
            "tips": _columns([mark for mark, _ in self.tips]) | {"tip": [t for _, t in self.tips]},
            "labels": _label_columns(self.labels),
        }


def circle(
    centre: tuple[float, float], radius: float, sides: int = 48
) -> list[tuple[float, float]]:
    x, y = centre
    angles = (math.tau * side / sides for side in range(sides))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def box(west: float, south: float, east: float, north: float) -> list[tuple[float, float]]:
    return [(west, south), (east, south), (east, north), (west, north)]


def _rounded(points: Points) -> tuple[tuple[float, float], ...]:
    # Twice, so that a last-bit difference between platforms cannot tip a half.
    return tuple((round(round(x, 6), 2) + 0.0, round(round(y, 6), 2) + 0.0) for x, y in points)


def _columns(marks: list[Mark]) -> Columns:
    return {
        "xs": [[x for x, _ in mark.points] for mark in marks],
        "ys": [[y for _, y in mark.points] for mark in marks],
        "fill": [mark.fill or _CLEAR for mark in marks],
        "line": [mark.line or _CLEAR for mark in marks],
        "width": [mark.width for mark in marks],
        "dash": ["dashed" if mark.is_dashed else "solid" for mark in marks],
    }


def _label_columns(labels: list[Label]) -> Columns:
    columns: Columns = {
        name: [getattr(label, name) for label in labels]
        for name in ("x", "y", "text", "size", "colour", "align")
    }
    return columns | {
        "style": ["bold" if label.is_bold else "normal" for label in labels],
        "angle": [round(math.radians(label.angle), 4) for label in labels],
    }
