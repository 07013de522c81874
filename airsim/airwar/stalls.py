"""Flying too slowly: the stall, the drift, and the fight to recover."""

from enum import StrEnum

from airsim.airwar.planes import Fate, Plane, skill_roll
from airsim.frozen import replace
from airsim.referee import Referee

_DIRECTIONS = (
    "ahead",
    "ahead and right",
    "back and right",
    "back",
    "back and left",
    "ahead and left",
)


class Recovery(StrEnum):
    RECOVERS = "recovers"
    STALLED = "still stalled"
    CRASHES = "crashes"


def at_speed(referee: Referee, plane: Plane, speed: int) -> Plane:
    """The plane at a new speed, which may stall it."""
    plane = replace(plane, speed=max(0, speed))
    if plane.is_stalled or plane.speed >= plane.ratings.min_speed:
        return plane
    referee.rule("airwar.hazards.stall-trigger").says(
        "Speed {speed} is under Min, {low}, so {plane} stalls.",
        speed=plane.speed,
        low=plane.ratings.min_speed,
        plane=plane,
    )
    return replace(plane, is_stalled=True)


def lost_if_dry(referee: Referee, plane: Plane) -> Plane:
    if not (plane.is_stalled and plane.is_dry):
        return plane
    referee.rule("airwar.damage.extra-fuel-expired").says(
        "{plane} has no engine to recover with, and is lost.", plane=plane
    )
    return replace(plane, fate=Fate.OUT_OF_FUEL)


def drift(referee: Referee, plane: Plane) -> Plane:
    """Roll for the way that a stalled plane goes, and give the plane in its new place."""
    rule = referee.rule("airwar.hazards.stall-drift")
    step = rule.roll(len(_DIRECTIONS), f"{plane}'s drift") - 1
    distance = rule.length("distance")
    rule.says(
        "{plane} drifts {distance:inch} {way}.",
        plane=plane,
        distance=distance,
        way=_DIRECTIONS[step],
    )
    bearing = plane.pose.heading + step * 360 / len(_DIRECTIONS)
    return plane.at(plane.pose.shifted(bearing, distance))


def roll_recovery(referee: Referee, plane: Plane) -> Recovery:
    rule = referee.rule("airwar.hazards.stall-recovery")
    if skill_roll(referee, rule, plane, rule.count("needs"), "recover"):
        return Recovery.RECOVERS
    rule = referee.rule("airwar.hazards.stall-crash")
    worst = rule.count("crashes")
    face = rule.roll(10, f"{plane} to keep control", lambda face: face <= worst)
    result = Recovery.CRASHES if face <= worst else Recovery.STALLED
    rule.says(
        "The second die is {face}, so {plane} {result}.",
        face=face,
        plane=plane,
        result="crashes" if result is Recovery.CRASHES else "is still stalled",
    )
    return result


def recover_within(referee: Referee, plane: Plane, phases: int) -> Recovery:
    """How a stall stands after so many tries: "recovers", "still stalled" or "crashes"."""
    for _ in range(phases):
        if (result := roll_recovery(referee, plane)) is not Recovery.STALLED:
            return result
    return Recovery.STALLED


def after_recovery(referee: Referee, plane: Plane, result: Recovery) -> Plane:
    """The plane after a result from `recover_within`."""
    if result is Recovery.CRASHES:
        return replace(plane, fate=Fate.CRASHED)
    if result is Recovery.STALLED:
        return plane
    referee.rule("airwar.hazards.recovery-speed").says(
        "{plane} flies on at speed {speed}.", plane=plane, speed=plane.ratings.min_speed
    )
    return replace(plane, is_stalled=False, speed=plane.ratings.min_speed)
