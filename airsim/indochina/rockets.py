"""Rockets: a score for each, the box that it gives, and the dice of the fullest box."""

from airsim.chance import Pool
from airsim.geometry import Pose
from airsim.indochina.crossfire import D6, Shelter, Volley, in_cover
from airsim.indochina.ground import Ground, Squad
from airsim.indochina.patterns import Box, Until, lies_in
from airsim.referee import Referee, per_edition

SCATTER = "indochina.rockets.scatter"
_TRACER = "indochina.rockets.tracer-correction"


def salvo_sizes(referee: Referee, carried: int) -> range:
    rule = referee.rule("indochina.rockets.salvo-size")
    return range(rule.count("step"), min(carried, rule.count("most")) + 1, rule.count("step"))


@per_edition
def grid(referee: Referee) -> tuple[tuple[int, Box], ...]:
    """Each score with its box."""
    rule = referee.rule(SCATTER)
    names = (row.name for row in rule.table("table").rows)
    return tuple((int(name), Box.from_row(rule.look_up("table", name))) for name in names)


def rocket_score(referee: Referee, pins: int = 0, strafing: bool = False) -> int:
    """One rocket's final score. `pins` are those that the pilot feels."""
    tracer, one = referee.rule(_TRACER), referee.rule("indochina.rockets.one-pin")
    two = referee.rule("indochina.rockets.two-pins")
    spoilt = [one.count("low"), one.count("high")] * (pins >= 1) + [two.count("also")] * (pins >= 2)

    def tested(faces: tuple[int, ...]) -> int:
        is_corrected = strafing and not tracer.is_on("rethrow_first")
        return _corrected(referee, sum(faces)) if is_corrected else sum(faces)

    def read(faces: tuple[int, ...]) -> int:
        referee.rule(SCATTER).says("The rocket's dice show {faces}.", faces=faces)
        if strafing and (score := _corrected(referee, sum(faces))) != sum(faces):
            tracer.says("The tracer turns {thrown} into {score}.", thrown=sum(faces), score=score)
            return score
        return sum(faces)

    faces = referee.settle(Pool((D6, D6), "a rocket", int))
    score = read(faces)
    if tested(faces) not in spoilt:
        return score
    (two if pins >= 2 else one).says(
        "With {pins:pin}, {score} is thrown again.", pins=pins, score=tested(faces)
    )
    again = Pool((D6, D6), "a rocket, thrown again", int)
    if one.is_on("until_clear"):
        return read(referee.settle(Until(again, lambda faces: tested(faces) not in spoilt)))
    return read(referee.settle(again))


def rocket_box(referee: Referee, pins: int, strafing: bool) -> Box:
    score = referee.call(rocket_score, pins, strafing)
    box = dict(grid(referee))[score]
    referee.rule(SCATTER).says("A score of {score} falls {box!s}.", score=score, box=box)
    return box


def salvo(
    referee: Referee, rockets: int, pins: int, strafing: bool, watched: tuple[Box, ...]
) -> tuple[Box, ...]:
    """The box of each rocket that falls in a `watched` one. Watching few keeps the odds quick."""
    if not rockets:
        return ()
    earlier = referee.call(salvo, rockets - 1, pins, strafing, watched)
    return tuple(sorted(earlier + referee.call(_one_watched, pins, strafing, watched)))


def boxes_under(referee: Referee, aim: Pose, squad: Squad | None = None) -> tuple[Box, ...]:
    """The boxes of the grid that a squad lies in or, with no squad, all of them."""
    boxes = dict.fromkeys(box for _, box in grid(referee))
    return tuple(box for box in boxes if squad is None or lies_in(squad.pose, box, aim))


def box_dice(referee: Referee, rockets: int) -> int:
    rule = referee.rule("indochina.rockets.fire-dice")
    dice = rule.count("first") + (rockets - 1) * rule.count("further")
    rule.says("A box with {rockets:rocket} attacks with {dice:die}.", rockets=rockets, dice=dice)
    return dice


def rocket_volley(
    referee: Referee, ground: Ground, aim: Pose, fallen: tuple[Box, ...], squad: Squad
) -> Volley | None:
    """The dice against a squad from rockets `fallen` in these boxes: None, if all missed."""
    counts = [fallen.count(box) for box in dict.fromkeys(fallen) if lies_in(squad.pose, box, aim)]
    if not counts:
        return None
    referee.rule("indochina.rockets.partial-base").says("A rocket falls on {squad}.", squad=squad)
    if len(counts) > 1:
        referee.rule("indochina.rockets.straddling").says("Only the fullest of its boxes counts.")
    volley = Volley(box_dice(referee, max(counts)))
    if features := ground.features_at(squad.pose.point):
        referee.rule("indochina.rockets.modifiers").says("Rockets are overhead fire.")
    return in_cover(referee, volley, features, Shelter.OVERHEAD)


def _one_watched(
    referee: Referee, pins: int, strafing: bool, watched: tuple[Box, ...]
) -> tuple[Box, ...]:
    box = referee.call(rocket_box, pins, strafing)
    return (box,) if box in watched else ()


def _corrected(referee: Referee, score: int) -> int:
    rule = referee.rule(_TRACER)
    shift = rule.count("shift")
    return score + max(-shift, min(shift, rule.count("middle") - score))
