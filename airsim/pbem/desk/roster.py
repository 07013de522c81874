"""Who flies what, from a spreadsheet's rows."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from airsim import words
from airsim.errors import BadInput, find
from airsim.figures import Kind
from airsim.formats.limits import check_size, decoded
from airsim.frozen import replace
from airsim.geometry import Pose
from airsim.pbem.airmen import Ability, Airman
from airsim.pbem.deployment import mat
from airsim.pbem.desk.addresses import addresses_in
from airsim.pbem.desk.plane_names import aircraft_meant
from airsim.pbem.desk.spreadsheet import fault, read_rows
from airsim.pbem.game.honours import POWERS
from airsim.pbem.game.house import Entrant
from airsim.pbem.orders.runs import WordKind as Token
from airsim.pbem.orders.runs import tokens_in
from airsim.pbem.orders.spelling import name_key
from airsim.referee import Referee
from airsim.wings.basics.manoeuvres import manoeuvre_deck

MOST_PLANES, MOST_BYTES, LONGEST_NAME = 24, 100_000, 30

# What a letter becomes in the wrong encoding, which a few names are too little to tell.
_GARBLED = re.compile(r"[\x80-\x9f\ufffd]|(?<=[^\W\d_])[¡-¬¯-³µ¶¹-¿]|[£¥¦¯](?=[^\W\d_])")


@dataclass(frozen=True)
class Entry:
    """No two players have one name. `unused` lists the roster's columns that were not read."""

    entrant: Entrant
    player: str
    addresses: tuple[str, ...] = ()
    unused: tuple[str, ...] = field(default=(), compare=False)

    @property
    def pilot(self) -> str:
        return self.entrant.men[0].name


def read_roster(referee: Referee, given: str | bytes) -> tuple[Entry, ...]:
    """An entry for each plane. Raises BadInput, with the line, for any row that is in doubt."""
    check_size(given, MOST_BYTES, "roster")
    rows, unused = read_rows(unicodedata.normalize("NFC", decoded(given)))
    entries: list[Entry] = []
    names = {"umpire", "both", *POWERS}
    for row in rows:
        try:
            if len(entries) == MOST_PLANES:
                raise BadInput(f"A game has room for {MOST_PLANES} planes.")
            if isinstance(given, bytes):
                _check_letters(row.cells)
            entries.append(replace(_entry(referee, row.cells), unused=tuple(unused)))
            for man in entries[-1].entrant.men:
                if name_key(man.name) in map(name_key, names):
                    raise BadInput(f"The name {words.quoted(man)} is taken. Choose another.")
                names.add(man.name)
        except BadInput as error:
            raise fault(row.line, error) from None
    for side, power in POWERS.items():
        if all(entry.entrant.side is not side for entry in entries):
            raise BadInput(f"The roster has no {power} plane. Add one, or a column headed side.")
    players = _player_names(dict(zip((row.line for row in rows), entries, strict=True)))
    return tuple(replace(entry, player=players[entry.pilot]) for entry in entries)


def _player_names(by_line: Mapping[int, Entry]) -> dict[str, str]:
    """For each pilot, his player. Namesakes are told apart by their first pilots."""
    players: list[list[Entry]] = []
    # The fullest rows go first, so that the others can join them.
    for line, entry in sorted(by_line.items(), key=lambda row: _vagueness(row[1])):
        match [rows for rows in players if any(_is_same_player(entry, row) for row in rows)]:
            case []:
                players.append([entry])
            case [rows]:
                rows.append(entry)
            case _:
                lacking = "name" if not entry.player else "address"
                raise fault(
                    line, f"Two players could be flying {entry.pilot}. Give one's {lacking}."
                )
    names = [rows[0].player or rows[0].pilot for rows in players]
    keys = list(map(words.key, names))
    return {
        entry.pilot: f"{name} ({rows[0].pilot})" if keys.count(words.key(name)) > 1 else name
        for name, rows in zip(names, players, strict=True)
        for entry in rows
    }


def _vagueness(entry: Entry) -> tuple[bool, int]:
    return not entry.player, -len(entry.addresses)


def _is_same_player(one: Entry, other: Entry) -> bool:
    """Of the name and the address, whichever both rows give must agree."""
    agreements = []
    if one.player and other.player:
        agreements.append(words.key(one.player) == words.key(other.player))
    if one.addresses and other.addresses:
        agreements.append(not set(one.addresses).isdisjoint(other.addresses))
    return bool(agreements) and all(agreements)


def _check_letters(row: Mapping[str, str]) -> None:
    for name in (row.get(column, "") for column in ("pilot", "observer", "player")):
        if _GARBLED.search(name):
            raise BadInput(f"{words.quoted(name)} looks garbled. Save the roster as CSV UTF-8.")


def _entry(referee: Referee, row: Mapping[str, str]) -> Entry:
    if lacking := [column for column in ("pilot", "plane") if column not in row]:
        raise BadInput(f"The {lacking[0]} is missing.")
    model = aircraft_meant(referee, row["plane"])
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
    addresses = addresses_in(row["email"]) if "email" in row else ()
    return Entry(entrant, row.get("player", "")[:100], addresses)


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
