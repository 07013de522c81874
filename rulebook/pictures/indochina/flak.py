"""Who may fire flak, at what spot, and from where."""

from itertools import groupby
from operator import attrgetter

from airsim import Pose, Referee, words
from airsim.geometry import Arc, Segment
from airsim.indochina import flak
from airsim.indochina.flak import FlakShot
from airsim.indochina.flight import AttackRun, reach
from airsim.indochina.ground import Ground
from rulebook.kit.drawing import INK, RED, box, tint
from rulebook.pictures import gunfire
from rulebook.pictures.indochina.field import FieldMap

_ARC_DRAWN, _BASES_A_SECOND = 2.2, 6


def draw_shots(referee: Referee, table: FieldMap, run: AttackRun, shots: list[FlakShot]) -> None:
    for squad in table.table.standing:
        if (arc := flak.arc_of(referee, squad.arm)) < 180:
            table.arc(Arc(squad.pose, 2 * arc, _ARC_DRAWN), RED)
    for shot in shots:
        spot = run.aim.offset(shot.ahead)
        line = Segment(table.table.squad(shot.squad).pose.point, spot)
        table.pieces.line(line, RED, 2)
        table.keep_clear(line)
        table.pieces.disc(spot, 0.18, RED, sides=8)


def play_shot(table: FieldMap, aim: Pose, squad: str, start: float, ahead: float) -> None:
    """The aircraft flies from `start` to a squad's firing point, and the squad fires."""
    _fly_on(table, aim, start, ahead)
    with table.step(f"{squad} fires", seconds=0.7):
        gunfire.tracer(table, table.table.squad(squad).pose.point, aim.offset(ahead))
        gunfire.burst(table, aim.offset(ahead, 0.4), 0.5)


def _fly_on(table: FieldMap, aim: Pose, start: float, end: float) -> None:
    with table.step("", seconds=0.1 + abs(end - start) / _BASES_A_SECOND):
        table.fly(aim, start, end)


def flak_map(referee: Referee, ground: Ground, run: AttackRun) -> FieldMap:
    """A line from each squad to its firing point, and each firing as the aircraft gets there."""
    shots = flak.flak_shots(referee.aside(), ground, run)
    table = FieldMap(ground, f"A flight path, with {words.amount(len(shots), 'shot')} at it.")
    draw_shots(referee, table, run, shots)
    start, end = reach(ground, run.aim)
    table.flight(referee, run.aim, end := max(end - 1, *(shot.ahead for shot in shots), end / 2))
    for shot in shots:
        play_shot(table, run.aim, shot.squad, start, shot.ahead)
        start = shot.ahead
    _fly_on(table, run.aim, start, end)
    notes = {squad.name: "no shot" for squad in ground.standing}
    return table.finish(notes | {shot.squad: f"{shot.dice}D6" for shot in shots})


def places_map(referee: Referee, ground: Ground, run: AttackRun, dice: dict[Pose, int]) -> FieldMap:
    rows = groupby(sorted(dice, key=lambda pose: (-pose.y, pose.x)), attrgetter("y"))
    told = "; ".join(" ".join(str(dice[pose]) for pose in row) for _, row in rows)
    table = FieldMap(ground, f"The flak dice from each square, in rows from the top left: {told}.")
    for pose, count in dice.items():
        square = box(pose.x - 0.5, pose.y - 0.5, pose.x + 0.5, pose.y + 0.5)
        table.ground.area(square, tint(RED, min(0.6, 0.1 * count)) if count else tint(INK, 0.4))
        if count:
            table.label(pose.point, str(count), size=0.9)
    table.flight(referee, run.aim)
    return table
