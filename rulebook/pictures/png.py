"""A drawing as a PNG, for mail programs, which show no SVG. It needs no imaging library.

Labels are left out unless they are written in `LETTERS`.
"""

import math
import struct
import zlib
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from rulebook.kit.drawing import PAPER, Drawing, Label, Mark, box

# Each is three dots across and five down, a row to an octal digit.
LETTERS = {
    "0": "75557",
    "1": "26227",
    "2": "71747",
    "3": "71717",
    "4": "55711",
    "5": "74717",
    "6": "74757",
    "7": "71122",
    "8": "75757",
    "9": "75717",
    "L": "44447",
    " ": "00000",
}
_SCREEN_WIDTH = 600
_ALIGNMENT = {"left": 0, "center": 0.5, "right": 1}

Pixels = Sequence[tuple[float, float]]


def png(drawing: Drawing, width: int = 1200) -> bytes:
    drawing = drawing.still()
    canvas = _Canvas(drawing, width)
    for layer in (drawing.ground, drawing.pieces):
        for mark in (*layer.areas, *layer.lines):
            canvas.draw(mark)
    for label in drawing.labels:
        if set(label.text) <= set(LETTERS):
            canvas.write(label)
    return canvas.encoded()


class _Canvas:
    def __init__(self, drawing: Drawing, width: int) -> None:
        self.west, _, east, self.north = drawing.bounds
        self.width, self.height = width, round(width / drawing.aspect)
        self.scale = width / (east - self.west)
        self.planes = [bytearray([level]) * (width * self.height) for level in _rgba(PAPER)[:3]]

    def draw(self, mark: Mark) -> None:
        points = [self._pixel(*point) for point in mark.points]
        if mark.fill:
            self._fill(points, mark.fill)
        half = mark.width * self.width / _SCREEN_WIDTH / 2
        path = [*points, points[0]] if mark.fill else points
        for (x, y), (to_x, to_y) in pairwise(path if mark.line else ()):
            length = math.hypot(to_x - x, to_y - y) or 1
            dx, dy = (to_y - y) * half / length, (x - to_x) * half / length
            corners = [(x + dx, y + dy), (to_x + dx, to_y + dy), (to_x - dx, to_y - dy)]
            self._fill([*corners, (x - dx, y - dy)], mark.line)

    def write(self, label: Label) -> None:
        dot = max(1, round(label.size * self.scale / 7))
        x, y = self._pixel(label.x, label.y)
        left = round(x - (4 * len(label.text) - 1) * dot * _ALIGNMENT[label.align])
        for place, letter in enumerate(label.text):
            for row, dots in enumerate(LETTERS[letter]):
                for column in (n for n in range(3) if int(dots) & 4 >> n):
                    west, top = left + (4 * place + column) * dot, round(y + (row - 2.5) * dot)
                    self._fill(box(west, top, west + dot, top + dot), label.colour)

    def encoded(self) -> bytes:
        pixels, stride = bytearray(3 * self.width * self.height), 3 * self.width
        for channel, plane in enumerate(self.planes):
            pixels[channel::3] = plane
        rows = (b"\0" + pixels[start : start + stride] for start in range(0, len(pixels), stride))
        header = struct.pack(">2I5B", self.width, self.height, 8, 2, 0, 0, 0)
        chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(b"".join(rows)), b"IEND")
        return b"\x89PNG\r\n\x1a\n" + b"".join(
            struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
            for chunk in chunks
        )

    def _pixel(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.west) * self.scale, (self.north - y) * self.scale

    def _fill(self, points: Pixels, colour: str) -> None:
        crossings: dict[int, list[int]] = {}
        for (x, y), (to_x, to_y) in pairwise([*points, points[0]]):
            for row in range(max(0, round(min(y, to_y))), min(self.height, round(max(y, to_y)))):
                at = x + (to_x - x) * min(1, max(0, (row + 0.5 - y) / (to_y - y)))
                crossings.setdefault(row, []).append(min(self.width, max(0, round(at))))
        for row, xs in crossings.items():
            xs.sort()
            for start, end in zip(xs[::2], xs[1::2], strict=False):
                span = slice(row * self.width + start, row * self.width + end)
                for plane, blend in zip(self.planes, _blends(colour), strict=True):
                    plane[span] = plane[span].translate(blend)


def _rgba(colour: str) -> bytes:
    return bytes.fromhex(colour[1:].ljust(8, "f"))


@cache
def _blends(colour: str) -> tuple[bytes, ...]:
    """For each channel, what this colour makes of every level that it may be painted over."""
    *levels, alpha = _rgba(colour)
    return tuple(
        bytes((level * alpha + under * (255 - alpha)) // 255 for under in range(256))
        for level in levels
    )
