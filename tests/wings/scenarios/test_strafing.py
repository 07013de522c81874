"""Scenario 6: the booklet's page 21."""

from itertools import product

import pytest
import shapely

from airsim import Edition, Illegal, Referee
from airsim.wings import Formation, Side, Table, scenario, scouts
from airsim.wings.mechanisms.starts.any_edge import enter
from airsim.wings.setup.pieces import PieceKind
from airsim.wings.setup.table import Edge
from tests.wings.checks import (
    RULER,
    assert_in_formation,
    assert_on_table_and_apart,
    footprint,
    house,
    vp,
)

SCENARIO = scenario("strafing")


@pytest.mark.parametrize(("extra", "formation"), list(product(range(3), Formation)))
def test_every_set_up_is_legal(extra, formation):
    for seed in range(4):
        options = {"extra": extra, "attacker_formation": formation, "clouds": not seed}
        laid = SCENARIO.set_up(Referee(seed=seed), **options)
        planes, targets = map(laid.layout.all, (PieceKind.PLANE, PieceKind.GROUND_TARGET))
        assert (len(planes), len(laid.waiting), len(targets)) == (2 + extra, 1 + extra, 8)
        assert all(plane.peg.y <= RULER / 2 for plane in planes)
        assert_in_formation(planes)
        assert_on_table_and_apart([*planes, *targets])
        for cloud, target in product(laid.layout.all(PieceKind.CLOUD), targets):
            assert shapely.Polygon(cloud.base.corners).intersection(footprint(target)).area < 1e-3


def test_the_set_up_lists_all_eight_targets_for_the_players(book):
    facts = book.demo("wings.strafing.setup").run(Edition(), {"view": "players"}).result.facts
    assert (facts["width"], facts["depth"]) == (90, 90)
    assert [piece["kind"] for piece in facts["pieces"]].count("ground-target") == 8


def test_as_printed_the_defender_adds_nobody():
    laid = SCENARIO.set_up(house("strafing.forces", as_printed="yes"), extra=2)
    assert [len(flight.models) for flight in laid.forces] == [4, 1]


@pytest.mark.parametrize("planes", [1, 2, 3])
@pytest.mark.parametrize(
    ("edge", "heading"), [(Edge.NORTH, 180), (Edge.EAST, 270), (Edge.WEST, 90)]
)
def test_defenders_enter_in_formation_at_the_middle_of_an_edge(planes, edge, heading):
    flight = enter(Referee(), Table(90, 90), scouts(Referee(), Side.DEFENDER, planes), edge)
    assert (flight[0].pose.heading, 45 in flight[0].peg) == (heading, True)
    assert_in_formation(flight)
    assert_on_table_and_apart(flight)


def test_but_not_by_the_attackers_edge():
    with pytest.raises(Illegal, match="attacker's"):
        enter(Referee(), Table(90, 90), scouts(Referee(), Side.DEFENDER), Edge.SOUTH)


def test_a_point_for_each_target_attacked_and_another_for_each_neutralised():
    assert vp("strafing", ";".join(f"T{n}: neutralised" for n in range(1, 9))) == (16, 0)
    assert vp("strafing", "T1: attacked; T2: attacked; T3: neutralised; A1: down") == (4, 2)
    with pytest.raises(Illegal, match="already"):
        vp("strafing", "T1: neutralised; T1: neutralised")
