from fractions import Fraction
from math import comb

import pytest

from airsim import Referee, odds
from airsim.bismarck import Altitude, flak
from airsim.bismarck.aircraft import Airworthiness
from airsim.bismarck.bombing import attack_ship, bombard, salvo
from airsim.bismarck.convoy import Hull, Ship, ShipFate
from tests.bismarck.scenes import club, mission

SOUND, HURT = Ship(Hull.DESTROYER), Ship(Hull.DESTROYER, damage=2, fate=ShipFate.DAMAGED)
SUNK = Ship(Hull.DESTROYER, damage=4, fate=ShipFate.SUNK)
FREIGHTER = Ship(Hull.FREIGHTER)


@pytest.mark.parametrize(
    ("ship", "strafed", "cloudy", "cards"),
    [
        (SOUND, False, False, 2),
        (SOUND, True, False, 1),
        (SOUND, False, True, 1),
        (HURT, False, False, 1),
        (HURT, True, True, 1),
        (SUNK, False, False, 0),
    ],
)
def test_target_flak_is_never_reduced_by_more_than_one(ship, strafed, cloudy, cards):
    assert flak.target_flak(Referee(), ship, is_strafed=strafed, is_cloudy=cloudy) == cards


def test_a_club_may_count_cloud_on_top():
    referee = club({"convoy.flak-reduction-cap": {"cloud_on_top": "yes"}})
    assert flak.target_flak(referee, HURT, is_strafed=True, is_cloudy=True) == 0


def test_a_silenced_ship_still_fires_at_very_low_until_it_sinks():
    assert flak.target_flak(Referee(), FREIGHTER, is_strafed=True) == 0
    assert flak.target_flak(Referee(), FREIGHTER, Altitude.VERY_LOW, is_strafed=True) == 1
    assert flak.target_flak(Referee(), SUNK, Altitude.VERY_LOW) == 0


def test_the_screen_needs_both_three_destroyers_and_six_vp():
    assert flak.is_screen_broken(Referee(), [HURT] * 3)
    assert not flak.is_screen_broken(
        Referee(), [SUNK, SUNK, Ship(Hull.FREIGHTER, fate=ShipFate.SUNK)]
    )
    stingy = club({"victory.allied-ships": {"ships": {"Destroyer": ["1", "3"]}}})
    assert not flak.is_screen_broken(stingy, [HURT, HURT, SUNK])
    assert flak.is_screen_broken(stingy, [HURT, SUNK, SUNK])


def test_area_flak_is_one_until_then_and_always_for_the_japanese():
    assert [flak.area_flak(Referee(), hull, is_broken=False) for hull in Hull] == [1, 1]
    assert flak.area_flak(Referee(), Hull.FREIGHTER, is_broken=True) == 0
    assert flak.friendly_flak(Referee()) == 1


def test_the_odds_of_flak_and_bombs_match_a_count_of_the_deck():
    unhurt = odds(Referee(), flak.fire_flak, 2, "flak").chance(lambda fired: not fired.hits)
    assert unhurt == Fraction(comb(52, 2), comb(80, 2))
    damage = odds(Referee(), salvo, 4).map(lambda dropped: dropped.damage)
    assert damage[0] == Fraction(comb(48, 4), comb(80, 4))
    assert damage.mean() == 4 * Fraction(20 + 9 * 2 + 3 * 4, 80)
    unscathed = odds(Referee(), bombard, FREIGHTER, 1, 2)[FREIGHTER]
    assert unscathed == Fraction(48, 80) ** 2


def test_cloud_takes_each_result_down_one_step():
    referee = Referee(dice="Vital, Direct, Hit, Miss")
    assert salvo(referee, 4, is_cloudy=True).marks == ("Direct", "Hit", "Miss", "Miss")


def run(name, ship, cards, referee=None, **how):
    referee = Referee(referee and referee.edition, dice=cards)
    result = attack_ship(referee, mission(3).plane(name), ship, **how)
    assert len(referee.dice.throws) == len(cards)
    return result


def test_a_strafing_hit_lowers_the_flak_before_it_fires():
    # Two strafing cards, Target Flak 2 - 1 + 1 at Very Low, and two bombs.
    after = run("A-20A 1", SOUND, ["Hit", "Miss", "IMS 1/2", "Scissors", "Miss", "Direct"])
    assert (after.plane.hits, after.ship.damage, after.ship.fate) == (2, 3, ShipFate.DAMAGED)


def test_a_hit_lost_in_cloud_suppresses_nothing():
    cards = ["Hit", "Miss", "Miss", "Scissors"]
    assert not run("Beaufighter 1", SOUND, cards, is_cloudy=True).has_suppressed


def test_anothers_strafing_helps_only_under_the_wide_reading():
    run("B-17E 1", SOUND, [*["Scissors"] * 2, *["Miss"] * 3], was_strafed=True)
    wide = club({"convoy.strafing-suppression": {"whole_strike": "yes"}})
    run("B-17E 1", SOUND, ["Scissors", *["Miss"] * 3], wide, was_strafed=True)


def test_no_bombs_fall_if_the_run_is_spoiled_or_shot_down_or_too_late():
    assert run("B-17E 1", FREIGHTER, ["Half Loop"]).ship == FREIGHTER
    assert run("B-17E 1", FREIGHTER, ["IMS fuel tank"]).plane.condition is Airworthiness.DESTROYED
    assert run("B-17E 1", SUNK, []).plane.has_attacked
