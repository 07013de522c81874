"""A hand-typed outline as frozen dataclasses, whose annotations say what each key may hold."""

import dataclasses
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Any, NamedTuple, TypeVar, get_args, get_origin, get_type_hints

from airsim import words
from airsim.errors import BadInput, find
from airsim.figures import Kind
from airsim.formats.yaml_text import Outline, Typed

T = TypeVar("T")

MOST_ENTRIES, LONGEST_TEXT = 50, 2000
# A field's metadata, if it is worked out from the others and never typed.
DERIVED = {"derived": True}

KeyPath = tuple[str | int, ...]


class Mistake(NamedTuple):
    """`path` is the keys that lead to it, with each place in a list counted from 0."""

    line: int
    path: KeyPath
    message: str

    @classmethod
    def from_error(cls, error: object) -> "Mistake":
        """From a message that may start with its line."""
        found = re.fullmatch(r"(?s)(?:line (\d+): )?(.*)", str(error))
        assert found
        return cls(int(found[1] or 1), (), found[2])

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}"


class Reader:
    """Reads on past each mistake, so that all of them can be listed.

    `names` gives an enum other words for its members.
    """

    def __init__(self, data: Outline, names: Mapping[type, Mapping[str, Any]]) -> None:
        self.data, self.names = data, names
        self.mistakes: list[Mistake] = []

    def read_as(self, kind: type[T]) -> T | None:
        """One thing may stand for a list of one, and a bare text for a dataclass's first field.

        A key that cannot be read is left out, and so is an entry that cannot do without it.
        """
        found: T | None = self._read(kind, self.data, ())
        return found

    def note(self, message: str, *path: str | int) -> None:
        mistake = Mistake(_line_at(self.data, path), path, message)
        if mistake not in self.mistakes:
            self.mistakes.append(mistake)

    @contextmanager
    def at(self, *path: str | int) -> Iterator[None]:
        """Note any `BadInput` as a mistake there, and carry on."""
        try:
            yield
        except BadInput as error:
            self.note(str(error), *path)

    def _read(self, hint: Any, data: Outline, path: KeyPath) -> Any:
        with self.at(*path):
            return self._value(hint, data, path)
        return None

    def _value(self, hint: Any, data: Outline, path: KeyPath) -> Any:
        origin, inner, key = get_origin(hint), get_args(hint), _last_key(path)
        if not isinstance(data, str | list | dict):
            raise BadInput(f"{words.quoted(key)} must be text.")
        if len(data) > (most := LONGEST_TEXT if isinstance(data, str) else MOST_ENTRIES):
            unit = "characters" if isinstance(data, str) else "entries"
            raise BadInput(f"{words.quoted(key)} is too long: the limit is {most} {unit}.")
        if origin is UnionType:
            kinds = [kind for kind in inner if kind is not NoneType]
            return self._value(kinds[0] if isinstance(data, str) else kinds[-1], data, path)
        if origin is tuple:
            items = enumerate(data if isinstance(data, list) else [data])
            read = (self._read(inner[0], item, (*path, n)) for n, item in items)
            return tuple(item for item in read if item is not None)
        if isinstance(data, dict) and origin is Mapping:
            pairs = ((str(k), self._read(inner[1], v, (*path, str(k)))) for k, v in data.items())
            return {name: value for name, value in pairs if value is not None}
        if not isinstance(data, list) and dataclasses.is_dataclass(hint):
            return self._instance(hint, data, path)
        if origin is Mapping or dataclasses.is_dataclass(hint):
            raise BadInput(f"{words.quoted(key)} needs names, each with a colon and no dash.")
        if not isinstance(data, str):
            raise BadInput(f"{words.quoted(key)} needs one value. Put quotes round any text.")
        return self._single(hint, data, key)

    def _single(self, hint: Any, data: str, key: str) -> Any:
        if names := self.names.get(hint):
            return names[find(hint.__name__.lower(), data, names)]
        if issubclass(hint, StrEnum):
            return hint(find(f"choice for {words.quoted(key)}", data, hint))
        if hint is int and words.read_number(data) is None:
            raise BadInput(f"{words.quoted(key)} needs a whole number, not {words.quoted(data)}.")
        return str(data) if hint is str else Kind(hint, key).read(data)

    def _instance(self, kind: Any, data: str | dict[str, Outline], path: KeyPath) -> object:
        fields, given, unread = _fields(kind), {}, set()
        typed = {next(iter(fields)): data} if isinstance(data, str) else data
        for name, value in typed.items():
            with self.at(*path, str(name)):
                field, hint = fields[key := self._key(name, value, fields)]
                if value == "":
                    continue
                if (read := self._read(hint, value, (*path, key))) is None:
                    unread.add(key)
                else:
                    given[field.name] = read
        missing = [
            key
            for key, (field, _) in fields.items()
            if field.default is field.default_factory is dataclasses.MISSING
            and field.name not in given
        ]
        for key in (key for key in missing if key not in unread):
            self.note(
                f"{words.quoted(key)} is missing from {words.quoted(_last_key(path))}.", *path
            )
        return None if missing else kind(**given)

    def _key(self, name: str, value: Outline, fields: Mapping[str, object]) -> str:
        if value == "" and ":" in name:
            raise BadInput(f"Put a space after the colon in {words.quoted(name)}.")
        return find("key", name, fields)


def read_as(kind: type[T], data: Any) -> T:
    """Raises `BadInput` for the first mistake."""
    reader = Reader(data, {})
    found = reader.read_as(kind)
    if reader.mistakes or found is None:
        raise BadInput(reader.mistakes[0].message)
    return found


def _last_key(path: KeyPath) -> str:
    return next((key for key in reversed(path) if isinstance(key, str)), "this file")


def _line_at(data: Outline, path: KeyPath) -> int:
    """The line of as much of the path as was typed."""
    line = 1
    for step in path:
        if isinstance(step, int):
            data = data[step] if isinstance(data, list) and step < len(data) else data
            mark = next(iter(data), "") if isinstance(data, dict) else data
        elif isinstance(data, dict):
            keys = {words.key(key): key for key in data}
            if words.key(step) not in keys:
                break
            mark = keys[words.key(step)]
            data = data[mark]
        else:
            break
        line = mark.line if isinstance(mark, Typed) else line
    return line


@cache
def _fields(kind: type) -> dict[str, tuple[dataclasses.Field[Any], Any]]:
    """By key, with any keyword-only fields last. `if_` is typed as `if`."""
    hints = get_type_hints(kind)
    typed = (field for field in dataclasses.fields(kind) if field.metadata != DERIVED)
    fields = sorted(typed, key=lambda field: bool(field.kw_only))
    return {field.name.removesuffix("_"): (field, hints[field.name]) for field in fields}
