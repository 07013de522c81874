from fractions import Fraction
from itertools import pairwise

import pytest

from airsim import BadInput, Pose, Referee, odds
from airsim.indochina import Harm, Volley, bombing, rocket_score, rockets, strafing, weapons
from airsim.indochina.aircraft import BOMBS, AttackStyle, Load
from airsim.indochina.patterns import Box
from tests.indochina.scenes import AIM, club, piece, run, squad, table


def strafed(*things, referee=None, **more):
    ground, at = table(*things), run(AttackStyle.STRAFE, **more)
    volleys = (strafing.strafing_volley(referee or Referee(), ground, at, s) for s in ground.squads)
    return [volley and volley.dice for volley in volleys]


def test_a_corner_in_the_strip_is_enough_but_touching_it_is_not():
    assert strafed(squad(12.9), squad(13), squad(7.1, 10.9), squad(10, 11)) == [4, None, 4, None]


def test_each_pin_costs_a_strafing_die_but_for_the_navys_first():
    assert strafed(squad(), pins=2) == [2]
    assert strafed(squad(), pins=2, plane="Hellcat") == [4]


def test_upright_cover_shelters_those_beyond_it():
    column = squad(8), squad(10, name="B"), squad(12, name="C")
    assert strafed(*column, piece("wall")) == [4, 3, 3]
    assert strafed(*column, piece("wall"), aim=Pose(10, 10, 270)) == [3, 3, 4]
    assert strafed(*column, piece("trench")) == [4, 3, 4]
    assert strafed(*column, piece("wall"), piece("wood", 12)) == [4, 3, 3]


def test_empty_cover_casts_a_shadow_only_by_its_switch():
    things = squad(8), squad(12, name="C"), piece("wood")
    assert strafed(*things) == [4, 4]
    assert strafed(*things, referee=club({"strafing.cover-shadow": {"empty_cover": "yes"}})) == [
        4,
        3,
    ]


def test_the_tracer_pulls_scores_to_the_middle():
    expected = dict(zip(range(3, 12), (1, 2, 3, 4, 16, 4, 3, 2, 1), strict=True))
    assert {s: p * 36 for s, p in odds(Referee(), rocket_score, 0, True).items()} == expected


def test_pins_have_scores_thrown_again_once():
    assert odds(Referee(), rocket_score, 1)[7] == Fraction(7, 36)
    assert odds(Referee(), rocket_score, 2)[7] == Fraction(1, 3) * Fraction(1, 6)
    assert odds(Referee(), rocket_score, 3) == odds(Referee(), rocket_score, 2)
    assert rocket_score(Referee(dice=[1, 2, 5, 6]), 1, True) == 10
    until_clear = club({"rockets.one-pin": {"until_clear": "yes"}}, dice=[2, 2, 5, 5, 1, 1])
    assert rocket_score(until_clear, 1) == 2


def test_a_squad_takes_the_dice_of_its_fullest_box():
    fallen, target = (Box(), Box(), Box(), Box(1, 0), Box(1, 0)), squad(10.5)

    def dice(*terrain):
        return rockets.rocket_volley(Referee(), table(target, *terrain), AIM, fallen, target).dice

    assert (dice(), dice(piece("wall")), dice(piece("wood"))) == (6, 6, 5)


def test_guns_and_rockets_that_both_suppress_do_not_kill():
    referee = Referee(dice=[3, 4, 3, 4, *(5, 5, 1), *(6, 6, 1, 1, 1)])
    _, after = weapons.deliver(referee, table(squad()), run(AttackStyle.ROCKETS_LOW, salvo=2))
    assert after.squad("A").harm is Harm.SUPPRESSED
    assert len(referee.dice.throws) == 12


def test_the_odds_of_a_salvo_are_binomial():
    found = odds(
        Referee(), weapons.dice_on, table(), run(AttackStyle.ROCKETS_HIGH, salvo=2), squad()
    )
    assert dict(found) == {
        (): Fraction(4, 9),
        (Volley(4),): Fraction(4, 9),
        (Volley(5),): Fraction(1, 9),
    }


@pytest.mark.parametrize(
    ("attack", "pins", "sixths"),
    [
        (AttackStyle.BOMB_LOW, 0, 6),
        (AttackStyle.BOMB_LOW, 2, 2),
        (AttackStyle.BOMB_HIGH, 0, 2),
        (AttackStyle.BOMB_HIGH, 1, 1),
        (AttackStyle.BOMB_DIVE, 0, 3),
    ],
)
def test_bomb_error_by_height(attack, pins, sixths):
    assert odds(Referee(), bombing.bomb_error, attack, pins)[Box()] == Fraction(sixths, 6)


def test_a_wild_miss_rolls_until_it_has_a_direction():
    assert bombing.bomb_error(Referee(dice=[1, 6, 3]), AttackStyle.BOMB_HIGH, 1) == Box(0, -3)
    with pytest.raises(BadInput, match="at least one row must miss"):
        club({"bombing.high-error": {"table": {"1-6": ["0", "0"]}}})


@pytest.mark.parametrize(
    ("bomb", "terrain", "x", "volley"),
    [
        (Load.FLECHETTE, "water", 10, Volley(5)),
        (Load.FLECHETTE, "hill", 10, Volley(3)),
        (Load.FLECHETTE, "wood", 10, Volley(3, True)),
        (Load.HEAVY, "bunker", 10, Volley(5)),
        (Load.HEAVY, "bunker", 12, Volley(5, True)),
        (Load.MEDIUM, "bunker", 10, Volley(4, True)),
        (Load.MEDIUM, "water", 11.5, None),
    ],
)
def test_the_blast(bomb, terrain, x, volley):
    assert (
        bombing.bomb_volley(Referee(), table(piece(terrain, x)), AIM.point, bomb, squad(x))
        == volley
    )


@pytest.mark.parametrize("attack", AttackStyle)
@pytest.mark.parametrize("plane", ["Bearcat", "Helldiver"])
def test_a_pin_never_raises_the_chance_of_hitting_the_target(attack, plane):
    target = squad()
    for bomb in BOMBS if attack.uses_bombs else BOMBS[:1]:
        runs = [run(attack, plane, pins=pins, salvo=4, bomb=bomb) for pins in range(5)]
        under = [odds(Referee(), weapons.dice_on, table(target), at, target) for at in runs]
        fates = [odds(Referee(), weapons.squad_fate, table(target), at, target) for at in runs]
        assert all(a.chance() >= b.chance() for a, b in pairwise(under))
        assert all(a.mean() >= b.mean() for a, b in pairwise(fates))
        # A low bomb strays so little that even the smallest blast still reaches the target.
        assert fates[0].mean() > fates[-1].mean() or attack is AttackStyle.BOMB_LOW


def test_an_owner_can_type_in_the_real_tables():
    grid = {str(score): [str(score - 7), "0"] for score in range(2, 13)}
    referee = club(
        {"rockets.scatter": {"table": grid}, "bombing.blast": {"table": {"Light": ["9", "3"]}}}
    )
    assert odds(referee, rockets.rocket_box, 0, False)[Box(-4, 0)] == Fraction(2, 36)
    assert bombing.bomb_volley(referee, table(), AIM.point, Load.LIGHT, squad(13)) == Volley(9)
    assert not referee.stand_ins
    odds(book := Referee(), rockets.rocket_box, 0, False)
    assert list(book.stand_ins) == ["indochina.rockets.scatter"]
