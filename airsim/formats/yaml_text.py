"""A hand-typed YAML file as nested text, with the line that each piece came from.

Nothing is converted here: YAML would read `no` as false and `1:30` as 90.
"""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from airsim import words
from airsim.errors import BadInput
from airsim.formats import limits

if TYPE_CHECKING:
    from collections.abc import Iterator

    import yaml

MOST_BYTES = 200_000
DEEPEST = 8

_MERGE = "<<"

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
    limits.check_size(data, MOST_BYTES, "file")
    return parse(limits.decoded(data))


def parse(text: str) -> Outline:
    import yaml

    events = yaml.parse(_tidied(text), yaml.SafeLoader)
    try:
        documents = [
            _Document(events).node(next(events), depth=0)
            for event in events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        raise BadInput(
            f"line {mark.line + 1 if mark else 1}: This cannot be read ({error.problem}). Check "
            "the indents here and just above, and put quotes round any text that holds a colon."
        ) from None
    except BadInput:
        raise
    # PyYAML lets a plain error out for an escape that is no letter, such as "\UFFFFFFFF".
    except (yaml.YAMLError, ValueError, OverflowError):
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


def _tidied(text: str) -> str:
    lines = words.straightened(text).rstrip("\x1a").expandtabs(4).splitlines()
    # A title, or the fence of a forum post, is blanked so that the lines keep their numbers.
    lines = ["" if line.startswith("```") else line for line in lines]
    for number, line in enumerate(lines):
        if re.match(r"[^#]*:(\s|$)|\s*(\{|\w+:)", line):
            break
        lines[number] = ""
    return "\n".join(lines)


class _Document:
    """An alias counts as all that it stands for, in size and in depth."""

    def __init__(self, events: Iterator[yaml.Event]) -> None:
        self._events = events
        self._anchored: dict[str, Outline] = {}
        self._size = 0

    def node(self, event: yaml.Event, depth: int) -> Outline:
        import yaml

        line = event.start_mark.line + 1 if event.start_mark else 0
        anchor = event.anchor if isinstance(event, yaml.NodeEvent) else None
        found: Outline
        if isinstance(event, yaml.AliasEvent):
            if anchor not in self._anchored:
                raise BadInput(
                    f"line {line}: Nothing above is marked &{anchor}. "
                    "Put quotes round any text that starts with a star."
                )
            return self._copy(self._anchored[anchor], depth, line)
        if isinstance(event, yaml.ScalarEvent):
            found = Typed(limits.storable(event.value).strip())
            found.line = line
            self._count(found, depth, line)
        else:
            self._count([], depth, line)
            items: list[Outline] = []
            while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
                items.append(self.node(inner, depth + 1))
            found = _paired(items, line) if isinstance(event, yaml.MappingStartEvent) else items
        if anchor:
            self._anchored[anchor] = found
        return found

    def _copy(self, node: Outline, depth: int, line: int) -> Outline:
        self._count(node, depth, line)
        if isinstance(node, str):
            return node
        if isinstance(node, list):
            return [self._copy(item, depth + 1, line) for item in node]
        self._size += sum(map(len, node))
        return {name: self._copy(value, depth + 1, line) for name, value in node.items()}

    def _count(self, node: Outline, depth: int, line: int) -> None:
        if depth >= DEEPEST and not isinstance(node, str):
            raise BadInput(f"line {line}: This is nested more than {DEEPEST} deep.")
        self._size += max(1, len(node)) if isinstance(node, str) else 1
        if self._size > MOST_BYTES:
            raise BadInput(
                f"line {line}: With its aliases written out, this file is too big: "
                f"the limit is {MOST_BYTES // 1000} kB."
            )


def _paired(items: list[Outline], line: int) -> dict[str, Outline]:
    pairs: dict[str, Outline] = {}
    seen: dict[str, str] = {}
    for name, value in zip(items[::2], items[1::2], strict=True):
        if not isinstance(name, str):
            raise BadInput(f"line {line}: A name must come before each colon.")
        if (key := words.key(name)) in seen:
            raise BadInput(
                f"{line_of(name)}: {words.quoted(name)} is already on {line_of(seen[key])}. "
                "Keep one."
            )
        seen[key] = name
        pairs[name] = value
    if not isinstance(borrowed := pairs.pop(_MERGE, {}), dict):
        raise BadInput(f"{line_of(seen[_MERGE])}: Follow {_MERGE} with one alias, such as *camel.")
    return {name: value for name, value in borrowed.items() if words.key(name) not in seen} | pairs
