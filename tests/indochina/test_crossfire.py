from fractions import Fraction

import pytest

from airsim import Edition, Referee, odds
from airsim.indochina import Harm, Volley, crossfire, roll_volley
from airsim.indochina.ground import Arm, Quality


@pytest.mark.parametrize(
    ("volley", "expected"),
    [
        (Volley(4), [Fraction(16, 81), Fraction(32, 81), Fraction(8, 27), Fraction(1, 9)]),
        (Volley(6), [Fraction(64, 729), Fraction(64, 243), Fraction(80, 243), Fraction(233, 729)]),
        (Volley(2, at_hardpoint=True), [Fraction(25, 36), Fraction(10, 36), Fraction(1, 36)]),
        (Volley(0), [1]),
    ],
)
def test_hits_pin_suppress_and_kill(volley, expected):
    assert list(odds(Referee(), roll_volley, volley).values()) == expected


def test_only_a_second_suppression_adds_up():
    assert crossfire.after_harm(Referee(), Harm.SUPPRESSED, Harm.SUPPRESSED) is Harm.KILLED
    assert crossfire.after_harm(Referee(), Harm.PINNED, Harm.PINNED) is Harm.PINNED
    assert crossfire.after_harm(Referee(), Harm.SUPPRESSED, Harm.PINNED) is Harm.SUPPRESSED


def test_rifles_and_machine_guns():
    assert [crossfire.ground_fire(Referee(), arm).dice for arm in (Arm.RIFLES, Arm.HMG)] == [3, 4]


def test_quality_and_a_commander_help_a_rally():
    def chance(*test, **more):
        return odds(Referee(), crossfire.rallies, *test, **more).chance()

    assert chance(Harm.SUPPRESSED, Quality.GREEN) == Fraction(1, 6)
    assert chance(Harm.PINNED, Quality.REGULAR, 1, is_unseen=True) == Fraction(5, 6)


@pytest.mark.parametrize("typed", ["2", "2 dice", "2 D6s", "2d6"])
def test_dice_lost_to_cover_are_typed_with_or_without_their_unit(typed):
    edition = Edition().changed({"indochina.crossfire.cover": {"dice": typed}})
    assert "loses 2 dice," in edition.rule("indochina.crossfire.cover").text
