from fractions import Fraction

import pytest

from airsim import Referee, odds
from airsim.wings import Table
from airsim.wings.basics.aircraft import Power
from airsim.wings.scenarios.loader import all_scenarios, scenario
from airsim.wings.scenarios.scenario_picker import (
    ClubNight,
    fit,
    force_sizes,
    roll_attacker,
    roll_number,
    roll_scenario,
    rules_in_play,
    special_rules,
)
from airsim.wings.scenarios.schema import Kit
from tests.wings.checks import house


def test_the_roll_off_is_repeated_on_a_tie():
    assert roll_attacker(Referee(dice="4 4 2 5")) is Power.GERMAN


@pytest.mark.parametrize(
    ("attacker", "raids"), [(Power.ALLIED, ["2", "2C"]), (Power.GERMAN, ["2", "2A", "2B"])]
)
def test_each_number_is_as_likely_and_is_shared_among_the_variants_open(attacker, raids):
    families = [["1", "1A"], raids, *([str(n)] for n in range(3, 11))]
    expected = {n: Fraction(1, 10 * len(family)) for family in families for n in family}
    assert dict(odds(Referee(), roll_number, attacker)) == expected


def test_real_dice_pick_the_variant():
    assert roll_scenario(Referee(dice="2 4"), Power.GERMAN).id == "secret-conference"


def test_a_club_can_type_in_the_real_table():
    referee = house("scenario-table.random-pick", dice="7", table={"1-10": ["9", "2a"]})
    assert roll_scenario(referee, Power.GERMAN).id == "secret-conference"


@pytest.mark.parametrize(
    ("name", "night", "planes", "lacking"),
    [
        ("dawn-patrol", ClubNight(Table(90, 90), 6, 8), (3, 3), ()),
        ("cloudy-patrol", ClubNight(Table(90, 90), 2, 8), (2, 2), ()),
        ("dawn-patrol", ClubNight(Table(90, 90), 2, 3), (1, 1), ()),
        ("dawn-patrol", ClubNight(Table(90, 90), 5, 5), (3, 3), ("6 planes",)),
        ("dawn-patrol", ClubNight(Table(90, 90), 9, 12), (4, 4), ("no more than 8 players",)),
        ("train-busting", ClubNight(Table(135, 90), 4, 8, (Kit.TRAIN,)), (2, 2), ()),
        (
            "train-busting",
            ClubNight(Table(120, 120), 4, 8),
            (2, 2),
            ("a table of 90 × 135 cm", "train"),
        ),
    ],
)
def test_what_fits(name, night, planes, lacking):
    found = fit(Referee(), scenario(name), night)
    assert (found.planes, found.lacking) == (planes, lacking)


def test_only_legal_forces_are_offered():
    assert force_sizes(Referee(), scenario("secret-conference")) == ((2, 2), (3, 3), (4, 4))


def test_a_variant_counts_the_rules_that_it_borrows():
    assert set(special_rules(scenario("dawn-patrol"))) < set(
        special_rules(scenario("cloudy-patrol"))
    )


def test_dawn_patrol_alone_adds_nothing_in_play():
    assert [each.id for each in all_scenarios() if not rules_in_play(each)] == ["dawn-patrol"]
    assert rules_in_play(scenario("cloudy-patrol")) == ["wings.cloudy-patrol.line-of-sight"]


def test_the_rules_in_play_are_real_ones():
    for each in all_scenarios():
        assert set(rules_in_play(each)) <= set(special_rules(each))
