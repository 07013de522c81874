import pytest

from airsim import Pose, Referee
from airsim.frozen import replace
from airsim.wings import Side, plane
from airsim.wings.mechanisms.balloons.balloon import balloon_card, start_winch, tether


@pytest.fixture
def referee():
    return Referee()


@pytest.fixture
def balloon():
    """At 45, 90, nose south: its card runs from 41.625 to 48.375, and from 85.6 to 94.4."""
    referee = Referee()
    return start_winch(referee, tether(referee, balloon_card(referee, Pose(45, 90, 180))))


@pytest.fixture
def scout(referee):
    def placed(x, y, heading=0, number=1, altitude=None):
        piece = plane(referee, Side.ATTACKER, Pose(x, y, heading), number)
        return replace(piece, altitude=altitude)

    return placed
