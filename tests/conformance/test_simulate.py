import json
import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

from airsim import Referee, wings
from airsim.game.agenda import Outcome
from airsim.simulate import Tally, simulate
from airsim.wings.balance import variants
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


RAID = """
title: Quince Hill
turns: 2
sides:
  Allied:
    planes: [{type: Sopwith Camel, bombs: 1}]
  German:
    planes: [{type: Albatros D.Va}]
ground:
  Hill: {kind: target, side: German, from_edge: 10 cm}
objectives:
  - {do: bomb, target: Hill, side: Allied}
score:
  - {for_each: bomb, target: Hill, to: Allied, vp: 3}
"""


@pytest.fixture
def raid(tmp_path):
    (file := tmp_path / "quince-hill.yaml").write_text(RAID)
    return file


def test_a_clubs_file_and_its_variant_reach_workers_that_start_from_nothing(raid):
    scenario = wings.scenario(raid)
    variant = variants(Referee(), scenario, {})["defender+1"]
    raid.unlink()
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        for game in (scenario, variant):
            assert simulate(game, 2, executor=pool) == simulate(game, 2)


def test_the_command_finds_a_clubs_scenario_and_compares_a_variant(raid, capsys):
    def run(*arguments):
        assert main(["simulate", *map(str, arguments), "--games", "2", "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    result = run(raid, "--compare", "german+1")
    assert result == run("quince-hill", "--book", raid.parent, "--compare", "defender+1")
    assert list(result["variants"]) == ["Germans: one more Albatros D.Va"]
    # Six cards do not cross the table.
    assert result["objectives"] == {"bomb Hill (Allies)": 0}
    assert main(["simulate", str(raid), "--compare", "German-1"]) == 2
    assert "use attacker+1 or defender+1" in capsys.readouterr().err
