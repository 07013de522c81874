"""Scenario 2A, Secret Conference."""

from dataclasses import replace

from airsim.referee import Referee
from airsim.wings import conference
from airsim.wings.aircraft import Power
from airsim.wings.debrief import AWAY, DOWN, HOME, Debrief, Event, Exit, Scoring
from airsim.wings.forces import Forces
from airsim.wings.formation import Flyer, Role
from airsim.wings.options import Choices, Option, up_to
from airsim.wings.pieces import Layout, objective
from airsim.wings.scenario import Kit, Scenario
from airsim.wings.setup import SetUp, at_edges
from airsim.wings.table import long_table
from airsim.wings.victory import Ending, Score

_FORCES = "wings.secret-conference.forces"
_BURNING = Exit("burning", "Left in smoke or fire", Ending.HOME_EDGE, ("is_burning_or_smoking",))
_LADEN = Exit("laden", "Home with a bomb", Ending.HOME_EDGE, ("has_bombs",))
_EARLY = Exit("early", "Home too soon", Ending.HOME_EDGE, ("is_two_seater_on_table",))


def _forces(referee: Referee, choices: Choices) -> Forces:
    extras = choices.count("two_seaters"), choices.count("scouts")
    return conference.conference_forces(referee, *extras)


def _lay_out(referee: Referee, choices: Choices, forces: Forces) -> SetUp:
    table = long_table(referee)
    ground = Layout(table, (objective(referee, table, "Château"),))
    return at_edges(referee, choices, forces, ground)


def _bombs_carried(referee: Referee, debrief: Debrief) -> int:
    each = referee.rule("wings.secret-conference.runs").count("bombs")
    return each * len(debrief.with_role(Role.BOMBER))


BOMB = Event("bomb", "Bomb on the château", _bombs_carried)


def _exits(flyer: Flyer) -> tuple[Exit, ...]:
    if flyer.side is conference.BRITISH:
        return DOWN, HOME, AWAY
    if flyer.role is Role.BOMBER:
        return DOWN, AWAY, _BURNING, replace(HOME, label="Home, no bombs"), _LADEN
    return DOWN, AWAY, _BURNING, replace(HOME, label="Home, no UFAG left"), _EARLY


def _tally(referee: Referee, debrief: Debrief) -> Score:
    bombs = conference.roll_bombs(referee, debrief.count(BOMB))
    for bomb in bombs:
        referee.rule("wings.secret-conference.bomb-results").says("{story}", story=bomb.story)
    return conference.conference_score(referee, bombs, debrief.fates)


def _boast(referee: Referee, score: Score) -> str:
    conference.may_boast(referee, score)
    return referee.why[-1].text


SCENARIO = Scenario(
    "secret-conference",
    "2A",
    "Secret Conference",
    pitch="Bomb the generals' lunch.",
    attackers=(Power.GERMAN,),
    options=(
        Option("scouts", "Extra German scouts", up_to(_FORCES, "extra"), scored=True),
        Option("two_seaters", "Extra two-seaters", (0, 1), scored=True),
    ),
    kit=(Kit.TWO_SEATER, Kit.TARGET, Kit.B_DECK),
    in_play=("runs",),
    borrows=(
        "wings.common.overfly-straight",
        "wings.common.observer-fit",
        "wings.common.no-guns-on-task",
        "wings.common.no-fire-or-smoke",
    ),
    forces=_forces,
    lay_out=_lay_out,
    scoring=Scoring(_tally, (BOMB,), _exits, _boast),
)
