"""Rockets: the booklet's pages 25 and 26."""

import pytest

from airsim import Illegal, Pose
from airsim.frozen import replace
from airsim.wings.basics.damage import DamageCard
from airsim.wings.basics.manoeuvres import Card
from airsim.wings.mechanisms.balloons.rockets import (
    Rockets,
    launch,
    load_rockets,
    strike,
    under_fire,
)
from airsim.wings.setup.pieces import Piece, PieceKind

FIRED = Rockets(0, 2, "Balloon")
CLOUD = Piece(PieceKind.CLOUD, "Cloud", Pose(45, 80, 90), 19.6, 4)


def test_two_rockets_for_a_trained_pilot_on_a_balloon_mission(referee):
    assert load_rockets(referee) == Rockets(2)
    for lacking in ("is_balloon_mission", "is_skilled"):
        with pytest.raises(Illegal):
            load_rockets(referee, **{lacking: False})


@pytest.mark.parametrize("card", [Card.STRAIGHT, Card.STALL])
def test_one_may_be_fired_at_exactly_a_ruler_and_one_kept(referee, balloon, scout, card):
    rockets = launch(referee, Rockets(2), 1, scout(45, 66), card, balloon.piece)
    hit = strike(referee, rockets, scout(45, 75), card, balloon.piece)
    assert (hit.victim, hit.draws, hit.rockets) == (balloon.piece, ("D",), Rockets(1))


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"card": Card.LEFT}, "straight or a stall"),
        ({"card": Card.DIVE}, "straight or a stall"),
        ({"card": Card.STALL_LEFT}, "straight or a stall"),
        ({"at": (45, 65.9)}, "19.7 cm away"),
        ({"at": (45, 70, 90)}, "outside the front arc"),
        ({"has_fired_guns": True}, "not both"),
        ({"count": 3}, "it has 2 rockets"),
        ({"rockets": Rockets(1, 1, "Balloon")}, "not arrived"),
        ({"clouds": [CLOUD]}, "cloud"),
    ],
)
def test_a_launch_is_refused_with_its_reason(referee, balloon, scout, change, fault):
    given = {"rockets": Rockets(2), "count": 1, "card": Card.STRAIGHT, "at": (45, 70)} | change
    with pytest.raises(Illegal, match=fault):
        launch(referee, plane=scout(*given.pop("at")), target=balloon.piece, **given)


def test_rockets_do_not_reach_two_levels_up(referee, balloon, scout):
    high = replace(balloon.piece, altitude=4)
    with pytest.raises(Illegal, match="2 levels apart"):
        launch(referee, Rockets(2), 2, scout(45, 80, altitude=2), Card.STRAIGHT, high)


@pytest.mark.parametrize(
    ("at", "card", "cards"),
    [
        ((45, 78), Card.STRAIGHT, 2),
        ((45, 40), Card.STRAIGHT, 2),
        ((45, 97), Card.STRAIGHT, 2),
        ((45, 98), Card.STRAIGHT, 0),
        ((35, 88), Card.STRAIGHT, 0),
        ((45, 78), Card.SLIP_LEFT, 0),
    ],
)
def test_they_hit_in_arc_or_overlapping_after_a_steady_card(
    referee, balloon, scout, at, card, cards
):
    hit = strike(referee, FIRED, scout(*at), card, balloon.piece)
    assert (hit.draws, hit.rockets) == (("D",) * cards, Rockets(0))


@pytest.mark.parametrize(("name", "hits"), [("5", True), ("0 red jam", False), ("3 crew", False)])
def test_any_symbol_from_enemy_fire_spoils_them(referee, balloon, scout, name, hits):
    rockets = under_fire(FIRED, [DamageCard.from_name(name)])
    assert bool(strike(referee, rockets, scout(45, 78), Card.STALL, balloon.piece).victim) is hits


def test_the_nearest_plane_that_hides_the_balloon_takes_them(referee, balloon, scout):
    def victim(*others, card=Card.STRAIGHT):
        return strike(referee, FIRED, scout(45, 66), card, balloon.piece, others=others).victim

    near, far, aside = scout(45, 74, number=2), scout(45, 81, number=3), scout(48, 78, number=4)
    assert victim(far, near) == near
    assert victim(aside) == balloon.piece
    assert victim(near, card=Card.LEFT) is None


def test_cloud_hides_the_target(referee, balloon, scout):
    assert not strike(
        referee, FIRED, scout(45, 70), Card.STALL, balloon.piece, clouds=[CLOUD]
    ).draws
