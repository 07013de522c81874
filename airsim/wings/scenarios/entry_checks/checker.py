"""Checks on the values that any entry may hold: numbers, lengths and names."""

import re
from collections.abc import Iterable

from airsim import catalogue, words
from airsim.errors import BadInput, find
from airsim.formats.fields import Reader
from airsim.referee import Referee
from airsim.wings.basics.aircraft import aircraft
from airsim.wings.scenarios import forces
from airsim.wings.scenarios.entry_checks import (
    LONGEST_NAME,
    TABLE_CM,
)
from airsim.wings.scenarios.schema import (
    BookletMechanism,
    Conditional,
    Conditions,
    ScenarioFile,
)
from airsim.wings.scenarios.values import Values, figure_in
from airsim.wings.setup.table import Side

# What the booklet's mechanisms add to the names that a file may use.
GIVES = {
    BookletMechanism.SCOUT_PAIRINGS: ("pairing", "escort"),
    BookletMechanism.PICK_UP_STORIES: ("variant", "story", "roll_variant", "speech"),
}


def side_key(file: ScenarioFile, side: Side) -> str:
    return file.sides[side].name or side.value


class Checker:
    """Each check notes its mistakes with the reader, and carries on."""

    def __init__(self, reader: Reader, referee: Referee, file: ScenarioFile) -> None:
        self.note, self.at = reader.note, reader.at
        self.referee, self.file, self.values = referee, file, Values(referee, {})
        self.given = [name for one in file.mechanisms for name in GIVES.get(one, ())]
        self.counts = [name for name, option in file.options.items() if option.up_to]
        self.counts += [forces.PLANES] * any(forces.PLANES in e.count for e in file.planes)
        self.width, self.depth = (
            self.length(getattr(file.table, way), *TABLE_CM, "table", way) or TABLE_CM[1]
            for way in ("width", "depth")
        )

    def number(self, text: str, low: int, high: int, *path: str | int) -> None:
        """A whole number in a range, or a figure that is one."""
        number = words.read_number(str(self.values[text]))
        if number is None or not number.is_integer() or not low <= number <= high:
            self.note(
                f"{words.quoted(text)} will not do: use a whole number from {low} to {high}.", *path
            )

    def sum(self, names: Iterable[str], low: int, high: int, *path: str | int) -> None:
        for name in names:
            if name not in self.counts:
                self.number(name, low, high, *path)

    def length(self, text: str, low: float, high: float, *path: str | int) -> float | None:
        try:
            length = self.values.length(text)
        except BadInput:
            is_both = path[0] == "table" and re.search("[xX×]|by", text)
            hint = "{width: 90, depth: 135}" if is_both else "40 cm, 18 in or 1½ rulers"
            self.note(f"{words.quoted(text)} is not a length: write {hint}.", *path)
            return None
        if not low <= length <= high:
            span = f"{words.number(low)} to {words.amount(high, 'cm')}"
            is_off = low == 0 and length > high
            fault = "is off the table" if is_off or length < 0 else "will not do"
            self.note(f"{words.amount(length, 'cm')} {fault}: use {span}.", *path)
            return None
        return length

    def pair(self, pair: tuple[str, ...], low: float, *path: str | int) -> None:
        if len(pair) == 2:
            self.length(pair[0], low, self.width, *path)
            self.length(pair[1], low, self.depth, *path)
        elif pair:
            self.note("Give two lengths, west to east and then south to north: [45, 100].", *path)

    def conditions(self, conditions: Conditions, *path: str | int) -> None:
        known = (*self.file.options, *self.given, "attacker", "clouds")
        for one in conditions:
            for name in [one] if isinstance(one, str) else one:
                with self.at(*path):
                    if not figure_in(name) and (meant := find("option", name, known)) != name:
                        raise BadInput(f"Spell it as the option is spelt: {meant}.")
                    option = self.file.options.get(name)
                    if option and option.choices and not isinstance(one, str):
                        find("choice", one[name], option.choices)

    def conditional(self, entry: Conditional, *path: str | int) -> None:
        self.conditions(entry.when, *path, "when")
        self.conditions(entry.unless, *path, "unless")

    def rule(self, short_id: str, *path: str | int) -> None:
        made = {"score": "points", "exits": "exit"}.get(str(path[0]))
        if short_id and not (
            made and short_id == f"{self.file.club_chapter}.{made}-{int(path[1]) + 1}"
        ):
            with self.at(*path, "rule"):
                known = [rule.removeprefix("wings.") for rule in catalogue.system("wings").rules]
                if (meant := find("rule", short_id, known)) != short_id:
                    raise BadInput(f"Spell it as the rule’s id is spelt: {meant}.")

    def name(self, name: str, *path: str | int) -> None:
        if not words.slug(name) or len(name) > LONGEST_NAME or name.splitlines() != [name]:
            limit = f"and at most {LONGEST_NAME} characters on one line"
            self.note(
                f"It needs a letter or a number, {limit}.",
                *path,
            )

    def type(self, name: str, *path: str | int) -> None:
        kinds = (
            forces.SCOUT,
            forces.BOMBING_SCOUT,
            forces.TWO_SEATER,
            *GIVES[BookletMechanism.SCOUT_PAIRINGS],
        )
        is_kind = name in kinds[:3] or (name in kinds and name in self.given)
        if name in self.file.aircraft or (is_kind and path[0] == "sides"):
            return
        if path[0] == "sides" and (many := re.fullmatch(r"(\d+) ?[x×]? +(.+)", name)):
            self.note(f"For several, write {{type: {many[2]}, count: {many[1]}}}.", *path, "type")
            return
        option = self.file.options.get(name) if path[0] == "sides" else None
        with self.at(*path, "type"):
            for each in option.choices if option and option.choices else [self.values.word(name)]:
                aircraft(self.referee, each)
