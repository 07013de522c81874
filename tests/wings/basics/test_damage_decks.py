from fractions import Fraction

import pytest

from airsim import Referee, odds
from airsim.wings.basics.damage import DamageCard, Special, damage_deck, draw_damage
from tests.wings.checks import said


@pytest.mark.parametrize(
    ("letter", "size", "points"), [("A", 36, 58), ("B", 44, 46), ("C", 17, 37), ("D", 8, 18)]
)
def test_each_deck_has_the_boxed_count(letter, size, points):
    deck = damage_deck(Referee(), letter)
    cards = [DamageCard.from_name(name) for name, copies in deck.items() for _ in range(copies)]
    assert (len(cards), sum(card.points for card in cards)) == (size, points)
    assert {str(card) for card in cards} == set(deck)


def test_a_real_card_is_typed_by_name():
    referee = Referee(dice="2 Red Jam")
    card = draw_damage(referee, "A", "the Camel")
    assert (card, card.is_jam) == (DamageCard(2, Special.RED_JAM), True)
    assert said(referee, "basics.damage-decks") == "Damage deck A gives “2 red jam” for the Camel."


def test_cards_already_drawn_change_the_odds():
    def explodes(referee, without):
        return draw_damage(referee, "A", "a hit", without).special is Special.EXPLOSION

    assert odds(Referee(), explodes, []).chance() == Fraction(1, 36)
    assert odds(Referee(), explodes, [DamageCard(0)] * 5).chance() == Fraction(1, 31)
    assert odds(Referee(), explodes, [DamageCard(0, Special.EXPLOSION)]).chance() == 0
