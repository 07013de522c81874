"""The players' view of a set-up as a short code, for a link that holds no secret and no seed."""

import json
from dataclasses import dataclass

from airsim import BadInput, Pose
from airsim.formats import limits
from airsim.formats.envelope import Format
from airsim.wings.setup.pieces import Layout, Piece, PieceKind
from airsim.wings.setup.table import Side, Table

LONGEST_CODE = 4000
_MOST_BYTES, _MOST_PIECES, _MOST_LINES, _LONGEST_NAME = 20_000, 80, 40, 80
_SHORTEST_SIDE, _FURTHEST = 30, 500
_NOUN, _ASK_AGAIN = "players' code", "Ask the umpire for the link again."
_DAMAGED = f"This {_NOUN} is cut short or damaged. {_ASK_AGAIN}"
FORMAT = Format(_NOUN, _MOST_BYTES)


@dataclass(frozen=True)
class SetUpSheet:
    """All that a set-up's page shows: a sentence, the table, and lines to read out."""

    summary: str
    layout: Layout
    lines: tuple[str, ...]


def to_code(sheet: SetUpSheet) -> str:
    return limits.to_code(json.dumps(as_data(sheet), separators=(",", ":")))


def from_code(code: str) -> SetUpSheet:
    content = limits.from_code(code, _MOST_BYTES, _NOUN, _ASK_AGAIN)
    return from_data(limits.from_json(content, _MOST_BYTES, _NOUN))


def as_data(sheet: SetUpSheet) -> list[object]:
    table, pieces = sheet.layout.table, [_written(piece) for piece in sheet.layout.pieces]
    return [FORMAT.version, sheet.summary, sheet.lines, table.width, table.depth, pieces]


def from_data(data: object) -> SetUpSheet:
    match data:
        case [int(version), *_] if version != FORMAT.version:
            FORMAT.check_version(version)
        case [1, str(summary), list(lines), width, depth, list(pieces)] if (
            len(pieces) <= _MOST_PIECES and len(lines) <= _MOST_LINES
        ):
            table = Table(_number(width, _SHORTEST_SIDE), _number(depth, _SHORTEST_SIDE))
            layout = Layout(table, tuple(map(_read, pieces)))
            return SetUpSheet(summary, layout, tuple(map(str, lines)))
    raise BadInput(_DAMAGED)


def _written(piece: Piece) -> list[object]:
    measures = (*piece.peg, piece.pose.heading, piece.length, piece.width)
    about = (piece.kind, piece.name, piece.model, piece.side, piece.altitude)
    return [*about, *(round(measure, 3) for measure in measures)]


def _read(record: object) -> Piece:
    match record:
        case [
            str(kind),
            str(name),
            str(model),
            str() | None as side,
            int() | None as altitude,
            x,
            y,
            heading,
            length,
            width,
        ] if len(name + model) <= _LONGEST_NAME and kind in [*PieceKind] and side in [*Side, None]:
            pose = Pose(_number(x), _number(y), _number(heading))
            size = _number(length, 0.01), _number(width, 0.01)
            owner = Side(side) if side else None
            return Piece(PieceKind(kind), name, pose, *size, owner, model, altitude)
    raise BadInput(_DAMAGED)


def _number(value: object, least: float = -_FURTHEST) -> float:
    if isinstance(value, int | float) and least <= value <= _FURTHEST:
        return value
    raise BadInput(_DAMAGED)
