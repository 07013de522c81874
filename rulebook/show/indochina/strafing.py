"""Strafing: the strip, its shadow and its dice."""

from airsim import Point, Referee, words
from airsim.indochina.crossfire import Volley
from airsim.indochina.flight import AttackRun
from airsim.indochina.ground import Ground
from airsim.indochina.weapons import Impact
from rulebook.kit.controls import Control, RuleSwitch
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result
from rulebook.pictures.indochina.attacks import attack_map, run_in_map, strafing_map
from rulebook.show.indochina import sandbox
from rulebook.show.indochina.attacks import attack_result

_SHADOW = "indochina.strafing.cover-shadow"
STRAFING_CONTROLS: dict[str, Control] = {
    **sandbox.controls("4,4;6,4;8,4.5", "wall", Point(4, 4)),
    "pins": sandbox.any_pins(),
    "plane": sandbox.any_aircraft(more=True),
    "empty": RuleSwitch(
        rule=_SHADOW, figure="empty_cover", label="Empty terrain casts a shadow", more=True
    ),
    "adds": RuleSwitch(rule=_SHADOW, figure="adds", label="The shadow adds to cover", more=True),
}


def strafing_run(referee: Referee, before: Ground, run: AttackRun, after: Ground) -> Result:
    """The strip on the map, with the dice against each squad."""
    flown = attack_map(referee, before, run, Impact(run.aim), after)
    return attack_result(referee, before, run, after, flown)


def ask_strafing_dice(referee: Referee, ground: Ground, run: AttackRun, volley: Volley) -> Question:
    """How many dice are rolled at Squad B?"""
    return Question(
        f"The {run.plane} strafes with {run.plane.guns} dice. How many does it roll at Squad B?",
        run_in_map(referee, ground, run.aim),
        answer=volley.dice,
        mistakes={max(0, run.plane.guns - lost): _SHADOW for lost in range(3)},
        revealed=[strafing_map(referee, ground, run)],
    )


def ask_dice_left(run: AttackRun, volley: Volley) -> Question:
    """How many dice do the pins leave?"""
    plane, pins = run.plane, run.pins
    return Question(
        f"The {plane} has {plane.guns} strafing dice, and flies for the "
        f"{'navy' if plane.is_navy else 'air force'}. "
        f"It takes {words.amount(pins, 'pin')} on the way in. How many dice are left?",
        answer=volley.dice,
        mistakes=[
            (plane.guns, "indochina.strafing.pins"),
            *((max(0, plane.guns - n), "indochina.flak.navy-first-pin") for n in (pins, pins - 1)),
        ],
    )
