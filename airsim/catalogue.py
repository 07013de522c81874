"""Every rule of every system, read from `<system>/rules/<chapter>.yaml`."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from airsim import words
from airsim.display import Displayable
from airsim.errors import find
from airsim.figures import Figure, HasFigures, Kind, Lookup, Row, Status, Value
from airsim.frozen import replace

HOME = Path(__file__).parent
# The site ships each system ready parsed, since YAML is a hundred times slower in a browser.
PARSED = "rules.json"
# Goes up with each release that corrects a figure. `<system>/earlier.yaml` keeps the old ones.
PRINTING = 2

# A size of nothing would leave the geometry with nothing to measure.
_MEASURE_RANGES = {"cm": (0.1, 500), "ruler": (0.05, 10), "inch": (0.1, 200), "degree": (1, 360)}

Entry = Mapping[str, Any]


@dataclass(frozen=True)
class Rule(Displayable, HasFigures):
    """One rule. In the catalogue its texts are templates; an edition fills in the figures."""

    id: str
    title: str
    text: str
    status: Status
    source: str
    figures: Mapping[str, Figure]
    tables: Mapping[str, Lookup]
    page: str = ""
    terms: tuple[str, ...] = ()
    # How we settle an edge case that the source leaves open. It is ours, whatever the status.
    ruling: str = ""
    reason: str = ""
    printed: str = ""
    table_only: str = ""
    # Functions that find what is wrong in an edition where no one figure shows it.
    checked_by: tuple[str, ...] = ()
    club_note: str = ""
    is_clubs: bool = False

    def figure(self, name: str) -> Figure:
        return self.figures[name]

    @property
    def system(self) -> str:
        return self.id.partition(".")[0]

    @property
    def credit(self) -> str:
        pages = "p." if self.page.isdigit() else "pp."
        return f"{self.source}, {pages} {self.page}" if self.page else self.source

    def __repr__(self) -> str:
        return f"<Rule {self.id}: {self.title} ({self.status})>"


@dataclass(frozen=True)
class System:
    """A set of rules. `units` names the figure that gives the length of a unit like the ruler.

    `notice` is what anyone who publishes it should know, such as what its owner asks.
    `needs` names the systems that it builds on. `earlier` has each corrected rule as it stood in
    each earlier printing.
    """

    title: str
    units: Mapping[str, str]
    rules: Mapping[str, Rule]
    earlier: Mapping[tuple[str, int], Rule]
    notice: str = ""
    needs: tuple[str, ...] = ()


@cache
def systems() -> tuple[str, ...]:
    found = (*HOME.glob("*/system.yaml"), *HOME.glob(f"*/{PARSED}"))
    return tuple(sorted({path.parent.name for path in found}))


@cache
def system(name: str) -> System:
    name = find("system", name, systems())
    data = parsed(name)
    rules = (
        _rule(f"{name}.{rule_id}", entry, data["sources"])
        for rule_id, entry in data["rules"].items()
    )
    by_id = {rule.id: rule for rule in rules}
    earlier, needs = _earlier_rules(name, data), tuple(data.get("needs", ()))
    return System(data["title"], data["units"], by_id, earlier, data.get("notice", ""), needs)


# The rules of the clubs' scenarios that have been opened, so that whatever cites one can show it.
# Their texts are no templates, and no edition changes them.
ADOPTED: dict[str, Rule] = {}


def with_needs(names: Iterable[str]) -> tuple[str, ...]:
    """These systems, and all that they build on."""
    found = (each for name in names for each in (name, *with_needs(system(name).needs)))
    return tuple(dict.fromkeys(found))


def entry(rule_id: str, printing: int = PRINTING) -> Rule:
    """The rule as that printing has it, or an error that suggests the right id."""
    if rule_id in ADOPTED:
        return ADOPTED[rule_id]
    name = rule_id.partition(".")[0]
    if name in systems() and rule_id in system(name).rules:
        return system(name).earlier.get((rule_id, printing)) or system(name).rules[rule_id]
    return entry(find("rule", rule_id, rule_ids()), printing)


def rule_ids() -> list[str]:
    return [rule_id for name in systems() for rule_id in system(name).rules]


def ids_in(name: str, *lines: str) -> tuple[str, ...]:
    """A system's rule ids written in short, a chapter to a line: "firing: arc range"."""
    chapters = (line.split(":") for line in lines)
    return tuple(f"{name}.{chapter}.{rule}" for chapter, rest in chapters for rule in rest.split())


def parsed(name: str) -> dict[str, Any]:
    """A system's files as plain data. A rule's id starts with the name of its file."""
    folder = HOME / name
    if (folder / PARSED).exists():
        return dict(json.loads((folder / PARSED).read_bytes()))
    data = read_yaml(folder / "system.yaml")
    data["rules"] = {
        f"{path.name.partition('.')[0]}.{rule_id}": rule
        for path in sorted(folder.glob("rules/*.yaml"))
        for rule_id, rule in read_yaml(path).items()
    }
    if (folder / "earlier.yaml").exists():
        data["earlier"] = {str(n): was for n, was in read_yaml(folder / "earlier.yaml").items()}
    return data


def read_yaml(path: Path) -> dict[str, Any]:
    import yaml

    with path.open("rb") as file:
        return dict(yaml.load(file, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


def _earlier_rules(name: str, data: Entry) -> dict[tuple[str, int], Rule]:
    """Undo the corrections, a printing at a time."""
    entries: dict[str, Entry] = {}
    rules = {}
    for printing in reversed(range(1, PRINTING)):
        for short_id, was in data.get("earlier", {}).get(str(printing), {}).items():
            entries[short_id] = _overlaid(entries.get(short_id, data["rules"][short_id]), was)
        for short_id, spec in entries.items():
            rule = _rule(f"{name}.{short_id}", spec, data["sources"])
            rules[rule.id, printing] = rule
    return rules


def _overlaid(under: Any, over: Any) -> Any:
    """Mappings are merged at every depth, and a key with no value is taken out."""
    if not (isinstance(under, dict) and isinstance(over, dict)):
        return over
    merged = under | {key: _overlaid(under.get(key), value) for key, value in over.items()}
    return {key: value for key, value in merged.items() if value is not None}


def _rule(rule_id: str, data: Entry, sources: Mapping[str, str]) -> Rule:
    fields = dict(data)
    status = fields["status"] = Status(fields["status"])
    fields["source"] = sources[fields.get("source", next(iter(sources)))]
    fields["page"] = str(fields.get("page", ""))
    fields["terms"] = tuple(map(str, fields.get("terms", ())))
    fields["checked_by"] = tuple(fields.get("checked_by", ()))
    fields["figures"] = {
        name: _figure(name, spec, status) for name, spec in fields.get("figures", {}).items()
    }
    fields["tables"] = {
        name: _lookup(spec, status) for name, spec in fields.get("tables", {}).items()
    }
    return Rule(id=rule_id, **fields)


def _figure(name: str, spec: Entry | Value, status: Status) -> Figure:
    full: Entry = spec if isinstance(spec, Mapping) else {"value": spec}
    value = full["value"]
    return Figure(value, _kind(name, full, [value]), Status(full.get("status", status)))


def _kind(name: str, spec: Entry, values: list[Value]) -> Kind:
    unit = spec.get("unit", "")
    types = {type(value) for value in values} | ({float} if unit in _MEASURE_RANGES else set())
    holds = next(kind for kind in (bool, float, int, str) if kind in types)
    low, high = spec.get("range", _MEASURE_RANGES.get(unit, (0, 1000)))
    label = spec.get("label", words.capitalised(name.replace("_", " ")))
    options = tuple(spec.get("options", ()))
    return Kind(holds, label, unit, low, high, options, spec.get("at_most", ""))


def _lookup(spec: Entry, status: Status) -> Lookup:
    die = spec.get("die", 0)
    lines = {
        str(name): cells if isinstance(cells, list) else [cells]
        for name, cells in spec["rows"].items()
    }
    columns = {
        name: _kind(name, column, [cells[place] for cells in lines.values()])
        for place, (name, column) in enumerate(spec["columns"].items())
    }
    table = Lookup(
        heading=spec.get("heading", f"D{die}"),
        columns=columns,
        rows=(),
        die=die,
        face_names=tuple(spec.get("faces", ())),
        caption=spec.get("caption", ""),
        name_pattern=spec.get("name_pattern", ".+"),
    )
    row_statuses = {str(name): value for name, value in spec.get("row_status", {}).items()}

    def row(name: str, values: list[Value]) -> Row:
        row_status: str = row_statuses.get(name) or spec.get("status", status)
        statuses = {
            column: about.get("status", row_status) for column, about in spec["columns"].items()
        } | spec.get("cell_status", {}).get(name, {})
        cells = {
            column: Figure(value, kind, Status(statuses[column]))
            for (column, kind), value in zip(columns.items(), values, strict=True)
        }
        return Row(name, cells, table.faces_in(name) if die else range(0))

    table = replace(table, rows=tuple(row(name, values) for name, values in lines.items()))
    table.check_faces()
    return table
