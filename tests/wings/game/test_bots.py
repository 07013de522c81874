import pytest

from airsim.simulate import outcome_of, simulate
from airsim.wings.basics.crew import Crewman
from tests.wings.game.staging import chase, fly, flyer, staged


@pytest.mark.parametrize(("bot", "cadet"), [("attacker", "defender"), ("defender", "attacker")])
def test_the_bot_beats_the_cadet_by_shooting_it_down(bot, cadet):
    tally = simulate("wings.dawn-patrol", 15, bots={cadet: "cadet"})
    assert tally.wins[bot] >= 12
    points = tally.points[bot]
    assert points["wings.victory.kill"] > 0.8 * sum(points.values())


@pytest.mark.parametrize("bot", ["cadet", "bot"])
@pytest.mark.parametrize("seed", range(4))
def test_neither_flies_off_the_table_or_into_the_ground(bot, seed):
    planes = flyer("A1", 70, 70, 20, level=1), flyer("D1", 20, 15, 250, level=9)
    match = staged(*planes, turns=3, seed=seed).match
    outcome = outcome_of(match, {"attacker": bot, "defender": bot})
    assert (outcome.is_turn_limit, outcome.score) == (True, ())


def test_a_bot_plans_the_same_whatever_it_cannot_see():
    def plan_against(theirs, points):
        session = chase(condition={"points": points}).act("D1", theirs)
        return session.match.bot_action(session.state, "A1", "bot")

    assert plan_against("left, left, left", 0) == plan_against("right, right, right", 14)


@pytest.mark.parametrize("way", ["left", "right"])
def test_a_tailing_bot_follows_the_card_that_it_has_seen(way):
    session = fly(chase(tailing=True, gap=9), A1="left, right, stall", D1=f"{way}, {way}, {way}")
    other = "right" if way == "left" else "left"
    assert not session.match.bot_action(session.state, "A1", "bot").startswith(other)


def test_a_disabled_pilot_goes_home():
    match = staged(flyer("A1", 45, 60, pilot=Crewman(wounds=2)), flyer("D1", 10, 80, 90)).match
    (item,) = outcome_of(match, {"attacker": "bot", "defender": "cadet"}).score
    assert item.reason.endswith("leaves by its own edge")
