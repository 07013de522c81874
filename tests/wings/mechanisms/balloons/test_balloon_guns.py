"""Incendiaries, flaming onions, and Archie near a balloon."""

import pytest

from airsim import Illegal, Point, Pose
from airsim.wings import Side
from airsim.wings.basics.aircraft import Power, aircraft
from airsim.wings.basics.archie import Archie
from airsim.wings.basics.condition import Condition, Hit
from airsim.wings.basics.damage import DamageCard
from airsim.wings.basics.ground import ground_fire
from airsim.wings.basics.hits import take_hit
from airsim.wings.mechanisms.balloons import flak, incendiaries
from airsim.wings.setup.pieces import PieceKind, card


@pytest.fixture
def gun(referee):
    return card(referee, PieceKind.GUN, "G1", Pose(25, 90), Side.DEFENDER)


@pytest.mark.parametrize("effects", [incendiaries.INCENDIARY_EFFECTS, incendiaries.ONION_EFFECTS])
@pytest.mark.parametrize(
    ("name", "smoke", "expected"),
    [("4 smoke", 0, (0, 0, 3)), ("3 engine", 0, (1, 3, 0)), ("3 engine", 1, (1, 0, 3))],
)
def test_burning_rounds_against_a_plane(referee, effects, name, smoke, expected):
    hit = Hit(DamageCard.from_name(name))
    plane = take_hit(referee, aircraft(referee, "Camel"), Condition(smoke=smoke), hit, effects)
    assert (plane.engine_hits, plane.smoke, plane.fire) == expected


@pytest.mark.parametrize("mission", [True, False])
@pytest.mark.parametrize("skill", [True, False])
def test_incendiaries_need_the_mission_and_the_skill(referee, mission, skill):
    may = incendiaries.may_load_incendiaries(referee, is_balloon_mission=mission, is_skilled=skill)
    assert may is (mission and skill)


def test_onions_guard_only_german_observation_balloons(referee):
    assert incendiaries.has_onions(referee, Power.GERMAN)
    assert not incendiaries.has_onions(referee, Power.ALLIED)
    assert not incendiaries.has_onions(referee, Power.GERMAN, guards_observers=False)


@pytest.mark.parametrize(
    ("gap", "cards"), [(9.8, 3), (9.9, 2), (19.6, 2), (19.7, 1), (29.4, 1), (29.5, 0)]
)
def test_an_onions_three_ranges(referee, gun, scout, gap, cards):
    onion = incendiaries.flaming_onion(referee)
    assert ground_fire(referee, onion, gun, scout(25, 90 - gap - 3.375)).cards == cards
    assert onion.deck == "A"


@pytest.mark.parametrize(("spot", "fault"), [((41, 90), "own balloon"), ((60, 91), "crosses")])
def test_archie_may_not_fire_on_or_through_a_balloon(referee, balloon, gun, spot, fault):
    with pytest.raises(Illegal, match=fault):
        flak.fire_past(referee, Archie(gun), Point(*spot), [balloon.piece])


@pytest.mark.parametrize(("y", "draws"), [(75.8, ("C",)), (75.7, ())])
def test_a_shell_within_half_a_ruler_hurts_the_balloon(referee, balloon, gun, y, draws):
    archie = flak.fire_past(referee, Archie(gun), Point(45, y), [balloon.piece])
    assert flak.splinters(referee, archie.marker, balloon.piece) == draws
