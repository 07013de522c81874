from fractions import Fraction
from itertools import product

import icepool
import pytest
import shapely

from airsim import BadInput, Illegal, Pose, Referee, odds
from airsim.wings import (
    Layout,
    Month,
    Table,
    cloud_density,
    cloudy_quadrants,
    move_cloud,
    place_clouds,
)
from airsim.wings.setup.clouds import quadrants, who_places
from airsim.wings.setup.pieces import PieceKind, card, objective
from tests.airsim.counting import shares
from tests.wings.checks import HAIR, house, said

D6 = range(1, 7)
SQUARE, LONG = Table(90, 90), Table(90, 135)
SEASONS = dict(zip(Month, [4] * 4 + [1] * 4 + [4] * 4, strict=True))
OVERCAST = {"table": {"1-6": "6"}}


def north_west_only(*pieces):
    """One cloud, on the long table."""
    return place_clouds(Referee(dice="3 1 6 6 6 6 6"), Layout(LONG, pieces))


@pytest.mark.parametrize(("face", "density"), {1: 2, 2: 2, 3: 3, 4: 3, 5: 3}.items())
def test_density_by_the_die(face, density):
    referee = Referee(dice=[face])
    assert cloud_density(referee, Month.JUNE) == density
    assert said(referee, "cloudy-patrol.density") == f"A {face} gives density {density}."


@pytest.mark.parametrize(("month", "density"), SEASONS.items())
def test_a_six_leaves_it_to_the_month_given_or_rolled(month, density):
    referee = Referee(dice=[6])
    assert cloud_density(referee, month) == cloud_density(Referee(dice=[6, month.value])) == density
    assert month.name.title() in said(referee, "cloudy-patrol.season")


@pytest.mark.parametrize("month", [0, 13])
def test_a_month_that_does_not_exist_is_refused_whatever_the_roll(month):
    with pytest.raises(BadInput, match=f"no month {month}: use a number from 1 to 12"):
        place_clouds(Referee(dice=[1]), Layout(SQUARE), month)


@pytest.mark.parametrize(("table", "rows"), [(SQUARE, (45, 0)), (LONG, (90, 45, 0))])
def test_quadrants_are_45_cm_squares_in_reading_order(table, rows):
    found = quadrants(Referee(), table)
    assert [q.area.bounds for q in found] == [(x, y, x + 45, y + 45) for y in rows for x in (0, 45)]
    assert (found[0].name, found[-1].name) == ("north-west", "south-east")


def test_a_quadrant_has_a_cloud_on_the_density_or_less():
    referee = Referee(dice="3  3 4 1 6")
    assert [q.name for q in cloudy_quadrants(referee, SQUARE)] == ["north-west", "south-west"]
    assert "north-east quadrant rolls 4: clear" in said(referee, "cloudy-patrol.quadrants")


@pytest.mark.parametrize("month", [Month.APRIL, Month.MAY])
def test_the_odds_on_the_square_table_match_every_throw(month):
    throws = product((2, 2, 3, 3, 3, SEASONS[month]), product(D6, repeat=4))
    expected = shares(sum(face <= density for face in faces) for density, faces in throws)
    assert odds(Referee(), cloudy_quadrants, SQUARE, month).map(len) == expected


def test_the_odds_on_the_long_table_in_any_month_match_icepool():
    densities = icepool.Die([2, 2, 3, 3, 3, icepool.Die(list(SEASONS.values()))])
    clouds = densities.map(lambda density: 6 @ (icepool.d6 <= density))
    expected = {n: Fraction(ways, clouds.denominator()) for n, ways in clouds.items()}
    assert odds(Referee(), cloudy_quadrants, LONG).map(len) == expected


@pytest.mark.parametrize(
    ("dice", "side"), {"4 3": "attacker", "3 3": "defender", "2 3": "defender"}.items()
)
def test_the_higher_roll_places_and_the_defender_wins_ties(dice, side):
    referee = Referee(dice=dice)
    assert who_places(referee, quadrants(referee, SQUARE)[0]) == side
    assert f"the {side} places" in said(referee, "cloudy-patrol.who-places")


@pytest.mark.parametrize("seed", range(15))
def test_every_cloud_is_inside_its_quadrant_and_clear_of_the_target(seed):
    referee = Referee(house("cloudy-patrol.density", **OVERCAST).edition, seed=seed)
    target = card(referee, PieceKind.OBJECTIVE, "Depot", Pose(22, 112))
    cover = place_clouds(referee, Layout(LONG, (target,)))
    assert len(cover.clouds) == 6
    assert "before the planes" in said(referee, "cloudy-patrol.sequence")
    for cloud in cover.clouds:
        outline = shapely.Polygon(cloud.piece.base.corners)
        assert shapely.box(*cloud.quadrant.area.bounds).covers(outline)
        assert outline.intersection(shapely.Polygon(target.base.corners)).area < HAIR


def test_changing_one_quadrants_die_moves_no_other_cloud():
    for seed in range(5):
        cloudy, clear = (
            place_clouds(Referee(seed=seed, dice=[3, n]), Layout(LONG)) for n in (1, 6)
        )
        assert cloudy.clouds[1:] == clear.clouds


def test_a_cloud_with_no_legal_spot_is_thrown_away():
    referee = house("cloudy-patrol.who-places", "3 1 6 6 6", length=2.2, width=2.2)
    target = card(referee, PieceKind.OBJECTIVE, "Depot", Pose(22, 67))
    assert place_clouds(referee, Layout(SQUARE, (target,))).clouds == ()
    assert "thrown away" in said(referee, "cloudy-patrol.objectives-clear")


def test_a_cloud_may_touch_the_edges_of_its_quadrant():
    corner = Pose(9.8, 135 - 4.9, 90)
    assert move_cloud(Referee(), north_west_only(), corner).clouds[0].piece.pose == corner


def test_a_cloud_may_cover_a_gun():
    spot = Pose(20, 110, 90)
    cover = north_west_only(card(Referee(), PieceKind.GUN, "Archie", spot))
    assert move_cloud(Referee(), cover, spot).clouds[0].piece.pose == spot


@pytest.mark.parametrize(
    ("spot", "rule", "why"),
    [
        ((-1, 110), "who-places", "off the table"),
        ((9.7, 110), "who-places", "stick out of the north-west quadrant"),
        ((20, 20), "quadrants", "south-west quadrant has no cloud"),
        ((35, 105), "objectives-clear", "cover the target"),
    ],
)
def test_an_illegal_spot_is_refused_with_its_rule(spot, rule, why):
    cover = north_west_only(objective(Referee(), LONG))
    with pytest.raises(Illegal, match=why) as refusal:
        move_cloud(Referee(), cover, Pose(*spot, 90))
    assert refusal.value.rule == f"wings.cloudy-patrol.{rule}"
