"""Hits, fire, the winch and the observers: the booklet's pages 25 and 26."""

import pytest

from airsim import Illegal, Pose
from airsim.frozen import replace
from airsim.wings.basics.aircraft import aircraft
from airsim.wings.basics.condition import Condition, Hit
from airsim.wings.basics.damage import DamageCard
from airsim.wings.basics.hits import take_hit
from airsim.wings.mechanisms.balloons import balloon as rules
from airsim.wings.mechanisms.balloons.balloon import BalloonState

card = DamageCard.from_name


def shot(referee, balloon, *names, **how):
    for name in names:
        balloon = rules.hit_balloon(referee, balloon, Hit(card(name)), **how)
    return balloon


def after_turns(referee, balloon, turns):
    for _ in range(turns):
        balloon = rules.wind_in(referee, balloon)
    return balloon


def test_balloons_keep_a_ruler_apart(referee, balloon):
    near, far = (rules.balloon_card(referee, Pose(x, 90)) for x in (64.5, 64.6))
    assert rules.tether(referee, far, [balloon.piece]).observers == 2
    with pytest.raises(Illegal, match=r"19\.5 cm from Balloon"):
        rules.tether(referee, near, [balloon.piece])


@pytest.mark.parametrize(
    ("name", "plain", "incendiary"),
    [
        ("2 fire", 1, 1),
        ("4 smoke", 0, 1),
        ("1 left rudder", 0, 1),
        ("2 right rudder", 0, 1),
        ("3 engine", 0, 1),
        ("2 red jam", 0, 0),
        ("5 crew", 0, 0),
        ("5", 0, 0),
    ],
)
def test_what_sets_it_alight(referee, balloon, name, plain, incendiary):
    assert shot(referee, balloon, name).flames == plain
    after = shot(referee, balloon, name, is_incendiary=True)
    assert (after.flames, after.points) == (incendiary, int(name[0]))


def test_aim_adds_a_point_except_to_a_nought(referee, balloon):
    aimed = (rules.hit_balloon(referee, balloon, Hit(card(name), True)) for name in "30")
    assert [each.points for each in aimed] == [4, 0]


def test_each_flame_draws_an_a_card_whose_symbol_does_nothing(referee, balloon):
    balloon = shot(referee, balloon, "2 fire", "1 fire")
    for name in ("2 fire", "3 crew"):
        balloon = rules.burn(referee, balloon, card(name))
    assert (balloon.points, balloon.observers) == (8, 2)
    assert rules.flame_draws(referee, balloon) == ("A", "A")
    assert rules.flame_draws(referee, after_turns(referee, balloon, 12)) == ()
    assert rules.burn(referee, balloon, card("explosion")).state is BalloonState.EXPLODED


@pytest.mark.parametrize(
    ("flames", "name", "state"),
    [
        (0, "1", BalloonState.ALOFT),
        (0, "2", BalloonState.DEFLATED),
        (1, "2", BalloonState.EXPLODED),
        (0, "2 fire", BalloonState.EXPLODED),
        (0, "explosion", BalloonState.EXPLODED),
    ],
)
def test_how_it_ends_from_26_damage(referee, balloon, flames, name, state):
    assert shot(referee, replace(balloon, points=26, flames=flames), name).state is state


def test_the_blast_reaches_half_a_ruler(referee, balloon, scout):
    # A nose is 3.375 cm ahead of its peg, and half a ruler is 9.8 cm.
    planes = near, _ = scout(45, 76.9), scout(45, 76.8, number=2)
    blast = rules.blast(referee, shot(referee, balloon, "explosion"), planes)
    assert blast == rules.Blast((near,), ("C",))
    assert not rules.blast(referee, shot(referee, balloon, "28"), planes).caught


def test_the_blast_deals_only_points_fire_and_explosions(referee):
    def after(name):
        camel = aircraft(referee, "Camel")
        return take_hit(referee, camel, Condition(), Hit(card(name)), rules.BLAST_EFFECTS)

    assert (after("6 engine").points, after("6 engine").engine_hits) == (6, 0)
    assert (after("8 smoke").smoke, after("4 fire").fire) == (0, 3)
    assert after("explosion").is_down


def test_the_winch_takes_twelve_turns_and_then_it_is_safe(referee, balloon):
    turns = [after_turns(referee, balloon, n) for n in range(13)]
    assert "".join(str(rules.altitude(referee, each)) for each in turns) == "4443332221110"
    assert [each.is_aloft for each in turns] == [True] * 12 + [False]
    with pytest.raises(Illegal, match="on the ground"):
        shot(referee, turns[12], "5")
    with pytest.raises(Illegal, match="already started"):
        rules.start_winch(referee, balloon)


def test_with_altitude_in_play_its_piece_comes_down_too(referee, balloon):
    high = replace(balloon, piece=replace(balloon.piece, altitude=4))
    assert after_turns(referee, high, 6).piece.altitude == 2


def test_observers_may_jump_until_the_end_of_turn_eight(referee, balloon):
    empty = rules.bail_out(referee, after_turns(referee, balloon, 8))
    assert (empty.observers, empty.jumped) == (0, 2)
    with pytest.raises(Illegal, match="too low"):
        rules.bail_out(referee, after_turns(referee, balloon, 9))
    with pytest.raises(Illegal, match="nobody"):
        rules.bail_out(referee, empty)


@pytest.mark.parametrize(
    ("names", "left"), [(["3 crew"], 0), (["5 crew"], 1), (["1 crew", "5 crew", "6 crew"], 0)]
)
def test_crew_symbols_kill_observers(referee, balloon, names, left):
    assert shot(referee, balloon, *names).observers == left
