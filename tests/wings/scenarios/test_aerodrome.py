from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
import shapely

from airsim import Illegal, Point, Referee, odds
from airsim.wings import scenario
from airsim.wings.mechanisms.aerodrome.raid import (
    aa_guns,
    check_guns,
    draw_for_aerodrome,
)
from airsim.wings.missions import attack_aerodrome
from airsim.wings.setup.pieces import PieceKind
from airsim.wings.setup.table import Table
from tests.wings.checks import RULER, house, vp

RAID = scenario("aerodrome-raid")
# The points on deck A's cards, without its explosion.
DECK_A = [0] * 11 + [1] * 7 + [2] * 7 + [3] * 5 + [4] * 3 + [5] * 2


def test_a_run_is_two_cards_from_deck_a_less_its_explosion():
    hands = Counter(map(sum, combinations(DECK_A, 2)))
    expected = {damage: Fraction(n, hands.total()) for damage, n in hands.items()}
    assert dict(odds(Referee(), attack_aerodrome, runs=1)) == expected


def test_the_deck_never_runs_out_or_explodes():
    referee, cards = Referee(), ()
    for _ in range(30):
        cards += draw_for_aerodrome(referee, "A", 3, cards)
    assert len(cards) == 90
    assert "explosion" not in map(str, cards)


@pytest.mark.parametrize(
    ("damage", "attacker", "defender"), [(0, 0, 2), (4, 0, 0), (5, 1, 0), (14, 2, 0)]
)
def test_a_vp_for_each_full_five(damage, attacker, defender):
    assert vp("aerodrome-raid", "Aerodrome: hit 1;" * damage) == (attacker, defender)


@pytest.mark.parametrize(
    ("events", "defender"), [("Aerodrome: hit 1; A1: away", 0), ("A1: away; Aerodrome: hit 1", 1)]
)
def test_any_damage_frees_every_edge(events, defender):
    assert vp("aerodrome-raid", events) == (0, defender)


@pytest.mark.parametrize(("x", "message"), [(49.6, "more than 19.6 cm"), (91, "off the table")])
def test_guns_stand_on_the_table_and_more_than_a_ruler_apart(x, message):
    with pytest.raises(Illegal, match=message):
        check_guns(Referee(), Table(90, 135), aa_guns(Referee(), [Point(30, 9), Point(x, 9)]))


@pytest.mark.parametrize("count", range(5))
@pytest.mark.parametrize("siting", ["close", "forward"])
def test_the_suggested_guns_are_legal(count, siting):
    layout = RAID.set_up(house("aerodrome-raid.aa-guns", guns=count), guns=siting).layout
    pegs = [shapely.Point(gun.peg) for gun in layout.all(PieceKind.GUN)]
    assert len(pegs) == count
    assert all(shapely.box(0, 0, 90, 135).contains(peg) for peg in pegs)
    assert all(one.distance(other) > RULER for one, other in combinations(pegs, 2))


@pytest.mark.parametrize(
    ("options", "laden"),
    [
        ({}, 1),
        ({"bombers": 4}, 2),
        ({"attacker": "German"}, 0),
        ({"allied_scout": "Nieuport 17"}, 0),
    ],
)
def test_bombs_go_only_on_scouts_that_can_carry_them(options, laden):
    attacker, _ = RAID.set_up(Referee(), **options).forces
    assert attacker.roles.count("bombs") == laden
