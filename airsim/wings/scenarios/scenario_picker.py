"""What to play tonight: rolling for a scenario, or finding those that a club can put on."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, product

from airsim import catalogue, words
from airsim.errors import Illegal, find
from airsim.figures import Value
from airsim.referee import Referee, per_edition
from airsim.wings.basics.aircraft import Power
from airsim.wings.scenarios.loader import all_scenarios
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.scenarios.schema import Kit
from airsim.wings.setup.table import Table

_RULE = "wings.scenario-table.random-pick"
# A club's file may have any number of options.
_MOST_SETTINGS = 300
_CUT_FROM_PAPER = (Kit.TARGET, Kit.GROUND_CARDS, Kit.CLOUDS)
# What comes with a borrowed chapter, but is settled before the first card or after the last.
_NOT_IN_PLAY = (
    "wings.dawn-patrol.",
    *(f"wings.aeg.{name}" for name in ("profile", "deck", "double-vp")),
    *(f"wings.balloons.{name}" for name in ("placement", "barrage", "onion-use")),
)


@dataclass(frozen=True)
class ClubNight:
    """`models` is how many planes there are in the cupboard."""

    table: Table
    players: int
    models: int
    kit: tuple[Kit, ...] = ()


@dataclass(frozen=True)
class Fit:
    """`planes` are the attackers and defenders to fly, if nothing is `lacking`."""

    scenario: Scenario
    planes: tuple[int, int]
    lacking: tuple[str, ...]


def roll_attacker(referee: Referee) -> Power:
    """Roll off until one power wins, and give that one: it attacks."""
    rule = referee.rule(_RULE)
    while True:
        allied, german = (rule.roll(6, f"the {power} player, to attack") for power in Power)
        rule.says(
            "The Allies roll {allied}, and the Germans {german}.", allied=allied, german=german
        )
        if allied != german:
            return Power.ALLIED if allied > german else Power.GERMAN


def roll_number(referee: Referee, attacker: Power) -> str:
    """The booklet's number for tonight's scenario, such as 2A."""
    rule = referee.rule(_RULE)
    face, row = rule.roll_on("table", "the scenario")
    numbers: list[str] = re.findall(r"\d+[A-Z]?", row.word(attacker.lower()).upper())
    if not numbers:
        raise rule.forbids("Row {row} of the table names no scenario by number.", row=row.name)
    rule.says("A {face} gives scenario {numbers:or}.", face=face, numbers=numbers)
    if len(numbers) == 1:
        return numbers[0]
    sides = len(numbers) if 6 % len(numbers) else 6
    face = rule.roll(sides, "the variant")
    number = numbers[(face - 1) * len(numbers) // sides]
    rule.says("The second die, a {face}, picks scenario {number}.", face=face, number=number)
    return number


def roll_scenario(referee: Referee, attacker: Power) -> Scenario:
    """Roll for tonight's scenario. Raises `Illegal` for one in which that power cannot attack."""
    by_number = {each.file.number: each for each in all_scenarios()}
    rolled = by_number[find("scenario", roll_number(referee, attacker), by_number)]
    if attacker not in rolled.attackers:
        raise referee.rule(_RULE).forbids(
            "The table gives {title}, in which the {power} side cannot attack.",
            title=rolled.title,
            power=attacker,
        )
    return rolled


def fit(referee: Referee, scenario: Scenario, night: ClubNight) -> Fit:
    """Can it be played tonight, with a plane for everyone?"""
    aside = referee.aside()
    sizes, needed = force_sizes(referee, scenario), scenario.table(aside)
    for ruling in aside.why[-1:]:
        referee.rule(ruling.rule).says("{name} takes {table}.", name=scenario.title, table=needed)
    seated = [size for size in sizes if sum(size) >= night.players]
    affordable = [size for size in seated if sum(size) <= night.models]
    planes = next(iter(affordable), min(seated, key=sum, default=max(sizes, key=sum)))
    room, space = (sorted((table.width, table.depth)) for table in (night.table, needed))
    lacking = [str(kit) for kit in scenario.file.kit if kit not in (*night.kit, *_CUT_FROM_PAPER)]
    if any(have < need for have, need in zip(room, space, strict=True)):
        lacking.insert(0, f"a table of {needed}")
    if not seated:
        lacking.append(f"no more than {words.amount(sum(planes), 'player')}")
    elif not affordable:
        lacking.append(words.amount(sum(planes), "plane"))
    return Fit(scenario, planes, tuple(lacking))


def force_sizes(referee: Referee, scenario: Scenario) -> tuple[tuple[int, int], ...]:
    """Each legal count of attackers and defenders: the usual one, and then from small to large."""
    return tuple(options_by_size(referee, scenario))


@per_edition
def options_by_size(
    referee: Referee, scenario: Scenario
) -> Mapping[tuple[int, int], Mapping[str, Value]]:
    """For each of the `force_sizes`, the fewest changes to the usual options that give it."""
    options = [o for o in scenario.options(referee) if o.scored and not o.more]
    settings = islice(product(*(option.values for option in options)), _MOST_SETTINGS)
    changes = (
        {o.name: value for o, value in zip(options, values, strict=True) if value != o.default}
        for values in settings
    )
    sizes: dict[tuple[int, int], Mapping[str, Value]] = {}
    for chosen in sorted([{}, *changes], key=len):
        with suppress(Illegal):
            attacker, defender = scenario.forces(referee.aside(), **chosen)
            sizes.setdefault((len(attacker.models), len(defender.models)), chosen)
    usual, *others = sizes
    return {size: sizes[size] for size in (usual, *sorted(others, key=lambda s: (sum(s), s)))}


def special_rules(scenario: Scenario) -> list[str]:
    """The ids of the rules that it adds to the boxed game and to those that all scenarios share."""
    homes = tuple(
        f"{home}." for home in scenario.rule_ids((scenario.id, *scenario.file.chapter.borrows))
    )
    rules = catalogue.system("wings").rules.values()
    return [rule.id for rule in rules if f"{rule.id}.".startswith(homes) and not rule.table_only]


def rules_in_play(scenario: Scenario) -> list[str]:
    """Those of its special rules that a pilot must keep in mind while he flies."""
    home = f"wings.{scenario.id}."
    borrowed = (id_ for id_ in special_rules(scenario) if not id_.startswith((home, *_NOT_IN_PLAY)))
    return [*(home + name for name in scenario.file.chapter.in_play), *borrowed]
