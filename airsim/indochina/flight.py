"""A pass: its straight line over the table, and whether the pilot finds his target."""

import math
from dataclasses import dataclass

from airsim.by_name import read_names
from airsim.geometry import Point, Pose, Segment, tidy
from airsim.indochina.aircraft import Aircraft, AttackStyle, Load
from airsim.indochina.crossfire import D6, Shelter, sheltering
from airsim.indochina.ground import Ground
from airsim.referee import Referee


@dataclass(frozen=True)
class AttackRun:
    """One pass. `aim` is the target point, headed along the flight path.

    `pins` are those that flak has scored so far. `salvo` is how many rockets are fired, `bomb`
    which bomb is dropped, and `tp_box` which of the napalm's marked boxes is laid on the point.
    """

    plane: Aircraft
    attack: AttackStyle
    aim: Pose
    pins: int = 0
    salvo: int = 0
    bomb: Load = Load.MEDIUM
    tp_box: int = 0

    def __post_init__(self) -> None:
        read_names(self)


def seen_from(aim: Pose, point: Point) -> Point:
    """A point as (right, ahead) of the target point, so that the flight path is the y axis."""
    sin, cos = math.sin(math.radians(aim.heading)), math.cos(math.radians(aim.heading))
    x, y = point.x - aim.x, point.y - aim.y
    return Point(tidy(x * cos - y * sin), tidy(x * sin + y * cos))


def reach(ground: Ground, aim: Pose) -> tuple[float, float]:
    """How far ahead of the target point the entry and the exit lie. The entry is negative."""
    step = Pose(0, 0, aim.heading).offset(1)
    axes = ((aim.x, step.x, ground.width), (aim.y, step.y, ground.depth))
    spans = [sorted((-at / rate, (size - at) / rate)) for at, rate, size in axes if rate]
    return tidy(max(span[0] for span in spans)), tidy(min(span[1] for span in spans))


def flight_path(referee: Referee, ground: Ground, aim: Pose) -> Segment:
    """The line from entry to exit. Raises `Illegal` if the target point is off the table."""
    straight = referee.rule("indochina.flight.straight-path")
    if not ground.holds(aim.point):
        raise straight.forbids("The target point must be on the table.")
    start, end = reach(ground, aim)
    path = Segment(aim.offset(start), aim.offset(end))
    referee.rule("indochina.flight.entry-point").says(
        "The aircraft comes on over the {edge} edge.", edge=edge_at(ground, path.start)
    )
    straight.says(
        "It flies straight over the target point, and on to the {edge} edge.",
        edge=edge_at(ground, path.end),
    )
    return path


def edge_at(ground: Ground, point: Point) -> str:
    x, y = point
    gaps = {"west": x, "east": ground.width - x, "south": y, "north": ground.depth - y}
    return min(gaps, key=gaps.__getitem__)


def pins_felt(referee: Referee, plane: Aircraft, pins: int) -> int:
    """The pins of one pass that count against the pilot."""
    if not (plane.is_navy and pins):
        return pins
    rule = referee.rule("indochina.flak.navy-first-pin")
    felt = max(0, pins - rule.count("ignored"))
    rule.says("A navy pilot shrugs off {n:pin}, leaving {felt}.", n=pins - felt, felt=felt)
    return felt


def acquires(
    referee: Referee,
    ground: Ground,
    run: AttackRun,
    last_pins: int = 0,
    *,
    has_spotter: bool = False,
) -> bool:
    """Does the pilot find his target? `last_pins` are those of his last pass."""
    is_open = not sheltering(referee, ground.features_at(run.aim.point), Shelter.LEVEL)
    return finds_target(referee, run.plane, last_pins, is_open=is_open, has_spotter=has_spotter)


def finds_target(
    referee: Referee, plane: Aircraft, last_pins: int, *, is_open: bool, has_spotter: bool
) -> bool:
    """The same roll, for a target that is known to be in the open or in cover."""
    rule = referee.rule("indochina.flight.acquisition")
    needs = rule.count("needs") - rule.count("open") * is_open - rule.count("spotter") * has_spotter
    if pins := pins_felt(referee, plane, last_pins):
        rattled = referee.rule("indochina.flak.pinned-acquisition")
        needs += (penalty := pins * rattled.count("each"))
        rattled.says("The last pass's pins take {penalty} off the roll.", penalty=penalty)
    face = rule.roll(D6, "finding the target", lambda face: face >= needs)
    rule.says(
        "The pilot needs {needs} to find a target {where}, and rolls {face}: {result}.",
        needs=needs,
        where="in the open" if is_open else "in cover",
        face=face,
        result="he has it" if face >= needs else "a dry pass",
    )
    return face >= needs
