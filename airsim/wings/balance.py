"""A scenario with one plane more or less, for finding out how much that matters."""

from collections.abc import Mapping
from typing import NamedTuple

from airsim import words
from airsim.figures import Value
from airsim.frozen import replace
from airsim.referee import Referee
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.setup.table import Side


class Variant(NamedTuple):
    """`label` says what differs: "Attacker: one Sopwith Camel more"."""

    label: str
    scenario: Scenario


def variants(
    referee: Referee, scenario: Scenario, options: Mapping[str, Value]
) -> dict[str, Variant]:
    """Each by a name such as "attacker+1". A side's only plane is never taken away."""
    agreed = {option.name for option in scenario.options(referee)}
    options, found = {name: value for name, value in options.items() if name in agreed}, {}
    for flight, name in zip(
        scenario.forces(referee, **options), scenario.rules.names(), strict=True
    ):
        for change, word in ((+1, "more"), (-1, "fewer")):
            if len(flight.models) + change:
                found[f"{flight.side}{change:+}"] = Variant(
                    f"{words.capitalised(name)}: one {flight.models[-1]} {word}",
                    _with_planes(referee, scenario, options, flight.side, change),
                )
    return found


def _with_planes(
    referee: Referee, scenario: Scenario, options: Mapping[str, Value], side: Side, change: int
) -> Scenario:
    """The last entry that gives the side any planes gives so many more."""
    values = scenario.rules.settle(scenario.values(referee, options))
    entries = list(scenario.file.sides[side].planes)
    last = max(
        place
        for place, entry in enumerate(entries)
        if values.allow(entry) and values.count(*entry.count) > values.count(*entry.less)
    )
    entries[last] = replace(entries[last], count=(*entries[last].count, str(change)))
    sides = {**scenario.file.sides, side: replace(scenario.file.sides[side], planes=tuple(entries))}
    file = replace(scenario.file, sides=sides)
    return replace(scenario, file=file, rules=type(scenario.rules)(file))
