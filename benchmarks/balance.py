"""Plays each game between its best bots, and stores the figures that its chapter shows.

python benchmarks/balance.py [GAME ...]
"""

import json
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict

from airsim.game.balance import Balance, balance_file
from airsim.game.registry import game_names
from airsim.simulate import simulate

GAMES = 500


def main(names: list[str]) -> None:
    with ProcessPoolExecutor() as pool:
        for name in names or game_names():
            tally = simulate(name, GAMES, executor=pool)
            counts = tally.wins | {"draw": tally.draws}
            balance = Balance(GAMES, {side: (n, *tally.interval(n)) for side, n in counts.items()})
            file = balance_file(name)
            stored = json.loads(file.read_bytes()) if file.exists() else {}
            games = sorted((stored | {name: asdict(balance)}).items())
            lines = ",\n".join(f"{json.dumps(game)}: {json.dumps(data)}" for game, data in games)
            file.write_text(f"{{\n{lines}\n}}\n")
            print(name, counts, f"{tally.turn_limit} at the turn limit", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
