from itertools import product

import pytest

from airsim import BadInput, Illegal, Pose, Referee, odds
from airsim.wings import Side, Table, plane, train_score
from airsim.wings.basics.damage import DamageCard
from airsim.wings.mechanisms.train.train import (
    Cargo,
    TrainPart,
    hit_train,
    may_leave_free,
    part_of,
    place_train,
    shoot_train,
    train_load,
    troops_fire,
)
from airsim.wings.setup.table import Edge
from tests.airsim.counting import shares
from tests.wings.checks import said

LONG = Table(90, 135)
LOCOMOTIVE, WAGONS = TrainPart


def after(referee, load, part, *cards):
    train = place_train(referee, LONG, Cargo(load))
    for name in cards:
        train = hit_train(referee, train, part, DamageCard.from_name(name))
    return train


@pytest.mark.parametrize(("bound", "heading"), [(Edge.EAST, 90), (Edge.WEST, 270)])
def test_the_train_starts_mid_table_30_cm_from_the_defender(bound, heading):
    referee = Referee()
    piece = place_train(referee, LONG, Cargo.TROOP, bound).piece
    assert (piece.pose, piece.length, piece.width) == (Pose(45, 105, heading), 13.5, 2.2)
    assert f"bound {bound}" in said(referee, "train-busting.placement")
    assert "13.5 cm by 2.2 cm" in said(referee, "train-busting.base")


def test_the_train_never_faces_a_player():
    with pytest.raises(Illegal, match="east or west"):
        place_train(Referee(), LONG, bound=Edge.NORTH)


def test_a_load_that_was_not_agreed_is_an_even_chance():
    referee = Referee(dice="3 4")
    assert [train_load(referee, load) for load in (Cargo.SUPPLY, None, None)] == [
        "supply",
        "troop",
        "supply",
    ]
    assert "A 3 makes it a troop train" in said(referee, "train-busting.type")
    assert odds(referee, train_load, None) == shares(Cargo)


def test_the_locomotive_is_the_front_quarter():
    train = place_train(Referee(), LONG, Cargo.TROOP)
    assert part_of(Referee(), train, LOCOMOTIVE).bounds == (48.375, 103.9, 51.75, 106.1)
    assert part_of(Referee(), train, WAGONS).bounds == (38.25, 103.9, 48.375, 106.1)


@pytest.mark.parametrize(
    ("east", "north", "cards", "why"),
    [
        (0, 19.6 + 3.375, 1, "draws 1 card from damage deck A"),
        (0, -5, 1, "draws 1 card from damage deck A"),
        (0, 19.61 + 3.375, 0, "out of the troops' range"),
        (15, 0, 0, "outside both arcs"),
        (-15, 0, 0, "outside both arcs"),
        # One corner is 5 cm out to the side, where 60° is 8.66 cm along the track.
        (8.6 + 2.2, 5 - 3.375, 1, "draws 1 card from damage deck A"),
        (8.7 + 2.2, 5 - 3.375, 0, "outside both arcs"),
    ],
)
def test_troops_fire_one_card_within_a_ruler_to_either_side(east, north, cards, why):
    referee = Referee()
    target = plane(referee, Side.ATTACKER, Pose(45 + east, 105 + north))
    assert troops_fire(referee, after(referee, "troop", WAGONS), target) == cards
    assert why in said(referee, "train-busting.troop-fire")
    assert ("will not stop the troops" in said(referee, "train-busting.no-jams")) == bool(cards)


@pytest.mark.parametrize(
    ("load", "cards"),
    [("supply", []), ("troop", ["3 crew"]), ("troop", ["explosion"]), ("troop", ["5"] * 4)],
)
def test_trains_that_cannot_fire(load, cards):
    referee = Referee()
    target = plane(referee, Side.ATTACKER, Pose(45, 95))
    assert troops_fire(referee, after(referee, load, WAGONS, *cards), target) == 0


@pytest.mark.parametrize(("load", "part"), list(product(Cargo, TrainPart)))
@pytest.mark.parametrize("card", ["2 fire", "3 engine", "3 crew", "4 smoke", "0", "explosion"])
def test_a_symbol_counts_only_on_the_right_part_of_the_right_train(load, part, card):
    referee = Referee()
    train = after(referee, load, part, card)
    explodes = card == "explosion" or (card, part, load) == ("2 fire", WAGONS, "supply")
    halts = (card, part) == ("3 engine", LOCOMOTIVE)
    silences = (card, part, load) == ("3 crew", WAGONS, "troop")
    assert (train.has_exploded, train.is_halted, train.is_silenced) == (explodes, halts, silences)
    assert ("blows up" in said(referee, "train-busting.ammunition")) == explodes
    assert ("train halts" in said(referee, "train-busting.halt")) == halts
    assert ("stop firing" in said(referee, "train-busting.troops-silenced")) == silences


def test_hits_on_both_parts_make_one_total():
    referee = Referee()
    train = hit_train(
        referee, after(referee, "troop", WAGONS, "4", "2 fire"), LOCOMOTIVE, DamageCard(5)
    )
    assert train.damage == 11
    assert said(referee, "train-busting.aim-point").endswith("total to 11 damage.")


def test_planes_jam_as_usual():
    referee = Referee()
    assert after(referee, "troop", WAGONS, "2 red jam").damage == 2
    assert "plane's guns jam" in said(referee, "train-busting.no-jams")


def test_twenty_damage_makes_a_wreck():
    assert after(Referee(), "troop", WAGONS, "10", "9").state == "moving and firing"
    wreck = after(Referee(), "troop", WAGONS, "10", "10")
    assert (wreck.state, wreck.is_moving) == ("a wreck", False)


def test_a_card_lying_beside_the_train_is_out_of_its_own_deck_only():
    referee = Referee(dice="4 smoke, 2 fire, 2 fire, 2 fire")
    train = after(referee, "troop", WAGONS)
    for deck in "AAB":
        train = shoot_train(referee, train, WAGONS, deck)
    assert train.damage == 8
    with pytest.raises(BadInput, match="no card left in the deck called “2 fire”"):
        shoot_train(referee, train, WAGONS, "A")


@pytest.mark.parametrize(
    ("damage", "halted", "exploded", "vp", "rule"),
    [
        (0, False, False, (0, 2), "defender"),
        (9, False, False, (0, 2), "defender"),
        (10, False, False, (1, 0), "minor"),
        (19, False, False, (1, 0), "minor"),
        (9, True, False, (1, 0), "minor"),
        (10, True, False, (2, 0), "major"),
        (20, False, False, (2, 0), "major"),
        (0, False, True, (2, 0), "major"),
        (30, True, True, (2, 0), "major"),
    ],
)
def test_only_the_best_award_counts(damage, halted, exploded, vp, rule):
    referee = Referee()
    score = train_score(referee, damage, halted=halted, exploded=exploded)
    assert (score.attacker, score.defender) == vp
    assert f"{max(vp)} VP" in said(referee, f"train-busting.vp-{rule}")


def test_damage_cannot_be_negative():
    with pytest.raises(BadInput, match="cannot be -1"):
        train_score(Referee(), -1)


def test_attackers_leave_free_once_the_train_has_earned_two_vp():
    referee = Referee()
    assert [may_leave_free(referee, vp) for vp in (0, 1, 2)] == [False, False, True]
    assert said(referee, "train-busting.free-exit").endswith("may now leave free.")
