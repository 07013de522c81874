from fractions import Fraction

import pytest

from airsim import Edition, Illegal, Pose, Referee, airwar, odds
from airsim.airwar import firing, gunnery
from airsim.airwar.planes import Attempt, Card, Fate
from airsim.airwar.pool import BurstPool
from tests.airwar.scenes import camel, switched, triplane

JINK, BROKE = Attempt(Card.JINK), Attempt(Card.BREAK_LEFT)


def at_least(chances, hits):
    return str(chances.chance(lambda scored: scored >= hits))


def test_the_odds_from_eight_inches_astern():
    chances = odds(Referee(), gunnery.hits_on, camel(), triplane(0, 8))
    assert [at_least(chances, n) for n in (1, 3, 6)] == [
        "1288991/1679616",
        "75497/559872",
        "247/559872",
    ]
    assert chances.mean() == Fraction(4, 3)


def test_the_odds_against_a_jink():
    chances = odds(Referee(), gunnery.hits_on, camel(), triplane(0, 8, attempt=JINK))
    assert [at_least(chances, n) for n in (1, 3)] == ["671/1296", "7/432"]


def test_a_d10_hits_from_six_up_and_its_zero_is_ten():
    referee = Referee(dice="6 5 1  5 6 0")
    assert airwar.roll_hits(referee, BurstPool(3, 3)) == 3
    assert [throw.label[:3].strip() for throw in referee.dice.throws] == ["D6"] * 3 + ["D10"] * 3


@pytest.mark.parametrize(
    ("firer", "target", "pool"),
    [
        (camel(), triplane(0, 12), "8D6"),
        (camel(), triplane(0, 4), "8D6 + 2D10"),
        (camel(), triplane(0, 4.01), "8D6"),
        (camel(), triplane(0, 8, 180), "4D6"),
        (camel(), triplane(0, 8, 91), "4D6"),
        (camel(), triplane(0, 8, 90), "8D6"),
        (camel(), triplane(0, 3, 180), "4D6 + 1D10"),
        (camel(), triplane(0, 8, is_stalled=True), "8D6 + 1D10"),
        (camel(), triplane(0, 8, attempt=Attempt(Card.POWER_DIVE, False)), "8D6 + 1D10"),
        (camel(), triplane(0, 8, attempt=Attempt(Card.POWER_DIVE)), "8D6"),
        (camel(), triplane(0, 8, attempt=Attempt(Card.JINK, False)), "8D6"),
        (camel(), triplane(0, 8, attempt=Attempt(Card.SIDESLIP)), "8D6"),
        (camel(), triplane(0, 8, attempt=Attempt(Card.BARREL_ROLL)), "4D6"),
        (camel(), triplane(0, 3, 180, is_stalled=True), "4D6 + 2D10"),
        (camel(attempt=JINK), triplane(0, 8), "8D6"),
        (camel(attempt=Attempt(Card.BARREL_ROLL, False)), triplane(0, 8), "4D6"),
        (camel(is_crippled=True), triplane(0, 8), "4D6"),
        (camel(guns=1), triplane(0, 8), "4D6"),
        (camel(is_stalled=True), triplane(0, 8), "8D6"),
        (camel(attempt=BROKE, is_crippled=True), triplane(0, 8, 180, attempt=BROKE), "1D6"),
        (camel(), triplane(*Pose(0, 0, -30).offset(7)), "8D6"),
    ],
)
def test_the_pool(firer, target, pool):
    assert str(airwar.line_up(Referee(), firer, target).pool) == pool


@pytest.mark.parametrize(
    ("switch", "heading", "pool"),
    [
        ("modifier-method.halve_first", 180, BurstPool(4, 2)),
        ("close-range.per_gun", 0, BurstPool(8, 4)),
    ],
)
def test_the_other_readings_of_the_modifiers(switch, heading, pool):
    assert (
        airwar.line_up(switched(f"firing.{switch}"), camel(), triplane(0, 3, heading)).pool == pool
    )


@pytest.mark.parametrize(
    ("firer", "target", "rule"),
    [
        (camel(), triplane(0, 12.01), "firing.range"),
        (camel(), triplane(*Pose(0, 0, 31).offset(7)), "firing.arc"),
        (camel(guns=0), triplane(0, 8), "damage.extra-gun"),
        (camel(ammunition=0), triplane(0, 8), "firing.ammunition"),
        (camel(is_stalled=True), triplane(0, 8), "hazards.stall-restrictions"),
    ],
)
def test_a_refused_shot_names_its_rule_and_has_no_dice(firer, target, rule):
    shot = airwar.line_up(switched("hazards.stall-restrictions.no_firing"), firer, target)
    assert (shot.bar.rule, shot.pool) == (f"airwar.{rule}", BurstPool())


def test_ammunition_lasts_six_turns_or_six_bursts():
    assert gunnery.bursts_left(Referee(), camel()) == 12
    assert gunnery.bursts_left(switched("firing.ammunition.per_burst"), camel()) == 6


def test_a_plane_that_is_shot_down_still_fires_at_full_strength():
    planes = camel(damage=2), triplane(0, 8, 180, damage=2)
    shots = [("the Camel", "the Dr.1"), ("the Dr.1", "the Camel")]
    after = firing.fire_segment(Referee(dice=[6] * 8), planes, shots)
    assert [(plane.fate, plane.ammunition) for plane in after] == [(Fate.SHOT_DOWN, 5)] * 2


def test_nobody_fires_twice_in_a_phase():
    with pytest.raises(Illegal, match="only once"):
        firing.fire_segment(Referee(), (camel(), triplane(0, 8)), [("the Camel", "the Dr.1")] * 2)


@pytest.mark.parametrize(
    ("name", "inputs", "facts", "outcome", "chance"),
    [
        ("shot", {"range": "8", "dice": "6,6,1,1,1,1,1,6"}, {"hits": 3}, 0, Fraction(5, 6) ** 8),
        (
            "shot",
            {"range": "4", "head_on": "true", "dice": "1,1,1,1,0"},
            {"hits": 1},
            0,
            Fraction(5, 6) ** 4 / 2,
        ),
        ("shot", {"range": "12.5"}, {"hits": 0}, 0, 1),
        (
            "overspeed",
            {"excess": "2", "skill": "1", "dice": "2,3"},
            {"damage": 1},
            2,
            Fraction(1, 9),
        ),
    ],
)
def test_the_public_demos(book, name, inputs, facts, outcome, chance):
    result = book.demo(f"airwar.{name}").run(Edition(), inputs).result
    assert result.facts == facts
    assert [chances[outcome] for chances in result.odds.values()] == [chance]
