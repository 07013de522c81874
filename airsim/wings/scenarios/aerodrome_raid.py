"""Scenario 7, Aerodrome Raid."""

from dataclasses import replace

from airsim.referee import Referee
from airsim.wings.aerodrome import aerodrome_score, guns_round
from airsim.wings.aircraft import Power, aircraft
from airsim.wings.bombs import scout_rack
from airsim.wings.debrief import AWAY, DOWN, HOME, Debrief, Event, Exit, Scoring
from airsim.wings.forces import PLANES, SCOUT_TYPES, Forces, scout_forces
from airsim.wings.formation import Flyer, Role
from airsim.wings.ground import aa_machine_gun
from airsim.wings.options import Choices, Option, up_to
from airsim.wings.pieces import Layout, objective
from airsim.wings.scenario import Kit, Scenario
from airsim.wings.scenarios._raids import SCOUT_BOMBING, fates_given
from airsim.wings.setup import SetUp, at_edges
from airsim.wings.table import Side, long_table
from airsim.wings.victory import Ending, Score

AERODROME = "Aerodrome"
# The aerodrome has no limit, and no game comes near this one.
DAMAGE = Event("damage", "Damage to the aerodrome", 500, (1, 2, 3, 4, 5))
_DONE = Exit("done", "Left after damage", Ending.HOME_EDGE, ("is_mission_done",))
_EARLY = Exit("early", "Left before any", Ending.HOME_EDGE)


def _forces(referee: Referee, choices: Choices) -> Forces:
    attacker, defender = scout_forces(referee, choices)
    rack = scout_rack(referee, aircraft(referee.aside(), attacker.models[0]))
    laden = min(choices.count("bombers"), len(attacker.models)) if rack.is_laden else 0
    referee.rule("wings.aerodrome-raid.optional-bombs").says(
        "Bombs go on {laden} of the attacker's {planes:scout}.",
        laden=laden,
        planes=len(attacker.models),
    )
    return replace(attacker, roles=(Role.BOMBER,) * laden), defender


def _lay_out(referee: Referee, choices: Choices, forces: Forces) -> SetUp:
    table = long_table(referee)
    field = objective(referee, table, AERODROME)
    forward = aa_machine_gun(referee.aside()).reach if choices.word("guns") == "forward" else 0
    guns = guns_round(referee, table, field.shifted(Side.ATTACKER.home.bearing, forward).peg)
    laid = at_edges(referee, choices, forces, Layout(table, (field, *guns)))
    return replace(laid, notes=("The guns are a suggestion: the defender may site his own.",))


def _exits(flyer: Flyer) -> tuple[Exit, ...]:
    return (DOWN, _DONE, _EARLY) if flyer.side is Side.ATTACKER else (DOWN, HOME, AWAY)


def _tally(referee: Referee, debrief: Debrief) -> Score:
    damage = debrief.count(DAMAGE)
    return aerodrome_score(referee, damage, fates_given(debrief, is_target_hit=damage > 0))


SCENARIO = Scenario(
    "aerodrome-raid",
    "7",
    "Aerodrome Raid",
    pitch="Shoot up their airfield before breakfast.",
    options=(
        PLANES,
        Option(
            "bombers",
            "Scouts with bombs, at most",
            up_to("wings.common.scout-forces", "most"),
            1,
            needs=("attacker", Power.ALLIED),
        ),
        Option("guns", "The guns", {"close": "Beside it", "forward": "Further out"}, more=True),
        *SCOUT_TYPES,
    ),
    kit=(Kit.TARGET, Kit.GROUND_CARDS, Kit.B_DECK),
    in_play=("attack",),
    borrows=(
        *SCOUT_BOMBING,
        "wings.basics.aa-machine-gun",
        "wings.basics.strafing",
        "wings.basics.ground-damage",
    ),
    warning="The rules for ground fire are in another book, so ours are stand-ins.",
    forces=_forces,
    lay_out=_lay_out,
    scoring=Scoring(_tally, (DAMAGE,), _exits),
)
