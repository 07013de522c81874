"""The patrols as games, and a late entry."""

import pytest

from airsim import BadInput, Illegal, Pose, saves
from airsim.frozen import replace
from airsim.game.match import Match
from airsim.game.session import Session
from airsim.wings.mechanisms.balloons.steps import BAIL_OUT
from airsim.wings.setup.clouds import cloud_at
from tests.wings.game.staging import STRAIGHTS, condition_of, fly, flyer, heard, staged

# Density 3, a cloud in the north-west alone, and the defender wins the roll to place it.
WEATHER = [3, 1, 6, 6, 6, 1, 6]
HEAD_ON = [2, 2]


def test_seats_are_one_a_side_or_one_a_plane():
    by_side = Match("wings.dawn-patrol").start().state
    by_plane = Match("wings.dawn-patrol", {"seats": "one a plane", "planes": 3}).start().state
    assert [seat.name for seat in by_side.seats] == ["attacker", "defender"]
    assert by_plane.seats_of("defender") == ("D1", "D2", "D3")


def test_a_cloud_is_placed_by_its_winner_before_anyone_knows_where_the_planes_are():
    session = Session.start(Match("wings.cloudy-patrol"), dice=HEAD_ON + WEATHER)
    assert session.deciding == ("defender",)
    assert session.view("defender").planes == ()
    assert "head-on" not in heard(session, "defender")
    assert not [die for die in session.dice("defender") if "spotting" in die.label]
    for spot in ("70 70", "1 89"):
        with pytest.raises(Illegal, match="north-west"):
            session.act("defender", spot)
    session = session.act("defender", "20 70")
    assert [cloud.peg for cloud in session.view().scenery] == [(20, 70)]
    assert len(session.view().planes) == 4
    assert "head-on" in heard(session)


def test_a_cloud_blocks_a_shot():
    def begin(umpire, sky):
        return replace(sky, scenery=(cloud_at(umpire, Pose(45, 24, 90)),))

    session = fly(staged(flyer("A1", 45, 5), flyer("D1", 45, 20), begin=begin), "0, 0")
    assert session.frame(1).view.attacks == ()
    assert len(condition_of(session, "D1").hits) < 3


def test_planes_that_enter_late_keep_their_corner_secret():
    start = Session.start(Match("wings.balloon-busting"))
    picks = (start.act("defender", f"{way} and {way}") for way in ("left", "right"))
    left, right = (session.act("attacker", "12 9") for session in picks)
    assert left.view("attacker") == right.view("attacker")
    assert left.lines("attacker") == right.lines("attacker")
    assert left.view("defender") != right.view("defender")
    for _ in range(4):
        assert left.deciding == ("attacker",)
        left = saves.from_text(saves.to_text(left)).act("attacker", STRAIGHTS)
        if left.prompt(left.deciding[0]).topic == BAIL_OUT:
            left = left.act("defender", "wait")
    assert (left.state.turn, left.deciding) == (3, ("attacker", "defender"))


def test_a_bad_option_is_named():
    with pytest.raises(BadInput, match="planes: “9” will not do"):
        Match("wings.dawn-patrol", {"planes": 9})
    assert Match("wings.cloudy-patrol", {"Month": "june"}).options.count("month") == 6
