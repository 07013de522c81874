from itertools import product

import pytest

from airsim import Illegal, Point, Pose, Referee
from airsim.wings import Side, Table, plane, scenario
from airsim.wings.basics.ground import ground_fire
from airsim.wings.mechanisms.ground_fire.targets import GroundTarget, TargetType
from airsim.wings.mechanisms.pick_up import meadow
from airsim.wings.mechanisms.pick_up.stories import Variant
from airsim.wings.setup.formation import Formation
from airsim.wings.setup.pieces import PieceKind
from tests.wings.checks import HAIR, RULER, assert_in_formation, assert_on_table_and_apart, vp

SCENARIO = scenario("pick-up")
TABLE = Table(90, 135)
BASE = meadow.place_troops(Referee(), TABLE, (), Point(45, 70))


def attacker(distance):
    """With the nose of its base that far south of the troops' centre."""
    return plane(Referee(), Side.ATTACKER, Pose(45, 70 - distance - 3.375))


@pytest.mark.parametrize(("variant", "scouts"), list(product(Variant, range(3))))
def test_every_variant_sets_up_legally(variant, scouts):
    for seed, (formation, start) in enumerate(product(Formation, (0, 5, 85))):
        choices = {f"{side}_formation": formation for side in Side}
        choices |= {f"{side}_start": start for side in Side}
        laid = SCENARIO.set_up(
            Referee(seed=seed), variant=variant, scouts=scouts, clouds=seed % 4 == 0, **choices
        )
        planes, troops = map(laid.layout.all, (PieceKind.PLANE, PieceKind.GROUND_TARGET))
        assert_on_table_and_apart(planes + troops, depth=135)
        assert [45 <= base.pose.y <= 90 for base in troops] == [True] * 3
        for side, edge in (("attacker", 0), ("defender", 135)):
            flight = [piece for piece in planes if piece.side == side]
            assert len(flight) == 2 + scouts + (side == "attacker" and variant == "standard")
            assert_in_formation(flight)
            assert all(abs(piece.pose.y - edge) <= RULER / 2 + HAIR for piece in flight)


@pytest.mark.parametrize(
    ("faces", "variant", "attackers"),
    [
        ((1, 2), "standard", ["Breguet 14 B2 (pick-up)", "Sopwith Camel", "Sopwith Camel"]),
        ((3, 4), "novices", ["Breguet 14 B2 (pick-up)", "Sopwith Camel"]),
        ((5, 6), "on the wing", ["Sopwith Camel (pick-up)"] * 2),
    ],
)
def test_the_variant_table(faces, variant, attackers):
    for face in faces:
        laid = SCENARIO.set_up(Referee(dice=[face]), roll_variant=True)
        assert dict(laid.facts)["variant"] == variant
        assert [flyer.described for flyer in laid.forces[0].flyers] == attackers
        assert laid.forces[1].are_novices == (variant == "novices")


def test_a_start_is_secret_until_both_are_shown():
    def seen(side, **options):
        laid = SCENARIO.set_up(Referee(), attacker_start=20, defender_start=65, **options)
        planes = laid.seen_by(side).layout.all(PieceKind.PLANE)
        return {piece.name: piece.pose.x for piece in planes if piece.name.endswith("1")}

    assert seen(None) == {}
    assert seen(Side.DEFENDER) == {"D1": 65}
    assert seen(None, shown=True) == {"A1": 20, "D1": 65}


@pytest.mark.parametrize(
    ("placed", "spot", "fault"),
    [
        (0, (45, 44), "middle third"),
        (0, (45, 91), "middle third"),
        (0, (2, 60), "over the edge"),
        (1, (47, 71), "on top of T1"),
        (3, (20, 60), "only 3 bases"),
    ],
)
def test_where_troops_may_not_go(placed, spot, fault):
    with pytest.raises(Illegal, match=fault):
        meadow.place_troops(Referee(), TABLE, [BASE] * placed, Point(*spot))


@pytest.mark.parametrize(
    ("distance", "face", "found"),
    [(19.7, 6, None), (19.6, 3, TargetType.SUPPLY_COLUMN), (19.6, 4, TargetType.MACHINE_GUN)],
)
def test_troops_are_rolled_for_within_a_ruler(distance, face, found):
    (base,) = meadow.reveal_troops(Referee(dice=[face]), [GroundTarget(BASE)], [attacker(distance)])
    assert base.type is found


@pytest.mark.parametrize(
    ("kind", "cards"), [(TargetType.SUPPLY_COLUMN, [1, 0]), (TargetType.MACHINE_GUN, [2, 1])]
)
def test_both_kinds_of_troops_fire(kind, cards):
    referee = Referee()
    weapon = meadow.weapon_of(referee, GroundTarget(BASE, kind))
    assert [ground_fire(referee, weapon, BASE, attacker(cm)).cards for cm in (9, 15)] == cards
    assert meadow.weapon_of(referee, GroundTarget(BASE, kind, is_neutralised=True)) is None


@pytest.mark.parametrize(
    ("events", "score"),
    [
        ("", (0, 2)),
        ("A1: pick-up; A1: home", (2, 0)),
        ("A1: pick-up; A1: down", (2, 4)),
        ("A1: pick-up; A1: away", (2, 2)),
        ("A1: pick-up; A1: observer-killed; A1: home", (2, 2)),
        ("A1: home; A2: away; D1: away; D2: down", (2, 2)),
    ],
)
def test_the_score(events, score):
    assert vp("pick-up", events) == score
