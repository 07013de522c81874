"""`rulebook check`: every mistake in some scenarios, editions and lessons."""

import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from airsim import BadInput, Edition, words
from airsim.formats import yaml_text
from airsim.formats.yaml_text import Outline
from airsim.wings.scenarios import checking, loader
from rulebook.book import Book
from rulebook.cli import BAD_INPUT
from rulebook.cli.common import book_of, edition_of
from rulebook.kit.drills.drill import Drill
from rulebook.tools.club_scenarios.opening import opened
from rulebook.tools.lessons import stored
from rulebook.tools.lessons.lesson import MOST_STEPS, DemoStep, DrillStep, RuleStep, Step

SCENARIO, EDITION, LESSON = "scenario", "edition", "lesson"


def run(asked: Namespace) -> int:
    edition, status = edition_of(asked), 0
    for file in asked.files:
        try:
            kind, found = _checked(file, edition, asked)
        except BadInput as error:
            kind, found = "", [str(error)]
        for mistake in found:
            print(f"{file}: {mistake}", file=sys.stderr)
            status = BAD_INPUT
        if not found:
            print(f"{file}: this {kind} has no mistakes.")
    return status


def _checked(file: Path, edition: Edition, asked: Namespace) -> tuple[str, list[str]]:
    """What kind of file it is, by its keys, and its mistakes."""
    data = yaml_text.read(file)
    parts = {words.key(key): value for key, value in data.items()} if isinstance(data, dict) else {}
    if "steps" in parts and "sides" not in parts:
        return LESSON, list(_in_lesson(parts, edition, book_of(asked, edition)))
    if parts.keys() & {"name", "rules"} and not parts.keys() & {"title", "sides"}:
        try:
            Edition.from_data(data)
        except BadInput as error:
            return EDITION, str(error).splitlines()
        return EDITION, []
    if not (mistakes := checking.mistakes(text := loader.read_file(file), edition)):
        opened(text, edition)
    return SCENARIO, list(map(str, mistakes))


def _in_lesson(parts: dict[str, Outline], edition: Edition, book: Book) -> Iterator[str]:
    """Each step is read by itself, so that one mistake hides no other."""
    steps = parts["steps"]
    is_list = isinstance(steps, list) and len(steps) <= MOST_STEPS
    try:
        stored.from_data(parts | {"steps": []} if is_list else parts)
    except BadInput as error:
        yield str(error)
    if not steps:
        yield "This lesson has no steps."
    for entry in steps if is_list else ():
        try:
            _try_step(stored.from_data({"steps": [entry]}).steps[0], edition, book)
        except BadInput as error:
            message = str(error).removeprefix("Step 1: ")
            line = yaml_text.line_of(next(iter(entry), "") if isinstance(entry, dict) else entry)
            yield message if not line or re.match(r"line \d", message) else f"{line}: {message}"


def _try_step(step: Step, edition: Edition, book: Book) -> None:
    match step:
        case RuleStep(rule):
            edition.rule(rule)
        case DrillStep(name) if not isinstance(book.demo(name), Drill):
            raise BadInput(f"{name} is a demo: write “demo:” for it.")
        case DemoStep(name, inputs):
            if isinstance(demo := book.demo(name), Drill):
                raise BadInput(f"{name} is a drill: write “drill:” for it.")
            demo.run(edition, dict(inputs))
