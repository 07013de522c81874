import random

import pytest
import shapely

from airsim import Pose, Referee
from airsim.wings import Side, line_up, plane
from airsim.wings.setup.clouds import cloud_at
from tests.wings.checks import CARD_LENGTH, HAIR, RULER, footprint, said

TAIL = CARD_LENGTH / 2


def shoot(referee, target, *clouds):
    """A shot from the origin, facing north."""
    shooter, enemy = (
        plane(referee, Side.ATTACKER, Pose(0, 0)),
        plane(referee, Side.DEFENDER, target),
    )
    return line_up(referee, shooter, enemy, clouds=[cloud_at(referee, pose) for pose in clouds])


@pytest.mark.parametrize(
    ("gap", "cards", "why"),
    [
        (9.8, 2, "short range"),
        (9.81, 1, "long range"),
        (19.6, 1, "long"),
        (19.61, 0, "out of range"),
    ],
)
def test_range_is_from_the_peg_to_the_targets_base(gap, cards, why):
    referee = Referee()
    shot = shoot(referee, Pose(0, gap + TAIL))
    assert (shot.cards, shot.ruler.length) == (cards, pytest.approx(gap))
    assert why in said(referee, "basics.range")
    assert f"The range is {gap} cm, and a ruler is 19.6 cm." == said(referee, "basics.ruler")


@pytest.mark.parametrize(
    ("x", "y", "where"), [(10, 9, "in"), (11, 9, "outside"), (0, -9, "outside")]
)
def test_one_corner_in_the_front_arc_is_enough(x, y, where):
    # At the target's nose, 12.375 cm ahead, the arc is 8.19 cm to each side.
    referee = Referee()
    assert bool(shoot(referee, Pose(x, y)).cards) == (where == "in")
    assert said(referee, "basics.front-arc") == f"D1 is {where} the front arc."


def test_overlapping_planes_cannot_fire_but_touching_ones_can():
    referee = Referee()
    assert shoot(referee, Pose(0, CARD_LENGTH - 0.01)).cards == 0
    assert "overlap" in said(referee, "basics.overlap")
    assert shoot(referee, Pose(0, CARD_LENGTH)).cards == 2


@pytest.mark.parametrize(
    ("cloud", "cards", "why"),
    [
        (Pose(0, -4, 90), 0, "fires out of one"),
        (Pose(0, 24, 90), 0, "fires into one"),
        (Pose(0, 8, 90), 0, "passes through a cloud"),
        (Pose(9.5, 8, 90), 1, "without touching a cloud"),
        (Pose(0, 26, 90), 1, "without touching a cloud"),
    ],
)
def test_nobody_fires_into_out_of_or_through_a_cloud(cloud, cards, why):
    referee = Referee()
    assert shoot(referee, Pose(0, 20), cloud).cards == cards
    assert why in said(referee, "cloudy-patrol.line-of-sight")


def test_a_shot_is_allowed_just_when_shapely_finds_a_clear_line():
    scatter, verdicts = random.Random(1917), []
    for _ in range(60):
        target = Pose(scatter.uniform(-3, 3), scatter.uniform(14, 20), scatter.randrange(360))
        spot = Pose(scatter.uniform(-13, 13), 7, 90)
        cloud = shapely.Polygon(cloud_at(Referee(), spot).base.corners)
        base = footprint(plane(Referee(), Side.DEFENDER, target))
        rulers = (shapely.LineString([(0, 0), end]) for end in base.segmentize(0.2).exterior.coords)
        is_clear = any(line.length <= RULER and not line.intersects(cloud) for line in rulers)
        shot = shoot(Referee(), target, spot)
        assert bool(shot.cards) == is_clear
        if is_clear:
            assert not shapely.LineString(shot.ruler).intersects(cloud)
            assert base.distance(shapely.Point(shot.ruler.end)) < HAIR
        verdicts.append(is_clear)
    assert 10 < sum(verdicts) < 50
