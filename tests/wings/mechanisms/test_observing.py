import math

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from airsim import BadInput, Pose, Referee
from airsim.wings import Side, plane
from airsim.wings.basics.flying import fly
from airsim.wings.basics.manoeuvres import Card, manoeuvre
from airsim.wings.mechanisms.jobs.readiness import Readiness
from airsim.wings.mechanisms.observing.watch import (
    Task,
    Visibility,
    Watch,
    is_done,
    keep_watch,
    look_at,
)
from airsim.wings.setup.clouds import cloud_at
from airsim.wings.setup.pieces import PieceKind, card
from tests.wings.checks import RULER, footprint, house, said

OBSERVER = plane(Referee(), Side.ATTACKER, Pose(0, 0))


def target(x, y, heading=0):
    return card(Referee(), PieceKind.OBJECTIVE, "Target", Pose(x, y, heading))


def watched(*phases, task=Task.DIRECTING, referee=None):
    """A phase is a view, or how the crew stands with the target in view."""
    watch = Watch(task)
    for phase in phases:
        view, crew = (
            (phase, Readiness()) if isinstance(phase, Visibility) else (Visibility.IN_VIEW, phase)
        )
        watch = keep_watch(referee or Referee(), watch, view, crew)
    return watch


@pytest.mark.parametrize(
    ("x", "y", "view"),
    [
        (12, -6, Visibility.IN_VIEW),
        (-12, -6, Visibility.IN_VIEW),
        (0, 12, Visibility.AHEAD),
        (12, 3.3, Visibility.IN_VIEW),  # the card's near end is just aft of the wing
        (12, 3.5, Visibility.AHEAD),
        (0, -14, Visibility.ASTERN),
        (21.8, 0, Visibility.IN_VIEW),  # a ruler and half a card's width
        (21.9, 0, Visibility.TOO_FAR),
    ],
)
def test_the_observer_looks_out_between_wing_and_tail(x, y, view):
    assert look_at(Referee(), Task.OBSERVING, OBSERVER, target(x, y)).view is view


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.integers(-26, 26), st.integers(-26, 12), st.integers(0, 179))
def test_the_arc_agrees_with_shapely(x, y, heading):
    rim = [(math.sin(a), math.cos(a)) for a in map(math.radians, range(90, 151))]
    arcs = shapely.union_all(
        [
            shapely.Polygon([(0, 0), *((hand * RULER * e, RULER * n) for e, n in rim)])
            for hand in (-1, 1)
        ]
    )
    ground = target(x, y, heading)
    gap = arcs.distance(footprint(ground))
    is_seen = look_at(Referee(), Task.DIRECTING, OBSERVER, ground).view is Visibility.IN_VIEW
    assert is_seen == (gap == 0) or 0 < gap < 0.01


@pytest.mark.parametrize(("x", "view"), [(8, Visibility.CLOUDED), (-8, Visibility.IN_VIEW)])
def test_a_cloud_between_hides_the_target(x, view):
    cloud = cloud_at(Referee(), Pose(x, -3))
    assert look_at(Referee(), Task.DIRECTING, OBSERVER, target(17, -5), [cloud]).view is view


def test_circling_the_target_holds_it_in_view():
    referee, flying = Referee(), OBSERVER
    for _ in range(6):
        flying = fly(referee, flying, manoeuvre(referee, "K", Card.RIGHT))
        assert look_at(referee, Task.DIRECTING, flying, target(10, 0)).view is Visibility.IN_VIEW


@pytest.mark.parametrize("task", Task)
def test_it_takes_three_cards_in_a_row(task):
    assert not is_done(Referee(), watched(*[Visibility.IN_VIEW] * 2, task=task))
    assert is_done(Referee(), watched(*[Visibility.IN_VIEW] * 3, task=task))


@pytest.mark.parametrize(
    "fault",
    [
        Visibility.TOO_FAR,
        Readiness(is_using_guns=True),
        Readiness(is_burning_or_smoking=True),
        Readiness(observer_wounds=2),
    ],
)
def test_a_bad_phase_sends_the_count_back(fault):
    referee = Referee()
    watch = watched(
        Visibility.IN_VIEW, Visibility.IN_VIEW, fault, Visibility.IN_VIEW, referee=referee
    )
    assert (watch.run, watch.best) == (1, 2)
    assert "The run of 2 cards is broken" in said(referee, "artillery-spotting.directing")


def test_one_wound_does_not_stop_the_observer():
    assert watched(Readiness(observer_wounds=1)).run == 1


def test_a_club_may_widen_the_arc_but_not_turn_it_inside_out():
    wide = house("long-recon.observation-arc", tail="180")
    assert look_at(wide, Task.OBSERVING, OBSERVER, target(0, -14)).view is Visibility.IN_VIEW
    with pytest.raises(BadInput, match="greater than the wing"):
        look_at(house("long-recon.observation-arc", tail="60"), Task.OBSERVING, OBSERVER, OBSERVER)
