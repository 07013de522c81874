"""A scenario, ready to be set up, played on screen or followed at a real table."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from airsim import catalogue, words
from airsim.catalogue import Rule
from airsim.display import Displayable, Suggesting
from airsim.figures import Value
from airsim.formats import yaml_text
from airsim.formats.yaml_text import Outline
from airsim.frozen import replace
from airsim.game.events import Event
from airsim.game.options import Option, Settings, folded, labelled, switch
from airsim.referee import Referee, per_edition
from airsim.wings.basics.aircraft import Aircraft, Power
from airsim.wings.game.real_table import TableGame
from airsim.wings.game.steps import Game
from airsim.wings.mechanisms.mechanism import Mechanism
from airsim.wings.scenarios import forces, playing
from airsim.wings.scenarios.club_rules import club_rules
from airsim.wings.scenarios.schema import OptionEntry, ScenarioFile
from airsim.wings.scenarios.values import Values, rule_of
from airsim.wings.scoring import Score
from airsim.wings.setup.clouds import Month, place_clouds
from airsim.wings.setup.formation import Formation
from airsim.wings.setup.pieces import Layout
from airsim.wings.setup.set_up import Forces, SetUp
from airsim.wings.setup.table import Side, Table

HOME = Path(__file__).parent


def outline_of(built_in: str) -> Outline:
    """The site ships each of the booklet's ready parsed, as it does the catalogue."""
    parsed = HOME / f"{built_in}.json"
    data: Outline = (
        json.loads(parsed.read_bytes())
        if parsed.exists()
        else yaml_text.read(parsed.with_suffix(".yaml"))
    )
    return data


@dataclass(frozen=True, eq=False)
class Scenario(Displayable, Suggesting):
    """All that is made from one file. Any option that is left out takes its usual value.

    `source` is the text of a club's file. The booklet's have none.
    """

    id: str
    file: ScenarioFile
    rules: Mechanism
    source: str = ""

    @property
    def is_clubs(self) -> bool:
        return bool(self.source)

    @cached_property
    def text(self) -> str:
        """Its file, as YAML."""
        if self.source:
            return self.source
        typed = HOME / f"{self.id}.yaml"
        return (
            typed.read_text("utf-8") if typed.exists() else yaml_text.written(outline_of(self.id))
        )

    @cached_property
    def club_rules(self) -> tuple[Rule, ...]:
        """A rule for each thing that a club's file lays down. Its awards and rulings cite them."""
        return club_rules(self.file) if self.is_clubs else ()

    def aircraft(self, referee: Referee, name: str) -> Aircraft:
        """A type that it flies, which may be the club's own."""
        return forces.model_named(referee, self.file, name)

    @property
    def title(self) -> str:
        return self.file.title

    @property
    def attackers(self) -> tuple[Power, ...]:
        """The powers that may attack."""
        attacker, defender = (self.file.sides[side].power for side in Side)
        return tuple(
            power for power in Power if attacker in (None, power) and power is not defender
        )

    def options(self, referee: Referee) -> tuple[Option, ...]:
        """What the players agree before it is set up."""
        return _options(referee, self)

    def set_up(self, referee: Referee, /, **options: Value) -> SetUp:
        """Lay out the table, picking for the players wherever they have a choice."""
        return self.laid_out(self.values(referee, options))

    def forces(self, referee: Referee, /, **options: Value) -> Forces:
        return self._forces(self.rules.settle(self.values(referee, options)))

    def table(self, referee: Referee) -> Table:
        size, values = self.file.table, Values(referee, {})
        table = Table(values.length(size.width), values.length(size.depth))
        if rule := rule_of((size.width, size.depth)):
            referee.rule(rule).says("The table is {table}.", table=table)
        return table

    @cached_property
    def game(self) -> Game:
        """The scenario as a game, for a `Match`."""
        return playing.game_of(self)

    def at_table(self, referee: Referee, /, **options: Value) -> TableGame:
        """A game on a real table, in which nothing has happened yet."""
        return playing.table_game(self, referee, options)

    def score(self, referee: Referee, /, *events: Event | str, **options: Value) -> Score:
        """The score of a game in which just these things happened, such as "A1: bomb Target"."""
        start = self.at_table(referee, **options)
        return TableGame(start.umpire, start.aside().after(*events).sky).score()

    def rule_ids(self, lines: tuple[str, ...]) -> tuple[str, ...]:
        """The rules and whole chapters that some lines of the file's `chapter` name."""
        named = (catalogue.ids_in("wings", x) if ":" in x else [f"wings.{x}"] for x in lines)
        return tuple(rule for rules in named for rule in rules)

    def values(self, referee: Referee, options: Mapping[str, Value]) -> Values:
        return Values(referee, Settings(self.options(referee), options).values)

    def laid_out(self, values: Values) -> SetUp:
        """The ground, then any clouds, then the planes."""
        referee, values = values.referee, self.rules.settle(values)
        laid = SetUp(self._forces(values), Layout(self.table(referee)), chosen=values.chosen)
        for note in filter(values.allow, self.file.notes):
            if note.rule:
                referee.rule(f"wings.{note.rule}").says("{text}", text=note.text)
            else:
                laid = laid.adding(notes=[note.text])
        for name, entry in self.file.ground.items():
            if values.allow(entry):
                laid = self.rules.lay(values, laid, name, entry)
        if values.is_on("clouds"):
            month = Month(values.count("month")) if values.count("month") else None
            laid = replace(laid, layout=place_clouds(referee, laid.layout, month).layout)
        return self.rules.start(values, laid)

    def _forces(self, values: Values) -> Forces:
        attacker, defender = forces.forces_of(values, self.file)
        return self.rules.equip(values, attacker), self.rules.equip(values, defender)

    def __str__(self) -> str:
        return f"{self.file.number} {self.title}".strip()

    def __repr__(self) -> str:
        return f"<Scenario {self.id}: {self.title}>"


@per_edition
def _options(referee: Referee, scenario: Scenario) -> tuple[Option, ...]:
    file, rules = scenario.file, scenario.rules
    own = (_option(Values(referee, {}), name, entry) for name, entry in file.options.items())
    usual = (*forces.size_options(referee, file), *own, *forces.type_options(referee, file))
    options = {option.name: option for option in (*usual, *_shared_options(scenario))}
    options |= rules.options(referee) | rules.set_up_options(referee)
    return playing.with_defaults(file, options.values())


def _option(values: Values, name: str, entry: OptionEntry) -> Option:
    if entry.choices:
        option = labelled(name, entry.label, entry.choices, entry.default)
    elif entry.up_to:
        counts = {n: str(n) for n in range(values.count(entry.up_to) + 1)}
        option = labelled(name, entry.label, counts, values.count(entry.default or "0"))
    else:
        option = switch(name, entry.label, bool(words.read_switch(entry.default)))
    needs = next(iter(entry.needs.items()), None)
    return replace(option, more=entry.more, scored=not entry.more, needs=needs)


def _shared_options(scenario: Scenario) -> Iterator[Option]:
    powers = {str(power): str(power) for power in scenario.attackers}
    yield replace(labelled("attacker", "Who attacks", powers), scored=True)
    months = {0: "Roll if needed"} | {month.value: month.name.title() for month in Month}
    clouds, month = switch("clouds", "With clouds"), labelled("month", "Month", months)
    if scenario.file.always_cloudy:
        yield from (replace(clouds, default=True, labels=((True, "Yes"),)), month)
    else:
        yield from (clouds, replace(month, more=True, needs=("clouds", True)))
    shapes = {str(shape): shape.replace("-", " ").capitalize() for shape in Formation}
    yield from folded(labelled(f"{s}_formation", f"The {s}'s formation", shapes) for s in Side)
