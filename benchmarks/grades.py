"""Has the bot fly the Bismarck Sea campaign, and stores the spread that its chapter shows.

python benchmarks/grades.py
"""

import json
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from airsim.bismarck.aircraft import Side
from airsim.bismarck.game.spread import SPREAD_FILE
from airsim.simulate import simulate

GAMES = 500


def main() -> None:
    with ProcessPoolExecutor() as pool:
        outcomes = simulate("bismarck.solitaire", GAMES, executor=pool).outcomes
    nets = sorted(end.points(Side.ALLIES) - end.points(Side.JAPANESE) for end in outcomes)
    SPREAD_FILE.write_text(json.dumps(Counter(nets)) + "\n")
    print(f"Net VP from {nets[0]} to {nets[-1]}, with a median of {nets[GAMES // 2]}")


if __name__ == "__main__":
    main()
