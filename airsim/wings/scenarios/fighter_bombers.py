"""Scenario 2C, Fighter Bombers."""

from collections.abc import Iterable
from dataclasses import replace

from airsim.referee import Referee
from airsim.wings.aircraft import Power, aircraft
from airsim.wings.bombs import bombing_scouts, scout_rack
from airsim.wings.debrief import AWAY, DOWN, HOME, Debrief, Event, Exit, Scoring
from airsim.wings.forces import PLANES, SCOUT_TYPES, Forces, scout_forces
from airsim.wings.formation import Flyer, Role
from airsim.wings.options import Choices
from airsim.wings.scenario import Kit, Scenario
from airsim.wings.scenarios._raids import SCOUT_BOMBING, over_target, score_bombs
from airsim.wings.table import Side
from airsim.wings.victory import Ending, Fate, Score, Scoresheet

_ALLIED_SCOUT, _GERMAN_SCOUT = SCOUT_TYPES
_EMPTY = Exit("empty", "Left with no bombs", Ending.HOME_EDGE)
_LADEN = Exit("laden", "Left with bombs", Ending.HOME_EDGE, ("has_bombs",))


def fighter_bombers_score(referee: Referee, runs: int, fates: Iterable[Fate] = ()) -> Score:
    sheet = Scoresheet(referee)
    score_bombs(sheet, "wings.fighter-bombers.vp", runs, "run")
    for fate in fates:
        who = fate.name or "an attacker"
        if fate.side is Side.DEFENDER or fate.ending is Ending.DESTROYED:
            sheet.plane(fate)
        elif fate.has_bombs:
            sheet.award("wings.victory.fled", Side.DEFENDER, f"{who} leaves with bombs aboard")
        else:
            reason = f"{who} leaves with no bombs"
            sheet.award("wings.fighter-bombers.free-exit", Side.DEFENDER, reason, 0)
    return sheet.close()


def _forces(referee: Referee, choices: Choices) -> Forces:
    attacker, defender = scout_forces(referee, choices)
    model = aircraft(referee.aside(), attacker.models[0])
    referee.rule("wings.fighter-bombers.eligible").says("The {model} can fly this.", model=model)
    scout_rack(referee, model)
    return replace(attacker, roles=(Role.BOMBER,) * len(attacker.models)), defender


def _runs_carried(referee: Referee, debrief: Debrief) -> int:
    models = (aircraft(referee, flyer.model) for flyer in debrief.with_role(Role.BOMBER))
    return sum(scout_rack(referee, model).runs for model in models)


RUN = Event("run", "Run on the target", _runs_carried)


def _exits(flyer: Flyer) -> tuple[Exit, ...]:
    return (DOWN, _EMPTY, _LADEN) if flyer.side is Side.ATTACKER else (DOWN, HOME, AWAY)


def _tally(referee: Referee, debrief: Debrief) -> Score:
    return fighter_bombers_score(referee, debrief.count(RUN), debrief.fates)


SCENARIO = Scenario(
    "fighter-bombers",
    "2C",
    "Fighter Bombers",
    pitch="Scouts with bombs: press on, or dump them and fight.",
    attackers=(Power.ALLIED,),
    options=(PLANES, replace(_ALLIED_SCOUT, values=bombing_scouts, more=False), _GERMAN_SCOUT),
    kit=(Kit.TARGET,),
    borrows=SCOUT_BOMBING,
    forces=_forces,
    lay_out=over_target,
    scoring=Scoring(_tally, (RUN,), _exits),
)
