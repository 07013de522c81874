"""`rulebook simulate`: bots play a game many times."""

import os
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator, Mapping
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from airsim import BadInput, Edition, Referee, words
from airsim.errors import find
from airsim.game.match import Match
from airsim.game.registry import game_names
from airsim.simulate import BATCH, Tally, simulate
from airsim.wings.balance import Variant, variants
from airsim.wings.scenarios import loader
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.setup.table import Side
from rulebook.cli.club_folder import scenarios_in
from rulebook.cli.common import edition_of, pairs, show_json
from rulebook.kit.views.columns import columns

_BAR = 30
# Windows can wait on no more than this many processes.
_MOST_JOBS = 61


def run(asked: Namespace) -> None:
    if asked.jobs is not None and asked.jobs < 1:
        raise BadInput(f"--jobs must be 1 or more, not {asked.jobs}.")
    jobs = min(asked.jobs or os.cpu_count() or 1, -(-asked.games // BATCH), _MOST_JOBS)
    edition, options = edition_of(asked), pairs(asked.options, "an option", "planes=3")
    scenario = _scenario(asked, edition)
    variant = _variant(asked.compare, scenario, options, edition) if asked.compare else None
    with _workers(jobs) as executor:
        play = partial(
            simulate,
            games=asked.games,
            seed=asked.seed,
            options=options,
            bots=_bots(asked, scenario),
            edition=edition,
            executor=executor,
        )
        tally = play(scenario or asked.game, progress=_Progress(asked.games))
        varied = {variant.label: play(variant, progress=_Progress(asked.games))} if variant else {}
    if asked.json:
        compared = {label: _data(one) for label, one in varied.items()}
        return show_json(_data(tally) | {"seed": asked.seed, "variants": compared})
    for title, one in ({tally.game: tally} | varied).items():
        print("\n".join(_report(title, one, _names(scenario))), end="\n\n")
    return print("These are bots: people may find the balance different.")


def _scenario(asked: Namespace, edition: Edition) -> Scenario | None:
    """The one asked for, by its file, from the club's folder or from the booklet."""
    if asked.book and not asked.book.is_dir():
        raise BadInput(f"{asked.book} is not a folder. Give the folder that holds your scenarios.")
    if Path(asked.game).suffix.casefold() in loader.SUFFIXES:
        is_in_book = asked.book and (asked.book / asked.game).exists()
        return loader.scenario(asked.book / asked.game if is_in_book else asked.game, edition)
    clubs = {
        name: scenario
        for file, scenario in (scenarios_in(asked.book, edition) if asked.book else {}).items()
        for name in (scenario.id, file.stem, scenario.game.name)
    }
    if (name := find("game", asked.game, [*clubs, *game_names()])) in clubs:
        return clubs[name]
    return loader.scenario(name.removeprefix("wings.")) if name.startswith("wings.") else None


def _names(scenario: Scenario | None) -> dict[str, str]:
    """What a scenario calls the attacker and the defender."""
    return dict(zip(map(str, Side), scenario.rules.names(), strict=True)) if scenario else {}


def _side(typed: str, scenario: Scenario | None) -> str:
    entries = scenario.file.sides.items() if scenario else ()
    sides = {words.key(entry.name): str(side) for side, entry in entries if entry.name}
    return sides.get(words.key(typed), typed)


def _bots(asked: Namespace, scenario: Scenario | None) -> dict[str, str]:
    chosen = pairs(asked.bot, "a side with its bot", "defender=cadet")
    return {_side(side, scenario): bot for side, bot in chosen.items()}


def _variant(
    typed: str, scenario: Scenario | None, options: Mapping[str, str], edition: Edition
) -> Variant:
    if not scenario:
        raise BadInput("--compare is only for Wings of War scenarios.")
    offered = variants(
        Referee(edition), scenario, Match(scenario.game, options, edition).options.values
    )
    side, change = typed[:-2].strip(), typed[-2:]
    if (name := _side(side, scenario).casefold() + change) not in offered:
        choices = words.listed(offered, "or")
        raise BadInput(f"--compare: {words.quoted(typed)} will not do: use {choices}.")
    return offered[name]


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
        "objectives": tally.objectives,
        "points": tally.points,
        "bots": tally.bots,
    }


def _report(title: str, tally: Tally, names: Mapping[str, str]) -> Iterator[str]:
    def row(name: str, count: int) -> tuple[str, ...]:
        low, high = tally.interval(count)
        rate = f"{count / tally.games:.1%}"
        return words.capitalised(name), f"{count:,}", rate, f"{low:.1%} to {high:.1%}"

    wins = (row(f"{names.get(s, s)} ({tally.bots[s]})", n) for s, n in tally.wins.items())
    turns = words.amount(round(tally.mean_turns, 1), "turn")
    yield f"{title}: {words.amount(tally.games, 'game')}, of {turns} on average."
    yield from columns([("", "Won", "Rate", "95% interval"), *wins, row("Drawn", tally.draws)])
    yield f"{tally.turn_limit:,} of these reached the turn limit, and went by the score so far."
    if met := [row(name, count) for name, count in tally.objectives.items()]:
        yield from columns([("Objective", "Met", "Rate", "95% interval"), *met])
