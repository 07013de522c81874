from collections import Counter
from fractions import Fraction

import pytest

from airsim import Illegal, Referee, odds
from airsim.bismarck import Altitude, missions, open_campaign, resources
from airsim.bismarck.aircraft import Airworthiness, Side, take_hits
from airsim.bismarck.campaign import next_mission
from airsim.bismarck.cards import Border, draw_borders
from tests.bismarck.scenes import changed, club, mission, names, with_deck


def at(campaign, altitude):
    return Counter(plane.model for plane in campaign.strike if plane.altitude is altitude)


def test_each_days_package_is_as_printed():
    assert at(mission(1), Altitude.LOW) == {"B-17E": 2, "B-17F": 2}
    assert at(mission(3), Altitude.VERY_LOW) == {"A-20A": 2, "B-25C-1": 2, "B-25D": 2}
    assert at(mission(3), Altitude.LOW) == {"Beaufighter": 2, "B-25D": 2, "B-17E": 1, "B-17F": 2}
    assert [len(mission(n).fighters(Side.ALLIES)) for n in (1, 2, 3, 4)] == [2, 0, 3, 3]
    assert len(mission().convoy) == 16


def test_lynch_may_bring_a_fourth_fighter():
    referee = club({"forces.march-3-escort": {"lynch_is_extra": "yes"}})
    assert len(open_campaign(referee, 3).fighters(Side.ALLIES)) == 4


def test_the_undamaged_fly_again_with_no_hits_and_the_next_day_starts_whole():
    morning = changed(
        changed(mission(), "B-17E 1", condition=Airworthiness.DAMAGED), "B-17F 1", hits=7
    )
    afternoon = next_mission(Referee(), morning)
    assert {p.name: p.hits for p in afternoon.strike} == {"B-17E 2": 0, "B-17F 1": 0, "B-17F 2": 0}
    assert next_mission(Referee(), afternoon).strike == mission(3).strike


def test_no_low_b25d_replaces_a_very_low_one_and_the_beaufighters_stay_home():
    afternoon = next_mission(
        Referee(), changed(mission(3), "B-25D 1", condition=Airworthiness.DESTROYED)
    )
    assert at(afternoon, Altitude.VERY_LOW)["B-25D"] == 1
    assert at(afternoon, Altitude.LOW) == {"B-25D": 2, "B-17E": 1, "B-17F": 2}


def test_sawata_takes_one_more_hit_than_his_wingman():
    pair = mission(2).fighters(Side.JAPANESE)
    assert [take_hits(Referee(), one, 2).condition for one in pair] == ["Undamaged", "Damaged"]


def test_ingress_follows_two_turns_out():
    assert [missions.stage_of_turn(Referee(), turn) for turn in (2, 3, 6)] == [
        "Target-Bound",
        "Ingress",
        "Home-Bound",
    ]


@pytest.mark.parametrize(
    ("name", "ships", "rule"),
    [
        ("B-17F 1", "F1 F2", "targets-locked"),
        ("Lynch", "F1", "escort-limits"),
        ("Beaufighter 1", "F1 F1", "beaufighter-second-strafe"),
        ("Beaufighter 1", "F1 F2 F3", "targets-locked"),
    ],
)
def test_only_the_last_of_these_targets_is_refused(name, ships, rule):
    campaign, (*allowed, last) = mission(3), ships.split()
    for code in allowed:
        campaign = missions.declare_target(Referee(), campaign, name, code)
    with pytest.raises(Illegal) as refusal:
        missions.declare_target(Referee(), campaign, name, last)
    assert refusal.value.rule == f"bismarck.missions.{rule}"


def test_resource_cards_from_a_twenty_card_deck():
    def opening(referee):
        late, missed = draw_borders(referee, ["Late Arrival", "Missed Escort"])
        return resources.entry_turn(referee, late), resources.is_escort_missed(referee, missed)

    chances = odds(with_deck({"IMS 1/1": 4, "Tight Turn": 6, "Maneuvering": 10}), opening)
    turns = chances.map(lambda result: result[0])
    assert dict(turns) == {2: Fraction(1, 2), 3: Fraction(3, 10), 4: Fraction(1, 5)}
    assert chances[2, False] == Fraction(10, 20) * Fraction(15, 19)


def test_only_blue_brings_cloud():
    assert [border for border in Border if resources.is_cloudy(Referee(), border)] == ["blue"]


def test_a_missed_escort_is_a_whole_pair_and_is_back_for_the_afternoon():
    morning = resources.miss_escort(Referee(), mission(3), Side.ALLIES, Border.RED)
    assert names(morning.fighters(Side.ALLIES)) == ["Lynch"]
    assert resources.miss_escort(Referee(), morning, Side.ALLIES, Border.RED) == morning
    assert len(next_mission(Referee(), morning).fighters(Side.ALLIES)) == 3
