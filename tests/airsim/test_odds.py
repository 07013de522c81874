from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import icepool
import pytest

from airsim import BadInput, Odds, Referee, odds
from airsim.chance import DifferentRolls, Draw, Roll
from airsim.odds import TooManyOutcomes
from tests.airsim.counting import shares

D6 = range(1, 7)


def d6(referee, meaning=int):
    return referee.settle(Roll(6, "a test", meaning))


def total(referee, dice):
    return sum(d6(referee) for _ in range(dice))


def chances_of(die):
    return {outcome: Fraction(count, die.denominator()) for outcome, count in die.items()}


def test_three_dice_match_a_count_of_every_throw():
    assert odds(Referee(), total, 3) == shares(map(sum, product(D6, repeat=3)))


def test_a_rule_with_no_dice_is_certain():
    assert odds(Referee(), total, dice=0) == {0: 1}


def test_a_die_that_is_only_sometimes_rolled():
    def open_ended(referee):
        first = d6(referee)
        return first + d6(referee) if first == 6 else first

    assert odds(Referee(), open_ended) == chances_of(icepool.d6.explode(depth=1))


def test_faces_with_one_meaning_are_one_run():
    runs = []

    def hits(referee):
        runs.append(None)
        return sum(d6(referee, lambda face: face == 6) == 6 for _ in range(8))

    assert odds(Referee(), hits) == chances_of(8 @ (icepool.d6 == 6))
    assert len(runs) == 2**8


def test_call_merges_equal_results_so_that_a_long_chain_can_be_counted():
    def running_total(referee, dice):
        return d6(referee) + referee.call(running_total, dice - 1) if dice else 0

    assert odds(Referee(), running_total, 20) == chances_of(20 @ icepool.d6)


def test_calls_are_independent_and_told_apart_by_their_arguments():
    def contest(referee):
        return referee.call(total, dice=2) - referee.call(total, dice=1) - referee.call(total, 1)

    expected = shares(a + b - c - d for a, b, c, d in product(D6, repeat=4))
    assert odds(Referee(), contest) == expected
    assert contest(Referee(dice="6 5 1 2")) == 8


def test_past_the_limit_the_error_names_the_rule_at_fault():
    def raffle(referee, tickets):
        return referee.pick(range(tickets), "a ticket") % 2

    def fete(referee):
        return referee.call(raffle, 20_001)

    assert odds(Referee(), raffle, 20_000) == shares([0, 1])
    with pytest.raises(TooManyOutcomes, match="raffle can go more than 20,000 ways"):
        odds(Referee(), fete)


def test_cards_drawn_without_replacement():
    def two_cards(referee, deck):
        first = referee.settle(Draw(deck, "one", str))
        return first + referee.settle(Draw({**deck, first: deck[first] - 1}, "two", str))

    hands = shares(map("".join, permutations("aaabbc", 2)))
    assert odds(Referee(), two_cards, Counter("aaabbc")) == hands
    with pytest.raises(BadInput, match="run out"):
        odds(Referee(), two_cards, {"a": 1})


def different(referee, count, rows):
    step = DifferentRolls(len(rows), tuple("xyzw"[:count]), lambda face: rows[face - 1])
    return "".join(sorted(rows[faces[-1] - 1] for faces in referee.settle(step)))


@pytest.mark.parametrize("rows", ["abcdef", "aaabbc", "abbbcd"])
@pytest.mark.parametrize("count", range(4))
def test_different_rolls_match_reading_new_rows_from_a_shuffle(rows, count):
    shuffles = (list(dict.fromkeys(order))[:count] for order in permutations(rows))
    expected = shares("".join(sorted(first)) for first in shuffles)
    assert odds(Referee(), different, count, rows) == expected


def test_real_dice_are_re_rolled_until_the_row_is_new():
    referee = Referee(dice="1 2 3 6")
    assert different(referee, 2, "aaabbc") == "ac"
    labels = [throw.label for throw in referee.dice.throws]
    assert labels == ["D6 for x", "D6 for y", "D6 for y, re-rolled", "D6 for y, re-rolled"]


def test_more_different_rolls_than_rows_is_refused():
    with pytest.raises(BadInput, match="3 results, too few for 4"):
        different(Referee(), 4, "aaabbc")


def test_counting_uses_none_of_the_referees_dice_and_says_nothing():
    def chatty(referee):
        referee.rule("wings.basics.turn").says("A roll.")
        return d6(referee)

    referee = Referee(dice="3")
    assert odds(referee, chatty) == shares(D6)
    assert (referee.dice.left_over, referee.why) == (["3"], [])


def test_odds_are_ordered_mapped_and_summed():
    spread = Odds([(3, Fraction(1, 4)), (0, Fraction(1, 2)), (3, Fraction(1, 4))])
    assert list(spread) == [0, 3]
    assert spread.map(lambda n: n < 9) == {True: 1}
    assert spread.chance() == Fraction(1, 2)
    assert spread.chance(lambda n: n > 3) == 0
    assert spread.mean() == Fraction(3, 2)
