"""Scenario 9, Train Busting."""

from dataclasses import replace

from airsim.referee import Referee
from airsim.wings.debrief import AWAY, DOWN, HOME, Debrief, Event, Exit, Scoring
from airsim.wings.forces import PLANES, SCOUT_TYPES, Forces, scout_forces
from airsim.wings.formation import Flyer
from airsim.wings.options import Choices, Option
from airsim.wings.pieces import Layout
from airsim.wings.scenario import Kit, Scenario
from airsim.wings.setup import SetUp, at_edges
from airsim.wings.table import Edge, Side, long_table
from airsim.wings.train import Load, busting_score, place_train
from airsim.wings.victory import Ending, Score

_ROLLED = "roll"
_AFTERWARDS = Exit("done", "Left once it was busted", Ending.OTHER_EDGE, ("is_mission_done",))

DAMAGE = Event("damage", "Damage to the train", most=200, steps=(1, 2, 5, 10))
HALTED = Event("halted", "Train halted")
EXPLODED = Event("exploded", "Train blown up")


def _lay_out(referee: Referee, choices: Choices, forces: Forces) -> SetUp:
    table, bound = long_table(referee), Edge(choices.word("bound"))
    agreed = None if choices["load"] == _ROLLED else Load(choices.word("load"))
    train = place_train(referee, table, agreed, bound)
    return replace(
        at_edges(referee, choices, forces, Layout(table, (train.piece,))),
        summary=f"A {train.load} train, bound {bound}.",
        facts=(("load", train.load),),
    )


def _exits(flyer: Flyer) -> tuple[Exit, ...]:
    return (DOWN, HOME, AWAY, _AFTERWARDS) if flyer.side is Side.ATTACKER else (DOWN, HOME, AWAY)


def _tally(referee: Referee, debrief: Debrief) -> Score:
    halted, exploded = (debrief.count(event) > 0 for event in (HALTED, EXPLODED))
    damage = debrief.count(DAMAGE)
    return busting_score(referee, damage, debrief.fates, halted=halted, exploded=exploded)


SCENARIO = Scenario(
    "train-busting",
    "9",
    "Train Busting",
    pitch="A moving target on a moving table.",
    options=(
        PLANES,
        Option("load", "The train", (_ROLLED, *Load)),
        Option("bound", "It is bound", (Edge.EAST, Edge.WEST), more=True),
        *SCOUT_TYPES,
    ),
    kit=(Kit.TRAIN,),
    in_play=(
        "movement",
        "scrolling",
        "troop-fire",
        "no-jams",
        "aim-point",
        "halt",
        "troops-silenced",
        "ammunition",
    ),
    forces=scout_forces,
    lay_out=_lay_out,
    scoring=Scoring(_tally, (DAMAGE, HALTED, EXPLODED), _exits),
)
