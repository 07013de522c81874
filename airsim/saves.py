"""A session as versioned JSON. Opening one runs no rule, so a mended rule cannot spoil it."""

import hashlib
import json
from dataclasses import dataclass
from typing import Any

from airsim import intake
from airsim.errors import BadInput
from airsim.figures import Value
from airsim.game.agenda import State
from airsim.game.definition import AnyGame
from airsim.game.match import Match, edition_from
from airsim.game.packing import Damaged, Packed, Unpacker, pack
from airsim.game.record import Entry
from airsim.game.registry import game_named
from airsim.game.session import Session

FORMAT = 1
MOST_BYTES = 20_000_000

_MARK = "rulebook-save"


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
    match = session.match
    save = Save(
        tuple(match.options.values.items()),
        str(match.seed),
        session.state,
        session.history,
        session.bots,
        session.is_practice,
        session.past,
    )
    return sealed([match.game.name, json.loads(match.edition_text), pack(save)])


def from_text(text: str | bytes, game: AnyGame | None = None) -> Session[Any, Any]:
    """The session that was saved. Give the `game` only if it is not in the registry."""
    match unsealed(text):
        case [str(name), edition, data]:
            return _session(game or game_named(name), edition, data)
    raise Damaged("part of it is missing")


def sealed(data: object, mark: str = _MARK, version: int = FORMAT) -> str:
    """Plain data with its kind, its format's number and a checksum."""
    body = _compact(data)
    return f'{{"{mark}":{version},"check":"{_check(body)}","game":{body}}}'


def unsealed(
    text: str | bytes, mark: str = _MARK, version: int = FORMAT, noun: str = "saved game"
) -> object:
    found = intake.from_json(text, MOST_BYTES, noun)
    if not isinstance(found, dict) or mark not in found:
        raise BadInput(f"This is not a {noun}.")
    if isinstance(found[mark], int) and found[mark] > version:
        raise BadInput("This game was saved by a newer Rulebook. Update yours to open it.")
    if found[mark] != version or not {"check", "game"} <= found.keys():
        raise Damaged("part of it is missing")
    if found["check"] != _check(_compact(found["game"])):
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


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), check_circular=False)


def _check(body: str) -> str:
    return hashlib.sha256(body.encode()).hexdigest()[:16]
