"""Scenario 2, Bombing Raid."""

from collections.abc import Iterable
from dataclasses import replace

from airsim.referee import Referee
from airsim.wings.bombs import Rack, full_rack
from airsim.wings.debrief import Debrief, Event, Scoring
from airsim.wings.forces import Forces
from airsim.wings.formation import Role
from airsim.wings.mission import score_plane
from airsim.wings.options import Choices
from airsim.wings.scenario import Scenario
from airsim.wings.scenarios._raids import over_target, score_bombs
from airsim.wings.scenarios._two_seater import KIT, ON_TASK, close, escorted, force_options
from airsim.wings.victory import Fate, Score, Scoresheet

_FORCES, _VP = "wings.bombing-raid.forces", "wings.bombing-raid.vp"


def bomb_load(referee: Referee) -> Rack:
    return full_rack(referee, "wings.bombing-raid.runs")


def raid_score(referee: Referee, bombs: int, fates: Iterable[Fate] = ()) -> Score:
    sheet = Scoresheet(referee)
    score_bombs(sheet, _VP, bombs)
    for fate in fates:
        score_plane(sheet, fate)
    return sheet.close()


def _forces(referee: Referee, choices: Choices) -> Forces:
    attacker, defender = escorted(referee, choices, _FORCES, Role.BOMBER)
    return replace(attacker, roles=attacker.roles * (1 + choices.count("two_seaters"))), defender


def _bombs_carried(referee: Referee, debrief: Debrief) -> int:
    return bomb_load(referee).runs * len(debrief.with_role(Role.BOMBER))


BOMB = Event("bomb", "Bomb on the target", _bombs_carried)


def _tally(referee: Referee, debrief: Debrief) -> Score:
    sheet, bombs = Scoresheet(referee), debrief.count(BOMB)
    score_bombs(sheet, _VP, bombs)
    return close(sheet, debrief, is_job_done=bombs > 0)


SCENARIO = Scenario(
    "bombing-raid",
    "2",
    "Bombing Raid",
    pitch="Get a two-seater over the target, straight and level.",
    options=force_options(_FORCES, with_two_seaters=True),
    kit=KIT,
    in_play=("runs",),
    borrows=("wings.common.overfly-straight", *ON_TASK),
    forces=_forces,
    lay_out=over_target,
    scoring=Scoring(_tally, (BOMB,)),
)
