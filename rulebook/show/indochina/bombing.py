"""Bombs: where they fall, and what their blast does."""

from airsim import Referee, odds
from airsim.indochina.aircraft import BOMBS, AttackStyle, Load
from airsim.indochina.bombing import blast, bomb_error
from airsim.indochina.crossfire import Volley
from airsim.indochina.flight import AttackRun, pins_felt
from airsim.indochina.ground import Ground
from airsim.indochina.patterns import Box
from airsim.indochina.weapons import Impact
from rulebook.kit.controls import Choice, Control
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result
from rulebook.pictures.indochina.attacks import attack_map, scatter_map
from rulebook.pictures.indochina.field import FieldMap
from rulebook.show.indochina import sandbox
from rulebook.show.indochina.attacks import attack_result

BOMBING_CONTROLS: dict[str, Control] = {
    **sandbox.controls("6,4;8,4.5", "bunker"),
    "attack": Choice(sandbox.HEIGHTS, AttackStyle.BOMB_HIGH, label="Height"),
    "bomb": Choice({bomb: bomb.name.capitalize() for bomb in BOMBS}, Load.HEAVY),
    "pins": sandbox.any_pins(),
    "plane": sandbox.any_aircraft(more=True),
}


def bomb_run(
    referee: Referee, before: Ground, run: AttackRun, impact: Impact, after: Ground
) -> Result:
    """The blast on the map, and the chance of each place that the bomb might have fallen."""
    felt = pins_felt(referee.aside(), run.plane, run.pins)
    views = (
        attack_map(referee, before, run, impact, after),
        scatter_map("Where it falls", odds(referee, bomb_error, run.attack, felt)),
        sandbox.caveat(referee, run.plane, run.attack, run.bomb),
    )
    return attack_result(referee, before, run, after, *views)


def ask_if_on_target(attack: AttackStyle, pins: int, face: int, error: Box) -> Question:
    """Is the bomb on target with that roll?"""
    unpinned = "dive-bonus" if attack is AttackStyle.BOMB_DIVE else "high-error"
    return Question.yes_or_no(
        f"An air force pilot with {'one pin' if pins else 'no pins'} is {attack}, "
        f"and rolls {face}. Is the bomb on target?",
        answer=error == Box(),
        rule=f"indochina.bombing.{'pin-penalty' if pins else unpinned}",
    )


def ask_blast_dice(referee: Referee, ground: Ground, bomb: Load, volley: Volley) -> Question:
    """How many of a bomb's dice are rolled at this squad?"""
    full = blast(referee, bomb).count("dice")
    missed = "bombing.flechette-cover" if bomb is Load.FLECHETTE else "crossfire.terrain"
    return Question(
        f"A {bomb.name.lower()} bomb of {full} dice lands on this squad. How many are rolled?",
        FieldMap(ground, "The target.").finish(),
        answer=volley.dice,
        mistakes={max(0, full - lost): f"indochina.{missed}" for lost in range(3)},
    )
