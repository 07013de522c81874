"""All that a chapter needs in order to show rules and demos, and `figure` for your own plots."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from airsim.display import offer_only_all
from rulebook.kit import guide
from rulebook.kit.controls import Choice, Number, RuleSwitch, Switch, Text
from rulebook.kit.demo import demo
from rulebook.kit.drills.drill import drill
from rulebook.kit.drills.question import Question
from rulebook.kit.play.game import play
from rulebook.kit.reader import bring_to_life, edition
from rulebook.kit.result import Note, Result, Rows
from rulebook.kit.taps import Button, Buttons, Moves, Position, Spot, Spots
from rulebook.kit.views.charts import Bars
from rulebook.kit.views.rules import rule

if TYPE_CHECKING:
    from bokeh import plotting

__all__ = [
    "Bars",
    "Button",
    "Buttons",
    "Choice",
    "Moves",
    "Note",
    "Number",
    "Position",
    "Question",
    "Result",
    "Rows",
    "RuleSwitch",
    "Spot",
    "Spots",
    "Switch",
    "Text",
    "bring_to_life",
    "demo",
    "drill",
    "edition",
    "figure",
    "play",
    "rule",
]
offer_only_all(globals())


def figure(thing: object) -> plotting.figure:
    """A filled Bokeh figure of odds, a tally, or anything whose display has a picture.

    Add to it as to any other, and pass it to `bokeh.io.show`. On a table, x and y are the
    table's own lengths from its south-west corner. Raises `BadInput` if there is nothing to draw.

    >>> plot = figure(wings.scenario("dawn-patrol").set_up(Referee(seed=3)))
    >>> centre = plot.scatter([45], [45], size=12, color="black")
    """
    from rulebook.displays.figures import figure_of  # Bokeh is slow to load, and not on the site.

    return figure_of(thing)


if sys.platform != "emscripten":  # A browser is given its guide ready made.
    from rulebook.survey import shipped_guide

    guide.fall_back_on(shipped_guide)

if "IPython" in sys.modules and (shell := sys.modules["IPython"].get_ipython()):
    from rulebook.jupyter.display import register

    register(shell)
