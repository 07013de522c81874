"""All that a browser may need of ours: the engine, the kit, and each chapter's code."""

import ast
import json
import re
import sys
from collections.abc import Iterator
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path

from airsim import BadInput, catalogue
from airsim.formats import yaml_text
from rulebook.chapter import Chapter, Json
from rulebook.kit.guide import Guide
from rulebook.site import bridge
from rulebook.site.pages import Pages
from rulebook.site.pyodide import parts

# What is Wings of War's, in a folder that is not named for it.
_FOR_WINGS = re.compile(
    r"show/missions|tools/designer|tonight/table_pages|tools/club_scenarios(?!/(__init__|kept)\.)"
)
_LEXICON = "airsim/wings/look-up.yaml"
_IN_THE_BROWSER = (
    "airsim",
    "icepool",
    "segno",
    "yaml",
    "rulebook.chapter",
    "rulebook.kit",
    "rulebook.notebook",
    "rulebook.pages",
    "rulebook.pictures",
    "rulebook.plots.svg",
    "rulebook.show",
    "rulebook.site.bridge",
    "rulebook.site.form",
    "rulebook.site.loading",
    "rulebook.site.presenter",
    *(
        f"rulebook.tools.{name}"
        for name in ("club_scenarios", "designer", "handouts", "house_rules", "lessons", "tonight")
    ),
    *(f"rulebook.tools.{system}" for system in catalogue.systems()),
)


def archive(pages: Pages) -> bytes:
    chapters = {chapter.path: _code_of(chapter) for chapter in pages.book if chapter.demo_names}
    book = {"chapters": chapters, "homes": pages.homes, "edition": pages.edition.data}
    contents = {
        bridge.GUIDE: json.dumps(_guide(pages.guide)),
        bridge.BOOK: json.dumps(book),
        "rulebook/__init__.py": "",
        "rulebook/site/__init__.py": "",
        "rulebook/tools/__init__.py": "",
    }
    systems = catalogue.with_needs(pages.systems)
    left_out = set(catalogue.systems()).difference(systems)
    for name, file in _sources():
        home = _FOR_WINGS.sub("wings", name)
        if left_out.isdisjoint(home.removesuffix(".py").split("/")):
            contents[name] = file.read_text("utf-8")
    for system in systems:
        contents[f"airsim/{system}/{catalogue.PARSED}"] = json.dumps(catalogue.parsed(system))
        for file in catalogue.HOME.glob(f"{system}/scenarios/*.yaml"):
            contents[f"airsim/{system}/scenarios/{file.stem}.json"] = json.dumps(
                yaml_text.read(file)
            )
    if "wings" in systems:  # The players' words, for looking up the scenarios on a device.
        contents[_LEXICON] = (catalogue.HOME.parent / _LEXICON).read_text("utf-8")
    return parts.zipped({name: text.encode() for name, text in contents.items()})


def check_imports(chapter: Chapter) -> None:
    """A chapter with demos runs in the browser, which has few libraries."""
    for cell in chapter.cells if chapter.demo_names else ():
        for module in _imported(cell.code):
            is_ours = any(f"{module}.".startswith(f"{name}.") for name in _IN_THE_BROWSER)
            if not is_ours and module.partition(".")[0] not in sys.stdlib_module_names:
                raise BadInput(
                    f"{cell.place}: a browser cannot import {module}. A chapter with demos may use "
                    "the standard library, airsim, icepool, rulebook.notebook, rulebook.show "
                    "and rulebook.pictures."
                )


def _imported(code: ast.AST) -> Iterator[str]:
    for node in ast.walk(code):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _sources() -> Iterator[tuple[str, Path]]:
    for module in _IN_THE_BROWSER:
        spec = find_spec(module)
        assert spec and spec.origin  # noqa: PT018
        origin, name = Path(spec.origin), module.replace(".", "/")
        if origin.name != "__init__.py":
            yield f"{name}.py", origin
            continue
        for file in (f for f in origin.parent.rglob("*") if f.suffix in (".py", ".json", ".css")):
            yield f"{name}/{file.relative_to(origin.parent).as_posix()}", file


def _guide(guide: Guide) -> Json:
    names = (name for chapter in guide.chapters.values() for name in chapter.demos)
    return {
        "chapters": {path: asdict(chapter) for path, chapter in guide.chapters.items()},
        "lessons": guide.lessons,
        "uses": {name: [asdict(use) for use in guide.uses(name)] for name in names},
    }


def _code_of(chapter: Chapter) -> Json:
    cells = [
        {
            "cell_type": cell.kind,
            "source": cell.source if cell.kind == "code" else "",
            "metadata": {},
        }
        for cell in chapter.cells
    ]
    return {"cells": cells}
