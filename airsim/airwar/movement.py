"""The throttle, and the ordinary move."""

from dataclasses import dataclass

from airsim.airwar.aircraft import Agility
from airsim.airwar.planes import Plane
from airsim.airwar.stalls import at_speed
from airsim.errors import Illegal
from airsim.frozen import replace
from airsim.geometry import Point, Pose
from airsim.referee import Referee, per_edition


@dataclass(frozen=True)
class FlownMove:
    """A plane at the end of its move, and the corners of the path that took it there."""

    plane: Plane
    path: tuple[Point, ...]

    @property
    def distance(self) -> float:
        return sum(map(Point.distance_to, self.path, self.path[1:]))


def throttle_speeds(referee: Referee, plane: Plane) -> range:
    """Every speed that the throttle can give at the start of a turn."""
    if plane.is_stalled:
        return range(plane.speed, plane.speed + 1)
    slowest = max(0, plane.speed - referee.rule("airwar.movement.throttle-loss").count("most"))
    gain = 0 if plane.is_dry else _most_gain(referee, plane)
    fastest = max(plane.speed, min(plane.speed + gain, plane.ratings.max_speed))
    return range(slowest, fastest + 1)


def throttle(referee: Referee, plane: Plane, speed: int) -> Plane:
    """The plane at a new speed. Raises `Illegal` if the throttle cannot give it."""
    if bar := throttle_bar(referee, plane, speed):
        raise bar
    referee.rule("airwar.movement.throttle-timing").says(
        "{plane} holds speed {new}."
        if speed == plane.speed
        else "{plane} goes from speed {old} to {new}.",
        plane=plane,
        old=plane.speed,
        new=speed,
    )
    return at_speed(referee, plane, speed)


def knots(referee: Referee, speed: int) -> int:
    """The real speed, in knots, that a speed in the game stands for."""
    rule = referee.rule("airwar.movement.scale")
    real = speed * rule.count("knots")
    rule.says("{real:knot} is {speed:inch} in each phase.", real=real, speed=speed)
    return real


@per_edition
def pivot_limit(referee: Referee, agility: Agility) -> float:
    """The degrees that each pivot may turn through, for a grade of Manoeuvre."""
    return referee.rule("airwar.movement.turn-limits").look_up("table", agility).number("pivot")


def pivot_in_words(degrees: float) -> str:
    return f"{abs(degrees):g}° {'right' if degrees > 0 else 'left'}" if degrees else "no turn"


def half_moves(start: Pose, speed: int, first: float, second: float) -> tuple[Pose, Pose]:
    """Where a plane is after each half of its move, with that half's pivot made."""
    middle = start.moved(speed / 2, turn=first)
    return middle, middle.moved(speed / 2, turn=second)


def fly_legs(referee: Referee, plane: Plane, first: float, second: float) -> FlownMove:
    """Two half-moves, with pivots that are known to be allowed. Right is positive."""
    middle, end = half_moves(plane.pose, plane.speed, first, second)
    referee.rule("airwar.movement.normal-move").says(
        "{plane} flies {leg:inch} and {first}, then {leg:inch} and {second}.",
        plane=plane,
        leg=plane.speed / 2,
        first=_Pivot(first),
        second=_Pivot(second),
    )
    return FlownMove(replace(plane, pose=end), (plane.pose.point, middle.point, end.point))


def normal_move(referee: Referee, plane: Plane, first: float = 0, second: float = 0) -> FlownMove:
    """Half a move, a pivot, half a move and a pivot, in degrees with right positive.

    Gives the move: its `plane`, `path` and `distance`. Raises `Illegal` if a pivot is too sharp.
    """
    if plane.is_stalled:
        raise referee.rule("airwar.hazards.stall-restrictions").forbids(
            "{plane} is stalled, and can only drift.", plane=plane
        )
    limit = pivot_limit(referee, plane.ratings.agility)
    if not (abs(first) <= limit and abs(second) <= limit):
        raise referee.rule("airwar.movement.turn-limits").forbids(
            "With {agility} Manoeuvre, {plane} pivots {limit:degree} at most.",
            agility=plane.ratings.agility,
            plane=plane,
            limit=limit,
        )
    return fly_legs(referee, plane, first, second)


@dataclass(frozen=True)
class _Pivot:
    degrees: float

    def __str__(self) -> str:
        return f"pivots {pivot_in_words(self.degrees)}" if self.degrees else "holds its course"


def _most_gain(referee: Referee, plane: Plane) -> int:
    rule = referee.rule("airwar.movement.throttle-gain")
    return rule.look_up("table", plane.ratings.power).count("gain")


def throttle_bar(referee: Referee, plane: Plane, speed: int) -> Illegal | None:
    """Why the throttle cannot give this speed, if it cannot."""
    if speed in (allowed := throttle_speeds(referee, plane)):
        return None
    if plane.is_stalled:
        rule, fault = "hazards.stall-restrictions", "{plane} is stalled, and cannot change speed."
    elif speed < plane.speed:
        rule, fault = "movement.throttle-loss", "{plane} can slow only to {low} in one turn."
    elif plane.is_dry:
        rule, fault = "damage.extra-fuel-expired", "{plane} has no fuel to speed up with."
    elif speed > plane.ratings.max_speed:
        rule, fault = "movement.throttle-cap", "The engine cannot take {plane} above Max, {top}."
    else:
        rule, fault = "movement.throttle-gain", "{plane} has the power to reach only {high}."
    return referee.rule(f"airwar.{rule}").forbids(
        fault, plane=plane, low=allowed[0], high=allowed[-1], top=plane.ratings.max_speed
    )
