"""The rules as one club plays them: the catalogue, with the club's changes laid over it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from os import PathLike
from pathlib import Path

from airsim import catalogue, words
from airsim.catalogue import Rule
from airsim.errors import BadInput, find, unknown
from airsim.figures import Figure, Lookup, Row, Status
from airsim.formats import yaml_text
from airsim.formats.envelope import Format
from airsim.formats.yaml_text import Outline
from airsim.frozen import replace

UNNAMED = "Our club"
_MOST_MISTAKES = 20
FORMAT = Format("edition", yaml_text.MOST_BYTES)


class Edition:
    """The rules in force. `Edition()` is the book; `changed` and `from_file` give a club's.

    An earlier `printing` has the figures that have since been corrected, for a game begun then.

    >>> ours = Edition().changed({"wings.victory.kill": {"vp": "3"}})
    >>> Referee(ours).rule("wings.victory.kill").count("vp")
    3
    """

    def __init__(self, printing: int = catalogue.PRINTING) -> None:
        self.name = ""
        self.printing = printing
        self._changed: dict[str, Rule] = {}
        self._filled: dict[str, Rule] = {}

    @classmethod
    def from_file(cls, path: str | PathLike[str]) -> Edition:
        """Read a club's edition. Raises `BadInput` with a line for each mistake."""
        try:
            return cls.from_data(yaml_text.read(Path(path)))
        except BadInput as error:
            lines = str(error).splitlines()
            raise BadInput("\n".join(f"{path}: {line}" for line in lines)) from None

    @classmethod
    def from_data(cls, data: Outline, printing: int = catalogue.PRINTING) -> Edition:
        """From what an edition file holds. Every mistake in it is reported, a line each."""
        edition = cls(printing)
        parts = _parts(data)
        edition.name = _text(parts.get("name", "")) or UNNAMED
        edition._change(_entries(parts.get("rules", ""), "a rule's id"))
        return edition

    @property
    def data(self) -> dict[str, Outline]:
        """The club's changes as plain data, which `from_data` reads back. The book has none."""
        if not (self.name or self._changed):
            return {}
        rules: Outline = {**self.changes}
        return {"format": str(FORMAT.version), "name": str(self.name), "rules": rules}

    @property
    def changes(self) -> dict[str, dict[str, Outline]]:
        """What stands under `rules` in the edition's file."""
        return {rule.id: _changes_in(rule) for rule in self._changed.values()}

    def changed(self, changes: Mapping[str, Outline]) -> Edition:
        """A copy with a few more changes, written as under `rules` in an edition file."""
        edition = Edition(self.printing)
        edition.name, edition._changed = self.name, dict(self._changed)
        edition._change(changes)
        return edition

    def rule(self, rule_id: str) -> Rule:
        """A rule with this edition's figures, which also fill in its text."""
        if rule_id not in self._filled:
            if rule_id in catalogue.ADOPTED:
                return catalogue.ADOPTED[rule_id]
            self._filled[rule_id] = self._fill(self._entry(rule_id))
        return self._filled[rule_id]

    def rules(self) -> list[Rule]:
        """Every rule of every system. Search their `id`, `title` or `text`."""
        return [self.rule(rule_id) for rule_id in catalogue.rule_ids()]

    def doubts(self, rule_ids: Iterable[str]) -> list[Rule]:
        """Those of these rules to settle before play, each once and in the order given."""
        rules = {rule.id: rule for rule in map(self.rule, rule_ids)}
        return [rule for rule in rules.values() if rule.status.is_doubt]

    def _entry(self, rule_id: str) -> Rule:
        rule = catalogue.entry(rule_id, self.printing)
        return self._changed.get(rule.id, rule)

    def _change(self, changes: Mapping[str, Outline]) -> None:
        mistakes: list[str] = []
        checks: dict[str, None] = {}
        for rule_id, change in changes.items():
            with _noting(mistakes), _at(rule_id):
                rule = self._entry(rule_id)
                for name, value in _entries(change, "a figure's name").items():
                    with _noting(mistakes), _at(name, f"{rule.id}, {name}"):
                        rule = _changed_rule(rule, name, value)
                _check_order(rule)
                self._changed[rule.id] = rule
                checks |= dict.fromkeys(rule.checked_by)
            if len(mistakes) >= _MOST_MISTAKES:
                break
        known = len(mistakes)
        # A game from the first printing began before these checks, and must still open.
        for check in checks if self.printing > 1 else ():
            module, _, function = check.rpartition(".")
            for typed, mistake in getattr(import_module(module), function)(self):
                with _noting(mistakes), _at(typed):
                    raise mistake
            if len(mistakes) > known:
                break  # The next check would trip over the same mistake.
        if mistakes:
            raise BadInput("\n".join(mistakes[:_MOST_MISTAKES]))

    def _fill(self, rule: Rule) -> Rule:
        def measured(figures: Mapping[str, Figure]) -> dict[str, Figure]:
            return {name: self._measured(rule, figure) for name, figure in figures.items()}

        def filled(template: str) -> str:
            return re.sub(
                r"\{([\w.-]+)\}",
                lambda field: str(self._measured(rule, self._figure(rule, field[1]))),
                template,
            )

        tables = {
            name: replace(
                table, rows=tuple(replace(r, cells=measured(r.cells)) for r in table.rows)
            )
            for name, table in rule.tables.items()
        }
        return replace(
            rule,
            text=filled(rule.text),
            ruling=filled(rule.ruling),
            reason=filled(rule.reason),
            printed=filled(rule.printed),
            figures=measured(rule.figures),
            tables=tables,
        )

    def _figure(self, rule: Rule, reference: str) -> Figure:
        """One of the rule's own figures by name, or another's as `rule-id.name`."""
        owner, _, name = reference.rpartition(".")
        return (self._entry(owner) if owner else rule).figure(name)

    def _measured(self, rule: Rule, figure: Figure) -> Figure:
        units = catalogue.system(rule.id.partition(".")[0]).units
        if figure.kind.unit not in units:
            return figure
        unit = self._figure(rule, units[figure.kind.unit])
        measures = (float(unit.value), unit.kind.unit)
        return replace(figure, kind=replace(figure.kind, measures=measures))

    def __repr__(self) -> str:
        changed = words.amount(len(self._changed), "rule")
        return f"<Edition: {self.name or 'the book'}, with {changed} changed>"


def _parts(data: Outline) -> dict[str, Outline]:
    if not isinstance(data, dict) or not data:
        raise BadInput("This is not an edition: it needs a line “rules:” with changes beneath.")
    parts = {}
    for name, value in data.items():
        with _at(name):
            parts[find("heading", name, ("format", "name", "rules"))] = value
    version = _text(parts.get("format", str(FORMAT.version)))
    with _at(version):
        FORMAT.check_typed(version)
    return parts


def _changes_in(rule: Rule) -> dict[str, Outline]:
    def clubs(figures: Mapping[str, Figure]) -> dict[str, Outline]:
        return {name: figure.typed for name, figure in figures.items() if figure.is_clubs}

    changes = clubs(rule.figures)
    for name, table in rule.tables.items():
        if any(clubs(row.cells) for row in table.rows):
            changes[name] = {str(row.name): clubs(row.cells) for row in table.rows}
    return {**changes, "note": str(rule.club_note)} if rule.club_note else changes


def _changed_rule(rule: Rule, typed_name: str, value: Outline) -> Rule:
    name = find("figure", typed_name, [*rule.figures, *rule.tables, "note"])
    if name == "note":
        return replace(rule, club_note=_text(value))
    if name in rule.figures:
        figure = rule.figures[name].changed_to(_text(value))
        return replace(rule, figures={**rule.figures, name: figure}, is_clubs=True)
    table = _changed_table(rule.tables[name], _entries(value, "a row"))
    return replace(rule, tables={**rule.tables, name: table}, is_clubs=True)


def _check_order(rule: Rule) -> None:
    for name, figure in rule.figures.items():
        if (other := figure.kind.at_most) and rule.number(name) > rule.number(other):
            raise BadInput(
                f"{rule.id}: {name} is {figure.typed}, and may not be more than {other}, "
                f"which is {rule.figure(other).typed}."
            )


def _changed_table(table: Lookup, lines: Mapping[str, Outline]) -> Lookup:
    """A dice table is replaced whole. A table of names keeps the rows that are not given."""
    old = {words.key(row.name): row for row in table.rows}
    rows = {} if table.die else dict(old)
    for name, cells in lines.items():
        with _at(name):
            rows[words.key(name)] = _changed_row(table, old.get(words.key(name)), name, cells)
    table = replace(table, rows=tuple(sorted(rows.values(), key=lambda row: row.faces.start)))
    table.check_faces()
    return table


def _changed_row(table: Lookup, old: Row | None, name: str, given: Outline) -> Row:
    spellings = (old.name,) if old else (name, " ".join(name.lower().split()))
    spelt = next((text for text in spellings if re.fullmatch(table.name_pattern, text)), None)
    if spelt is None:
        raise unknown(table.heading.lower(), name, (row.name for row in table.rows))
    if not isinstance(given, dict):
        values = given if isinstance(given, list) else [given]
        if len(values) != len(table.columns):
            raise BadInput(f"Row {words.quoted(name)} needs {words.listed(table.columns)}.")
        given = dict(zip(table.columns, values, strict=True))
    cells = dict(old.cells) if old else {}
    for typed_column, value in given.items():
        column = find("column", typed_column, table.columns)
        kind = table.columns[column]
        cells[column] = Figure(kind.read(_text(value)), kind, Status.PRINTED, is_clubs=True)
    if missing := [column for column in table.columns if column not in cells]:
        raise BadInput(f"Row {words.quoted(name)} also needs {words.listed(missing)}.")
    faces = table.faces_in(name) if table.die else range(0)
    return Row(spelt, {column: cells[column] for column in table.columns}, faces)


def _entries(value: Outline, what: str) -> dict[str, Outline]:
    if value == "":
        return {}
    if not isinstance(value, dict):
        with _at(value):
            raise BadInput(f"Expected {what}, a colon and a space, on an indented line of its own.")
    return {_text(name): entry for name, entry in value.items()}


def _text(value: Outline) -> str:
    if isinstance(value, dict | list):
        raise BadInput("Expected one value here, not a list or a table.")
    return value if isinstance(value, str) else str(value)


@contextmanager
def _at(text: object, subject: str = "") -> Iterator[None]:
    """Start an error's message with the innermost line known, then what it is about."""
    try:
        yield
    except BadInput as error:
        placed = re.match(r"(line \d+): (.*)", str(error), re.DOTALL)
        line, message = placed.groups() if placed else (yaml_text.line_of(text), str(error))
        raise BadInput(": ".join(filter(None, (line, subject, message)))) from None


@contextmanager
def _noting(mistakes: list[str]) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        mistakes.append(" ".join(str(error).split()))
