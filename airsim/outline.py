"""A hand-typed YAML file as nested text, with the line that each piece came from.

Nothing is converted here: YAML would read `no` as false and `1:30` as 90.
"""

from __future__ import annotations

import codecs
import re
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from airsim import words
from airsim.errors import BadInput

if TYPE_CHECKING:
    from collections.abc import Iterator

    import yaml

MOST_BYTES = 200_000
DEEPEST = 8

Outline: TypeAlias = "str | list[Outline] | dict[str, Outline]"


class Typed(str):
    """Text that remembers its line."""

    line: int


def line_of(text: object) -> str:
    return f"line {text.line}" if isinstance(text, Typed) else ""


def read(path: Path) -> Outline:
    try:
        with path.open("rb") as file:
            return from_bytes(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise BadInput(f"It cannot be opened: {error.strerror}.") from None


def from_bytes(data: bytes) -> Outline:
    if len(data) > MOST_BYTES:
        raise BadInput(f"It is too big: the limit is {MOST_BYTES // 1000} kB.")
    return parse(decoded(data))


def parse(text: str) -> Outline:
    import yaml

    events = yaml.parse(_tidied(text), yaml.SafeLoader)
    try:
        documents = [
            _node(next(events), events, depth=0)
            for event in events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        raise BadInput(
            f"line {mark.line + 1 if mark else 1}: This cannot be read ({error.problem}). Check "
            "the indents here and just above, and put quotes round any text that holds a colon."
        ) from None
    except yaml.YAMLError:
        raise BadInput("It is not a text file. Save it as plain text.") from None
    documents = [document for document in documents if document]
    if len(documents) > 1:
        raise BadInput("It holds two documents. Remove the --- line between them.")
    return documents[0] if documents else {}


def written(data: Outline) -> str:
    """As a file that `parse` reads back, with no more quotes than it needs."""
    import yaml

    class Plain(yaml.SafeDumper):
        yaml_implicit_resolvers = {}  # noqa: RUF012

    Plain.add_representer(str, lambda dumper, text: dumper.represent_str(words.straightened(text)))
    return yaml.dump(data, Dumper=Plain, sort_keys=False, allow_unicode=True, width=MOST_BYTES)


def decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _tidied(text: str) -> str:
    lines = words.straightened(text).rstrip("\x1a").expandtabs(4).splitlines()
    # A title, or the fence of a forum post, is blanked so that the lines keep their numbers.
    lines = ["" if line.startswith("```") else line for line in lines]
    for number, line in enumerate(lines):
        if re.match(r"[^#]*:(\s|$)|\s*(\{|\w+:)", line):
            break
        lines[number] = ""
    return "\n".join(lines)


def _node(event: yaml.Event, events: Iterator[yaml.Event], depth: int) -> Outline:
    import yaml

    line = event.start_mark.line + 1 if event.start_mark else 0
    if isinstance(event, yaml.ScalarEvent):
        text = Typed(event.value.strip())
        text.line = line
        return text
    if isinstance(event, yaml.AliasEvent):
        raise BadInput(f"line {line}: Write the value out in place of *{event.anchor}.")
    if depth >= DEEPEST:
        raise BadInput(f"line {line}: This is nested more than {DEEPEST} deep.")
    items: list[Outline] = []
    while not isinstance(inner := next(events), yaml.CollectionEndEvent):
        items.append(_node(inner, events, depth + 1))
    return _paired(items, line) if isinstance(event, yaml.MappingStartEvent) else items


def _paired(items: list[Outline], line: int) -> dict[str, Outline]:
    pairs: dict[str, Outline] = {}
    seen: dict[str, str] = {}
    for name, value in zip(items[::2], items[1::2], strict=True):
        if not isinstance(name, str):
            raise BadInput(f"line {line}: A name must come before each colon.")
        if (first := seen.setdefault(words.key(name), name)) is not name:
            raise BadInput(
                f"{line_of(name)}: {words.quoted(name)} is already on {line_of(first)}. Keep one."
            )
        pairs[name] = value
    return pairs
