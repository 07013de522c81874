"""The suite's checks on thousands of fresh games: `python -m tests.conformance.soak`.

A seed settles the game, its options, its players and its checks, so any range can be run alone.
"""

import argparse
import gc
import sys
import time
import traceback
from collections import Counter
from random import Random

import pytest

from airsim import Referee
from airsim.game.registry import game_named, game_names
from tests.conformance import checks
from tests.conformance.inventing import invented
from tests.conformance.playing import by_topic, is_legal, play

# The suite's own seeds lie below this.
FIRST_SEED = 10_000
# Quick games come round more often, and the slowest less.
USUAL_SHARE = 7
INVENTED = "a club's scenario"
SHARES = {"bismarck.solitaire": 35, "indochina.strike": 35, "pbem.dogfight": 5, INVENTED: 20}
ROTA = [name for name in (*game_names(), INVENTED) for _ in range(SHARES.get(name, USUAL_SHARE))]

CADETS = ((), (0,), (1,), (0, 1))
STATES_PACKED = 2
REOPENED = 1 / 20
OPENINGS = 4
FAILURES = (Exception, pytest.fail.Exception)
DECISION_CHECKS = (
    checks.can_be_built_from_its_prompt,
    checks.refuses_with_a_reason,
    checks.keeps_a_choice_secret,
    checks.keeps_dice_secret,
    checks.takes_typed_dice,
)


def name_for(seed):
    return ROTA[seed % len(ROTA)]


def legal_options(name, luck):
    """From none of the options to all, at random values, less any that cannot go together."""
    options = game_named(name).options(Referee())
    changed = luck.sample(options, luck.randint(0, len(options)))
    setting = {option.name: luck.choice(option.values) for option in changed}
    while not is_legal(name, setting):
        setting.popitem()
    return setting


def soak(seed):
    """Play that seed's game and check it. Gives the number of actions played."""
    name, luck = name_for(seed), Random(seed)
    club = invented(luck) if name == INVENTED else None
    name = club.game.name if club else name
    options, cadets = legal_options(name, luck), luck.choice(CADETS)
    try:
        game = play(name, options, seed, cadets)
        check(game, luck)
    except FAILURES as error:
        error.add_note(f"The game is play({name!r}, {options}, {seed}, cadets={cadets})")
        if club:
            error.add_note(club.text)
        raise
    return len(game.steps) - 1


def check(game, luck):
    checks.ends_properly(game)
    checks.cites_real_rules(game)
    checks.survives_packing(game, [*luck.choices(game.steps, k=STATES_PACKED), game.steps[-1]])
    topics = list(by_topic(game.decisions).values())
    for holds in DECISION_CHECKS if topics else ():
        holds(*luck.choice(luck.choice(topics)))
    if luck.random() < REOPENED:
        checks.goes_the_same_way_when_reopened(game, every=1 + len(game.steps) // OPENINGS)


def run(seeds):
    """Soak these seeds, going on past any failure. Gives those that failed."""
    played, actions, failed = Counter(), 0, []
    for seed in seeds:
        try:
            actions += soak(seed)
        except KeyboardInterrupt:
            print(f"Stopped. Go on with --first {seed} --games {seeds.stop - seed}")
            break
        except FAILURES:
            failed.append(seed)
            print(f"FAILED {name_for(seed)}\n{traceback.format_exc()}", end="")
            print(f"Replay it: python -m {__spec__.name} --first {seed} --games 1", flush=True)
        played[name_for(seed)] += 1
        if played.total() % len(ROTA) == 0:
            print(f"Next is --first {seed + 1}. {len(failed)} failed so far.", flush=True)
    for name, count in sorted(played.items()):
        print(f"{count:7,} {name}")
    print(f"{played.total():,} games, {actions:,} actions, {time.process_time():,.0f} s of CPU.")
    print(f"{len(failed)} failed.", *failed)
    return failed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--first", type=int, default=FIRST_SEED, help="the first game's seed")
    arguments = parser.parse_args()
    gc.set_threshold(100_000, 20, 100)
    sys.exit(bool(run(range(arguments.first, arguments.first + arguments.games))))
