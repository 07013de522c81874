from collections import Counter

import pytest

from airsim.game.registry import game_names
from tests.conformance import checks, soak

FIRST = soak.ROTA.index("indochina.strike")


def test_every_game_has_its_share_of_a_full_run():
    played = Counter(map(soak.name_for, range(soak.FIRST_SEED, soak.FIRST_SEED + 20_000)))
    assert min(played[name] for name in game_names()) >= 500


def test_it_goes_on_past_a_failure_and_says_how_to_replay_it(monkeypatch, capsys):
    def refusing_one(game):
        if game.match.seed == FIRST + 1:
            pytest.fail("a dead end")

    monkeypatch.setattr(checks, "ends_properly", refusing_one)
    assert soak.run(range(FIRST, FIRST + 3)) == [FIRST + 1]
    said = capsys.readouterr().out
    assert f"python -m tests.conformance.soak --first {FIRST + 1} --games 1" in said
    assert "The game is play('indochina.strike', {" in said
    assert "3 games" in said


def test_invented_club_scenarios_pass_the_checks():
    first = soak.ROTA.index(soak.INVENTED)
    assert soak.run(range(first, first + 3)) == []
