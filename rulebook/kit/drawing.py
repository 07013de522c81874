"""A picture as plain marks, from which both the Bokeh plot and the SVG still are made."""

from __future__ import annotations

import copy
import math
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import Literal

from rulebook.kit.taps import IN_HAND, ITEM
from rulebook.kit.views.scene import (
    Effect,
    Grip,
    MarkRole,
    Place,
    SceneStep,
    Staging,
    as_pose,
    poses_along,
    rounded,
)

Points = Iterable[tuple[float, float]]
Align = Literal["left", "center", "right"]
Columns = dict[str, list[object]]

INK, FAINT, PAPER = "#2b2a26", "#66625a", "#f7f3e8"
RED, BLUE, GREEN, AMBER = "#b3261e", "#1c4f91", "#1d6b3a", "#b26a00"
FONT = "Helvetica, Arial, sans-serif"
DASH = "6"  # In pixels. Bokeh's own "dashed" is finer, and would not match the still.
# Text of this share of a picture's width is 12 px on a phone.
_TEXT_SHARE = 1 / 29
_CLEAR = "#00000000"
_SCENERY = MarkRole()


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
    role: MarkRole = _SCENERY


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
    role: MarkRole = _SCENERY


class Layer:
    """Marks that are drawn together: first every area, then every line."""

    def __init__(self, scene: Staging) -> None:
        self._scene = scene
        self.areas: list[Mark] = []
        self.lines: list[Mark] = []

    def area(
        self, points: Points, fill: str, line: str = "", width: float = 1, *, dashed: bool = False
    ) -> None:
        self.areas.append(Mark(_rounded(points), fill, line, width, dashed, self._scene.role))

    def line(self, points: Points, colour: str, width: float = 1, *, dashed: bool = False) -> None:
        self.lines.append(Mark(_rounded(points), "", colour, width, dashed, self._scene.role))

    def disc(
        self, centre: tuple[float, float], radius: float, fill: str, line: str = "", sides: int = 16
    ) -> None:
        self.area(circle(centre, radius, sides), fill, line)


class Drawing:
    """Drawn to one scale, with y upward. `alt` says in words what it shows.

    Draw it as it is at rest. `piece`, `step`, `move` and `frame` then make it a scene.
    """

    # Whether the reader may zoom in, as on a map. One with a `frame` always can be.
    zooms = False

    def __init__(self, west: float, south: float, east: float, north: float, alt: str) -> None:
        self.bounds = (round(west, 2), round(south, 2), round(east, 2), round(north, 2))
        self.alt = alt
        self.scene = Staging()
        self.ground, self.pieces = Layer(self.scene), Layer(self.scene)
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
        height = round(size * self.em, 2)
        self.labels.append(Label(x, y, text, height, colour, align, bold, angle, self.scene.role))

    def tip(self, outline: Points, text: str) -> None:
        """What to say when the pointer is over this area."""
        self.tips.append((Mark(_rounded(outline)), text))

    @contextmanager
    def piece(self, name: str, at: Place | None = None) -> Iterator[str]:
        """What is drawn inside moves as one. Without `at`, it is added to a piece drawn before.

        Yields the name, which is numbered if a piece elsewhere has it.
        """
        name = name if at is None else self.scene.add(name, at)
        with self._drawing_as(self.scene.role._replace(piece=name)):
            yield name

    def pinned(self, at: tuple[float, float]) -> AbstractContextManager[None]:
        """What is drawn inside keeps upright and keeps its size on screen, as a name tag does."""
        return self._drawing_as(self.scene.role._replace(pin=_rounded([at])[0]))

    @contextmanager
    def step(self, caption: str, *, stays: bool = False, seconds: float = 0) -> Iterator[None]:
        """The next step on the way to the scene at rest.

        What is drawn inside shows in this step alone or, if it `stays`, from this step on.
        Without `seconds`, it lasts long enough to read its caption.
        """
        self.scene.steps.append(SceneStep(caption, seconds))
        with self._drawing_as(self.scene.role._replace(step=len(self.scene.steps), stays=stays)):
            yield

    def move(self, piece: str, *path: Place) -> None:
        """The piece goes along these poses and points, from the first to the last."""
        heading = self.scene.poses[piece].heading
        self.scene.current_step().paths.setdefault(piece, []).extend(poses_along(path, heading))

    def enter(self, piece: str, effect: Effect = "fade") -> None:
        """The piece is not seen until this step."""
        self.scene.current_step().entering[piece] = effect

    def leave(self, piece: str, effect: Effect = "fade") -> None:
        """The piece goes in this step, so it is not in the still."""
        self.scene.current_step().leaving[piece] = effect

    def frame(self, places: Iterable[Place], margin: float = 0) -> None:
        """The camera keeps these in view: in this step or, outside any, at rest."""
        framed = (self.scene.current_step() if self.scene.role.step else self.scene).framed
        for x, y in (as_pose(place).point for place in places):
            framed += (x - margin, y - margin), (x + margin, y + margin)

    def grip(self, piece: str, *, turns: bool = False, live: bool = False) -> None:
        """Let the reader drag a piece. The demo's `Tap` is told where it was `Dropped`.

        If `live`, it is told all along the way. A piece at a `Spot` or `Position` needs no grip.
        """
        address = ITEM + piece
        self.scene.grips[piece] = Grip(piece, address, turns, IN_HAND + address if live else "")

    def still(self) -> Drawing:
        """Without what only its steps show."""
        if not self.scene.steps:
            return self
        still, is_kept = copy.copy(self), self.scene.is_at_rest
        still.ground, still.pieces = Layer(self.scene), Layer(self.scene)
        for layer, whole in ((still.ground, self.ground), (still.pieces, self.pieces)):
            layer.areas = [mark for mark in whole.areas if is_kept(mark.role)]
            layer.lines = [mark for mark in whole.lines if is_kept(mark.role)]
        still.labels = [label for label in self.labels if is_kept(label.role)]
        return still

    def as_data(self) -> dict[str, object]:
        """For the page's script. `cast` gives each row of each source its place in `roles`."""
        roles: dict[MarkRole, int] = {_SCENERY: 0}
        rows: dict[str, Iterable[Mark | Label]] = {**self._marks(), "labels": self.labels}
        cast = {
            name: [roles.setdefault(row.role, len(roles)) for row in source]
            for name, source in rows.items()
        }
        whole = {"bounds": self.bounds, "alt": self.description, "sources": self.sources()}
        zooms = self.zooms or any([self.scene.framed, *(step.framed for step in self.scene.steps)])
        return whole | {"roles": list(roles), "cast": cast, "zooms": zooms} | self.scene.as_data()

    def sources(self) -> dict[str, Columns]:
        """The columns of each of the Bokeh figure's data sources."""
        return {name: _columns(marks) for name, marks in self._marks().items()} | {
            "tips": _columns([mark for mark, _ in self.tips]) | {"tip": [t for _, t in self.tips]},
            "labels": _label_columns(self.labels),
        }

    def _marks(self) -> dict[str, list[Mark]]:
        return {
            "ground_areas": self.ground.areas,
            "ground_lines": self.ground.lines,
            "piece_areas": self.pieces.areas,
            "piece_lines": self.pieces.lines,
        }

    @contextmanager
    def _drawing_as(self, role: MarkRole) -> Iterator[None]:
        before, self.scene.role = self.scene.role, role
        yield
        self.scene.role = before


def circle(
    centre: tuple[float, float], radius: float, sides: int = 48
) -> list[tuple[float, float]]:
    x, y = centre
    angles = (math.tau * side / sides for side in range(sides))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def box(west: float, south: float, east: float, north: float) -> list[tuple[float, float]]:
    return [(west, south), (east, south), (east, north), (west, north)]


def _rounded(points: Points) -> tuple[tuple[float, float], ...]:
    return tuple([(rounded(x), rounded(y)) for x, y in points])


def _columns(marks: list[Mark]) -> Columns:
    return {
        "xs": [[x for x, _ in mark.points] for mark in marks],
        "ys": [[y for _, y in mark.points] for mark in marks],
        "fill": [mark.fill or _CLEAR for mark in marks],
        "line": [mark.line or _CLEAR for mark in marks],
        "width": [mark.width for mark in marks],
        "dash": [DASH if mark.is_dashed else "solid" for mark in marks],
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
