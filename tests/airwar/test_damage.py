from collections import Counter
from fractions import Fraction
from math import comb

import pytest

from airsim import Referee, odds
from airsim.airwar import damage, gunnery, turns
from airsim.airwar.aircraft import Agility, Power
from airsim.airwar.damage import Extra, ExtraDamage
from airsim.airwar.planes import Fate
from airsim.airwar.pool import BurstPool
from airsim.frozen import replace
from tests.airwar.scenes import camel, switched


def test_half_damage_cripples_just_once():
    assert damage.lose_dp(Referee(), camel(), 2) == camel(damage=2)
    crippled = damage.lose_dp(Referee(), camel(damage=2), 1)
    assert crippled == camel(damage=3, is_crippled=True, agility=Agility.HIGH, max_speed=9)
    assert damage.lose_dp(Referee(), crippled, 2) == replace(crippled, damage=5)


def test_six_hits_down_a_plane_with_no_further_roll():
    referee = Referee()
    assert damage.take_hits(referee, camel(), 6).fate is Fate.SHOT_DOWN
    assert damage.take_hits(referee, camel(), 0) == camel()
    assert not referee.dice.is_used


@pytest.mark.parametrize(
    ("dice", "changes"),
    [
        ("3", {}),
        ("4 5", {"fuel": 5}),
        ("5", {"guns": 1}),
        ("6", {}),
        ("7", {"max_speed": 10}),
        ("8 4", {"power": Power.MEDIUM}),
        ("8 5", {"power": Power.MEDIUM, "fate": Fate.ENGINE_FAILED}),
        ("9", {"agility": Agility.HIGH}),
        ("0", {"wounds": 1}),
    ],
)
def test_the_extra_damage_table(dice, changes):
    assert damage.take_hits(Referee(dice=dice), camel(), 2) == camel(damage=2, **changes)


@pytest.mark.parametrize("dice", ["4 6", "5", "7", "8 1", "9"])
def test_damage_stops_at_the_bottom_and_never_buys_time(dice):
    wreck = camel(guns=0, max_speed=4, power=Power.LOW, agility=Agility.LOW, fuel=1)
    assert damage.extra_damage(Referee(dice=dice), wreck) == wreck


def test_a_second_wound_kills():
    assert (
        damage.apply_extra_damage(Referee(), camel(wounds=1), ExtraDamage(Extra.PILOT)).fate
        is Fate.PILOT_KILLED
    )


def test_one_roll_stops_the_engine_1_time_in_30():
    chances = odds(Referee(), damage.extra_damage, camel())
    assert chances.chance(lambda plane: plane.is_lost) == Fraction(1, 30)


def test_the_other_readings_roll_for_each_hit_and_take_every_gun():
    each = switched("damage.extra-roll.per_hit", dice="5 9")
    assert damage.take_hits(each, camel(), 2) == camel(damage=2, guns=1, agility=Agility.HIGH)
    assert (
        damage.extra_damage(switched("damage.extra-gun.all_guns", "5"), camel()).ratings.guns == 0
    )


def test_a_leak_gives_whole_turns_after_this_one():
    plane, dry = damage.apply_extra_damage(Referee(), camel(), ExtraDamage(Extra.FUEL_LEAK, 2)), []
    for _ in range(4):
        plane = turns.new_turn(Referee(), plane)
        dry.append(plane.is_dry)
    assert dry == [False, False, True, True]


def kills_counted_by_hand(dice, bursts):
    alive = {(0, 0): Fraction(1)}
    for _ in range(bursts):
        before, alive = alive, Counter()
        for (lost, wounds), chance in before.items():
            alive[lost, wounds] += chance * Fraction(5, 6) ** dice
            for hits in range(1, min(dice, 5 - lost) + 1):
                hit = chance * Fraction(comb(dice, hits) * 5 ** (dice - hits), 6**dice)
                alive[lost + hits, wounds] += hit * Fraction(26, 30)
                if not wounds:
                    alive[lost + hits, 1] += hit / 10
        yield 1 - sum(alive.values())


@pytest.mark.parametrize("dice", [4, 8])
def test_the_chance_of_a_kill_in_n_bursts(dice):
    chances = gunnery.chances_to_down(Referee(), camel(), BurstPool(dice), 5)
    assert chances == list(kills_counted_by_hand(dice, 5))


@pytest.mark.parametrize("extra", [Extra.ENGINE_SPEED, Extra.ENGINE_POWER, Extra.STRUTS])
def test_only_damage_that_meets_a_floor_rests_on_a_stand_in(extra):
    sound, wrecked = Referee(), Referee()
    wreck = camel(max_speed=4, power=Power.LOW, agility=Agility.LOW)
    damage.apply_extra_damage(sound, camel(), ExtraDamage(extra, 1))
    assert damage.apply_extra_damage(wrecked, wreck, ExtraDamage(extra, 1)) == wreck
    assert (list(sound.stand_ins), list(wrecked.stand_ins)) == ([], ["airwar.damage.floors"])
