"""Finds games by name. Each is a module with a `GAME`, or a scenario's file."""

from functools import cache
from importlib import import_module

from airsim.catalogue import HOME
from airsim.errors import find
from airsim.game.definition import AnyGame

# A browser has only the second of each pair.
_MODULES = ("*/game/scenarios/[!_.]*.py", "*/game/scenarios/[!_.]*.pyc")
_FILES = ("*/scenarios/*.yaml", "*/scenarios/*.json")


@cache
def game_names() -> tuple[str, ...]:
    """Every game, with none of them imported."""
    return tuple(sorted({*_names(_MODULES), *_names(_FILES)}))


def game_named(name: str) -> AnyGame:
    name = find("game", name, game_names())
    system, _, scenario = name.partition(".")
    if name in _names(_FILES):
        game: AnyGame = import_module(f"airsim.{system}").scenario(scenario).game
    else:
        game = import_module(f"airsim.{system}.game.scenarios.{scenario.replace('-', '_')}").GAME
    return game


@cache
def _names(patterns: tuple[str, ...]) -> frozenset[str]:
    paths = (path.relative_to(HOME) for pattern in patterns for path in HOME.glob(pattern))
    return frozenset(f"{path.parts[0]}.{path.stem.replace('_', '-')}" for path in paths)
