"""The winch against the flames, checked against drawing the cards one at a time."""

from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest

from airsim import Referee, odds
from airsim.chance import Streak
from airsim.frozen import replace
from airsim.wings.basics.damage import Special, draw_damage
from airsim.wings.mechanisms.balloons.balloon import burn, flame_draws
from airsim.wings.mechanisms.balloons.flames import fatal_turn
from tests.wings.checks import house


def card_by_card(referee, balloon, turns):
    def meaning(card):
        return card.points, card.special is Special.EXPLOSION

    for turn in range(1, turns + 1):
        for deck in flame_draws(referee, balloon):
            balloon = burn(referee, balloon, draw_damage(referee, deck, "", balloon.cards, meaning))
            if balloon.is_destroyed:
                return turn
    return None


@pytest.mark.parametrize(("points", "flames", "turns"), [(22, 1, 4), (20, 2, 2), (27, 3, 1)])
def test_the_odds_are_those_of_playing_it_out(referee, balloon, points, flames, turns):
    balloon = replace(balloon, points=points, flames=flames)
    assert odds(referee, fatal_turn, balloon, turns) == odds(referee, card_by_card, balloon, turns)


def test_a_fresh_balloon_can_fall_early_only_to_the_one_explosion_in_36(referee, balloon):
    chances = odds(referee, fatal_turn, replace(balloon, flames=1), 3)
    assert chances == {**dict.fromkeys((1, 2, 3), Fraction(1, 36)), None: Fraction(33, 36)}


def test_a_balloon_that_is_not_alight_is_safe(referee, balloon):
    assert odds(referee, fatal_turn, replace(balloon, points=27), 12) == {None: 1}


def test_real_cards_are_drawn_in_order(balloon):
    referee = Referee(dice="0, 5, 4 smoke, 0")
    assert fatal_turn(referee, replace(balloon, points=19, flames=2), 12) == 2
    assert referee.dice.left_over == ["0"]


def test_a_balloon_that_outlasts_the_deck_meets_a_fresh_one(balloon):
    # Deck A's 35 other cards hold 58 points. Turn 18 draws the last, and one from a fresh deck.
    edition = house("basics.explosion", effect="removed").edition
    referee = Referee(edition.changed({"wings.balloons.special-damage": {"damage": "59"}}))
    chances = odds(referee, fatal_turn, replace(balloon, flames=2), 18)
    assert chances == {18: Fraction(24, 35), None: Fraction(11, 35)}


def test_a_streak_matches_every_order_of_a_small_deck():
    def streak(order):
        return next((n for n in range(4) if sum(order[: n + 1]) >= 5), 4)

    counted = Counter(map(streak, permutations([0, 0, 1, 2, 2, 5])))
    assert dict(Streak({"0": 2, "1": 1, "2": 2, "5": 1}, "", 4, int, 5).outcomes()) == counted
