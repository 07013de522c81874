"""Dice and cards are shown as they came up."""

import re

from airsim.dice import Dice
from airsim.wings.basics.damage import Special
from rulebook.kit.views.dice import card_face, tray
from rulebook.kit.views.symbols import SYMBOLS


def test_each_die_shows_its_own_shape_and_face_under_its_purpose():
    dice = Dice(1, "5,2,9")
    for sides, purpose in ((6, "spotting"), (6, "spotting"), (10, "the hit")):
        dice.roll(sides, purpose)
    html = tray(dice.throws, "dice")
    assert re.findall(r'rb-d(\d+)" data-name="(\d+)', html) == [("6", "5"), ("6", "2"), ("10", "9")]
    assert re.findall("<small>(.*?)<", html) == [
        "D6 for spotting (yours)",
        "D10 for the hit (yours)",
    ]


def test_a_long_roll_keeps_to_one_row_and_lists_every_purpose():
    dice = Dice(1)
    for cloud in range(20):
        dice.roll(6, f"cloud {cloud}")
    html = tray(dice.throws, "dice")
    assert html.count("rb-die") == 16
    assert "and 4 more" in html
    assert html.count("<tr>") == 20


def test_a_damage_card_shows_its_number_and_every_symbol_is_drawn():
    assert set(SYMBOLS) == set(Special)
    assert re.search("<b>2</b><i style=.*<small>fire<", card_face("2 fire"))
    assert "<script>" not in card_face("<script>")
