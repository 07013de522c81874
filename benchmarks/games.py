"""How fast games run, in CPU time on one core: `python benchmarks/games.py [SECONDS]`."""

import itertools
import random
import sys
import time
from collections.abc import Iterator
from typing import Any

import chess

from airsim import Referee
from airsim.game.match import Match
from airsim.simulate import outcome_of

GAME = "wings.dawn-patrol"
BOTS = {"attacker": "bot", "defender": "bot"}
ROUNDS = 5


def cards_planned() -> Iterator[int]:
    """Random Dawn Patrol, 2 v 2 with options off, through the protocol: log on, and no views."""
    chance = Referee()
    for seed in itertools.count():
        match: Match[Any, Any] = Match(GAME, seed=seed)
        state, cards = match.start().state, 0
        while seats := match.deciding(state):
            prompt = match.prompt(state, seats[0])
            action = prompt.choices.at_random(chance)
            state = match.apply(state, seats[0], action).state
            cards += action.count(",") + 1 if prompt.topic == "plan" else 0
        yield cards


def chess_moves() -> Iterator[int]:
    chance = random.Random(0)
    while True:
        board = chess.Board()
        while not board.is_game_over():
            board.push(chance.choice(list(board.legal_moves)))
        yield len(board.move_stack)


def bot_games() -> Iterator[int]:
    for seed in itertools.count():
        outcome_of(Match(GAME, seed=seed), BOTS)
        yield 1


def rates(seconds: float, *works: Iterator[int]) -> list[float]:
    """Each takes turns with the others, so that a busy machine slows them alike."""
    done, spent = [0] * len(works), [0.0] * len(works)
    for _, (place, work) in itertools.product(range(ROUNDS), enumerate(works)):
        start = time.process_time()
        while (elapsed := time.process_time() - start) < seconds / ROUNDS:
            done[place] += next(work)
        spent[place] += elapsed
    return [count / taken for count, taken in zip(done, spent, strict=True)]


def slowest_plan() -> float:
    """With altitude, and including the first sight of each deck."""
    match: Match[Any, Any] = Match(GAME, {"altitude": True, "planes": 4})
    state = match.start().state
    times = []
    while seats := match.deciding(state):
        start = time.process_time()
        action = match.bot_action(state, seats[0], "bot")
        times.append(1000 * (time.process_time() - start))
        state = match.apply(state, seats[0], action).state
    return max(times)


def main(seconds: float = 5) -> None:
    print(f"Slowest bot plan, from cold: {slowest_plan():.0f} ms")
    cards, moves, games = rates(seconds, cards_planned(), chess_moves(), bot_games())
    print(f"Dawn Patrol: {cards:,.0f} cards planned a second")
    print(f"python-chess: {moves:,.0f} moves a second")
    print(f"Ratio: {cards / moves:.2f}")
    print(f"Bot games: {games:.1f} a second, or 1,000 in {500 / games:.0f} s on two cores")
    print(f"Bot games for each 1,000 chess moves: {1000 * games / moves:.2f}")


if __name__ == "__main__":
    main(*map(float, sys.argv[1:2]))
