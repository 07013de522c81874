"""A lesson as a file that a teacher may type, and packed into a link."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager

from airsim import BadInput, words
from airsim.errors import find
from airsim.formats import limits, yaml_text
from airsim.formats.envelope import Format
from airsim.formats.yaml_text import Outline
from rulebook.tools.lessons.lesson import (
    MOST_STEPS,
    UNTITLED,
    DemoStep,
    DrillStep,
    Lesson,
    RuleStep,
    Step,
    step_from_link,
)

LONGEST_LINE = 300
LONGEST_CHOICE = 40
MOST_CHOICES = 6

_LONGEST_INPUT = 10_000
_HEADINGS = {"demo": ("ask", "inputs", "choices"), "drill": ("question",), "rule": ("ask",)}
_ASK_AGAIN = "Ask for it again, or for the lesson's file."
FORMAT = Format("lesson", yaml_text.MOST_BYTES)


def from_bytes(content: bytes) -> Lesson:
    return from_data(yaml_text.from_bytes(content))


def to_text(lesson: Lesson) -> str:
    import yaml

    body = {"title": lesson.title, "steps": list(map(_step_data, lesson.steps))}
    text = yaml.safe_dump(body, sort_keys=False, allow_unicode=True, width=LONGEST_LINE)
    return f"format: {FORMAT.version}\n{text}"


def packed(lesson: Lesson) -> str:
    """Short, and safe in an address."""
    return limits.to_code(json.dumps(to_data(lesson), separators=(",", ":")))


def unpacked(text: str) -> Lesson:
    return from_json(limits.from_code(text, yaml_text.MOST_BYTES, "lesson's link", _ASK_AGAIN))


def from_json(given: str | bytes) -> Lesson:
    return from_data(limits.from_json(given, yaml_text.MOST_BYTES, "lesson"))


def to_data(lesson: Lesson) -> Outline:
    return {
        "format": str(FORMAT.version),
        "title": lesson.title,
        "steps": list(map(_step_data, lesson.steps)),
    }


def from_data(data: object) -> Lesson:
    if not isinstance(data, dict) or not data:
        raise BadInput("This is not a lesson: it needs a line “steps:” with the steps beneath.")
    for name, value in data.items():
        if words.key(name) == "format":
            FORMAT.check_typed(line(value))
    parts = _under(data, ("format", "title", "steps"))
    listed = parts.get("steps") or []
    if not isinstance(listed, list):
        raise BadInput("Under “steps:”, start each step with a dash, as “- rule: …”.")
    if len(listed) > MOST_STEPS:
        raise BadInput(f"A lesson has room for {MOST_STEPS} steps. Split this one in two.")
    steps = []
    for number, entry in enumerate(listed, start=1):
        with at(f"Step {number}"):
            steps.append(_step(entry))
    return Lesson(line(parts.get("title", "")) or UNTITLED, tuple(steps))


def line(value: object, longest: int = LONGEST_LINE) -> str:
    """One line of text, with the plain quotes that it would have once read from a file."""
    if not isinstance(value, str):
        raise BadInput("Plain text is needed here. If it holds a colon, put quotes round it.")
    if len(value) > longest:
        raise BadInput(f"{words.quoted(value)} is too long: the limit is {longest:,} characters.")
    return " ".join(words.straightened(value).encode(errors="replace").decode().split())


def choices_in(given: Outline) -> tuple[str, ...]:
    """From a list, or from one line with commas."""
    listed = given if isinstance(given, list) else re.split("[,;]", line(given))
    choices = tuple(dict.fromkeys(filter(None, (line(c, LONGEST_CHOICE) for c in listed))))
    if len(choices) == 1 or len(choices) > MOST_CHOICES:
        raise BadInput(f"Give 2 to {MOST_CHOICES} choices, as “Yes, No”, or none.")
    return choices


@contextmanager
def at(place: str) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{place}: {error}" if place else str(error)) from None


def _under(data: dict[str, Outline], headings: tuple[str, ...]) -> dict[str, Outline]:
    parts = {}
    for name, value in data.items():
        with at(yaml_text.line_of(name)):
            parts[find("heading", name, headings)] = value
    return parts


def _step(entry: Outline) -> Step:
    if isinstance(entry, str) and "://" in entry:
        return step_from_link(entry)
    given = entry if isinstance(entry, dict) else {}
    kinds = [words.key(name) for name in given if words.key(name) in _HEADINGS]
    if len(kinds) != 1:
        with at(yaml_text.line_of(next(iter(given), entry))):
            raise BadInput("A step starts with a dash and one of “demo:”, “drill:” and “rule:”.")
    parts = _under(given, (kinds[0], *_HEADINGS[kinds[0]]))
    with at(yaml_text.line_of(next(iter(given)))):
        name, ask = line(parts[kinds[0]], _LONGEST_INPUT), line(parts.get("ask", ""))
        if kinds == ["drill"]:
            return DrillStep(name, _question(line(parts.get("question", "")) or "1"))
        step = step_from_link(name) if "://" in name else None
        if isinstance(step, RuleStep) or kinds == ["rule"]:
            return RuleStep(step.rule if isinstance(step, RuleStep) else name, ask)
        step = step or DemoStep(name)
        inputs = dict(step.inputs) | _inputs(parts.get("inputs") or {})
        return DemoStep(step.demo, tuple(inputs.items()), ask, choices_in(parts.get("choices", "")))


def _question(text: str) -> int:
    number = words.read_number(text)
    if number is None or not 1 <= number < 10**9 or number % 1:
        raise BadInput(f"Question {words.quoted(text)} will not do: use a whole number from 1.")
    return int(number)


def _inputs(given: Outline) -> dict[str, str]:
    if not isinstance(given, dict):
        raise BadInput("Under “inputs:”, indent a line for each, as “card: left”.")
    return {line(name): _input(value) for name, value in given.items()}


def _input(value: Outline) -> str:
    if not isinstance(value, str) or len(value) > _LONGEST_INPUT:
        raise BadInput(f"An input is plain text, of {_LONGEST_INPUT:,} characters at most.")
    return str(value)


def _step_data(step: Step) -> Outline:
    data: dict[str, Outline]
    match step:
        case DemoStep(demo, inputs, ask, choices):
            data = {"demo": demo, "inputs": dict(inputs), "ask": ask, "choices": list(choices)}
        case DrillStep(drill, question):
            data = {"drill": drill, "question": str(question)}
        case RuleStep(rule, ask):
            data = {"rule": rule, "ask": ask}
    return {name: value for name, value in data.items() if value}
