"""`rulebook simulate`: bots play a game many times."""

import os
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager

from airsim import BadInput, words
from airsim.simulate import BATCH, Tally, simulate
from rulebook.cli.common import edition_of, pairs, show_json
from rulebook.kit.views.columns import columns

_BAR = 30
# Windows can wait on no more than this many processes.
_MOST_JOBS = 61


def run(asked: Namespace) -> None:
    if asked.jobs is not None and asked.jobs < 1:
        raise BadInput(f"--jobs must be 1 or more, not {asked.jobs}.")
    jobs = min(asked.jobs or os.cpu_count() or 1, -(-asked.games // BATCH), _MOST_JOBS)
    with _workers(jobs) as executor:
        tally = simulate(
            asked.game,
            asked.games,
            seed=asked.seed,
            options=pairs(asked.options, "an option", "planes=3"),
            bots=pairs(asked.bot, "a side with its bot", "defender=cadet"),
            edition=edition_of(asked),
            executor=executor,
            progress=_Progress(asked.games),
        )
    if asked.json:
        return show_json(_data(tally) | {"seed": asked.seed})
    return print("\n".join(_report(tally)))


@contextmanager
def _workers(jobs: int) -> Iterator[Executor | None]:
    if jobs <= 1:
        yield None
        return
    # Ctrl-C is for this process alone, or every worker would print a traceback.
    with ProcessPoolExecutor(jobs, initializer=_ignore_interrupts) as pool:
        yield pool


def _ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


class _Progress:
    """A bar that redraws itself on a terminal. A log gets a line for each tenth."""

    def __init__(self, games: int) -> None:
        self._games = games
        self._tenths = 0

    def __call__(self, done: int) -> None:
        filled, tenths = _BAR * done // self._games, 10 * done // self._games
        bar = f"[{'#' * filled:<{_BAR}}] {done:,} of {self._games:,}"
        if sys.stderr.isatty():
            print(f"\r{bar}", end="\n" * (done == self._games), file=sys.stderr, flush=True)
        elif tenths > self._tenths:
            print(bar, file=sys.stderr)
        self._tenths = tenths


def _data(tally: Tally) -> dict[str, object]:
    counts = tally.wins | {"draws": tally.draws}
    return {
        "game": tally.game,
        "games": tally.games,
        "wins": tally.wins,
        "draws": tally.draws,
        "turn_limit": tally.turn_limit,
        "intervals": {name: tally.interval(count) for name, count in counts.items()},
        "mean_turns": round(tally.mean_turns, 2),
        "points": tally.points,
        "bots": tally.bots,
    }


def _report(tally: Tally) -> Iterator[str]:
    def row(name: str, count: int) -> tuple[str, ...]:
        low, high = tally.interval(count)
        return name, f"{count:,}", f"{count / tally.games:.1%}", f"{low:.1%} to {high:.1%}"

    wins = (row(f"{side.capitalize()} ({tally.bots[side]})", n) for side, n in tally.wins.items())
    turns = words.amount(round(tally.mean_turns, 1), "turn")
    yield f"{tally.game}: {words.amount(tally.games, 'game')}, of {turns} on average."
    yield from columns([("", "Won", "Rate", "95% interval"), *wins, row("Drawn", tally.draws)])
    yield f"{tally.turn_limit:,} of these reached the turn limit, and went by the score so far."
    yield "These are bots: people may find the balance different."
