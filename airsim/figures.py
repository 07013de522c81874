"""The numbers, switches and tables that a rule holds, and what an edition may put in them."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING

from airsim import words
from airsim.display import Displayable, data_frame
from airsim.errors import BadInput, find
from airsim.frozen import replace

if TYPE_CHECKING:
    from pandas import DataFrame

Value = bool | int | float | str

# The ways to write a unit whose plural is not regular.
_WRITTEN = {"degree": "°|degrees?", "die": "die|dice|D6s?"}


class Status(StrEnum):
    """How far a rule or a figure can be trusted."""

    PRINTED = "printed"
    INTERPRETED = "interpreted"
    AMENDED = "amended"
    BASE_GAME = "base-game"
    STAND_IN = "stand-in"

    @property
    def is_doubt(self) -> bool:
        """Is it our own work, which the players may want to settle otherwise?"""
        return self in (Status.INTERPRETED, Status.AMENDED, Status.STAND_IN)


@dataclass(frozen=True)
class Kind:
    """What a figure may hold: a number in a range, one of some words, a switch or any text."""

    holds: type[Value]
    label: str
    unit: str = ""
    low: float = 0
    high: float = 1000
    options: tuple[str, ...] = ()
    # Another figure of the same rule, which this one may not exceed.
    at_most: str = ""
    # For a unit such as the ruler: how long one is, in the table's own unit.
    measures: tuple[float, str] | None = None

    def read(self, text: str) -> Value:
        """The value that somebody typed."""
        value: Value | None
        if options := [word for word in self.options if words.key(word) == words.key(text)]:
            value = options[0]
        elif self.holds is bool:
            value = words.read_switch(text)
        elif self.holds is str:
            value = None if self.options else text
        else:
            value = self._read_number(text)
        if value is None:
            raise BadInput(f"{words.quoted(text)} will not do: use {self.allowed}.")
        return value

    @property
    def allowed(self) -> str:
        if self.holds is bool:
            return "yes or no"
        if self.holds is str:
            return words.listed(self.options, "or")
        whole = "whole " if self.holds is int else ""
        span = f"a {whole}number from {self.low:g} to {words.amount(self.high, self.unit)}"
        return words.listed([span, *self.options], "or")

    def show(self, value: Value) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, str):
            return value
        shown = words.amount(value, self.unit)
        if self.measures:
            length, unit = self.measures
            shown += f" ({words.amount(value * length, unit)})"
        return shown

    def _read_number(self, text: str) -> float | None:
        unit = _WRITTEN.get(self.unit, f"{re.escape(self.unit)}(e?s)?")
        bare = re.sub(rf"(?i)({unit})$", "", text.strip()) if self.unit else text
        value = words.read_number(bare)
        if value is None or not self.low <= value <= self.high:
            return None
        if self.holds is int:
            return int(value) if value.is_integer() else None
        return value


@dataclass(frozen=True)
class Figure:
    value: Value
    kind: Kind
    status: Status
    is_clubs: bool = False

    @property
    def is_stand_in(self) -> bool:
        return self.status is Status.STAND_IN and not self.is_clubs

    @property
    def typed(self) -> str:
        """As a person would type it, and `changed_to` reads it back."""
        if isinstance(self.value, bool):
            return self.kind.show(self.value)
        return str(self.value).removesuffix(".0" if isinstance(self.value, float) else "")

    def changed_to(self, text: str) -> Figure:
        return replace(self, value=self.kind.read(text), is_clubs=True)

    def __str__(self) -> str:
        return self.kind.show(self.value)


class HasFigures(ABC):
    """Typed access to the figures of a rule, or of one row of its table."""

    @abstractmethod
    def figure(self, name: str) -> Figure: ...

    def count(self, name: str) -> int:
        return int(self.figure(name).value)

    def number(self, name: str) -> float:
        return float(self.figure(name).value)

    def length(self, name: str) -> float:
        """A distance in the table's own unit, even if the rule gives it in rulers."""
        figure = self.figure(name)
        scale = figure.kind.measures[0] if figure.kind.measures else 1
        return round(float(figure.value) * scale, 6)

    def is_on(self, name: str) -> bool:
        return bool(self.figure(name).value)

    def word(self, name: str) -> str:
        return str(self.figure(name).value)


@dataclass(frozen=True)
class Row(HasFigures):
    """A line of a table. `name` is its faces ("3-5") or, with no die, what it describes."""

    name: str
    cells: Mapping[str, Figure]
    faces: range = range(0)

    def figure(self, name: str) -> Figure:
        return self.cells[name]

    @property
    def is_stand_in(self) -> bool:
        return any(cell.is_stand_in for cell in self.cells.values())


@dataclass(frozen=True)
class Lookup(Displayable):
    """A rule's table: rows picked by a die or, if `die` is 0, by name."""

    heading: str
    columns: Mapping[str, Kind]
    rows: tuple[Row, ...]
    die: int = 0
    face_names: tuple[str, ...] = ()
    caption: str = ""
    # Where a row's name is itself data, as a card's is: the pattern that a new name must fit.
    name_pattern: str = ".+"

    def row_for(self, face: int) -> Row:
        return self._by_face[face]

    @cached_property
    def _by_face(self) -> dict[int, Row]:
        return {face: row for row in self.rows for face in row.faces}

    def row_named(self, name: str) -> Row:
        rows = {row.name: row for row in self.rows}
        return rows.get(name) or rows[find(self.heading.lower(), name, rows)]

    def title_of(self, row: Row) -> str:
        """How a reader finds the row: 3–5, May–August or Sopwith Camel."""
        if not self.die:
            return row.name
        ends = dict.fromkeys((row.faces[0], row.faces[-1]))
        return "–".join(map(self.face_name, ends))

    def face_name(self, face: int) -> str:
        return self.face_names[face - 1] if self.face_names else str(face)

    def faces_in(self, name: str) -> range:
        """The faces meant by 4, 3-5, 3 to 5 or May-August."""
        named = {words.key(face): str(n) for n, face in enumerate(self.face_names, start=1)}
        ends = [named.get(end, end) for end in words.key(name).split("-") if end != "to"]
        if len(ends) in (1, 2) and all(re.fullmatch(r"[0-9]{1,3}", end) for end in ends):
            low, high = (int(end) or (10 if self.die == 10 else 0) for end in (ends[0], ends[-1]))
            if 1 <= low <= high <= self.die:
                return range(low, high + 1)
        raise BadInput(
            f"{words.quoted(name)} is not a row for a D{self.die}: "
            f"use a face or a run of faces from 1 to {self.die}, such as 1-2."
        )

    def check_faces(self) -> None:
        """Every face of the die must lead to exactly one row."""
        faults: dict[str, list[str]] = {}
        for face in range(1, self.die + 1):
            rows = [row.name for row in self.rows if face in row.faces]
            if len(rows) != 1:
                found = f"is in rows {words.listed(rows)}" if rows else "has no row"
                faults.setdefault(found, []).append(self.face_name(face))
        if faults:
            said = (f"A roll of {words.listed(faces, 'or')} {f}." for f, faces in faults.items())
            raise BadInput(f"{' '.join(said)} Give each face of the D{self.die} one.")

    def to_frame(self) -> DataFrame:
        """A pandas table, with each row's name or faces in its first column."""
        rows = ([self.title_of(r), *(cell.value for cell in r.cells.values())] for r in self.rows)
        return data_frame((self.heading, *self.columns), rows)

    def __repr__(self) -> str:
        return f"<Table by {self.heading}: {words.amount(len(self.rows), 'row')}>"
