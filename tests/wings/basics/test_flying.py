import pytest

from airsim import Illegal, Pose
from airsim.geometry import Shape
from airsim.wings import Table
from airsim.wings.basics import flying
from airsim.wings.basics.manoeuvres import Card, manoeuvre, manoeuvre_deck

SIZES = {17: "HKY", 18: "AGPSTV", 20: "BEIJQRW", 22: "CDFNUX", 24: "LMO"}
SIZES |= {13: ["XA", "XB", "XC", "XD"], 15: ["AEG"]}


@pytest.mark.parametrize(("size", "letters"), SIZES.items())
def test_decks_are_as_big_as_their_highest_card_number(referee, size, letters):
    assert {manoeuvre_deck(referee, letter).size for letter in letters} == {size}


@pytest.mark.parametrize(
    ("letter", "card", "right_mm", "ahead_mm", "heading"),
    [
        ("A", "straight", 0, 127, 0),
        ("A", "right", 61.7, 112.1, 60),
        ("N", "hard-left", -65.8, 67.5, 270),
        ("N", "wide-slip-right", 59, 102.9, 0),
        ("B", "left", -54.2, 102.1, 300),
        ("B", "dive", 0, 115, 0),
        ("W", "hard-right", 50.2, 55.8, 90),
        ("X", "short-dive", 0, 74, 0),
        ("XD", "straight", 0, 90, 0),
        ("C", "hard-right", 57.8, 63.8, 90),
        ("C", "Immelmann", 0, 47.5, 180),
        ("D", "right", 46.7, 87.6, 60),
        ("D", "wide-slip-left", -32, 88, 0),
        ("I", "wide-slip-right", 35, 90, 0),
        ("G", "steep-slip-right", 16.5, 100, 0),
        ("E", "right", 44.7, 83.6, 60),
        ("E", "climb", 0, 74, 0),
        ("L", "stall-right", 32.2, 56.6, 60),
    ],
)
def test_a_card_moves_the_peg_as_measured(referee, at, letter, card, right_mm, ahead_mm, heading):
    pose = flying.fly(referee, at(0, 0), manoeuvre(referee, letter, Card(card))).pose
    assert (pose.x * 10, pose.y * 10) == pytest.approx((right_mm, ahead_mm), abs=0.11)
    assert pose.heading == heading


def test_every_arrow_runs_from_the_nose_to_where_the_tail_lands(referee, at):
    plane = at(20, 30, 77)
    for card in manoeuvre_deck(referee, "L").manoeuvres:
        path = flying.arrow_path(plane, card)
        assert path[0] == pytest.approx(plane.pose.offset(3.375), abs=1e-4)
        assert path[-1] == pytest.approx(flying.moved(plane.pose, card).offset(-3.375), abs=1e-4)


def test_an_arrow_crosses_only_what_lies_under_it(referee, at):
    straight = manoeuvre(referee, "A", Card.STRAIGHT)
    assert flying.arrow_crosses(at(0, 0), straight, Shape.box(-1, 5, 1, 6))
    assert not flying.arrow_crosses(at(0, 0), straight, Shape.box(0.5, 5, 1, 6))


def test_six_turns_fly_the_turning_circle(referee):
    poses = flying.ghosts(Pose(0, 0), [manoeuvre(referee, "C", Card.RIGHT)] * 6)
    assert poses[-1].point == pytest.approx((0, 0), abs=1e-4)
    across = poses[2].point.distance_to(poses[5].point)
    assert flying.turning_circle(referee, "C", Card.RIGHT) == pytest.approx(across, abs=1e-4)
    for card in (Card.STRAIGHT, Card.HARD_LEFT):
        with pytest.raises(Illegal):
            flying.turning_circle(referee, "C", card)


def test_a_plane_leaves_when_its_peg_does(referee, at):
    assert flying.edge_left_by(referee, Table(90, 90), at(90, 40)) is None
    assert flying.edge_left_by(referee, Table(90, 90), at(90.1, 40)) == "east"
