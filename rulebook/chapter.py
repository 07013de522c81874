"""One notebook, and running its cells without a kernel: in a build, a terminal or a browser."""

from __future__ import annotations

import ast
import html
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any

from airsim import BadInput
from airsim.errors import unknown
from airsim.formats.yaml_text import Outline
from rulebook.kit.demo import Demo
from rulebook.kit.guide import ChapterInfo
from rulebook.kit.views.passages import RULE, Passage, in_markdown, linked_rules

Json = dict[str, Any]

# A cell tagged system:wings is left out of a site that has no wings chapters.
SYSTEM_TAG = "system:"
# Each notebook in this folder is named for its system: cookbook/wings-seasons.ipynb.
COOKBOOK = "cookbook/"

DEMO_MAKERS = ("demo", "setup_demo", "scorer_demo", "tracker_demo", "fairness_demo", "chosen_demo")


@dataclass(frozen=True)
class Cell:
    chapter: str
    number: int
    kind: str
    source: str
    tags: tuple[str, ...]

    @property
    def place(self) -> str:
        return f"{self.chapter}, cell {self.number}"

    @cached_property
    def code(self) -> ast.Module:
        try:
            return ast.parse(self.source if self.kind == "code" else "", self.place)
        except SyntaxError as error:
            raise BadInput(
                f"{self.place}, line {error.lineno}: {error.msg}. "
                "A chapter is plain Python, with no % or ! lines."
            ) from None

    def names_given_to(self, *functions: str) -> list[str]:
        """The literal text passed to each call of functions such as `demo` or `rule`."""
        if not any(f"{function}(" in self.source for function in functions):
            return []
        return [
            argument.value
            for node in ast.walk(self.code)
            if isinstance(node, ast.Call) and _last_name(node.func) in functions
            if _last_name(getattr(node.func, "value", None)) not in ("referee", "edition")
            for argument in node.args
            if isinstance(argument, ast.Constant) and isinstance(argument.value, str)
        ]


def _last_name(node: ast.expr | None) -> str:
    match node:
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return name
        case ast.Call(func=function):
            return _last_name(function)
    return ""


@dataclass(frozen=True)
class Shown:
    """What running a cell printed, and the value of its last line."""

    cell: Cell
    printed: str
    value: object


class Chapter:
    """`path` is its place in the book, such as wings/dawn-patrol.ipynb.

    One that is made from a club's `scenario` has the text of that file, and a `lesson` on it.
    Its `annexes` are made with it.
    """

    def __init__(self, path: str, notebook: Json, scenario: str = "", lesson: Outline = "") -> None:
        self.path, self.notebook, self.scenario = path, notebook, scenario
        self.lessons = {PurePosixPath(path).stem: lesson} if lesson else {}
        self.annexes: tuple[Chapter, ...] = ()
        self.cells = [
            Cell(
                path, n, c["cell_type"], "".join(c["source"]), tuple(c["metadata"].get("tags", ()))
            )
            for n, c in enumerate(notebook["cells"], start=1)
        ]
        self._names: dict[str, Any] = {"__name__": "__main__"}
        self._shown: list[Shown] = []

    @property
    def is_recipe(self) -> bool:
        """A page of the cookbook, which is published as it was stored, and never run for us."""
        return self.path.startswith(COOKBOOK) and not self.demo_names

    @property
    def prose(self) -> str:
        return "\n\n".join(cell.source for cell in self.cells if cell.kind == "markdown")

    @property
    def title(self) -> str | None:
        heading = re.search(r"^# +(.+)", self.prose, re.MULTILINE)
        return html.unescape(heading[1].strip()) if heading else None

    @cached_property
    def name(self) -> str:
        """Its title or, if it has none, its file's name."""
        return self.title or PurePosixPath(self.path).stem

    @cached_property
    def demo_names(self) -> list[str]:
        """Drills included."""
        makers = (*DEMO_MAKERS, "drill", "play", "puzzles")
        return [name for cell in self.cells for name in cell.names_given_to(*makers)]

    @cached_property
    def rule_ids(self) -> list[str]:
        """Those that it teaches. A recipe only uses its rules."""
        cells = () if self.is_recipe else self.cells
        return [name for cell in cells for name in cell.names_given_to("rule")]

    @property
    def rules_in_force(self) -> list[str]:
        """Those that it teaches, and then those that it links to in other chapters."""
        return list(dict.fromkeys([*self.rule_ids, *linked_rules(self.prose)]))

    @property
    def passages(self) -> list[Passage]:
        found: list[Passage] = []
        for cell in self.cells:
            found += in_markdown(cell.source) if cell.kind == "markdown" else ()
            found += ((RULE, name) for name in cell.names_given_to("rule"))
        return found

    @property
    def info(self) -> ChapterInfo:
        title = self.title or self.path
        return ChapterInfo(
            title, self.rules_in_force, self.demo_names, self.passages, self.scenario
        )

    @property
    def system(self) -> str:
        """What its first cell is tagged with, or else its folder. A recipe is named for its own."""
        if self.is_recipe:
            return self.path.removeprefix(COOKBOOK).partition("-")[0]
        tags = (tag for cell in self.cells[:1] for tag in cell.tags if tag.startswith(SYSTEM_TAG))
        return next(tags, self.path.partition("/")[0]).removeprefix(SYSTEM_TAG)

    def run(self) -> Iterator[Shown]:
        """Each cell's output, in order. A cell runs once, and only when it is reached."""
        for place, cell in enumerate(self.cells):
            if place == len(self._shown):
                self._shown.append(self._run(cell))
            yield self._shown[place]

    def demo(self, name: str) -> Demo:
        for shown in self.run():
            for value in (shown.value, *self._names.values()):
                if isinstance(value, Demo) and value.name == name:
                    return value
        raise unknown(f"demo in {self.path}", name, self.demo_names)

    def _run(self, cell: Cell) -> Shown:
        body = list(cell.code.body)
        last = body[-1].value if body and isinstance(body[-1], ast.Expr) else None
        statements = ast.Module(body[:-1] if last else body, [])
        with redirect_stdout(io.StringIO()) as printed, blaming(cell):
            exec(compile(statements, cell.place, "exec"), self._names)
            value = last and eval(compile(ast.Expression(last), cell.place, "eval"), self._names)
        return Shown(cell, printed.getvalue(), None if cell.source.endswith(";") else value)


@contextmanager
def blaming(cell: Cell) -> Iterator[None]:
    """Turn whatever goes wrong in an author's code into an error that names the cell."""
    try:
        yield
    except (Exception, SystemExit) as error:
        cause = error if isinstance(error, BadInput) else f"{type(error).__name__}: {error}"
        raise BadInput(f"{cell.place}: {cause}") from error
