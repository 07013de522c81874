from itertools import product

from airsim import Referee, odds
from airsim.chance import Pool
from tests.airsim.counting import shares


def is_hit(face):
    return face >= 6


def total(referee, sides, score):
    rule = referee.rule("wings.cloudy-patrol.density")
    return sum(map(score, rule.roll_pool(sides, "the burst", score)))


def test_the_odds_of_hits_match_every_throw_counted():
    throws = product(range(1, 7), range(1, 7), range(1, 11), range(1, 11))
    expected = shares(sum(face >= 6 for face in throw) for throw in throws)
    assert odds(Referee(), total, (6, 6, 10, 10), is_hit) == expected


def test_the_odds_of_a_sum_match_every_throw_counted():
    assert odds(Referee(), total, (6, 6, 6), int) == shares(
        map(sum, product(range(1, 7), repeat=3))
    )


def test_a_big_pool_has_one_outcome_for_each_number_of_hits():
    assert len(Pool((6,) * 30, "the burst", is_hit).outcomes()) == 31


def test_no_dice_score_nothing():
    assert odds(Referee(), total, (), is_hit) == {0: 1}


def test_real_dice_are_asked_for_one_by_one():
    referee = Referee(dice="6 1 0")
    assert total(referee, (6, 6, 10), is_hit) == 2
    assert [throw.label for throw in referee.dice.throws] == [
        "D6 for the burst, no. 1",
        "D6 for the burst, no. 2",
        "D10 for the burst, no. 1",
    ]


def test_another_die_changes_no_other_seeded_die():
    for seed in range(10):
        few = Referee(seed=seed).settle(Pool((6, 10), "the burst", is_hit))
        more = Referee(seed=seed).settle(Pool((6, 6, 10), "the burst", is_hit))
        assert few == (more[0], more[2])
