"""Bots play many games, to see who wins and how.

>>> from airsim.simulate import simulate
>>> def timid(referee, view, prompt):
...     return "straight, straight, straight" if prompt.topic == "plan" else None
>>> tally = simulate("wings.dawn-patrol", 4, options={"planes": 1}, bots={"attacker": timid})
>>> list(tally.to_frame().columns)
['winner', 'turns', 'turn_limit', 'attacker_points', 'defender_points']
"""

from __future__ import annotations

import hashlib
import json
import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from concurrent.futures import Executor, as_completed
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, runtime_checkable

from airsim.display import Displayable, Suggesting, data_frame, progress_bar
from airsim.edition import Edition
from airsim.errors import BadInput, find
from airsim.figures import Value
from airsim.game.agenda import Outcome, State
from airsim.game.definition import AnyBot, AnyGame, HasGame, name_of
from airsim.game.match import Applied, Match, derived_seed, edition_from, edition_text
from airsim.game.packing import pack
from airsim.game.registry import game_named

if TYPE_CHECKING:
    from pandas import DataFrame

__all__ = ["Tally", "simulate"]

MOST_GAMES = 1_000_000
# Small enough for a smooth progress bar, and big enough that a worker is mostly playing.
BATCH = 10
_Z_95 = 1.959964


@runtime_checkable
class Recipe(Hashable, Protocol):
    """Frozen plain data, from which any process can make a game."""

    def game_for(self, edition: Edition) -> AnyGame: ...


@dataclass(frozen=True)
class AsWritten:
    """A club's scenario travels as its text, so a worker needs no file."""

    name: str
    source: str = ""

    def game_for(self, edition: Edition) -> AnyGame:
        return game_named(self.name, edition, self.source)


class Finish(NamedTuple):
    """How a game came out, and whether each of its objectives was met."""

    outcome: Outcome
    objectives: Mapping[str, bool]


@dataclass(frozen=True)
class Tally(Displayable, Suggesting):
    """The results of many games. One that reached the turn limit is also a win or a draw.

    `objectives` has the number of games in which each was met.
    """

    game: str
    bots: Mapping[str, str]
    outcomes: tuple[Outcome, ...]
    objectives: Mapping[str, int] = field(default_factory=dict)

    @property
    def games(self) -> int:
        return len(self.outcomes)

    @property
    def wins(self) -> dict[str, int]:
        """How many games each side won."""
        winners = Counter(outcome.winner for outcome in self.outcomes)
        return {side: winners[side] for side in self.bots}

    @property
    def draws(self) -> int:
        """How many games nobody won."""
        return sum(outcome.winner is None for outcome in self.outcomes)

    @property
    def turn_limit(self) -> int:
        return sum(outcome.is_turn_limit for outcome in self.outcomes)

    @property
    def mean_turns(self) -> float:
        return sum(outcome.turns for outcome in self.outcomes) / self.games

    @property
    def points(self) -> dict[str, dict[str, int]]:
        """Each side's points over all the games, by the rule that gave them."""
        totals: dict[str, Counter[str]] = {side: Counter() for side in self.bots}
        for item in (item for outcome in self.outcomes for item in outcome.score):
            totals.setdefault(item.side, Counter())[item.rule] += item.points
        return {side: dict(sorted(rules.items())) for side, rules in totals.items()}

    def interval(self, count: int) -> tuple[float, float]:
        """Wilson's 95% interval for the rate of something that happened in so many games."""
        return interval(count, self.games)

    def to_frame(self) -> DataFrame:
        """A pandas table with a row for each game: who won, how soon, and each side's points."""
        points = (f"{side}_points" for side in self.bots)
        rows = (
            (str(o.winner or "draw"), o.turns, o.is_turn_limit, *map(o.points, self.bots))
            for o in self.outcomes
        )
        return data_frame(("winner", "turns", "turn_limit", *points), rows)

    def __repr__(self) -> str:
        wins = ", ".join(f"{side} {count}" for side, count in self.wins.items())
        return f"<Tally of {self.games:,} × {self.game}: {wins}, drawn {self.draws}>"


@dataclass(frozen=True)
class Fixture:
    """What a worker needs to play any game of a run. It is plain data, so that it travels."""

    recipe: Recipe
    options: Mapping[str, Value]
    edition: str
    bots: Mapping[str, AnyBot]
    seed: int

    def play(self, numbers: Iterable[int]) -> list[Finish]:
        return [finish for finish in self.by_the_action(numbers) if finish]

    def by_the_action(self, numbers: Iterable[int]) -> Iterator[Finish | None]:
        """None after each action, and then the game's finish, so that a caller can pause."""
        edition = edition_from(self.edition)
        game = _made(self.recipe, edition)
        for number in numbers:
            seed = derived_seed(self.seed, f"game {number}")
            match: Match[Any, Any] = Match(game, self.options, edition, seed)
            for last in played_out(match, self.bots):  # noqa: B007
                yield None
            yield _finish(match, last)


def interval(count: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for the rate of something that happened in `count` of the games."""
    square = _Z_95**2
    middle = (count + square / 2) / (games + square)
    half = _Z_95 * math.sqrt(count * (games - count) / games + square / 4) / (games + square)
    return max(0.0, round(middle - half, 4)) + 0.0, min(1.0, round(middle + half, 4))


def simulate(
    game: str | HasGame | Recipe,
    games: int,
    *,
    seed: int = 0,
    options: Mapping[str, Value] | None = None,
    bots: Mapping[str, AnyBot] | None = None,
    edition: Edition | None = None,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> Tally:
    """Play a game many times, and give the `Tally`. One seed always gives the same games.

    `game` is one of `game_names()`, or a scenario. `bots` gives any side to "bot", "cadet" or a
    function of `(referee, view, prompt)`, which returns its action, or None to let ours decide. An
    `executor` from `concurrent.futures` shares out the work. `progress` is told how many games are
    done; without it, a long run in a notebook shows a bar.
    """
    if not 1 <= games <= MOST_GAMES:
        raise BadInput(f"Play from 1 to {MOST_GAMES:,} games, not {games:,}.")
    edition = edition_from(edition_text(edition or Edition()))
    if not isinstance(game, Recipe):
        found = game_named(game, edition) if isinstance(game, str) else game.game
        game = AsWritten(found.name, found.source)
    match: Match[Any, Any] = Match(_made(game, edition), options, edition, seed)
    seated = bots_by_side(match, bots or {})
    fixture = Fixture(game, match.options.values, match.edition_text, seated, seed)
    batches = [range(first, min(first + BATCH, games)) for first in range(0, games, BATCH)]
    played: dict[int, Finish] = {}
    has_bar = not progress and len(batches) > 1
    with progress_bar(games, "game") if has_bar else nullcontext(progress) as tell:
        for batch, finishes in _played(fixture, batches, executor):
            played.update(zip(batch, finishes, strict=True))
            if tell:
                tell(len(played))
    names = {side: name_of(bot) for side, bot in seated.items()}
    outcomes = tuple(played[number].outcome for number in range(games))
    met = {
        name: sum(one.objectives[name] for one in played.values()) for name in played[0].objectives
    }
    return Tally(match.game.name, names, outcomes, met)


def bots_by_side(match: Match[Any, Any], chosen: Mapping[str, AnyBot]) -> dict[str, AnyBot]:
    """A bot for every side: the one chosen, or else the game's best."""
    sides = match.start().state.sides
    named = {find("side", side, sides): match.game.bot(bot) for side, bot in chosen.items()}
    return {side: named.get(side, match.game.best_bot) for side in sides}


def played_out(match: Match[Any, Any], bots: Mapping[str, AnyBot]) -> Iterator[Applied[Any]]:
    """The set-up and then every action of a game between bots, given by side."""
    yield (applied := match.start())
    side_of = {seat.name: seat.side for seat in applied.state.seats}
    while seats := match.deciding(state := applied.state):
        action = match.bot_action(state, seats[0], bots[side_of[seats[0]]])
        yield (applied := match.apply(state, seats[0], action))


def outcome_of(match: Match[Any, Any], bots: Mapping[str, AnyBot]) -> Outcome:
    *_, last = played_out(match, bots)
    return _finish(match, last).outcome


def _finish(match: Match[Any, Any], last: Applied[Any]) -> Finish:
    state: State = last.state
    if state.outcome is None:
        raise RuntimeError(f"{match.game.name} came to a dead end with seed {match.seed}.")
    return Finish(state.outcome, match.game.objectives(last.umpire, state))


def digest(
    game: str, seed: int = 0, options: Mapping[str, Value] | None = None, bot: str | None = None
) -> str:
    """A fingerprint of one seeded game: every action, ruling and state. It is the same anywhere."""
    match: Match[Any, Any] = Match(game, options, seed=seed)
    bots = bots_by_side(match, {})
    fingerprint = hashlib.sha256()
    for applied in played_out(match, dict.fromkeys(bots, bot) if bot else bots):
        record = pack((applied.action, applied.umpire.lines(), applied.state))
        fingerprint.update(json.dumps(record).encode())
    return fingerprint.hexdigest()


@lru_cache(maxsize=8)
def _made(recipe: Recipe, edition: Edition) -> AnyGame:
    return recipe.game_for(edition)


def _played(
    fixture: Fixture, batches: list[range], executor: Executor | None
) -> Iterator[tuple[range, list[Finish]]]:
    if executor is None:
        yield from ((batch, fixture.play(batch)) for batch in batches)
        return
    futures = {executor.submit(fixture.play, batch): batch for batch in batches}
    try:
        yield from ((futures[future], future.result()) for future in as_completed(futures))
    finally:
        for future in futures:
            future.cancel()
