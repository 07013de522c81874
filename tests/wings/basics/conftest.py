import pytest

from airsim import Edition, Pose, Referee
from airsim.frozen import replace
from airsim.wings import Side, plane


@pytest.fixture
def referee():
    return Referee()


@pytest.fixture
def club():
    """A referee whose edition changes one basic rule."""

    def changing(rule, **figures):
        return Referee(Edition().changed({f"wings.basics.{rule}": figures}))

    return changing


@pytest.fixture
def at(referee):
    """Planes with names of their own, placed by x, y and heading."""
    numbers = iter(range(1, 10_000))

    def placed(x, y, heading=0, altitude=None):
        piece = plane(referee, Side.ATTACKER, Pose(x, y, heading), next(numbers))
        return replace(piece, altitude=altitude)

    return placed


@pytest.fixture
def last_rule(referee):
    return lambda: referee.why[-1].rule.removeprefix("wings.basics.")
