"""The API's two pages, made from the docstrings. `python -m tests.reference` writes them again."""

import importlib
import inspect
import re
from enum import Enum
from pathlib import Path

from airsim import Edition, Odds, Referee, Session, wings
from airsim.simulate import Tally
from airsim.wings.game.real_table import TableGame
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.scoring import Score
from airsim.wings.setup.set_up import SetUp
from rulebook.notebook import figure

DOCS = Path(__file__).parents[1] / "docs"
CORE = ("airsim", "airsim.simulate")
SYSTEMS = tuple(
    f"airsim.{name}"
    for name in ("wings", "wings.missions", "pbem", "airwar", "indochina", "bismarck")
)
MODULES = (*CORE, *SYSTEMS)
# What a scenario gives back, which nobody has to import.
RETURNED = (Scenario, SetUp, TableGame, Score)
MADE_FOR_YOU = (Session, Tally, *RETURNED)
MEMBERS = {
    Edition: "changed from_file rule rules",
    Odds: "chance map mean to_frame",
    Referee: "rule call pick aside",
    Session: """start deciding prompt act undo watch with_bots seen_by view lines events frame
        outcome""",
    Tally: "wins draws points interval to_frame",
    Scenario: "set_up at_table score game",
    SetUp: "seen_by",
    TableGame: "after events score",
    Score: "to_frame",
}

_HEAD = """\
# The Python API

What you can use in a blank notebook, or in a program. These names keep working from one release to
the next. The [cookbook](../notebooks/cookbook/wings-tour.ipynb) puts them to work.

This page is made from the docstrings by `python -m tests.reference`, and its examples run as tests.
They assume `from airsim import *`. `help(name)` says more about any entry.
"""
_RULES_HEAD = """\
# Each system's rules, as functions

An index to the rules that the chapters call. Read [the API](api.md) first. This page is made and
tested in the same way.
"""


def parameters(function):
    """But for `printing`, which only saved games give."""
    return [p for p in inspect.signature(function).parameters.values() if p.name != "printing"]


def offered(module):
    """A module's public things by name, but for other modules."""
    found = {name: getattr(module, name) for name in module.__all__}
    return {name: thing for name, thing in found.items() if not inspect.ismodule(thing)}


def pages():
    return {DOCS / "api.md": _core(), DOCS / "api-rules.md": _rules()}


def _core():
    parts = [_HEAD]
    for module in map(importlib.import_module, CORE):
        things = offered(module)
        kinds = [thing for thing in things.values() if thing in MEMBERS]
        parts += [f"## {module.__name__}\n", _prose(module)]
        parts.append(_table({name: one for name, one in things.items() if one not in kinds}))
        parts += map(_class, kinds)
    parts += ["## airsim.wings\n", _table({"scenario": wings.scenario}), *map(_class, RETURNED)]
    parts.append("Its other names, and the other systems', are [rules](api-rules.md).\n")
    parts += ["## rulebook.notebook\n", f"### {_call('figure', figure)}\n", _prose(figure)]
    parts.append("Its other names are for [writing a chapter](writing-a-chapter.md).\n")
    return "\n".join(parts)


def _rules():
    modules = map(importlib.import_module, SYSTEMS)
    parts = (f"## {one.__name__}\n\n{_prose(one)}\n{_table(offered(one))}" for one in modules)
    return "\n".join((_RULES_HEAD, *parts))


def _class(kind):
    members = _table({f".{name}": getattr(kind, name) for name in MEMBERS[kind].split()})
    return f"### {_call(kind.__name__, kind)}\n\n{_prose(kind)}\n{members}"


def _prose(thing):
    examples = r"(?m)^>>> .*(\n.+)*"
    return re.sub(examples, "```pycon\n\\g<0>\n\n```", inspect.getdoc(thing)) + "\n"


def _table(things):
    rows = (f"| {_call(name, thing)} | {_summary(thing)} |\n" for name, thing in things.items())
    return f"| Name | What it is |\n|---|---|\n{''.join(rows)}"


def _summary(thing):
    """The whole docstring, as one line."""
    text = inspect.getdoc(thing) or ""
    assert text, f"{thing} needs a docstring."
    return " ".join(text.split())


def _call(name, thing):
    is_bare = inspect.isclass(thing) and issubclass(thing, (Enum, Exception, *MADE_FOR_YOU))
    if is_bare or not callable(thing):
        return f"`{name}`"
    written = []
    for p in (p for p in parameters(thing) if p.name != "self"):
        stars = {p.VAR_POSITIONAL: "*", p.VAR_KEYWORD: "**"}.get(p.kind, "")
        is_plain = p.default == () or type(p.default) in (bool, int, str, type(None))
        default = "" if p.default is p.empty else f"={p.default!r}" if is_plain else "=…"
        if p.kind is p.KEYWORD_ONLY and not any(part.startswith("*") for part in written):
            written.append("*")
        written.append(f"{stars}{p.name}{default}")
    return f"`{name}({', '.join(written)})`"


if __name__ == "__main__":
    for file, text in pages().items():
        file.write_text(text, encoding="utf-8")
