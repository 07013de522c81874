"""Finds games by name. Each is a module with a `GAME`, or a scenario's file."""

from functools import cache
from importlib import import_module

from airsim.catalogue import HOME
from airsim.edition import Edition
from airsim.errors import find
from airsim.game.definition import AnyGame

# A browser has only the second of each pair.
_MODULES = ("*/game/scenarios/[!_.]*.py", "*/game/scenarios/[!_.]*.pyc")
_CLUBS = "wings.club-"
_FILES = ("*/scenarios/*.yaml", "*/scenarios/*.json")


@cache
def game_names() -> tuple[str, ...]:
    """The name of every game, for `Match` and `simulate`."""
    return tuple(sorted({*_names(_MODULES), *_names(_FILES)}))


def game_named(name: str, edition: Edition | None = None, source: str = "") -> AnyGame:
    """By its name, or a club's scenario by the path of its file or by a save's `source`.

    A club's is also known by its name once it has been opened.
    """
    if source or name.casefold().endswith((".yaml", ".yml")) or name.startswith(_CLUBS):
        loader = import_module("airsim.wings.scenarios.loader")
        club: AnyGame = (
            loader.from_text(source, edition, is_saved=True)
            if source
            else loader.scenario(
                name.removeprefix("wings.") if name.startswith(_CLUBS) else name, edition
            )
        ).game
        return club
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
