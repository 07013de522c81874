import pytest
from hypothesis import given
from hypothesis import strategies as st

from airsim import BadInput
from airsim.dice import Dice
from airsim.wings.basics.damage import DamageCard
from tests.input.trying import TEXTS, or_refused, seeded, spoilt

DECK = {"0": 2, "2 fire": 1, "3 left rudder": 1}


@seeded(60)
@given(st.lists(st.integers(1, 10)), st.sampled_from([",", ", ", " ", ";", "\r\n", "\t", " , "]))
def test_dice_are_used_as_typed(faces, between):
    dice = Dice(1, f" {between.join(str(face % 10) for face in faces)}{between}")
    assert [dice.roll(10, "a shot") for _ in faces] == faces
    assert dice.left_over == []


@seeded(40)
@given(st.lists(st.sampled_from(list(DECK))), st.sampled_from([str, str.upper, str.title]))
def test_cards_are_drawn_as_typed(cards, case):
    dice = Dice(1, case(", ".join(cards)))
    assert [dice.draw(DECK, "a hit") for _ in cards] == cards


@seeded(120)
@given(spoilt("3, 2 fire, 6") | TEXTS)
def test_any_text_gives_real_faces_and_cards_or_is_refused(text):
    with or_refused():
        dice = Dice(1, text)
        assert dice.roll(6, "a shot") in range(1, 7)
        assert dice.draw(DECK, "a hit") in DECK


@seeded(30)
@given(st.dictionaries(st.sampled_from("abcd"), st.integers(0, 4)), st.integers(0, 99))
def test_a_draw_is_as_from_the_deck_laid_out_card_by_card(copies, seed):
    deck = copies | {"z": 1}
    cards = [name for name, count in deck.items() for _ in range(count)]
    assert Dice(seed).draw(deck, "x") == cards[Dice(seed).pick(len(cards), "Card for x")]


def test_a_deck_too_big_to_lay_out_can_be_drawn_from():
    assert Dice(1).draw({"1": 0, "2": 10**12}, "a hit") == "2"


def test_a_card_worth_thousands_of_points_is_no_card():
    with pytest.raises(BadInput, match="is not a damage card"):
        DamageCard.from_name("9" * 5000)


def test_there_is_room_for_500():
    assert len(Dice(1, "1 " * 500).left_over) == 500
    with pytest.raises(BadInput, match="501 dice; the limit is 500"):
        Dice(1, "1 " * 501)
