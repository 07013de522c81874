"""A drawing as pixels, for a link's preview. Dashed lines come out solid."""

from functools import cache

from PIL import Image, ImageDraw, ImageFont

from rulebook.kit.drawing import PAPER, Drawing

_ANCHORS = {"left": "lm", "center": "mm", "right": "rm"}
# It is drawn this much larger and shrunk, for smooth edges.
_OVERSIZE = 2
_font = cache(ImageFont.load_default)


def image(drawing: Drawing, width: int, height: int) -> Image.Image:
    """As large as fits in that many pixels."""
    drawing = drawing.still()
    west, south, east, north = drawing.bounds
    scale = _OVERSIZE * min(width / (east - west), height / (north - south))
    whole = Image.new("RGB", (int((east - west) * scale), int((north - south) * scale)), PAPER)
    pen = ImageDraw.Draw(whole, "RGBA")

    def pixel(x: float, y: float) -> tuple[float, float]:
        return (x - west) * scale, (north - y) * scale

    for layer in (drawing.ground, drawing.pieces):
        for mark in (mark for mark in (*layer.areas, *layer.lines) if len(mark.points) > 1):
            points = [pixel(*point) for point in mark.points]
            if mark.fill:
                pen.polygon(points, mark.fill)
                points.append(points[0])
            if mark.line:
                pen.line(points, mark.line, round(mark.width * _OVERSIZE))
    for label in (label for label in drawing.labels if not label.angle):
        font = _font(max(round(label.size * scale), 1))
        pen.text(pixel(label.x, label.y), label.text, label.colour, font, _ANCHORS[label.align])
    return whole.reduce(_OVERSIZE)
