import itertools

import pytest

from airsim.wings.basics import crew, firing, tailing
from airsim.wings.basics.aircraft import Gun, aircraft
from airsim.wings.basics.condition import Condition
from airsim.wings.basics.crew import Crewman
from airsim.wings.basics.firing import line_up
from airsim.wings.basics.manoeuvres import Card
from airsim.wings.basics.plan_restrictions import Situation


def test_a_plane_between_blocks_unless_the_ruler_can_pass_it(referee, at, last_rule):
    shooter, target = at(0, 0), at(0, 20)
    assert line_up(referee, shooter, target, others=[shooter, target, at(0, 10)]).cards == 0
    assert last_rule() == "line-of-fire"
    shot = line_up(referee, shooter, target, others=[at(2, 10)])
    assert shot.cards == 1
    assert shot.ruler.end.x < -0.2 * 16.625 / 6.625


def test_overlapping_planes_and_those_at_other_levels_do_not_block(referee, at):
    assert line_up(referee, at(0, 0), at(0, 20), others=[at(0, 2)]).cards == 1
    assert line_up(referee, at(0, 0, 0, 3), at(0, 20, 0, 3), others=[at(0, 10, 0, 4)]).cards == 1
    assert line_up(referee, at(0, 0), at(0, 5)).cards == 0


@pytest.mark.parametrize(
    ("y", "level", "cards"), [(13, 3, 2), (13, 4, 1), (14, 2, 0), (5, 2, 1), (8, 5, 0)]
)
def test_firing_between_levels(referee, at, y, level, cards):
    assert line_up(referee, at(0, 0, 0, 3), at(0, y, 0, level)).cards == cards


@pytest.mark.parametrize(
    ("x", "y", "level", "cards"),
    [(0, -10, 3, 0), (0, -15, 3, 1), (8, -8, 3, 2), (0, 10, 3, 0), (0, -10, 4, 1), (0, -10, 2, 0)],
)
def test_the_rear_gun_and_its_blind_spot(referee, at, x, y, level, cards):
    rear = aircraft(referee, "Breguet").mount(Gun.REAR)
    shot = line_up(referee, at(0, 0, 0, 3), at(x, y, 0, level), mount=rear, has_blind_spot=True)
    assert shot.cards == cards


def test_the_quick_test_never_loses_a_shot(referee, at):
    shooter = at(0, 0, 25)
    grid = itertools.product(range(-24, 25, 3), repeat=2)
    targets = [at(x, y, 7 * x + 11 * y) for x, y in grid]
    for mount in aircraft(referee, "Roland").mounts:
        measured = [one for one in targets if line_up(referee, shooter, one, mount=mount).cards]
        assert [one for one, _ in firing.open_shots(referee, shooter, mount, targets)] == measured


def test_a_gun_has_one_target(referee):
    assert crew.may_fire(referee, Crewman())
    assert not crew.may_fire(referee, Crewman(target="D1"))


def test_who_may_fire(referee):
    assert crew.may_fire(referee, Crewman(wounds=1), after_steep=True)
    assert crew.may_fire(referee, Crewman(is_novice=True))
    assert not crew.may_fire(referee, Crewman(is_novice=True), after_steep=True)
    assert not crew.may_fire(referee, Crewman(wounds=2))


def test_aim_lasts_one_phase_and_needs_a_fit_veteran(referee, at):
    man = crew.gunner_after_phase(referee, crew.after_firing(referee, Crewman(), "D1", []))
    assert crew.has_aim(referee, man, "D1")
    assert not crew.has_aim(referee, man, "D2")
    assert not crew.has_aim(referee, crew.gunner_after_phase(referee, man), "D1")
    assert firing.is_diving_on(at(0, 0, 0, 3), at(0, 9, 0, 2), Gun.FRONT, Card.DIVE)
    men = (Crewman(), Crewman(wounds=1), Crewman(is_novice=True))
    assert [crew.has_aim(referee, man, "D1", is_diving_on=True) for man in men] == [1, 0, 0]


@pytest.mark.parametrize(
    ("x", "y", "heading", "is_tailing"),
    [
        (0, 19.6, 0, True),
        (0, 19.7, 0, False),
        (0, 15, 33, True),
        (0, 15, 34, False),
        (10, 10, 45, False),
    ],
)
def test_the_tailing_position(referee, at, x, y, heading, is_tailing):
    assert tailing.is_on_tail(referee, at(0, 0), at(x, y, heading)) == is_tailing


def test_what_stops_a_tailer(referee, at):
    assert not tailing.is_on_tail(referee, at(0, 0), at(0, 18), others=[at(0, 9)])
    assert not tailing.is_on_tail(referee, at(0, 0, 0, 1), at(0, 18, 0, 3))
    assert tailing.may_tail(referee, Condition(engine_hits=1))
    for unfit in ({"smoke": 1}, {"fire": 1}, {"pilot": Crewman(1)}, {"pilot": Crewman(0, True)}):
        assert not tailing.may_tail(referee, Condition(**unfit))


def test_a_tailer_sees_one_card_and_reorders_legally(referee):
    plan = (Card.LEFT, Card.RIGHT, Card.STALL)
    assert tailing.cards_shown(referee, plan) == (Card.LEFT,)
    assert len(tailing.reorderings(referee, Situation("A", (Card.STALL,)), plan)) == 6 - 2
