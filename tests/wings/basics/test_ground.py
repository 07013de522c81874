import pytest

from airsim import Illegal, Point, Pose
from airsim.wings.basics import archie, ground
from airsim.wings.basics.damage import DamageCard
from airsim.wings.setup.pieces import PieceKind, card


@pytest.fixture
def post(referee):
    return card(referee, PieceKind.GUN, "G1", Pose(0, 0))


@pytest.mark.parametrize(
    ("y", "level", "from_gun", "from_trench"),
    [
        (0, None, 2, 1),
        (-13, 1, 2, 1),
        (22, None, 1, 1),
        (23, 1, 0, 0),
        (13, 2, 1, 1),
        (14, 2, 0, 0),
        (5, 3, 0, 0),
    ],
)
def test_fire_from_the_ground(referee, at, post, y, level, from_gun, from_trench):
    weapons = (ground.aa_machine_gun(referee), ground.trench(referee))
    shots = [ground.ground_fire(referee, weapon, post, at(0, y, 0, level)) for weapon in weapons]
    assert [shot.cards for shot in shots] == [from_gun, from_trench]


@pytest.mark.parametrize(
    ("x", "y", "level", "cards"),
    [
        (0, -9.8, None, 2),
        (0, -10, 1, 1),
        (0, -20, 1, 0),
        (7, -10, 1, 0),
        (0, -9, 2, 1),
        (0, -10, 2, 0),
    ],
)
def test_strafing_measures_to_the_centre(referee, at, post, x, y, level, cards):
    assert ground.strafe(referee, at(x, y, 0, level), post).cards == cards


def test_only_points_neutralise_a_ground_card(referee):
    cards = [DamageCard.from_name(name) for name in ("4", "explosion", "1")]
    assert not ground.is_neutralised(referee, cards[:2])
    assert ground.is_neutralised(referee, cards)


def test_archie_fires_every_second_turn(referee, at, post):
    gun = archie.place_marker(referee, archie.Archie(post), Point(0, 39), level=3)
    planes = [at(3.3, 39, 0, 3), at(3.4, 39, 0, 3), at(0, 39, 0, 4)]
    burst = archie.burst_shell(referee, gun, planes)
    assert (burst.caught, burst.draws) == ((planes[0],), ("C",))
    with pytest.raises(Illegal, match="not loaded"):
        archie.place_marker(referee, burst.archie, Point(0, 10))
    assert archie.burst_shell(referee, burst.archie, planes).archie.is_loaded


def test_archie_reaches_two_rulers(referee, post):
    with pytest.raises(Illegal, match=r"39\.2 cm"):
        archie.place_marker(referee, archie.Archie(post), Point(0, 39.3))
