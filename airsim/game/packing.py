"""Frozen dataclasses as plain data and back.

Annotations say what each field must hold. A value's tag is read only where its annotation leaves
a choice, and then picks among the classes that the game has declared. Each of those fixes its tag
as `saved_as`, so any class may be renamed or moved. Fields' names and enums' values may not.
"""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Callable, Iterable
from enum import Enum
from fractions import Fraction
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Any, Generic, TypeVar, Union, get_args, get_origin, get_type_hints

from airsim import words
from airsim.errors import BadInput

T = TypeVar("T")

KIND = "$"
# Far beyond any count, score or distance in a game.
LARGEST = 1_000_000


class Damaged(BadInput):
    """The data is not what was saved."""

    def __init__(self, what: str) -> None:
        super().__init__(f"This saved game is damaged: {what}.")


class Packed(Generic[T]):
    """A value that is packed or unpacked only when asked, so a long history costs little."""

    def __init__(self, value: T) -> None:
        self.value = value

    @classmethod
    def from_data(cls, data: object, unpack: Callable[[object], T]) -> Packed[T]:
        packed = cls.__new__(cls)
        packed.data, packed._unpack = data, unpack
        return packed

    _unpack: Callable[[object], T]

    @cached_property
    def value(self) -> T:
        return self._unpack(self.data)

    @cached_property
    def data(self) -> object:
        return pack(self.value)

    @cached_property
    def written(self) -> bytes:
        return compact(self.data)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Packed) and self.value == other.value


def pack(value: Any) -> object:
    """A field that holds its default is left out, so a saved field's default must never change."""
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple):
        return [pack(item) for item in value]
    if isinstance(value, Packed):
        return value.data
    if isinstance(value, Fraction):
        return [value.numerator, value.denominator]
    data: dict[str, object] = {KIND: tag_of(type(value))}
    for name, default in _defaults(type(value)):  # type: ignore[arg-type]
        if (held := getattr(value, name)) is not default and held != default:
            data[name] = pack(held)
    return data


def tag_of(kind: type) -> str:
    return str(vars(kind).get("saved_as", kind.__name__))


def compact(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":"), check_circular=False).encode()


class Unpacker:
    """`check` sees each dataclass as it is made, however late, and may raise `Damaged`."""

    def __init__(
        self, declared: Iterable[type], check: Callable[[object], None] = lambda value: None
    ) -> None:
        self._declared, self._check = tuple(declared), check

    def unpack(self, data: Any, hint: Any) -> Any:
        if hint in (str, bool, NoneType) and isinstance(data, hint):
            return data
        if hint is int or hint is float:
            return _single(data, hint)
        kind, inner = _parts(hint)
        if kind in (Union, UnionType):
            return self._either(data, inner)
        if kind is Packed:
            return Packed.from_data(data, lambda data: self.unpack(data, inner[0]))
        if isinstance(data, dict):
            return self._instance(data, kind)
        if isinstance(data, list):
            return self._sequence(data, kind, inner)
        return _single(data, kind)

    def _either(self, data: object, hints: tuple[Any, ...]) -> Any:
        if data is None and NoneType in hints:
            return None
        *others, last = (hint for hint in hints if hint is not NoneType)
        for hint in others:
            try:
                return self.unpack(data, hint)
            except Damaged:
                continue
        return self.unpack(data, last)

    def _sequence(self, data: list[Any], kind: Any, inner: tuple[Any, ...]) -> Any:
        if kind is Fraction and list(map(type, data)) == [int, int] and data[1]:
            return Fraction(*data)
        if not issubclass(kind, tuple):
            raise _misplaced("a list", kind)
        if kind is not tuple:
            inner = tuple(_hints(kind).values())
        elif inner[-1:] == (...,):
            inner = inner[:1] * len(data)
        if len(inner) != len(data):
            raise Damaged(f"a list holds {len(data)} things, not {len(inner)}")
        items = map(self.unpack, data, inner)
        return tuple(items) if kind is tuple else kind(*items)

    def _instance(self, data: dict[str, Any], expected: Any) -> Any:
        name, kinds = data.get(KIND), _subclasses(expected, self._declared)
        kind = kinds.get(str(name)) if len(kinds) > 1 else expected
        if not (isinstance(kind, type) and dataclasses.is_dataclass(kind)):
            raise _misplaced(words.quoted(name), expected)
        hints = _hints(kind)
        if strange := [field for field in data if field not in hints and field != KIND]:
            raise BadInput(
                f"This saved game holds a {words.quoted(strange[0])} that is not known here. "
                "It may come from a newer Rulebook."
            )
        fields = {key: self.unpack(held, hints[key]) for key, held in data.items() if key != KIND}
        try:
            value = kind(**fields)
        except TypeError:
            raise Damaged(f"part of a {tag_of(kind)} is missing") from None
        self._check(value)
        return value


def _single(data: object, kind: Any) -> object:
    if isinstance(data, int | float) and not abs(data) <= LARGEST:
        raise Damaged(f"it holds a number beyond {LARGEST:,}")
    if kind is object or type(data) is kind or (kind is float and type(data) is int):
        return data
    for member in kind if issubclass(kind, Enum) else ():
        if member.value == data:
            return member
    raise _misplaced(words.quoted(data), kind)


def _misplaced(what: str, kind: Any) -> Damaged:
    return Damaged(f"it has {what} in place of {kind.__name__}")


@cache
def _subclasses(base: type, declared: tuple[type, ...]) -> dict[str, type]:
    """The class and its declared subclasses, by tag."""
    return {tag_of(kind): kind for kind in (*reversed(declared), base) if issubclass(kind, base)}


@cache
def _parts(hint: Any) -> tuple[Any, tuple[Any, ...]]:
    return get_origin(hint) or hint, get_args(hint)


@cache
def _hints(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind)
    names = kind._fields if issubclass(kind, tuple) else [name for name, _ in _defaults(kind)]
    return {name: hints[name] for name in names}


@cache
def _defaults(kind: Any) -> tuple[tuple[str, object], ...]:
    return tuple((field.name, field.default) for field in dataclasses.fields(kind))
