"""The patrols as games, and the seams that another scenario uses."""

from dataclasses import dataclass

import pytest
from airsim.wings.game.booklet import scenario_game

from airsim import BadInput, Illegal, Pose, saves
from airsim.frozen import replace
from airsim.game.match import Match
from airsim.game.session import Session
from airsim.wings.basics.manoeuvres import Card, manoeuvre
from airsim.wings.bots.goals import Mission, homeward, toward
from airsim.wings.game.base_rules import BOXED
from airsim.wings.game.moving import Leave
from airsim.wings.game.steps import Step
from airsim.wings.mechanisms.jobs import readiness
from airsim.wings.scenarios import scenario, secret_conference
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
    game = scenario_game(scenario("balloon-busting"))
    left, right = (Session.start(Match(game, {"corners": way})) for way in ("left", "right"))
    assert left.view("attacker") == right.view("attacker")
    assert left.lines("attacker") == right.lines("attacker")
    assert left.view("defender") != right.view("defender")
    for _ in range(4):
        assert left.deciding == ("attacker",)
        left = saves.from_text(saves.to_text(left), game).act("attacker", STRAIGHTS)
    assert (left.state.turn, left.deciding) == (3, ("attacker", "defender"))


def test_a_step_can_only_be_placed_beside_one_that_is_there():
    with pytest.raises(ValueError, match="no Bombing step"):
        BOXED.after(Bombing, Leave())


def test_a_bad_option_is_named():
    with pytest.raises(BadInput, match="planes: “9” will not do"):
        Match("wings.dawn-patrol", {"planes": 9})
    assert Match("wings.cloudy-patrol", {"Month": "june"}).options.count("month") == 6


# The outline of a raid, as docs/games.md gives it.


@dataclass(frozen=True)
class Bombed:
    pass


@dataclass(frozen=True)
class Bombing(Step):
    def run(self, umpire, sky):
        (target,) = sky.scenery
        for plane in sky.flying:
            card = manoeuvre(umpire, plane.model.deck, plane.flown[-1])
            is_laden = plane.role and not plane.part(Bombed)
            if is_laden and readiness.makes_pass(umpire, plane.came_from, card, target):
                sky = sky.with_plane(replace(plane, is_on_task=True).with_part(Bombed()))
        return sky


def raid(umpire, view, plane):
    if not plane.role:
        return Mission(fight=0)
    if plane.part(Bombed):
        return homeward(view.table, plane.side.home)
    (target,) = view.scenery
    approach = toward(target.peg)

    def worth(legs):
        is_over = readiness.is_over(plane.piece.at(legs[-1].pose), target)
        return approach(legs) + 10 * (is_over and legs[-1].card is Card.STRAIGHT)

    return Mission(worth, fight=0)


RAID = scenario_game(
    secret_conference.SCENARIO,
    replace(BOXED, mission=raid, sights=()).after(Leave, Bombing()),
    events=lambda umpire, sky: [(secret_conference.BOMB, sum(len(p.parts) for p in sky.planes))],
    saved=(Bombed,),
)


@pytest.mark.parametrize("seed", range(3))
def test_a_scenario_adds_a_step_a_part_and_a_mission_that_the_bot_flies(seed):
    bots = {"attacker": "bot", "defender": "cadet"}
    session = Session.start(Match(RAID, {"turns": 12}, seed=seed), bots)
    while not session.state.outcome:
        session = session.watch()
    session = saves.from_text(saves.to_text(session), RAID)
    (bomber,) = (plane for plane in session.state.planes if plane.role)
    assert bomber.part(Bombed)
    assert bomber.ending == "leaves by its own edge"
    assert session.view("defender").plane(bomber.name).parts == ()
    assert "wings.secret-conference.bomb-results" in {i.rule for i in session.state.outcome.score}
