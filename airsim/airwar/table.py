"""The table: lining up on it, leaving it, and who has won."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from airsim.airwar.aircraft import Side
from airsim.airwar.movement import FlownMove
from airsim.airwar.planes import Fate, Plane, plane
from airsim.frozen import replace
from airsim.geometry import Point, Pose, Segment
from airsim.referee import Referee

FORCES = "airwar.aeroplanes.forces"


@dataclass(frozen=True)
class Table:
    width: float
    depth: float

    def holds(self, point: Point) -> bool:
        return 0 <= point.x <= self.width and 0 <= point.y <= self.depth

    def home(self, side: Side) -> Segment:
        y = 0 if side is Side.BRITISH else self.depth
        return Segment(Point(0, y), Point(self.width, y))


def usual_table(referee: Referee) -> Table:
    rule = referee.rule(FORCES)
    return Table(rule.length("width"), rule.length("depth"))


def deploy(referee: Referee, side: Side, count: int) -> tuple[Plane, ...]:
    """A flight of `count` planes, abreast in the middle of its own edge."""
    rule = referee.rule(FORCES)
    if not 1 <= count <= rule.count("most"):
        raise rule.forbids("A side flies from 1 to {most:machine}.", most=rule.count("most"))
    edge = usual_table(referee).home(side)
    middle = Pose(*edge.start.toward(edge.end, 0.5), 0 if side is Side.BRITISH else 180)
    rule.says(
        "The {side} flight of {count} lines up on the {edge} edge.",
        side=side,
        count=count,
        edge="south" if side is Side.BRITISH else "north",
    )
    gap = rule.length("spacing")
    return tuple(
        plane(referee, side, middle.moved(right=(n - (count + 1) / 2) * gap), n)
        for n in range(1, count + 1)
    )


def along_the_edge(referee: Referee, flight: Sequence[Plane], inches: float) -> list[Plane]:
    """The flight moved that far east, or as far as the table allows."""
    places = [plane.pose.x for plane in flight]
    inches = max(-min(places), min(usual_table(referee).width - max(places), inches))
    return [plane.at(plane.pose.shifted(90, inches)) for plane in flight]


def after_flight(referee: Referee, table: Table, flight: FlownMove) -> Plane:
    """The plane after its move, which may have taken it over an edge."""
    for leg in map(Segment._make, pairwise(flight.path)):
        if not table.holds(leg.end):
            home = table.home(flight.plane.side)
            is_homeward = leg.crosses(home) and _is_past(leg.end, home)
            return leave_table(referee, flight.plane, is_homeward=is_homeward)
    return flight.plane


def leave_table(referee: Referee, plane: Plane, *, is_homeward: bool) -> Plane:
    """The plane once it has flown off. With a leak, it is lost unless it is homeward bound."""
    rule = referee.rule("airwar.aeroplanes.leaving")
    if plane.fuel is None or is_homeward:
        rule.says("{plane} leaves the table for good.", plane=plane)
        return replace(plane, fate=Fate.LEFT)
    rule.says("{plane} leaves by the wrong edge with a leak, and is lost.", plane=plane)
    return replace(plane, fate=Fate.OUT_OF_FUEL)


def kills(planes: Iterable[Plane], side: Side) -> int:
    """The enemy's losses, however they came about."""
    return sum(plane.is_lost for plane in planes if plane.side is side.enemy)


def _is_past(point: Point, edge: Segment) -> bool:
    return point.y > edge.start.y if edge.start.y else point.y < 0
