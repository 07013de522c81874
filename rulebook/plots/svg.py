"""A drawing as SVG."""

import base64

from rulebook.kit.drawing import DASH, FONT, PAPER, Drawing, Label, Mark
from rulebook.kit.html import Html, tag

_ANCHORS = {"left": "start", "center": "middle", "right": "end"}
_WIDTH = 420
_STYLE = (
    "path{vector-effect:non-scaling-stroke;stroke-linejoin:round}text{dominant-baseline:central}"
)


def svg(drawing: Drawing) -> Html:
    drawing = drawing.still()
    west, south, east, north = drawing.bounds
    layers = (drawing.ground, drawing.pieces)
    return tag(
        "svg",
        tag("style", _STYLE),
        (_path(mark) for layer in layers for mark in (*layer.areas, *layer.lines)),
        map(_text, drawing.labels),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{west:g} {-north:g} {east - west:g} {north - south:g}",
        width=_WIDTH,
        height=round(_WIDTH / drawing.aspect),
        font_family=FONT,
        style=f"background:{PAPER}",
    )


def image(drawing: Drawing) -> Html:
    """As an <img>, since JupyterLab hides inline SVG in a notebook that it does not yet trust."""
    data = base64.b64encode(svg(drawing).encode()).decode()
    return tag("img", alt=drawing.description, src=f"data:image/svg+xml;base64,{data}")


def _path(mark: Mark) -> Html:
    points = " ".join(f"{x:g},{0 - y:g}" for x, y in mark.points)
    return tag(
        "path",
        d=f"M{points}{'z' if mark.fill else ''}",
        fill=mark.fill or "none",
        stroke=mark.line or None,
        stroke_width=mark.width if mark.line and mark.width != 1 else None,
        stroke_dasharray=DASH if mark.is_dashed else None,
    )


def _text(label: Label) -> Html:
    x, y = f"{label.x:g}", f"{0 - label.y:g}"
    return tag(
        "text",
        label.text,
        x=x,
        y=y,
        font_size=label.size,
        fill=label.colour,
        text_anchor=_ANCHORS[label.align],
        font_weight="bold" if label.is_bold else None,
        transform=f"rotate({-label.angle:g} {x} {y})" if label.angle else None,
    )
