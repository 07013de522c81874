"""On scenarios that other people wrote, a bot does better than a random player in its place."""

from pathlib import Path

import pytest

from airsim import wings
from airsim.game.match import Match
from airsim.simulate import played_out

FILES = sorted(Path(__file__).with_name("files").glob("*.yaml"))
GAMES = 10


def attackers_lead(game, attacker, defender):
    """In wins, with a little for each damage card: one against six loses whoever flies it."""
    lead = 0
    for seed in range(GAMES):
        *_, last = played_out(Match(game, seed=seed), {"attacker": attacker, "defender": defender})
        lead += {"attacker": 1, "defender": -1}.get(last.state.outcome.winner, 0)
        for plane in last.state.planes:
            lead += len(plane.condition.hits) / (50 if plane.side == "defender" else -50)
    return lead / GAMES


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_either_sides_bot_does_better_than_a_cadet(file):
    game = wings.scenario(file).game
    at_random = attackers_lead(game, "cadet", "cadet")
    assert attackers_lead(game, "bot", "cadet") > at_random
    assert attackers_lead(game, "cadet", "bot") < at_random
