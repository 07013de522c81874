"""The book teaches the public API, uses nothing else, and keeps its cells short."""

import ast
import inspect
import re
from importlib import import_module
from pathlib import Path

import pytest

from airsim import Edition, catalogue
from rulebook.book import Book
from rulebook.chapter import Chapter
from rulebook.site.pyodide.engine import check_imports

SYSTEMS = (*catalogue.systems(), "missions")
PUBLIC = {
    "airsim",
    "airsim.simulate",
    *(f"airsim.{system}" for system in catalogue.systems()),
    "airsim.wings.missions",
    "rulebook.notebook",
    "rulebook.pages",
    *(f"rulebook.show.{system}" for system in SYSTEMS),
}
MOST_MODULES, LONGEST_CELL = 20, 20


def reached(code):
    """The full path of each thing of ours that some code imports, or takes from an import."""
    nodes, bound = list(ast.walk(code)), {}
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            bound |= {a.asname or a.name: f"{node.module}.{a.name}" for a in node.names}
        elif isinstance(node, ast.Import):
            bound |= {a.asname or a.name: a.name for a in node.names}
    paths = set(bound.values())
    for node in (node for node in nodes if isinstance(node, ast.Attribute)):
        first, _, rest = ast.unparse(node).partition(".")
        if first in bound and rest.replace(".", "").isidentifier():
            paths.add(f"{bound[first]}.{rest}")
    return {path for path in paths if path.partition(".")[0] in ("airsim", "rulebook")}


def is_public(path):
    """Is it a public module, or within a name that one offers?"""
    homes = [module for module in PUBLIC if path.startswith(f"{module}.")]
    if path in PUBLIC or not homes:
        return path in PUBLIC
    home = max(homes, key=len)
    return path.removeprefix(f"{home}.").partition(".")[0] in import_module(home).__all__


def test_there_are_few_public_modules():
    assert len(PUBLIC) <= MOST_MODULES


@pytest.mark.parametrize("path", Book.open().files)
def test_a_notebook_uses_only_public_names(book, path):
    code = ast.Module([line for cell in book.chapters[path].cells for line in cell.code.body], [])
    assert sorted(name for name in reached(code) if not is_public(name)) == []


@pytest.mark.parametrize(
    ("code", "private"),
    [
        ("from airsim import wings as w; w.Side.ATTACKER; w.missions", []),
        ("from airsim.wings.basics import crew", ["airsim.wings.basics.crew"]),
        ("from airsim import wings; wings.basics", ["airsim.wings.basics"]),
        ("import airsim; airsim.words", ["airsim.words"]),
        ("from rulebook import kit", ["rulebook.kit"]),
        ("from rulebook.show import wings as show; show.firing", ["rulebook.show.wings.firing"]),
    ],
)
def test_a_private_name_is_found_however_it_is_reached(code, private):
    assert [name for name in reached(ast.parse(code)) if not is_public(name)] == private


@pytest.mark.parametrize("name", sorted(PUBLIC - {"airsim"}))
def test_a_public_module_has_all_that_it_offers_and_offers_no_whole_module(name):
    module = import_module(name)
    assert len(set(module.__all__)) == len(module.__all__)
    offered = {each: getattr(module, each) for each in module.__all__}
    whole = {thing.__name__ for thing in offered.values() if inspect.ismodule(thing)}
    assert whole <= PUBLIC


def chapter_of(code):
    cell = {"cell_type": "code", "source": code, "metadata": {}}
    chapter = Chapter("ours.ipynb", {"cells": [cell]})
    check_imports(chapter)
    return chapter


def test_the_manuals_example_hands_a_shot_to_show():
    manual = (Path(__file__).parents[2] / "docs" / "writing-a-chapter.md").read_text("utf-8")
    (code,) = (c for c in re.findall("(?s)```python\n(.*?)```", manual) if "club.shot" in c)
    shot = chapter_of(code).demo("club.shot")
    assert shot.run(Edition(), {"target": "26,18"}).result.facts == {"cards": 2}


def test_a_clubs_chapter_may_still_reach_into_the_engine_and_the_pictures():
    code = """
import icepool
from airsim.wings.basics.aircraft import aircraft
from rulebook.notebook import Result, demo
from rulebook.pictures.wings.close_ups import arcs_map

@demo("club.arcs")
def arcs(referee):
    return Result(arcs_map(referee, aircraft(referee, "Camel")), ruling="Its guns.")
"""
    (picture,) = chapter_of(code).demo("club.arcs").run(Edition()).result.drawings
    assert "Sopwith Camel" in picture.description


def test_nine_code_cells_in_ten_are_short(book):
    cells = [cell for path in book.files for cell in book.chapters[path].cells]
    code = [cell for cell in cells if cell.kind == "code"]
    long = [cell.place for cell in code if len(cell.source.splitlines()) > LONGEST_CELL]
    assert 10 * len(long) <= len(code), long
