"""A name typed in a notebook gives the same answer as the member that it stands for."""

import pytest

from airsim import BadInput, Pose, Referee, airwar, bismarck, indochina, odds, wings


def test_a_name_is_not_taken_for_some_other_member():
    ship = bismarck.Ship("destroyer")
    low = bismarck.target_flak(Referee(), ship, bismarck.Altitude.LOW)
    very_low = bismarck.target_flak(Referee(), ship, bismarck.Altitude.VERY_LOW)
    assert bismarck.target_flak(Referee(), ship, altitude="very low") == very_low > low


def test_names_serve_for_odds_fields_and_lists():
    referee = Referee()
    assert odds(referee, wings.cloud_density, "June") == odds(referee, wings.cloud_density, 6)
    assert airwar.ratings(referee, "german") == airwar.ratings(referee, airwar.Side.GERMAN)
    assert indochina.Squad("1st", Pose(0, 0), harm="Pinned").harm is indochina.Harm.PINNED
    assert not bismarck.Ship("Freighter", fate="sunk").is_afloat
    with pytest.raises(BadInput, match="Card 2"):
        wings.check_plan(referee, wings.Situation("C"), ["stall", "stall", "left"])


def test_a_wrong_name_suggests_the_right_one():
    with pytest.raises(BadInput, match="Did you mean veteran"):
        indochina.rallies(Referee(), "pinned", "vetran")


def test_the_mean_of_things_that_are_not_numbers_says_what_to_do():
    with pytest.raises(BadInput, match="map"):
        odds(Referee(), wings.spotting_roll).mean()
