"""Is it fair? Through the page's own buttons."""

import json
from collections import Counter

import pytest

from airsim import Edition, Referee, wings
from airsim.game.match import Match
from airsim.simulate import simulate
from airsim.wings.balance import variants
from airsim.wings.scenarios.loader import all_scenarios
from rulebook.kit.controls import Choice
from rulebook.kit.demo import demo
from rulebook.kit.fields import Zone
from rulebook.kit.screen import Screen
from rulebook.kit.views import plain
from rulebook.tools.wings import fairness

SHORT = {"turns": 4}


@demo("club.fair", scenario=Choice(["bombing-raid", "dawn-patrol"]), **fairness.CONTROLS)
def page(referee, scenario, **inputs):
    return fairness.result(referee, wings.scenario(scenario), SHORT, **inputs)


@pytest.fixture
def screen(monkeypatch):
    monkeypatch.setattr(fairness, "_ROUND", 4)
    monkeypatch.setattr(fairness, "_BATCH_SECONDS", 0)  # One action each.
    return Screen(page.run(Edition()))


def pressed(screen, label):
    (row,) = screen.fields(Zone.BELOW)
    return screen.after(row.name, next(o.value for o in row.options if o.label == label))


def finished(screen):
    while screen.unprompted:
        screen = screen.after(*screen.unprompted)
    return screen


def holding(screen, **counts):
    played = json.loads(pressed(screen, "Is it fair?").run.inputs["played"])
    played |= {"goal": "0", "counts": {"as written": {k: str(n) for k, n in counts.items()}}}
    return Screen.open(page, Edition(), {"played": json.dumps(played)})


def test_the_page_counts_what_a_simulation_does(screen):
    assert not screen.unprompted
    counts = finished(pressed(screen, "Is it fair?")).run.result.facts["as written"]
    tally = simulate("wings.bombing-raid", 4, options=SHORT)
    assert {side: counts.get(side, 0) for side in tally.wins} == tally.wins
    assert counts["turns"] == 4 * tally.mean_turns
    assert counts["met: bomb Target (attacker)"] == tally.objectives["bomb Target (attacker)"]


def test_a_reload_in_the_middle_of_a_game_changes_no_figure(screen, monkeypatch):
    playing = pressed(screen, "Is it fair?")
    unbroken = finished(playing).run.result.facts
    for _ in range(5):
        playing = playing.after(*playing.unprompted)
    monkeypatch.setattr(fairness, "_paused", {})
    assert finished(playing).run.result.facts == unbroken


def test_it_shows_progress_stops_and_goes_on(screen):
    playing = pressed(screen, "Is it fair?")
    batches = 0
    while "2 of 4 games" not in plain.run_text(playing.run):
        playing, batches = playing.after(*playing.unprompted), batches + 1
    assert batches > 2 * SHORT["turns"], "Stop would have to wait for the end of a game"
    assert "bots' results" in plain.run_text(playing.run)
    assert pressed(playing, "Playing…").unprompted
    stopped = pressed(playing, "Stop").after(*playing.unprompted)
    assert not stopped.unprompted
    assert stopped.run.result.facts["as written"]["games"] == 2
    assert (
        finished(pressed(stopped, "Play more games")).run.result.facts["as written"]["games"] == 4
    )


def test_a_variant_catches_up_and_another_scenario_starts_afresh(screen):
    compared = finished(finished(pressed(screen, "Is it fair?")).after("variant", "defender+1"))
    assert [one["games"] for one in compared.run.result.facts.values()] == [4, 4]
    other = compared.after("scenario", "dawn-patrol")
    assert (other.run.result.facts, other.unprompted) == ({}, None)


def test_a_side_is_favoured_only_beyond_the_margin(screen):
    # 60 in 100 is two standard deviations above a half, and 59 is 1.8.
    close = holding(screen, games=100, attacker=41, defender=59)
    assert close.run.result.ruling == "As written, 100 games show no clear advantage."
    assert "59%\u00a0±\u00a010" in plain.run_text(close.run)
    clear = holding(screen, games=100, attacker=40, defender=60)
    assert clear.run.result.ruling == "As written, it favours the defender, by 60 games to 40."
    assert "damaged" in holding(screen, games=1, attacker=2).error


@pytest.mark.parametrize("scenario", all_scenarios(), ids=str)
def test_a_variant_differs_by_one_plane_and_can_be_laid_out(scenario):
    usual = {str(flight.side): len(flight.models) for flight in scenario.forces(Referee())}
    for name, variant in variants(Referee(), scenario, {}).items():
        match = Match(variant.game_for(Edition()), {"place_clouds": False})
        sides = Counter(str(plane.side) for plane in match.start().state.planes)
        side, change = name[:-2], int(name[-2:])
        assert sides == usual | {side: usual[side] + change}
