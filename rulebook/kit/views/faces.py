"""A small drawing as the face of a button."""

from urllib.parse import quote

from rulebook.kit.drawing import Drawing, Mark
from rulebook.kit.html import Html, tag


def face_of(drawing: Drawing) -> str:
    """A CSS image of its areas and lines, for `Button(face=…)`. The button's label is its text."""
    west, south, east, north = drawing.bounds
    layers = (drawing.ground, drawing.pieces)
    svg = tag(
        "svg",
        (_path(mark) for layer in layers for mark in (*layer.areas, *layer.lines)),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{west:g} {-north:g} {east - west:g} {north - south:g}",
        stroke_linejoin="round",
    )
    return f"url('data:image/svg+xml,{quote(svg, safe=' =/,:')}')"


def _path(mark: Mark) -> Html:
    points = " ".join(f"{x:g},{0 - y:g}" for x, y in mark.points)
    return tag(
        "path",
        d=f"M{points}{'z' if mark.fill else ''}",
        fill=mark.fill or "none",
        stroke=mark.line or None,
        stroke_width=mark.width,
        vector_effect="non-scaling-stroke",
    )
