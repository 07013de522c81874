import hashlib
import os
import subprocess
import sys
from collections import Counter

import pytest

from airsim import BadInput, catalogue
from airsim.dice import MOST_TYPED, Dice, split_typed

DECK = {"0": 3, "2 fire": 1, "explosion": 0}


def rolls(dice, purposes):
    return [dice.roll(100, purpose) for purpose in purposes]


def test_typed_values_come_first_and_then_the_seed():
    dice = Dice(7, "3, 5")
    assert rolls(dice, "abcd") == [3, 5, *rolls(Dice(7), "abcd")[2:]]
    assert [throw.is_typed for throw in dice.throws] == [True, True, False, False]


def test_a_typed_value_uses_up_its_count():
    assert rolls(Dice(7, [1]), "aaaa")[1:] == rolls(Dice(7), "aaaa")[1:]


def test_another_purpose_re_rolls_nothing_else():
    assert rolls(Dice(7), "xabab")[1:] == rolls(Dice(7), "abab")


def test_seeds_purposes_and_counts_all_give_fresh_rolls():
    assert len({rolls(Dice(seed), "a")[0] for seed in range(20)}) > 10
    assert len(set(rolls(Dice(0), "abcdefghijklmnopqrst"))) > 10
    assert len(set(rolls(Dice(0), "a" * 20))) > 10


def test_the_recipe_for_a_seeded_roll_never_changes():
    # Shared links hold only a seed, so another recipe would change every one of them.
    digest = hashlib.sha256(b"1917|D100 for luck|1").hexdigest()
    assert Dice(1917).roll(100, "luck") == int(digest, 16) % 100 + 1


def test_seeded_dice_are_fair():
    faces = Counter(Dice(seed).roll(6, "luck") for seed in range(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in faces.values())
    assert chi_squared < 20.5  # p = 0.001, with five degrees of freedom


def test_a_throw_keeps_its_label_and_what_it_could_have_been():
    dice = Dice(0, [2])
    dice.roll(4, "the wind")
    [throw] = dice.throws
    assert (throw.label, throw.value, throw.options) == ("D4 for the wind", "2", tuple("1234"))


def test_a_d10s_nought_is_ten():
    assert Dice(0, "0").roll(10, "a bomb") == 10


@pytest.mark.parametrize("typed", ["7", "0", "-1", "2.5", "six"])
def test_a_face_that_the_die_lacks_is_named_with_what_is_allowed(typed):
    dice = Dice(0, f"1,{typed}")
    dice.roll(6, "the first")
    with pytest.raises(BadInput, match=f"Die 2 is the D6 for the wind.*“{typed}”.*from 1 to 6"):
        dice.roll(6, "the wind")


def test_values_that_nothing_asked_for_are_left_over():
    dice = Dice(0, "1 2 3")
    dice.roll(6, "one")
    assert dice.left_over == ["2", "3"]


def test_a_free_choice_takes_no_typed_value():
    dice = Dice(0, "4")
    assert dice.pick(1000, "a spot") == Dice(0).pick(1000, "a spot")
    assert dice.left_over == ["4"]


@pytest.mark.parametrize("typed", ["3,5,1", "3 5 1", " 3, 5; 1, ", "3\r\n5\t1", "3,,5\xa01"])
def test_dice_are_split_however_they_are_typed(typed):
    assert split_typed(typed) == ["3", "5", "1"]


def test_a_card_is_picked_by_name():
    dice = Dice(0, "2 Fire, 0")
    assert [dice.draw(DECK, "a hit"), dice.draw(DECK, "a hit")] == ["2 fire", "0"]


def test_a_card_with_no_copies_left_is_refused():
    with pytest.raises(BadInput, match=r"Card for a hit: .*“explosion”.*Choose from 0 and 2 fire"):
        Dice(0, "explosion").draw(DECK, "a hit")


def test_seeded_cards_follow_their_copies():
    drawn = Counter(Dice(seed).draw(DECK, "a hit") for seed in range(2000))
    assert drawn == pytest.approx({"0": 1500, "2 fire": 500}, abs=65)


def test_an_empty_deck_says_so():
    with pytest.raises(BadInput, match="run out"):
        Dice(0).draw({"0": 0}, "a hit")


def test_there_is_a_limit_to_typed_dice():
    assert len(Dice(0, [1] * MOST_TYPED).left_over) == MOST_TYPED
    with pytest.raises(BadInput, match=f"the limit is {MOST_TYPED}"):
        Dice(0, [1] * (MOST_TYPED + 1))


EVENING = """
from airsim import Referee
from airsim.wings import *

referee = Referee(seed=1917)
cover = place_clouds(referee, Layout(square_table(referee)))
flights = [scouts(referee, side, 4) for side in Side]
meeting = set_up_patrol(referee, cover.layout, *flights, altitude=True)
score = bomb_chateau(referee, 4)
result = ascii((meeting, score, referee.dice.throws, [line.text for line in referee.why]))
"""


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_one_seed_gives_one_result_in_any_process(hash_seed):
    here = {}
    exec(EVENING, here)
    there = subprocess.check_output(
        [sys.executable, "-c", f"{EVENING}print(result)"],
        cwd=catalogue.HOME.parent,
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
        text=True,
    )
    assert there.strip() == here["result"]
