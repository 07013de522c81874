import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from airsim.game.agenda import Outcome
from airsim.simulate import Tally, simulate
from rulebook.cli import main

SHORT = ["simulate", "wings.dawn-patrol", "planes=1", "turns=4", "--games", "12"]


def test_the_interval_is_wilsons():
    # The roots of (p - count/games)² = 1.96² p(1 - p) / games, by the quadratic formula.
    def interval(count, games):
        return Tally("", {}, (Outcome(None, ""),) * games).interval(count)

    assert interval(81, 263) == (0.2553, 0.3662)
    assert interval(0, 20) == (0, 0.1611)


def test_any_executor_gives_the_same_tally():
    def run(**how):
        return simulate("wings.dawn-patrol", 11, options={"planes": 1, "turns": 3}, **how)

    done = []
    with ThreadPoolExecutor(2) as pool:
        assert run(executor=pool, progress=done.append) == run() != run(seed=1)
    assert (len(done), done[-1]) == (2, 11)


def test_the_command_gives_the_same_json_for_any_jobs(capsys):
    def run(jobs):
        assert main([*SHORT, "--json", "--jobs", jobs]) == 0
        out, err = capsys.readouterr()
        assert "12 of 12" in err
        return json.loads(out)

    result = run("1")
    assert result == run("2")
    assert sum(result["wins"].values()) + result["draws"] == result["games"] == 12
    assert result["draws"] > 0
    assert 0 < result["turn_limit"] <= 12


def test_the_command_follows_an_edition_and_reports_in_words(tmp_path, capsys):
    edition = tmp_path / "club.yaml"
    edition.write_text("rules:\n  wings.victory.kill: {vp: 0}\n  wings.victory.fled: {vp: 0}\n")
    assert main([*SHORT, "--edition", str(edition), "--bot", "defender=cadet"]) == 0
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert ["Drawn", "12", "100.0%"] in [row[:3] for row in rows]
    assert ["Defender", "(cadet)", "0"] in [row[:3] for row in rows]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("wings.dawn-petrol", "Did you mean wings.dawn-patrol?"),
        ("wings.dawn-patrol --games 0", "from 1 to 1,000,000 games"),
        ("wings.dawn-patrol --jobs 0", "--jobs must be 1 or more"),
        ("wings.dawn-patrol aim", "as planes=3"),
        ("wings.dawn-patrol aim=perhaps", "yes or no"),
        ("wings.dawn-patrol --bot navy=cadet", "no side called"),
    ],
)
def test_bad_input_exits_2(arguments, message, capsys):
    assert main(["simulate", *arguments.split()]) == 2
    assert message in capsys.readouterr().err
