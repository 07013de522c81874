"""Filled Bokeh figures for a reader to add to, in the data's own units."""

from collections.abc import Mapping
from typing import Any

from bokeh.models import ColumnDataSource, NumeralTickFormatter, Range1d
from bokeh.plotting import figure

from airsim import BadInput, Odds
from airsim.simulate import Tally
from rulebook import displays
from rulebook.displays.rules import in_words
from rulebook.kit.drawing import BLUE, PAPER, Drawing
from rulebook.plots.figure import add_layers

_WIDTH = 480


def figure_of(thing: object) -> figure:
    if isinstance(thing, Odds):
        return _bar_chart(thing if all(map(_is_number, thing)) else in_words(thing))
    if isinstance(thing, Tally):
        results = thing.wins | {"draw": thing.draws}
        return _bar_chart({str(name): count / thing.games for name, count in results.items()})
    if drawing := thing if isinstance(thing, Drawing) else displays.drawing(thing):
        return _picture(drawing.still())
    raise BadInput(
        f"This {type(thing).__name__} has no picture. Try a set-up, a game, a deck or odds."
    )


def _is_number(outcome: object) -> bool:
    return type(outcome) in (int, float)


def _picture(drawing: Drawing) -> figure:
    """On a table's map, x and y are its own lengths from the south-west corner."""
    west, south, east, north = drawing.bounds
    plot = figure(
        x_range=Range1d(start=west, end=east),
        y_range=Range1d(start=south, end=north),
        frame_width=_WIDTH,
        frame_height=round(_WIDTH / drawing.aspect),
        x_axis_location=None,
        y_axis_location=None,
        background_fill_color=PAPER,
        tools="pan,wheel_zoom,reset,save",
    )
    plot.grid.visible = False
    columns = drawing.sources()
    scale = _WIDTH / (east - west)
    columns["labels"]["font"] = [f"{label.size * scale:.1f}px" for label in drawing.labels]
    add_layers(plot, columns)
    return plot


def _bar_chart(chances: Mapping[Any, Any]) -> figure:
    """A bar for each outcome. Numbers keep their place on the x axis, and y is the chance."""
    outcomes = list(chances)
    factors: dict[str, Any] = {} if all(map(_is_number, outcomes)) else {"x_range": outcomes}
    plot = figure(
        width=_WIDTH,
        height=300,
        toolbar_location=None,
        tools="hover",
        tooltips="@outcome: @chance{0.0%}",
        **factors,
    )
    source = ColumnDataSource({"outcome": outcomes, "chance": list(map(float, chances.values()))})
    plot.vbar("outcome", top="chance", width=0.8, color=BLUE, source=source)
    plot.yaxis.formatter = NumeralTickFormatter(format="0%")
    plot.xgrid.visible = False
    return plot
