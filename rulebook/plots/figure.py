"""The one Bokeh figure that shows any drawing. An update changes only its data and its ranges."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from bokeh.core.property.vectorization import field, value
from bokeh.embed import json_item
from bokeh.models import ColumnDataSource, HoverTool, Plot, Range1d
from bokeh.models.glyphs import MultiLine, Patches, Text

from rulebook.kit.drawing import FONT, Columns, Drawing

BOKEH_JS = files("bokeh") / "server" / "static" / "js" / "bokeh.min.js"


@cache
def blank() -> dict[str, Any]:
    """The figure with nothing in it, as BokehJS reads it."""
    return dict(json_item(empty_plot()))


def empty_plot() -> Plot:
    # Axes would skew the scale, and a pan tool would stop a finger scrolling the page.
    plot = Plot(
        x_range=Range1d(),
        y_range=Range1d(),
        sizing_mode="stretch_both",
        min_border=0,
        toolbar_location=None,
        outline_line_color=None,
        background_fill_color=None,  # Its box is the colour of paper already.
        border_fill_color=None,
    )
    empty = Drawing(0, 0, 1, 1, "").sources()
    empty["labels"]["font"] = []  # The page works sizes out in pixels, for the width that it has.
    add_layers(plot, empty)
    return plot


def add_layers(plot: Plot, columns: Mapping[str, Columns]) -> None:
    """The glyphs for a drawing's sources, whose labels must have a `font` column."""
    sources = {name: ColumnDataSource(dict(data), name=name) for name, data in columns.items()}
    outline: dict[str, Any] = {
        "line_color": field("line"),
        "line_width": field("width"),
        "line_dash": field("dash"),
        "line_join": "round",
    }
    for layer in ("ground", "piece"):
        plot.add_glyph(sources[f"{layer}_areas"], Patches(fill_color=field("fill"), **outline))
        plot.add_glyph(sources[f"{layer}_lines"], MultiLine(**outline))
    plot.add_glyph(sources["labels"], _text())
    tips = plot.add_glyph(sources["tips"], Patches(fill_alpha=0, line_alpha=0))
    plot.add_tools(
        HoverTool(
            renderers=[tips], tooltips="@tip", point_policy="follow_mouse", attachment="vertical"
        )
    )


def _text() -> Text:
    return Text(
        angle=field("angle"),
        text_color=field("colour"),
        text_font=value(FONT),
        text_font_size=field("font"),
        text_font_style=field("style"),
        text_align=field("align"),
        text_baseline="middle",
    )
