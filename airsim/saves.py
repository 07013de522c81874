"""A session as versioned JSON. Opening one runs no rule, so a mended rule cannot spoil it."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from typing import Any

from airsim import words
from airsim.errors import BadInput
from airsim.figures import Value
from airsim.formats.envelope import Format, Record
from airsim.game.agenda import State
from airsim.game.definition import AnyGame
from airsim.game.match import Match, edition_from
from airsim.game.packing import Damaged, Packed, Unpacker, compact, pack
from airsim.game.record import HistoryEntry
from airsim.game.registry import game_named, game_names
from airsim.game.session import Session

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


@contextmanager
def fitting_together() -> Iterator[None]:
    """Blame a save for what goes wrong with it.

    Each part can be of the right type and the whole still make no sense, as when a step names a
    plane that is not there. Only the rules can tell, so it shows when they are run.
    """
    try:
        yield
    except (BadInput, OSError):
        raise
    except Exception as error:
        raise Damaged(f"its parts do not fit together ({type(error).__name__})") from error


class _Reopened(Match[Any, Any]):
    """A match whose states came from outside."""

    deciding = fitting_together()(Match.deciding)
    prompt = fitting_together()(Match.prompt)
    apply = fitting_together()(Match.apply)
    view = fitting_together()(Match.view)
    bot_action = fitting_together()(Match.bot_action)


def to_text(session: Session[Any, Any]) -> str:
    return b"".join(chain(*in_runs(session))).decode()


def in_runs(session: Session[Any, Any]) -> list[Run]:
    """A save's text, in pieces. A move is written only once, and keeps its place in its run."""
    match = session.match
    options, seed = tuple(match.options.values.items()), str(match.seed)
    bots = tuple((seat, bot) for seat, bot in session.bots if isinstance(bot, str))
    if bots != session.bots:
        raise BadInput("A save cannot hold a bot of your own. Save game.with_bots({}) instead.")
    save = Save(options, seed, session.state, (), bots, session.is_practice)
    frame = compact([match.game.name, json.loads(match.edition_text), pack(save)])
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
    save: Save = Unpacker(game.saved).unpack(data, Save)
    if not isinstance(edition, dict) or type(save.state) is State:
        raise Damaged("part of it is missing")
    try:
        seed = int(save.seed)
    except ValueError:
        raise Damaged("its seed is not a number") from None
    match = _Reopened(game, dict(save.options), edition_from(json.dumps(edition)), seed)
    _check_seats(match, save)
    if len(save.past) >= len(save.history) or not all(map(_has_its_stills, save.history)):
        raise Damaged("part of its history is missing")
    return Session(match, save.state, save.history, save.bots, save.is_practice, save.past)


def _check_seats(match: Match[Any, Any], save: Save) -> None:
    seats = {seat.name for seat in save.state.seats}
    for seat in (*match.deciding(save.state), *dict(save.bots)):
        if seat not in seats:
            raise Damaged(f"it has no seat for {words.quoted(seat)}")
    if not (save.state.outcome or match.deciding(save.state)):
        raise Damaged("it is not over, yet nobody is to play")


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
