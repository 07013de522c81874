"""Finds games by name. `wings.dawn-patrol` is `GAME` in `wings/game/scenarios/dawn_patrol.py`."""

from functools import cache
from importlib import import_module

from airsim.catalogue import HOME
from airsim.errors import find
from airsim.game.definition import AnyGame


@cache
def game_names() -> tuple[str, ...]:
    """Every game, with none of them imported."""
    kinds = ("py", "pyc")  # A browser has only the second.
    found = (path for kind in kinds for path in HOME.glob(f"*/game/scenarios/[!_.]*.{kind}"))
    return tuple(sorted(f"{path.parents[2].name}.{path.stem.replace('_', '-')}" for path in found))


def game_named(name: str) -> AnyGame:
    system, _, scenario = find("game", name, game_names()).partition(".")
    game: AnyGame = import_module(
        f"airsim.{system}.game.scenarios.{scenario.replace('-', '_')}"
    ).GAME
    return game
