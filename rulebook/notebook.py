"""All that a chapter needs in order to show rules and demos."""

import sys

from rulebook.kit import guide
from rulebook.kit.controls import Choice, Number, RuleSwitch, Switch, Text
from rulebook.kit.demo import demo
from rulebook.kit.drills.drill import drill
from rulebook.kit.drills.question import Question
from rulebook.kit.reader import bring_to_life, edition
from rulebook.kit.result import Note, Result, Rows
from rulebook.kit.taps import Button, Buttons, Moves, Spot, Spots
from rulebook.kit.views.charts import Bars
from rulebook.kit.views.rules import rule

__all__ = [
    "Bars",
    "Button",
    "Buttons",
    "Choice",
    "Moves",
    "Note",
    "Number",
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
    "rule",
]

if sys.platform != "emscripten":  # A browser is given its guide ready made.
    from rulebook.survey import shipped_guide

    guide.fall_back_on(shipped_guide)

if "IPython" in sys.modules and (shell := sys.modules["IPython"].get_ipython()):
    from rulebook.jupyter.display import register

    register(shell)
