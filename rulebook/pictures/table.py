"""A games table from above: to scale, with rulers down its edges and labels that keep apart."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from airsim import Point, Pose, words
from airsim.geometry import Arc, Segment, Shape
from rulebook.kit.drawing import FAINT, INK, Drawing, Points, box, tint

_FIELDS = ("#c9d3a4", "#d2d8ab", "#c2cf9f", "#d8d7ab", "#ccd6a9")
_HEDGE = "#b4c08e"
_FIELDS_ACROSS = 4
# West, south, east and north, in ems: without captions on the edges, and with them.
_MARGINS = ((1.7, 1.6, 0.8, 0.8), (2.9, 3.1, 1.5, 1.7))
_LETTER = 0.58  # of an em, on average
_TICK_STEPS = (1, 2, 5, 10, 15, 20, 30, 50, 100)
_COMPASS = (
    "north",
    "north-east",
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
)

Bounds = tuple[float, float, float, float]


class TableMap(Drawing):
    """`edges` captions the north and south edges. Draw the pieces first, then `name` them."""

    zooms = True

    def __init__(
        self,
        width: float,
        depth: float,
        unit: str,
        alt: str,
        edges: Mapping[str, str] | None = None,
    ) -> None:
        west, south, east, north = (ems * width / 25 for ems in _MARGINS[bool(edges)])
        super().__init__(-west, -south, width + east, depth + north, alt)
        self.width, self.depth, self.unit = width, depth, unit
        self._within: Bounds = (0, 0, width, depth)
        self._taken: list[Bounds] = []
        self._named: list[str] = []
        self._measured: list[str] = []
        self._countryside()
        self._rulers()
        if edges:
            self.label((width / 2, depth + self.em * 0.9), edges["north"], bold=True)
            self.label((width / 2, -self.em * 2.25), edges["south"], bold=True)
            self.label((width + self.em * 0.8, depth / 2), "East", FAINT, angle=-90)
            self.label((-self.em * 2.25, depth / 2), "West", FAINT, angle=90)

    @property
    def description(self) -> str:
        """What it is, where each named thing lies, and what each ruler reads."""
        places = self._named and f"Across and up from the bottom left: {'; '.join(self._named)}."
        rulers = self._measured and f"The ruler reads {words.listed(self._measured)}."
        return " ".join(told for told in (self.alt, places, rulers) if told)

    @contextmanager
    def step(self, caption: str, *, stays: bool = False, seconds: float = 0) -> Iterator[None]:
        """What passes with the step takes no room from later labels, and is not described."""
        before = self._taken[:], self._named[:], self._measured[:]
        with super().step(caption, stays=stays, seconds=seconds):
            yield
        if not stays:
            self._taken, self._named, self._measured = before

    def crop(self, points: Points, margin: float, least: float) -> None:
        """Show only a square round these, at `least` so wide. Call it before drawing any piece."""
        xs, ys = zip(*points, strict=True)
        half = max(least / 2, *((max(way) - min(way)) / 2 + margin for way in (xs, ys)))
        x, y = ((max(way) + min(way)) / 2 for way in (xs, ys))
        cropped = Drawing(x - half, y - half, x + half, y + half, self.alt)
        self.bounds, self.em, self.labels = cropped.bounds, cropped.em, []
        self._within = self.bounds

    def reserve(self, outline: Points) -> None:
        """Keep labels off this."""
        xs, ys = zip(*outline, strict=True)
        self._taken.append((min(xs), min(ys), max(xs), max(ys)))

    def name(self, at: Point | Pose, text: str, colour: str = INK, clear: float = 0) -> None:
        """Label a spot from at least `clear` away, and mention it. It goes with a piece there."""
        self.mention(at, text)
        with self.piece(self.scene.role.piece or self.scene.piece_at(at)):
            self._tag(Point(at.x, at.y), text, colour, clear)

    def mention(self, at: Point | Pose, text: str) -> None:
        """Put something in the description, with its heading if it has one."""
        facing = f", facing {_compass(at.heading)}" if isinstance(at, Pose) else ""
        x, y = (round(round(measure, 6)) for measure in (at.x, at.y))
        self._named.append(f"{text} at {x}, {y}{facing}")

    def zone(self, outline: Points, colour: str) -> None:
        """Shade a stretch of the table."""
        self.ground.area(outline, tint(colour, 0.16), tint(colour, 0.6), dashed=True)

    def arc(self, arc: Arc, colour: str, rings: Iterable[float] = ()) -> None:
        """A field of fire, with a ring at each range that matters."""
        apex = [arc.pose.point] if arc.spread < 360 else []
        self.ground.area([*apex, *_rim(arc, arc.reach)], tint(colour, 0.17), tint(colour, 0.7))
        length = words.amount(round(arc.reach, 1), self.unit)
        self.mention(arc.pose, f"an arc {arc.spread:.0f}° wide and {length} long")
        for reach in rings:
            self.ground.line(_rim(arc, reach), tint(colour, 0.7), dashed=True)

    def ruler(self, line: Segment, colour: str = INK) -> None:
        self.pieces.line(line, colour, 2.5)
        self._measured.append(length := words.amount(round(line.length, 1), self.unit))
        self._tag(line.start.toward(line.end, 0.5), length, colour, self.em / 3)

    def arrow(self, path: Iterable[Point], colour: str, *, dashed: bool = False) -> None:
        *_, before, tip = points = list(path)
        head, size = Pose(*tip, before.bearing_to(tip)), self.em * 0.55
        self.pieces.line(points, colour, 2, dashed=dashed)
        self.pieces.area([tip, head.offset(-size, size / 2), head.offset(-size, -size / 2)], colour)

    def cross(self, at: Point, colour: str = INK) -> None:
        for heading in (45, 135):
            arm = Pose(*at, heading)
            self.pieces.line([arm.offset(self.em / 2), arm.offset(-self.em / 2)], colour, 2)

    def _tag(self, at: Point, text: str, colour: str, clear: float) -> None:
        """Put a label as near to a spot as there is room."""
        half = Point((len(text) * _LETTER / 2 + 0.2) * self.em * 0.9, 0.55 * self.em)
        spot = self._roomiest(self._spots_round(at, half, clear), half)
        self._taken.append(tag := _around(spot, half))
        gap = at.distance_to(spot)
        with self.pinned(at.toward(spot, clear / gap)):
            if gap > clear + half.x + self.em:
                self.ground.line([at, spot], tint(colour, 0.6))
            self.pieces.area(box(*tag), "#ffffffd0")
            self.label(spot, text, colour, size=0.9, bold=True)

    def _countryside(self) -> None:
        across = _FIELDS_ACROSS
        along = max(1, round(across * self.depth / self.width))

        def corner(column: int, row: int) -> Point:
            x = column + (((column * 7 + row * 3) % 5 - 2) / 8 if 0 < column < across else 0)
            y = row + (((column * 3 + row * 4) % 5 - 2) / 8 if 0 < row < along else 0)
            return Point(x * self.width / across, y * self.depth / along)

        for column in range(across):
            for row in range(along):
                corners = (corner(column + x, row + y) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1)))
                crop = _FIELDS[(column * 2 + row * 3) % len(_FIELDS)]
                self.ground.area(corners, crop, _HEDGE, 1.5)
        outline = box(0, 0, self.width, self.depth)
        self.ground.line([*outline, outline[0]], "#6b5d3e", 3)

    def _rulers(self) -> None:
        step = next((step for step in _TICK_STEPS if self.width / step <= 7), _TICK_STEPS[-1])
        tick = self.em * 0.3
        for x in range(step, int(self.width) + 1, step):
            self.ground.line([(x, 0), (x, -tick)], FAINT)
            self.label((x, -self.em * 0.95), str(x), FAINT, size=0.85)
        for y in range(step, int(self.depth) + 1, step):
            self.ground.line([(0, y), (-tick, y)], FAINT)
            self.label((-tick * 1.4, y), str(y), FAINT, size=0.85, align="right")
        self.label((0, -self.em * 0.95), words.amount(0, self.unit), FAINT, size=0.85)

    def _spots_round(self, at: Point, half: Point, clear: float) -> Iterator[Point]:
        for further in range(4):
            for bearing in (90, 270, 180, 0, 135, 225, 45, 315):
                x, y = Pose(0, 0, bearing).offset(1)
                gap = clear + further * self.em
                yield Point(at.x + x * (gap + half.x), at.y + y * (gap + half.y))

    def _roomiest(self, spots: Iterable[Point], half: Point) -> Point:
        crowding = {}
        for spot in spots:
            crowding[spot] = self._crowding(_around(spot, half))
            if not crowding[spot]:
                break
        return min(crowding, key=crowding.__getitem__)

    def _crowding(self, label: Bounds) -> float:
        """How much of a label would be hidden, or off the table."""
        outside = _shared(label, label) - _shared(label, self._within)
        return round(math.fsum([3 * outside, *(_shared(label, other) for other in self._taken)]), 3)


def placed(pose: Pose, outline: Points, length: float, width: float) -> list[tuple[float, float]]:
    """An outline given as (ahead, right) in shares of a piece's length and width, on the table."""
    # Not `Pose.offset`, whose rounding is slow and is done again when the outline is drawn.
    sin, cos = math.sin(math.radians(pose.heading)), math.cos(math.radians(pose.heading))
    sized = ((ahead * length, right * width) for ahead, right in outline)
    return [(pose.x + a * sin + r * cos, pose.y + a * cos - r * sin) for a, r in sized]


def mirrored(half: Sequence[tuple[float, float]]) -> Points:
    """A whole outline for `placed`, from its right half."""
    return [*half, *((ahead, -right) for ahead, right in half[::-1])]


def outline_of(shape: Shape) -> list[Point]:
    """A shape's corners as a closed line."""
    return [*shape.corners, shape.corners[0]]


def _compass(heading: float) -> str:
    return _COMPASS[round(heading / 45) % len(_COMPASS)]


def _rim(arc: Arc, reach: float) -> list[Point]:
    steps = math.ceil(arc.spread / 6)
    turns = (arc.spread * (step / steps - 0.5) for step in range(steps + 1))
    return [arc.pose.moved(turn=turn).offset(reach) for turn in turns]


def _around(centre: Point, half: Point) -> Bounds:
    return centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y


def _shared(one: Bounds, other: Bounds) -> float:
    if one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1] or other[3] <= one[1]:
        return 0
    across = min(one[2], other[2]) - max(one[0], other[0])
    along = min(one[3], other[3]) - max(one[1], other[1])
    return across * along
