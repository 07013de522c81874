"""What any bot must know in order to stay on the table."""

import math
from collections.abc import Iterable

from airsim.airwar import manoeuvres
from airsim.airwar.game.state import Umpire
from airsim.airwar.manoeuvres import Helm
from airsim.airwar.movement import half_moves, pivot_limit
from airsim.airwar.planes import LEFT, RIGHT, Attempt, Card, Plane
from airsim.airwar.table import Table
from airsim.geometry import Point, Pose, tidy

# In inches: a little to spare, in case damage should widen the turn.
SAFE = 1.0


def inside_by(table: Table, point: Point) -> float:
    return min(point.x, point.y, table.width - point.x, table.depth - point.y)


def room(table: Table, pose: Pose, speed: int, limit: float) -> float:
    """How well the tightest circle, on the better side, clears the edges."""
    half = math.radians(limit / 2)
    radius = speed / 4 / math.sin(half)
    centres = (pose.offset(speed / 4, side * radius * math.cos(half)) for side in (LEFT, RIGHT))
    return tidy(max(inside_by(table, centre) for centre in centres) - radius)


def room_now(umpire: Umpire, table: Table, plane: Plane, speed: int) -> float:
    return room(table, plane.pose, speed, pivot_limit(umpire, plane.ratings.agility))


def room_after(table: Table, plane: Plane, limit: float, first: float, second: float) -> float:
    """The room left by two pivots. Leaving the table on the way is worse than any lack of it."""
    middle, end = half_moves(plane.pose, plane.speed, first, second)
    if not (table.holds(middle.point) and table.holds(end.point)):
        return -table.width + inside_by(table, end.point)
    return room(table, end, plane.speed, limit)


def room_with(umpire: Umpire, table: Table, plane: Plane, card: Card, side: int = 0) -> float:
    """The room that a card leaves if its roll goes badly, flown to the better side."""
    limit = pivot_limit(umpire, plane.ratings.agility)

    def left_by(attempt: Attempt, side: int) -> float:
        if card.has_pivots:
            turns = manoeuvres.pivots(umpire, plane, attempt)
            return max(room_after(table, plane, limit, a, b) for a in turns for b in turns)
        helm = Helm(side=side, gain=manoeuvres.dive_gains(umpire)[0])
        after = manoeuvres.fly(umpire.aside(), plane, attempt, helm).plane
        return room(table, after.pose, plane.speed + max(0, after.speed_change), limit)

    sides = (side,) if side else (LEFT, RIGHT) if card.is_slide else (RIGHT,)
    return max(min(left_by(Attempt(card, ok), side) for ok in (True, False)) for side in sides)


def spread(left: float, right: float, steps: int) -> Iterable[int]:
    """Whole angles from one limit to the other."""
    return (int(left + (right - left) * step / steps) for step in range(steps + 1))
