"""Strafing: a strip along the flight path, and the shadow that cover casts down it."""

from airsim.geometry import Pose, Shape
from airsim.indochina.crossfire import Shelter, Volley, in_cover, sheltering
from airsim.indochina.flight import AttackRun, pins_felt, seen_from
from airsim.indochina.ground import TREES, Feature, Ground, Squad, Terrain
from airsim.referee import Referee

UPRIGHT = (*TREES, Terrain.HILL, Terrain.WALL, Terrain.BUILDING)


def strip(referee: Referee, aim: Pose) -> Shape:
    rule = referee.rule("indochina.strafing.zone")
    length = 2 * rule.length("reach") + (not rule.is_on("from_centre"))
    return Shape.rectangle(aim, length, rule.length("width"))


def shadow_from(referee: Referee, ground: Ground, aim: Pose) -> float | None:
    """How far ahead of the target point the cover shadow starts, if there is one."""
    zone = strip(referee, aim)

    def casts(feature: Feature) -> bool:
        return feature.terrain in UPRIGHT and bool(sheltering(referee, [feature], Shelter.LEVEL))

    spots = [
        squad.pose.point
        for squad in ground.standing
        if zone.overlaps(squad.base) and any(map(casts, ground.features_at(squad.pose.point)))
    ]
    if referee.rule("indochina.strafing.cover-shadow").is_on("empty_cover"):
        parts = (_within(zone, feature.shape) for feature in filter(casts, ground.features))
        spots += [corner for part in parts if part for corner in part.corners]
    return min((seen_from(aim, spot).y for spot in spots), default=None)


def strafing_dice(referee: Referee, run: AttackRun) -> Volley:
    """The volley from the aircraft's guns on this run, before any cover."""
    volley = Volley(run.plane.guns)
    referee.rule("indochina.strafing.dice").says(
        "The {plane} strafes with {dice:die}.", plane=run.plane, dice=volley.dice
    )
    if pins := pins_felt(referee, run.plane, run.pins):
        rule = referee.rule("indochina.strafing.pins")
        volley = volley.less(lost := pins * rule.count("each"))
        rule.says("Pins take off {lost:die}.", lost=lost)
    if run.attack.uses_rockets:
        rule = referee.rule("indochina.rockets.combined-strafing-penalty")
        volley = volley.less(rule.count("dice"))
        rule.says("Holding steady for the rockets takes off {lost:die}.", lost=rule.count("dice"))
    return volley


def strafing_volley(
    referee: Referee, ground: Ground, run: AttackRun, squad: Squad
) -> Volley | None:
    """The guns' dice against a squad, or None if it is clear of the strip."""
    if not strip(referee, run.aim).overlaps(squad.base):
        return None
    referee.rule("indochina.strafing.partial-base").says("{squad} is in the strip.", squad=squad)
    full, features = strafing_dice(referee, run), ground.features_at(squad.pose.point)
    if has_cover := bool(sheltering(referee, features, Shelter.LEVEL)):
        referee.rule("indochina.strafing.modifiers").says("Its cover counts as against rifles.")
    volley = in_cover(referee, full, features, Shelter.LEVEL)
    shadow = referee.rule("indochina.strafing.cover-shadow")
    start = shadow_from(referee, ground, run.aim)
    is_shadowed = start is not None and seen_from(run.aim, squad.pose.point).y > start
    if is_shadowed and (shadow.is_on("adds") or not has_cover):
        lost = referee.rule("indochina.crossfire.cover").count("dice")
        shadow.says("Upright cover earlier in the strip takes off {lost:die}.", lost=lost)
        return volley.less(lost)
    return volley


def _within(zone: Shape, shape: Shape) -> Shape | None:
    part: Shape | None = shape if zone.overlaps(shape) else None
    for edge in zone.edges:
        part = part and part.left_of(edge)
    return part
