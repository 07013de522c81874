"""A session as versioned JSON. Opening one runs no rule, so a mended rule cannot spoil it."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate, chain
from typing import Any

from airsim.errors import BadInput
from airsim.figures import Value
from airsim.game.agenda import State
from airsim.game.definition import AnyGame
from airsim.game.match import Match, edition_from
from airsim.game.packing import Damaged, Packed, Unpacker, compact, pack
from airsim.game.record import Entry
from airsim.game.registry import game_named
from airsim.game.session import Session
from airsim.outline import decoded

FORMAT = 1
MOST_BYTES = 20_000_000
DEEPEST = 40

_MARK = "rulebook-save"
_NOT_PUNCTUATION = bytes(set(range(256)) - set(b'[]{}"'))
_NESTING = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}

Run = tuple[bytes, ...]


@dataclass(frozen=True)
class Save:
    """The seed is text, since JavaScript would round a long number."""

    options: tuple[tuple[str, Value], ...]
    seed: str
    state: State
    history: tuple[Entry, ...]
    bots: tuple[tuple[str, str], ...] = ()
    is_practice: bool = False
    past: tuple[Packed[State], ...] = ()


def to_text(session: Session[Any, Any]) -> str:
    return b"".join(chain(*in_runs(session))).decode()


def in_runs(session: Session[Any, Any]) -> list[Run]:
    """A save's text, in pieces. A move is written only once, and keeps its place in its run."""
    match = session.match
    options, seed = tuple(match.options.values.items()), str(match.seed)
    save = Save(options, seed, session.state, (), session.bots, session.is_practice)
    frame = compact([match.game.name, json.loads(match.edition_text), pack(save)])
    before, history, after = frame.removesuffix(b"}]").rpartition(b'"history":[')
    body = [(before, history), _listed(session.history), (after,)]
    if session.past:
        body += [(b',"past":[',), _listed(session.past), (b"]",)]
    return _sealed([*body, (b"}]",)], _MARK, FORMAT)


def from_text(text: str | bytes, game: AnyGame | None = None) -> Session[Any, Any]:
    """The session that was saved. Give the `game` only if it is not in the registry."""
    match unsealed(text):
        case [str(name), edition, data]:
            return _session(game or game_named(name), edition, data)
    raise Damaged("part of it is missing")


def sealed(data: object, mark: str = _MARK, version: int = FORMAT) -> str:
    """Plain data with its kind, its format's number and a checksum."""
    return b"".join(chain(*_sealed([(compact(data),)], mark, version))).decode()


def unsealed(
    text: str | bytes, mark: str = _MARK, version: int = FORMAT, noun: str = "saved game"
) -> object:
    if not isinstance(found := _parsed(text, mark, noun), dict) or mark not in found:
        raise BadInput(f"This is not a {noun}.")
    if isinstance(found[mark], int) and found[mark] > version:
        raise BadInput("This game was saved by a newer Rulebook. Update yours to open it.")
    if found[mark] != version or not {"check", "game"} <= found.keys():
        raise Damaged("part of it is missing")
    if found["check"] != _check([compact(found["game"])]):
        raise Damaged("it has been changed since it was saved")
    return found["game"]


def _session(game: AnyGame, edition: object, data: object) -> Session[Any, Any]:
    save: Save = Unpacker(game.saved).unpack(data, Save)
    if not isinstance(edition, dict) or type(save.state) is State:
        raise Damaged("part of it is missing")
    try:
        seed = int(save.seed)
    except ValueError:
        raise Damaged("its seed is not a number") from None
    match = Match(game, dict(save.options), edition_from(json.dumps(edition)), seed)
    return Session(match, save.state, save.history, save.bots, save.is_practice, save.past)


def _parsed(given: str | bytes, mark: str, noun: str) -> object:
    if len(given) > MOST_BYTES:
        raise BadInput(f"This is too big for a {noun}: the limit is {MOST_BYTES // 10**6} MB.")
    text = (decoded(given) if isinstance(given, bytes) else given).strip("\ufeff\x1a \t\r\n")
    if mark not in text and not (text and f'{{"{mark}'.startswith(text)):
        raise BadInput(f"This is not a {noun}." if text else f"This {noun} is empty.")
    depths = _depths(text)
    if max(depths) > DEEPEST:
        raise Damaged(f"it is nested more than {DEEPEST} deep")
    try:
        return json.loads(text)
    except ValueError as error:
        if depths[-1] > 0:
            raise BadInput(f"This {noun} is cut short. Copy or download it again.") from None
        raise Damaged(f"line {getattr(error, 'lineno', 1)} cannot be read") from None


def _depths(text: str) -> list[int]:
    """How deep each bracket lies, found before a parser can run out of stack."""
    unescaped = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(None, _NOT_PUNCTUATION).replace(b'""', b"")
    brackets = b"".join(marks.split(b'"')[::2])
    return list(accumulate(map(_NESTING.__getitem__, brackets), initial=0))


def _listed(values: Iterable[Entry | Packed[State]]) -> Run:
    return tuple(piece for value in values for piece in (b",", value.written))[1:]


def _sealed(body: list[Run], mark: str, version: int) -> list[Run]:
    head = f'{{"{mark}":{version},"check":"{_check(chain(*body))}","game":'
    return [(head.encode(),), *body, (b"}",)]


def _check(pieces: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for piece in pieces:
        digest.update(piece)
    return digest.hexdigest()[:16]
