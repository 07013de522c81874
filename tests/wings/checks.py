"""What the tests of the scenarios share: the boxed game's sizes, and shapely's view of a table."""

from itertools import combinations
from pathlib import Path

import shapely
from shapely import affinity

from airsim import Edition, Referee
from airsim.wings import scenario
from rulebook.kit.keeping import storage

RULER, CARD_LENGTH, CARD_WIDTH = 19.6, 6.75, 4.4
HAIR = 1e-4
SAMPLES = Path(__file__).parents[1] / "samples" / "kept"


def said(referee, rule):
    """All that the referee has said under one rule."""
    return " ".join(line.text for line in referee.why if line.rule == f"wings.{rule}")


def house(rule, dice=(), **figures):
    """A referee for a club that has changed one rule."""
    return Referee(Edition().changed({f"wings.{rule}": figures}), dice=dice)


def reopened(book, name):
    """A kept demo, opened from its frozen sample."""
    device = {f"kept.{name}": (SAMPLES / f"{name}.json").read_text()}
    screen = storage.opened(book.demo(name), Edition(), device)
    assert not screen.error
    return screen


def footprint(plane):
    """A plane's base, built from its pose alone."""
    upright = shapely.box(-CARD_WIDTH / 2, -CARD_LENGTH / 2, CARD_WIDTH / 2, CARD_LENGTH / 2)
    return affinity.translate(affinity.rotate(upright, -plane.pose.heading), *plane.peg)


def assert_on_table_and_apart(planes, width=90, depth=90):
    bases = [footprint(plane) for plane in planes]
    assert shapely.box(-HAIR, -HAIR, width + HAIR, depth + HAIR).covers(bases).all()
    assert all(one.intersection(other).area < HAIR for one, other in combinations(bases, 2))


def assert_in_formation(planes):
    leader, *wingmen = planes
    for wingman in wingmen:
        assert wingman.pose.heading == leader.pose.heading
        assert abs(leader.pose.off_the_nose(wingman.peg)) > 90
        gaps = (wingman.peg.distance_to(other.peg) for other in planes if other is not wingman)
        assert min(gaps) <= RULER / 2 + HAIR


def vp(name, events="", referee=None, **options):
    """The attacker's and the defender's VP after some events, with semicolons between them."""
    score = scenario(name).score(referee or Referee(), *filter(None, events.split(";")), **options)
    return score.attacker, score.defender
