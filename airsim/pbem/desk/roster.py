"""Who flies what, from a spreadsheet's rows."""

import csv
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from airsim import words
from airsim.errors import BadInput, find
from airsim.figures import Kind
from airsim.geometry import Pose
from airsim.intake import check_size, decoded, storable
from airsim.pbem.airmen import Ability, Airman
from airsim.pbem.deployment import mat
from airsim.pbem.game.honours import POWERS
from airsim.pbem.game.house import Entrant
from airsim.pbem.orders.mail import ADDRESS
from airsim.pbem.orders.runs import Kind as Token
from airsim.pbem.orders.runs import tokens_in
from airsim.pbem.orders.spelling import name_key
from airsim.referee import Referee
from airsim.wings.aircraft import aircraft
from airsim.wings.manoeuvres import manoeuvre_deck

MOST_PLANES, MOST_BYTES, LONGEST_NAME = 24, 100_000, 30
COLUMNS = (
    *("pilot", "plane", "player", "email", "side", "observer", "deck"),
    *("kills", "damage", "abilities", "level", "x", "y", "heading"),
)
_ALSO_CALLED = {
    "aircraft": "plane",
    "e-mail": "email",
    "email-address": "email",
    "altitude": "level",
}
_BLANKS = ("", "-", "n/a", "none", "null")


@dataclass(frozen=True)
class Entry:
    entrant: Entrant
    player: str
    addresses: tuple[str, ...] = ()

    @property
    def pilot(self) -> str:
        return self.entrant.men[0].name


def read_roster(referee: Referee, given: str | bytes) -> tuple[Entry, ...]:
    check_size(given, MOST_BYTES, "roster")
    entries: list[Entry] = []
    names = {"umpire", "both", *POWERS}
    for line, row in _rows(decoded(given) if isinstance(given, bytes) else storable(given)):
        try:
            if len(entries) == MOST_PLANES:
                raise BadInput(f"A game has room for {MOST_PLANES} planes.")
            entries.append(_entry(referee, row))
            for man in entries[-1].entrant.men:
                if name_key(man.name) in map(name_key, names):
                    raise BadInput(f"The name {words.quoted(man)} is taken. Choose another.")
                names.add(man.name)
        except BadInput as error:
            raise BadInput(f"Roster, line {line}: {error}") from None
    for side, power in POWERS.items():
        if all(entry.entrant.side is not side for entry in entries):
            raise BadInput(f"The roster has no {power} plane. Add one, or a column headed side.")
    return tuple(entries)


def _rows(text: str) -> Iterator[tuple[int, dict[str, str]]]:
    lines = words.straightened(text).replace("\0", "").strip("\x1a").splitlines(keepends=True)
    start, mark, columns = _headings(lines)
    reader = csv.reader(lines[start + 1 :], delimiter=mark, skipinitialspace=True)
    for cells in reader:
        line, cells = start + 1 + reader.line_num, [" ".join(cell.split()) for cell in cells]
        if any(cells[len(columns) :]):
            raise BadInput(f"Roster, line {line}: there are more cells than headings.")
        row = {n: c for n, c in zip(columns, cells, strict=False) if n and c.lower() not in _BLANKS}
        if row and list(map(_column, cells)) != columns and not cells[0].startswith(("#", "```")):
            yield line, row


def _headings(lines: list[str]) -> tuple[int, str, list[str]]:
    for place, line in enumerate(lines):
        for mark in ",;\t|":
            columns = list(map(_column, line.split(mark)))
            if {"pilot", "plane"} <= set(columns):
                if twice := [name for name in COLUMNS if columns.count(name) > 1]:
                    raise BadInput(f"Roster, line {place + 1}: two columns are headed {twice[0]}.")
                return place, mark, columns
    raise BadInput("A roster starts with a line of headings, such as: pilot, plane, player, email")


def _column(heading: str) -> str:
    """Nothing, for a column of the umpire's own."""
    key = words.key(heading)
    return key if key in COLUMNS else _ALSO_CALLED.get(key, "")


def _entry(referee: Referee, row: Mapping[str, str]) -> Entry:
    if lacking := [column for column in ("pilot", "plane") if column not in row]:
        raise BadInput(f"The {lacking[0]} is missing.")
    model = aircraft(referee, row["plane"])
    if not (model.is_scout or model.is_two_seater):
        raise BadInput(f"These rules cover scouts and two-seaters, and not the {model}.")
    model = replace(model, deck=manoeuvre_deck(referee, row.get("deck", model.deck)).letter)
    power = find("side", row.get("side", model.power), POWERS.values())
    side = next(side for side in POWERS if POWERS[side] == power)
    pilot = Airman(
        _name(row["pilot"]),
        _kills(row.get("kills", "0")),
        int(_number(row, "damage", int, 0, 9999) or 0),
        abilities=_abilities(referee, row.get("abilities", "")),
    )
    observer = Airman(_name(row["observer"]) if "observer" in row else f"{pilot}'s observer")
    level = _number(row, "level", int, 1, model.ceiling)
    men = (pilot, observer)[: model.crew]
    entrant = Entrant(
        model, side, men, pilot.name, _pose(referee, row), int(level) if level else None
    )
    addresses = tuple(ADDRESS.findall(row.get("email", "").lower()))
    if "email" in row and not addresses:
        raise BadInput(f"{words.quoted(row['email'])} is not an email address.")
    return Entry(entrant, row.get("player", pilot.name)[:100], addresses)


def _name(name: str) -> str:
    if len(name) > LONGEST_NAME or len(name_key(name)) < 2 or re.search(r"[,;:|/()>=\[\]!?]", name):
        raise BadInput(
            f"{words.quoted(name)} will not do in an order: use 2 to {LONGEST_NAME} letters, "
            "with no commas, colons or brackets."
        )
    if all(token.kind is not Token.OTHER for token in tokens_in(name.lower())):
        raise BadInput(f"{words.quoted(name)} would be read as a card. Choose another name.")
    return name


def _kills(text: str) -> Fraction:
    kills = words.read_number(text.replace("⅓", " 1/3").replace("⅔", " 2/3"))
    exact = Fraction(kills or 0).limit_denominator(120)
    if (
        kills is None
        or not 0 <= kills < 1000
        or abs(exact - kills) > 1e-9
        or exact.denominator % 25 == 0
    ):
        raise BadInput(f"Kills: {words.quoted(text)} will not do: write them as 4 or 4 1/3.")
    return exact


def _abilities(referee: Referee, text: str) -> tuple[Ability, ...]:
    known = {ability.named(referee): ability for ability in Ability}
    named = (name for name in re.split(r"[,;+&/]| and ", text) if name.strip())
    plain = {words.key(ability): ability for ability in Ability}
    return tuple(
        dict.fromkeys(plain.get(words.key(n)) or known[find("ability", n, known)] for n in named)
    )


def _number(
    row: Mapping[str, str], column: str, holds: type[int | float], low: float, high: float
) -> float | None:
    try:
        return (
            float(Kind(holds, column, low=low, high=high).read(row[column]))
            if column in row
            else None
        )
    except BadInput as error:
        raise BadInput(f"{column.capitalize()}: {error}") from None


def _pose(referee: Referee, row: Mapping[str, str]) -> Pose | None:
    table = mat(referee.aside())
    limits = {"x": table.width, "y": table.depth, "heading": 360}
    match [_number(row, column, float, 0, high) for column, high in limits.items()]:
        case [None, None, None]:
            return None
        case [float(x), float(y), float(heading)]:
            return Pose(x, y, heading % 360)
    raise BadInput("Give all of x, y and heading, or leave them all to the dice.")
