from fractions import Fraction

import pytest

from airsim import Illegal, Pose, Referee, odds
from airsim.indochina import Harm, flak, napalm, weapons
from airsim.indochina.aircraft import AttackStyle
from airsim.indochina.patterns import Box
from tests.indochina.scenes import AIM, piece, run, squad, table

MISSES = [1] * 5


def dropped(dice, *things, **more):
    return weapons.deliver(
        Referee(dice=[6, *dice]), table(*things), run(AttackStyle.NAPALM, **more)
    )[1]


def test_a_pin_rerolls_the_accurate_faces_once():
    chances = [odds(Referee(), napalm.delivery_error, pins)[Box()] for pins in range(3)]
    assert chances == [Fraction(1, 3), Fraction(1, 9), Fraction(1, 9)]


@pytest.mark.parametrize(
    ("x", "terrain", "dice"),
    [
        (9, [], 3),
        (9.5, [], 5),
        (10, [piece("trench")], 5),
        (10, [piece("trench", heading=0)], 4),
        (10, [piece("jungle")], 4),
        (10, [piece("wet jungle")], 3),
    ],
)
def test_the_flames(x, terrain, dice):
    assert napalm.napalm_volley(Referee(), table(*terrain), AIM, 0, squad(x)).dice == dice


def test_either_marked_box_may_go_on_the_target():
    left = squad(10, 11)
    assert [bool(napalm.napalm_volley(Referee(), table(), AIM, n, left)) for n in (0, 1)] == [
        False,
        True,
    ]


@pytest.mark.parametrize(
    ("dice", "harm"),
    [
        (MISSES, Harm.PINNED),
        ([5, 1, 1, 1, 1, 5], Harm.PINNED),
        ([5, 1, 1, 1, 1, 4], Harm.SUPPRESSED),
        ([5, 5, 1, 1, 1], Harm.SUPPRESSED),
    ],
)
def test_a_survivor_runs_out_by_the_shortest_way(dice, harm):
    after = dropped(dice, squad()).squad("A")
    assert (after.harm, after.pose.point) == (harm, (10, 11))


def test_a_slanting_drop_leaves_nobody_in_the_fire_or_on_top_of_another():
    after = dropped(MISSES * 2, squad(), squad(11, 10, "B"), aim=Pose(10, 10, 40))
    assert not any(after.is_burning(s) or after.is_taken(s) for s in after.squads)


def test_a_squad_under_a_roof_is_trapped():
    after = dropped(MISSES, squad(), piece("bunker"))
    assert after.squad("A") == squad()
    with pytest.raises(Illegal, match="trapped"):
        flak.line_up(Referee(), after, run(AttackStyle.STRAFE), squad())


@pytest.mark.parametrize(
    ("terrain", "chance"), [("wood", Fraction(8, 27)), ("water", Fraction(1, 8))]
)
def test_still_alight_after_three_initiatives(terrain, chance):
    def alight(referee, ground):
        for _ in range(3):
            ground = napalm.end_initiative(referee, ground)
        return bool(ground.fires)

    assert odds(Referee(), alight, dropped([], piece(terrain))).chance() == chance
