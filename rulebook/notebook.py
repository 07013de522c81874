"""All that a chapter needs in order to show rules and demos."""

import sys

from rulebook.kit.charts import Bars
from rulebook.kit.controls import Choice, Number, RuleSwitch, Switch, Text
from rulebook.kit.demo import demo
from rulebook.kit.drill import drill
from rulebook.kit.question import Question
from rulebook.kit.reader import bring_to_life, edition
from rulebook.kit.result import Note, Result, Rows
from rulebook.kit.rules import rule
from rulebook.kit.taps import Button, Buttons, Moves, Spot, Spots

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

if "IPython" in sys.modules and (shell := sys.modules["IPython"].get_ipython()):
    from rulebook.jupyter.display import register

    register(shell)
