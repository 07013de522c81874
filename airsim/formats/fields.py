"""A hand-typed outline as frozen dataclasses, whose annotations say what each key may hold."""

import dataclasses
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from airsim import words
from airsim.errors import BadInput, find
from airsim.figures import Kind
from airsim.formats.yaml_text import Outline, line_of

T = TypeVar("T")


class Located(BadInput):
    """A mistake that already names its line."""


@contextmanager
def at(text: object) -> Iterator[None]:
    """Add the line that this text was typed on to any `BadInput`."""
    try:
        yield
    except Located:
        raise
    except BadInput as error:
        if line := line_of(text):
            raise Located(f"{line}: {error}") from None
        raise


def read_as(kind: type[T], data: Outline) -> T:
    """One thing may stand for a list of one, and a bare text for a dataclass's first field."""
    found: T = _read(kind, data, "this file")
    return found


def _read(hint: Any, data: Outline, key: str) -> Any:
    origin, inner = get_origin(hint), get_args(hint)
    if origin is UnionType:
        kinds = [kind for kind in inner if kind is not NoneType]
        return _read(kinds[0] if isinstance(data, str) else kinds[-1], data, key)
    if origin is tuple:
        return tuple(_read(inner[0], x, key) for x in (data if isinstance(data, list) else [data]))
    with at(data if isinstance(data, str) else key):
        if isinstance(data, dict) and origin is Mapping:
            return {name: _read(inner[1], value, name) for name, value in data.items()}
        if not isinstance(data, list) and dataclasses.is_dataclass(hint):
            return _instance(hint, data, key)
        if not isinstance(data, str) or origin is Mapping:
            wanted = "one value" if isinstance(hint, type) and hint.__module__ == "builtins" else ""
            raise BadInput(f"{words.quoted(key)} needs {wanted or 'names, each with a colon'}.")
        if issubclass(hint, StrEnum):
            return hint(find(key, data, hint))
        return data if hint is str else Kind(hint, key).read(data)


def _instance(kind: Any, data: str | dict[str, Outline], key: str) -> object:
    fields = _fields(kind)
    given = {}
    for name, value in ({next(iter(fields)): data} if isinstance(data, str) else data).items():
        with at(name):
            field, hint = fields[find("key", name, fields)]
        given[field.name] = _read(hint, value, name)
    for name, (field, _) in fields.items():
        is_needed = field.default is field.default_factory is dataclasses.MISSING
        if is_needed and field.name not in given:
            with at(next(iter(data), key)):
                raise BadInput(f"{words.quoted(name)} is missing from {words.quoted(key)}.")
    return kind(**given)


@cache
def _fields(kind: type) -> dict[str, tuple[dataclasses.Field[Any], Any]]:
    """By key, with any keyword-only fields last. `if_` is typed as `if`."""
    hints = get_type_hints(kind)
    fields = sorted(dataclasses.fields(kind), key=lambda field: bool(field.kw_only))
    return {field.name.removesuffix("_"): (field, hints[field.name]) for field in fields}
