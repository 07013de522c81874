"""A pass over the table, and finding the target."""

from airsim import Odds, Point, Pose, Referee
from airsim.geometry import Segment
from airsim.indochina.aircraft import Aircraft
from airsim.indochina.flight import edge_at
from airsim.indochina.ground import Ground
from rulebook.kit.controls import Control, Number, Switch
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result
from rulebook.pictures.indochina.attacks import pass_map, run_in_map
from rulebook.pictures.indochina.field import FieldMap
from rulebook.show.indochina import sandbox

PASS_CONTROLS: dict[str, Control] = {
    **sandbox.controls("6,4;9,5.5", "jungle", Point(9.5, 5.5), heading=60),
    "spotter": Switch(label="A spotter marks the target"),
    "pins": Number(0, 3, label="Pins on the last pass"),
    "plane": sandbox.any_aircraft(more=True),
}


def run_in(
    referee: Referee, ground: Ground, aim: Pose, path: Segment, found: bool, chances: Odds[bool]
) -> Result:
    """The flight path, and whether the pilot found his target."""
    does = "finds" if found else "fails to find"
    return Result(
        pass_map(referee, ground, aim),
        ruling=f"He comes in from the {edge_at(ground, path.start)}, and {does} the target.",
        allowed=found,
        facts={"found": found},
        odds={"found": chances},
        posed=lambda: run_in_map(referee, ground, aim),
    )


def ask_if_found(plane: Aircraft, pins: int, terrain: str, face: int, found: bool) -> Question:
    """Does that roll find the target?"""
    pinned = "navy-first-pin" if plane.is_navy else "pinned-acquisition"
    return Question.yes_or_no(
        f"{'A navy' if plane.is_navy else 'An air force'} pilot took {'a' if pins else 'no'} pin "
        f"last pass. With no spotter, he rolls {face} for a target in the {terrain}. "
        "Does he find it?",
        answer=found,
        rule=f"indochina.flak.{pinned}" if pins else "indochina.flight.acquisition",
    )


def ask_exit(ground: Ground, aim: Pose, path: Segment) -> Question:
    """Which edge does the path leave by?"""
    edges = ["north", "east", "south", "west"]
    return Question(
        f"You cross this squad on a heading of {aim.heading}°. Which edge do you leave by?",
        FieldMap(ground, "The target, with north at the top.").finish(),
        answer=edge_at(ground, path.end),
        mistakes=dict.fromkeys(edges, "indochina.flight.straight-path"),
    )
