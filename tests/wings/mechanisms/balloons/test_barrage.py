"""Barrages: the booklet's page 26."""

import pytest

from airsim import Pose
from airsim.frozen import replace
from airsim.wings import Table
from airsim.wings.basics.manoeuvres import Card, manoeuvre
from airsim.wings.mechanisms.balloons.balloon import balloon_card
from airsim.wings.mechanisms.balloons.barrage import cables, is_snagged


@pytest.fixture
def snags(referee, scout):
    """Balloons along y = 45, and a plane flying north by deck A's straight, which is 12.7 cm."""

    def flown(balloons, x, y=38, altitude=None):
        line = [
            replace(balloon_card(referee, Pose(at, 45)), altitude=level)
            for at, level in balloons.items()
        ]
        hung, straight = (
            cables(referee, Table(90, 90), line),
            manoeuvre(referee, "A", Card.STRAIGHT),
        )
        return is_snagged(referee, hung, scout(x, y, altitude=altitude), straight)

    return flown


def test_cables_join_balloons_up_to_a_ruler_apart(snags):
    assert snags({30: 3, 49.6: 3}, 40)
    assert not snags({30: 3, 49.7: 3}, 40)


def test_touching_the_line_is_as_fatal_as_crossing_it(snags):
    assert snags({30: 3, 45: 3}, 40, y=29)
    assert not snags({30: 3, 45: 3}, 40, y=28.9)


def test_the_line_runs_on_to_an_edge_within_a_ruler(snags):
    assert snags({19.6: 3, 35: 3}, 8)
    assert not snags({19.8: 3, 35: 3}, 8)
    assert not snags({19.6: 3, 35: 3}, 45)
    assert not snags({19.6: 3}, 8)


def test_a_plane_above_the_lower_balloon_is_safe(snags):
    assert [snags({30: 2, 45: 4}, 40, altitude=level) for level in (1, 2, 3)] == [True, True, False]
