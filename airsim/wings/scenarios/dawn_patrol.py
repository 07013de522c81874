"""Scenario 1, Dawn Patrol."""

from dataclasses import replace

from airsim.referee import Referee
from airsim.wings.debrief import AWAY, DOWN, HOME, Debrief, Scoring
from airsim.wings.forces import PLANES, SCOUT_TYPES, Forces, scout_forces
from airsim.wings.options import Choices, Option
from airsim.wings.patrol import patrol_score, set_up_patrol
from airsim.wings.pieces import Layout
from airsim.wings.scenario import Scenario
from airsim.wings.setup import SetUp, under_clouds
from airsim.wings.table import Side, square_table
from airsim.wings.victory import Score


def _forces(referee: Referee, choices: Choices) -> Forces:
    attacker, defender = (
        replace(flight, aces=choices.count(f"{flight.side}_aces"))
        for flight in scout_forces(referee, choices)
    )
    return attacker, defender


def _lay_out(referee: Referee, choices: Choices, forces: Forces) -> SetUp:
    sky = under_clouds(referee, choices, Layout(square_table(referee)))
    meeting = set_up_patrol(
        referee, sky, *forces, altitude=choices.is_on("altitude"), floor=choices.is_on("floor")
    )
    return SetUp(forces, meeting.layout, str(meeting), facts=(("spotter", meeting.spotter),))


def _tally(referee: Referee, debrief: Debrief) -> Score:
    return patrol_score(referee, debrief.fates)


SCENARIO = Scenario(
    "dawn-patrol",
    "1",
    "Dawn Patrol",
    pitch="Two flights meet. Who sees whom first?",
    options=(
        PLANES,
        *SCOUT_TYPES,
        *(Option(f"{side}_aces", f"The {side}'s aces", range(5), more=True) for side in Side),
        Option("altitude", "Play with altitude", more=True),
        Option("floor", "Roll for a floor", more=True, needs=("altitude", True)),
    ),
    table=square_table,
    forces=_forces,
    lay_out=_lay_out,
    scoring=Scoring(_tally, exits=lambda _: (DOWN, HOME, AWAY)),
)
