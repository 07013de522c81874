import pytest

from airsim.wings.basics import altitude
from airsim.wings.basics.aircraft import aircraft
from airsim.wings.basics.altitude import Height
from airsim.wings.basics.manoeuvres import Card


@pytest.mark.parametrize(
    ("start", "cards", "end"),
    [
        ((3, 0), "climb left climb", (3, 2)),
        ((3, 2), "climb", (4, 0)),
        ((3, 0), "straight Immelmann straight", (3, 1)),
        ((11, 0), "climb", (11, 0)),
        ((3, 2), "dive straight", (2, 0)),
        ((5, 1), "stall dive straight", (3, 0)),
        ((3, 2), "stall Immelmann straight", (3, 1)),
        ((3, 0), "stall Immelmann straight", (2, 2)),
        ((1, 0), "stall Immelmann", (0, 0)),
        ((1, 2), "dive", (0, 0)),
    ],
)
def test_a_camel_changes_height(referee, start, cards, end):
    height, flown = Height(*start), []
    for card in cards.split():
        flown.append(Card(card))
        height = altitude.height_after(referee, aircraft(referee, "Camel"), height, flown)
    assert height == Height(*end)
    assert altitude.has_crashed(referee, height) == (end[0] == 0)


def test_the_climb_rate(referee, club):
    re8 = aircraft(referee, "RE8")
    assert altitude.climb_rate(referee, re8, is_laden=True) == 6
    assert altitude.climb_rate(club("flat-climb", in_play="yes"), re8) == 3


@pytest.mark.parametrize(
    ("y", "other", "draws"),
    [(3, (3, 4), ("C",)), (3, (3, 0), ()), (3, (4, 1), ()), (4, (3, 1), ())],
)
def test_collisions(referee, at, y, other, draws):
    assert altitude.collision(referee, at(0, 0), at(0, y), (Height(3, 1), Height(*other))) == draws
