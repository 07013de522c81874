"""Puzzles have few answers, the real game agrees with them, and a link keeps its puzzle."""

import json
from pathlib import Path

import pytest

from airsim import BadInput, Edition, Referee
from airsim.wings.puzzles.themes import THEMES as WINGS
from tests.puzzles.real_games import THEMES, checker

SAMPLE = json.loads((Path(__file__).parents[1] / "samples/puzzles-1.json").read_text())
each_theme = pytest.mark.parametrize(
    ("system", "theme"), THEMES, ids=[f"{s.__name__.split('.')[1]}.{t.name}" for s, t in THEMES]
)


@each_theme
def test_the_real_game_agrees_on_every_answer_and_on_other_plans(system, theme):
    puzzle = theme.puzzle(Referee(), 7)
    works = checker(system, theme, puzzle)
    for plan in (*puzzle.answers, *puzzle.plans[::41]):
        assert works(plan) == (plan in puzzle.answers) == puzzle.judge(plan).is_right, plan


@each_theme
def test_few_plans_work_and_a_released_link_keeps_its_puzzle(system, theme):
    for number, most in ((2, 0.1), (7, 0.035)):
        puzzle = theme.puzzle(Referee(), number)
        assert 0 < len(puzzle.answers) <= most * len(puzzle.plans)
        assert puzzle.straight not in puzzle.answers
        name = f"{system.__name__.split('.')[1]}.puzzles.{theme.name}.{number}"
        assert list(puzzle.answers) == SAMPLE[name]


def test_a_proof_follows_the_clubs_edition():
    narrow = Edition().changed({"wings.basics.front-arc": {"spread": "40"}})
    puzzle = WINGS[0].puzzle(Referee(narrow), 3)
    flights = [puzzle.flown(plan)[0] for plan in puzzle.working(puzzle.choices.legal)]
    assert {s.shot.arc.spread for flight in flights for a in flight for s in a.shots_had} == {40}


def test_a_plan_that_the_rules_bar_is_refused_and_not_judged():
    (rudder,) = (theme for theme in WINGS if theme.name == "rudder")
    with pytest.raises(BadInput, match="rudder bars"):
        rudder.puzzle(Referee(), 2).judge("left, right, straight")
