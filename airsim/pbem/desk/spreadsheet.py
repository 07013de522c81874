"""A roster's rows, as a spreadsheet saves them or an umpire types them."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass

from airsim import words
from airsim.errors import BadInput

# Each column, and what else it may be headed. Case, spaces and punctuation do not matter.
_HEADINGS = {
    "pilot": "pilot name, pilot's name, name of pilot, airman, character, callsign",
    "plane": "aircraft, aeroplane, airplane, machine, plane type, aircraft type, type of aircraft",
    "player": "player name, player's name, name of player, real name, played by, owner, member",
    "email": "email address, player email, player's email, player email address, mail, emails",
    "side": "power, allegiance",
    "observer": "observer name, observer's name, gunner, rear gunner",
    "deck": "manoeuvre deck, maneuver deck, movement deck",
    "kills": "victories, kill count, total kills, confirmed kills, kills so far",
    "damage": "damage dealt, damage points",
    "abilities": "ability, skills, skill, ace abilities, ace skills, special abilities",
    "level": "altitude, height, alt, altitude level, starting level, starting altitude",
    "x": "east",
    "y": "north",
    "heading": "facing, bearing, course",
}
# These could be anything, so they count only for a column that has no plainer heading.
_VAGUE = {"name": ("pilot", "player"), "type": ("plane",), "model": ("plane",)}
_DELIMITERS = ",;\t|"
_MOST_NAMED, _LONGEST_HEADING = 30, 60
_BLANK = re.compile(r"(?i)|-+|n/a|#n/a|none|null")
_COMMENT = re.compile(r"#(?!\d|N/A)|```")
_RULE = re.compile(r"[-:=]*")


@dataclass(frozen=True)
class RosterRow:
    """`cells` are by column, and leave out the blank ones."""

    line: int
    cells: dict[str, str]


def read_rows(text: str) -> tuple[list[RosterRow], list[str]]:
    """The rows under the headings, and the names of any filled columns that mean nothing here."""
    tidy = words.straightened(text).replace("\0", "").strip("\x1a")
    lines = io.StringIO(tidy, newline="").readlines()
    start, delimiter = _heading_line(lines)
    (_, headings), *records = _records(lines, start, delimiter)
    columns = _columns(headings)
    if twice := [name for name in _HEADINGS if columns.count(name) > 1]:
        both = (words.quoted(h) for h, c in zip(headings, columns, strict=True) if c == twice[0])
        raise fault(start + 1, f"{words.listed(both)} mean the same. Keep one of those columns.")
    rows: list[RosterRow] = []
    unused: dict[int, str] = {}
    for line, cells in records:
        if (
            _columns(cells) == columns
            or all(map(_RULE.fullmatch, cells))
            or _COMMENT.match(cells[0])
        ):
            continue
        if any(cells[len(columns) :]):
            raise fault(line, "There are more cells than headings. Put quotes round any comma.")
        filled = {place: cell for place, cell in enumerate(cells) if not _BLANK.fullmatch(cell)}
        unused |= {p: headings[p] or f"column {p + 1}" for p in filled if not columns[p]}
        if known := {columns[place]: cell for place, cell in filled.items() if columns[place]}:
            rows.append(RosterRow(line, known))
    return rows, [unused[place][:_LONGEST_HEADING] for place in sorted(unused)[:_MOST_NAMED]]


def fault(line: int, cause: object) -> BadInput:
    return BadInput(f"Roster, line {line}: {cause}")


def _heading_line(lines: list[str]) -> tuple[int, str]:
    """Its place, below any title, and the delimiter that it uses."""
    for place, line in enumerate(lines):
        for delimiter in _DELIMITERS:
            if {"pilot", "plane"} <= set(_columns(line.split(delimiter))):
                return place, delimiter
    raise BadInput("A roster starts with a line of headings, such as: pilot, plane, player, email")


def _records(lines: list[str], start: int, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """The cells of the headings and of each row, with the line that they start on."""
    lines = [*lines, "\n"]  # So that a quote left open in the last row runs over a line too.
    reader = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True)
    first, breaks_in_a_row = start, lines[start].count(delimiter)
    for cells in reader:
        end = start + reader.line_num
        holds_a_row = any(cell.count(delimiter) >= breaks_in_a_row for cell in cells)
        if end > first + 1 and (holds_a_row or not _is_well_quoted(lines[first:end], delimiter)):
            raise fault(first + 1, 'A quote (") is opened and not closed. Close it, or remove it.')
        yield first + 1, [" ".join(cell.split()) for cell in cells]
        first = end


def _is_well_quoted(lines: list[str], delimiter: str) -> bool:
    try:
        return any(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return False


def _columns(headings: list[str]) -> list[str]:
    """The column that each heading means; nothing, for one of the umpire's own."""
    keys = list(map(_key, headings))
    columns = [_COLUMNS.get(key, "") for key in keys]
    for place, key in enumerate(keys):
        if key in _VAGUE:
            columns[place] = next((name for name in _VAGUE[key] if name not in columns), "")
    return columns


def _key(heading: str) -> str:
    """Without a hint in brackets, as in "x (cm)"."""
    return re.sub(r"\([^()]*\)|[\W_]", "", heading.casefold())


_COLUMNS = {
    _key(heading): column
    for column, others in _HEADINGS.items()
    for heading in (column, *others.split(","))
}
