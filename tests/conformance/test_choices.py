import pytest

from airsim import BadInput, Illegal, Referee
from airsim.game.choices import Between, Choice, InTurn, OneOf, Spot
from airsim.referee import Ruling

ANGLE = Between(-60, 60, "The turn", "a.rule", "degree")
THROTTLE = Between(4, 11, "The speed", "a.rule", is_whole=True)
CARD = OneOf((Choice("jink"), Choice("barrel roll", barred=Ruling("b.rule", "Too slow.", {}))))


@pytest.mark.parametrize(("typed", "read"), [("−22.50", "-22.5"), ("60°", "60"), ("-0", "0")])
def test_a_range_takes_any_number_in_it(typed, read):
    assert ANGLE.read(typed) == read


def test_a_range_refuses_with_its_rule():
    with pytest.raises(Illegal, match="from -60 to 60°, not 61") as refusal:
        ANGLE.read("61")
    assert refusal.value.rule == "a.rule"
    with pytest.raises(BadInput, match="whole"):
        THROTTLE.read("4.5")


def test_a_list_says_why_a_choice_is_barred():
    assert (CARD.read(" JINK "), CARD.open) == ("jink", ("jink",))
    with pytest.raises(Illegal, match="Too slow"):
        CARD.read("Barrel-roll")


def test_a_series_is_read_part_by_part():
    move = InTurn((THROTTLE, CARD, ANGLE))
    assert move.read("10;Jink; +15") == "10, jink, 15"
    assert move.after(["10"]) is CARD
    with pytest.raises(BadInput, match="not finished"):
        move.read("10, jink")
    with pytest.raises(BadInput, match="too many"):
        move.read("10, jink, 0, 0")


def test_a_random_spot_passes_its_check():
    def in_the_west(point):
        if point.x > 2:
            raise Illegal("Too far east.")

    spot = Spot((0, 0, 10, 10), in_the_west, (Choice("pass"),))
    assert all(Spot.point_in(spot.at_random(Referee(seed=n))).x <= 2 for n in range(20))
    assert (spot.read("1.50, 3"), spot.read("Pass")) == ("1.5 3", "pass")
