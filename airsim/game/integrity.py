"""Whether a stored state hangs together, so that no rule trips over it later.

Each part of an edited save can be of the right type and the whole make no sense, as when a step
names a plane that is not there. What every game needs is checked here, and the rest by `check` in
its system's `game/integrity.py`. Ask only what play can never break: a refusal locks a game away.
"""

import dataclasses
from collections.abc import Collection, Iterable, Iterator
from importlib import import_module
from typing import Any

from airsim import words
from airsim.game.agenda import State
from airsim.game.definition import AnyGame
from airsim.game.packing import Damaged
from airsim.game.registry import game_names
from airsim.game.umpire import Umpire

# Far beyond any table that an edition allows.
_BIGGEST = 1000
# Fields that mean the same in every system.
_SIZES = ("width", "depth", "length")
_COUNTS = ("turn", "phase", "place", "actions", "damage", "hits", "wounds", "speed", "dice")


def check_state(game: AnyGame, umpire: Umpire[Any], state: State) -> None:
    """Raise `Damaged` unless the state can be shown and played on."""
    need(type(state) is not State, "part of it is missing")
    need_distinct([seat.name for seat in state.seats], "seat")
    parts = list(parts_of(state))
    need_known(filter(None, held_as(parts, "seat")), [seat.name for seat in state.seats], "seat")
    need(all(0 < n <= _BIGGEST for n in held_as(parts, *_SIZES)), "it has an impossible size")
    need(all(n >= 0 for n in held_as(parts, *_COUNTS) if isinstance(n, int)), "a count is below 0")
    if state.outcome:
        need(not state.agenda, "it is over, yet play goes on")
        need_known(filter(None, [state.outcome.winner]), state.sides, "side")
    if game.name in game_names():
        import_module(f"airsim.{game.name.partition('.')[0]}.game.integrity").check(umpire, state)


def parts_of(value: Any) -> Iterator[Any]:
    """Every dataclass within a value, itself included."""
    if isinstance(value, tuple):
        for item in value:
            yield from parts_of(item)
    elif dataclasses.is_dataclass(value):
        yield value
        for field in dataclasses.fields(value):
            yield from parts_of(getattr(value, field.name))


def held_as(parts: Iterable[Any], *fields: str) -> list[Any]:
    """What those parts hold in fields of these names."""
    return [held[name] for held in map(vars, parts) for name in fields if name in held]


def need(condition: object, otherwise: str) -> None:
    if not condition:
        raise Damaged(otherwise)


def need_known(names: Iterable[object], known: Collection[object], noun: str) -> None:
    for name in names:
        need(name in known, f"it has no {noun} called {words.quoted(name)}")


def need_distinct(names: Collection[str], noun: str) -> None:
    need(all(names) and len(set(names)) == len(names), f"each {noun} needs a name of its own")
