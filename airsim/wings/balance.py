"""A scenario with one plane more or less, for finding out how much that matters."""

from collections.abc import Mapping
from dataclasses import dataclass

from airsim import words
from airsim.edition import Edition
from airsim.figures import Value
from airsim.frozen import replace
from airsim.game.definition import AnyGame
from airsim.referee import Referee
from airsim.wings.scenarios import forces, loader
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.setup.table import Side


@dataclass(frozen=True)
class Variant:
    """For `simulate`: a scenario in which one `entry` of a side's planes has so many more.

    `label` says what differs, as "Attacker: one more Sopwith Camel".
    """

    label: str
    id: str
    source: str
    side: Side
    entry: int
    change: int

    def game_for(self, edition: Edition) -> AnyGame:
        usual = (
            loader.from_text(self.source, edition, is_saved=True)
            if self.source
            else loader.scenario(self.id)
        )
        side = usual.file.sides[self.side]
        planes = tuple(
            replace(entry, count=(*entry.count, str(self.change))) if n == self.entry else entry
            for n, entry in enumerate(side.planes)
        )
        file = replace(
            usual.file, sides={**usual.file.sides, self.side: replace(side, planes=planes)}
        )
        return replace(usual, file=file, rules=type(usual.rules)(file)).game


def variants(
    referee: Referee, scenario: Scenario, options: Mapping[str, Value]
) -> dict[str, Variant]:
    """By names such as "attacker+1". Each adds or drops a side's last plane, unless it is alone."""
    agreed = {option.name for option in scenario.options(referee)}
    options = {name: value for name, value in options.items() if name in agreed}
    values, found = scenario.rules.settle(scenario.values(referee, options)), {}
    flights = scenario.forces(referee, **options)
    for flight, name in zip(flights, scenario.rules.names(), strict=True):
        side, entries = flight.side, scenario.file.sides[flight.side].planes
        last = max(
            n for n, e in enumerate(entries) if values.allow(e) and forces.count_of(values, e)
        )
        for change, word in ((+1, "more"), (-1, "fewer")):
            if len(flight.models) + change:
                label = words.capitalised(f"{name}: one {word} {flight.models[-1]}")
                found[f"{side}{change:+}"] = Variant(
                    label, scenario.id, scenario.source, side, last, change
                )
    return found
