"""A session as versioned JSON. Opening one runs no rule, so a mended rule cannot spoil it."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain
from typing import Any

from airsim import catalogue
from airsim.errors import BadInput
from airsim.figures import Value
from airsim.formats.envelope import Format, Record
from airsim.game.agenda import State
from airsim.game.definition import AnyGame
from airsim.game.integrity import check_state, need, need_known
from airsim.game.match import Match, edition_from
from airsim.game.packing import Damaged, Packed, Unpacker, compact, pack
from airsim.game.record import HistoryEntry
from airsim.game.registry import game_named, game_names
from airsim.game.session import Session
from airsim.game.umpire import Line, Umpire

MOST_BYTES = 20_000_000


def _from_format_1(record: Record) -> Record:
    """Each game brings its own states up to date. A replay's stills need no change."""
    match record["game"]:
        case [str(name), edition, dict(save)] if name in game_names():
            upgrade, past = game_named(name).from_format_1, save.get("past", [])
            if upgrade and isinstance(past, list):
                states = {"state": upgrade(save.get("state")), "past": list(map(upgrade, past))}
                return record | {"game": [name, edition, save | states]}
    return record


SAVE = Format("saved game", MOST_BYTES, "rulebook-save", upgrades=(_from_format_1,))

Run = tuple[bytes, ...]


@dataclass(frozen=True)
class Save:
    """The seed is text, since JavaScript would round a long number."""

    options: tuple[tuple[str, Value], ...]
    seed: str
    state: State
    history: tuple[HistoryEntry, ...]
    bots: tuple[tuple[str, str], ...] = ()
    is_practice: bool = False
    past: tuple[Packed[State], ...] = ()


def to_text(session: Session[Any, Any]) -> str:
    return b"".join(chain(*in_runs(session))).decode()


def in_runs(session: Session[Any, Any]) -> list[Run]:
    """A save's text, in pieces. A move is written only once, and keeps its place in its run."""
    match = session.match
    options, seed = tuple(match.options.values.items()), str(match.seed)
    name = [match.game.name, match.game.source] if match.game.source else match.game.name
    bots = tuple((seat, bot) for seat, bot in session.bots if isinstance(bot, str))
    if bots != session.bots:
        raise BadInput("A save cannot hold a bot of your own. Save game.with_bots({}) instead.")
    save = Save(options, seed, session.state, (), bots, session.is_practice)
    frame = compact([name, json.loads(match.edition_text), pack(save)])
    # The moves go into the frame's empty history. Only seats' and bots' names come after it.
    before, history, after = frame.removesuffix(b"}]").rpartition(b'"history":[')
    body = [(before, history), _listed(session.history), (after,)]
    if session.past:
        body += [(b',"past":[',), _listed(session.past), (b"]",)]
    return _sealed([*body, (b"}]",)], SAVE)


def from_text(text: str | bytes, game: AnyGame | None = None) -> Session[Any, Any]:
    """The session that was saved. Give the `game` only if it is not in the registry."""
    match unsealed(text):
        case [str(name), edition, data]:
            return _session(game or game_named(name), edition, data)
        case [[str(name), str(source)], dict(edition), data]:
            played = game_named(name, edition_from(json.dumps(edition)), source)
            return _session(played, edition, data)
    raise Damaged("part of it is missing")


def sealed(data: object, kind: Format = SAVE) -> str:
    """Plain data with its format's mark and version, and a checksum."""
    return b"".join(chain(*_sealed([(compact(data),)], kind))).decode()


def unsealed(text: str | bytes, kind: Format = SAVE) -> object:
    """The data that was `sealed`, in its format's latest shape."""
    return kind.read(text, _check_seal)["game"]


def _check_seal(record: Record) -> None:
    if not {"check", "game"} <= record.keys():
        raise Damaged("part of it is missing")
    if record["check"] != _check([compact(record["game"])]):
        raise Damaged("it has been changed since it was saved")


def _session(game: AnyGame, edition: object, data: object) -> Session[Any, Any]:
    match = _match(game, edition, data)
    umpire = Umpire(match.edition, game.rules, match.options, 0, ())

    def check(value: object) -> None:
        if isinstance(value, State):
            check_state(game, umpire, value)
            need(not value.agenda or match.deciding(value), "nobody is to play")
        elif isinstance(value, Line):
            catalogue.entry(value.rule)

    save: Save = Unpacker(game.saved, check).unpack(data, Save)
    need(save.state.outcome or save.state.agenda, "it is not over, yet nobody is to play")
    need_known(dict(save.bots), [seat.name for seat in save.state.seats], "seat")
    need_known(dict(save.bots).values(), game.bots, "bot")
    is_whole = len(save.past) < len(save.history) and all(map(_has_its_stills, save.history))
    need(is_whole, "part of its history is missing")
    session = Session(match, save.state, save.history, save.bots, save.is_practice, save.past)
    need(session.deciding or save.state.outcome or not session.players, "a bot has yet to move")
    return session


def _match(game: AnyGame, edition: object, data: object) -> Match[Any, Any]:
    match data:
        case {"options": options, "seed": str(seed)}:
            chosen = Unpacker(()).unpack(options, tuple[tuple[str, Value], ...])
            return Match(game, dict(chosen), edition_from(json.dumps(edition)), seed_in(seed))
    raise Damaged("part of it is missing")


def seed_in(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise Damaged("its seed is not a number") from None


def _has_its_stills(entry: HistoryEntry) -> bool:
    """Counted as packed, since a move is unpacked only when it is replayed."""
    stills = data.get("stills", []) if isinstance(data := entry.packed.data, dict) else None
    return isinstance(stills, list) and len(stills) == len(entry.captions)


def _listed(values: Iterable[HistoryEntry | Packed[State]]) -> Run:
    return tuple(piece for value in values for piece in (b",", value.written))[1:]


def _sealed(body: list[Run], kind: Format) -> list[Run]:
    head = f'{{"{kind.mark}":{kind.version},"check":"{_check(chain(*body))}","game":'
    return [(head.encode(),), *body, (b"}",)]


def _check(pieces: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for piece in pieces:
        digest.update(piece)
    return digest.hexdigest()[:16]
