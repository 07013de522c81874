"""How each game came out between equal bots, as `make balance` last measured it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from airsim.catalogue import HOME


@dataclass(frozen=True)
class Balance:
    """`results` has the games that each side won, and those drawn, with a 95% interval."""

    games: int
    results: Mapping[str, tuple[int, float, float]]


def balance_file(game: str) -> Path:
    return HOME / game.partition(".")[0] / "game" / "balance.json"


def balance_of(game: str) -> Balance | None:
    file = balance_file(game)
    measured = json.loads(file.read_bytes()).get(game) if file.exists() else None
    return Balance(**measured) if measured else None
