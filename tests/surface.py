"""The public surface as it stands. `python -m tests.surface` pins whatever is new in it."""

import importlib
import inspect
import io
import re
from contextlib import redirect_stdout, suppress
from enum import Enum
from inspect import Parameter
from pathlib import Path

import yaml

from airsim import Edition, Referee, catalogue
from airsim.game.registry import game_named, game_names
from rulebook.book import Book
from rulebook.cli import main
from rulebook.site.bridge import page_of
from tests import reference

PINNED = Path(__file__).with_name("surface.yaml")
HEADER = (
    "# What has been offered must stay. `python -m tests.surface` adds to this; never take away.\n"
)

MODULES = (*reference.MODULES, "rulebook.notebook")
DEMOS = """wings.setup wings.clouds wings.train wings.train-score wings.conference airwar.shot
    airwar.overspeed indochina.rocket-score bismarck.grade"""

_LITERAL = (bool, int, float, str)
_BY_PLACE = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_ANY_NUMBER = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def pinned():
    return yaml.load(PINNED.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


_PINNED_NAMES = pinned()["python"]


def names(book):
    """For each kind of thing, lists of names under headings."""
    return {
        "commands": dict(_commands()),
        "games": {
            name: [o.name for o in game_named(name).options(Referee())] for name in game_names()
        },
        "demos": dict(_demos(book)),
        "pages": _grouped(map(page_of, book.files), "/"),
        "rules": _grouped(catalogue.rule_ids(), "."),
        "python": dict(_attributes()),
    }


def signatures():
    return {name: written(thing) for name, thing in _callables()}


def written(function):
    """Its parameters, with no annotations, and `...` for any default that may change."""

    def bare(parameter):
        default = parameter.default
        is_kept = default is Parameter.empty or default == () or default is None
        is_kept = is_kept or (type(default) in _LITERAL and parameter.name != "colour")
        return parameter.replace(annotation=Parameter.empty, default=default if is_kept else ...)

    return str(inspect.Signature([*map(bare, reference.parameters(function))])).replace(
        "=Ellipsis", "=..."
    )


def breaks(old, new):
    """Each way in which a call that suited the old signature would fail, or mean something else."""
    before, after = (inspect.signature(eval(f"lambda {s[1:-1]}: 0")).parameters for s in (old, new))
    places = [name for name, parameter in after.items() if parameter.kind in _BY_PLACE]
    for place, (name, was) in enumerate(before.items()):
        if not (now := after.get(name)):
            yield f"{name} is gone"
        elif was.kind in _BY_PLACE and places[place : place + 1] != [name]:
            yield f"{name} has moved"
        elif now.kind != was.kind and (was.kind in _ANY_NUMBER or now.kind not in _BY_PLACE[1:]):
            yield f"{name} is passed another way"
        elif was.default not in (Parameter.empty, now.default):
            yield f"{name} has another default"
    takes_more = any(was.kind is Parameter.VAR_POSITIONAL for was in before.values())
    for name, now in after.items():
        is_needed = now.default is Parameter.empty and now.kind not in _ANY_NUMBER
        if name not in before and (is_needed or (takes_more and name in places)):
            yield f"{name} is in the way"


def _commands():
    def help_for(*command):
        with redirect_stdout(io.StringIO()) as text, suppress(SystemExit):
            main([*command, "--help"])
        return text.getvalue()

    listed = re.findall(r"^    ([a-z]+)\b", help_for().partition("commands:")[2], re.MULTILINE)
    for command in ([], *([name] for name in listed)):
        # Each argument, flag and job starts a line of the help.
        found = re.findall(r"^  ([\w-][^\s,]*)", help_for(*command), re.MULTILINE)
        yield " ".join(["rulebook", *command]), found


def _demos(book):
    for name in DEMOS.split():
        result = book.demo(name).run(Edition()).result
        yield f"{name} inputs", list(book.demo(name).own)
        yield f"{name} facts", list(result.facts)
        yield f"{name} odds", list(result.odds)


def _grouped(paths, separator):
    groups = {}
    for path in paths:
        heading, _, name = path.rpartition(separator)
        groups.setdefault(heading + separator, []).append(name)
    return groups


def _offered():
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            yield f"{module.__name__}.{name}", getattr(module, name)
    yield from ((f"airsim.wings.{kind.__name__}", kind) for kind in reference.RETURNED)


def _members(name, thing):
    """Those that the reference lists, and those pinned already. A chapter only makes the kit's."""
    if not (inspect.isclass(thing) and name.startswith("airsim")):
        return []
    ours = (kind for kind in thing.__mro__ if kind.__module__.startswith("airsim"))
    found = (member for kind in ours for member in (*vars(kind), *inspect.get_annotations(kind)))
    promised = {*reference.MEMBERS.get(thing, "").split(), *_PINNED_NAMES.get(name, ())}
    return sorted(promised.intersection(found))


def _attributes():
    yield from ((name, list(importlib.import_module(name).__all__)) for name in MODULES)
    for name, thing in _offered():
        if members := _members(name, thing):
            yield name, members


def _callables():
    for name, thing in _offered():
        with suppress(TypeError, ValueError):  # Not callable, or with a built-in's constructor.
            if not (inspect.isclass(thing) and issubclass(thing, (Enum, *reference.MADE_FOR_YOU))):
                inspect.signature(thing)
                yield name, thing
        for member in _members(name, thing):
            method = getattr(thing, member, None)
            if inspect.isfunction(method) or inspect.ismethod(method):
                yield f"{name}.{member}", method


def pin():
    kept = pinned()
    for kind, lists in names(Book.open()).items():
        for heading, found in lists.items():
            old = kept.setdefault(kind, {}).get(heading, [])
            kept[kind][heading] = list(dict.fromkeys([*old, *found]))
    for name, new in signatures().items():
        if not any(breaks(kept.setdefault("signatures", {}).get(name, new), new)):
            kept["signatures"][name] = new
    parts = (
        yaml.safe_dump(
            {kind: part}, default_flow_style=None if kind != "signatures" else False, width=90
        )
        for kind, part in kept.items()
    )
    PINNED.write_text("\n".join([HEADER, *parts]), encoding="utf-8")


if __name__ == "__main__":
    pin()
