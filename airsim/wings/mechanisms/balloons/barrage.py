"""A line of balloons, and the cables that hang between them."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from airsim.geometry import TOUCHING, Point, Pose, Segment
from airsim.referee import Referee
from airsim.wings.basics.flying import arrow_path, moved
from airsim.wings.basics.manoeuvres import Manoeuvre
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.table import Edge, Table


@dataclass(frozen=True)
class Cable:
    """It hangs from `altitude` to the ground: at every height, if altitude is not in play."""

    line: Segment
    altitude: int | None


def cables(referee: Referee, table: Table, balloons: Sequence[Piece]) -> tuple[Cable, ...]:
    """The cables between these balloons, and from the end of a line to a near table edge."""
    spacing = referee.rule("wings.balloons.barrage").length("spacing") + TOUCHING
    pairs = [
        (one, other)
        for one, other in itertools.combinations(balloons, 2)
        if one.peg.distance_to(other.peg) <= spacing
    ]
    hung = [Cable(Segment(one.peg, other.peg), _lower(one, other)) for one, other in pairs]
    for inner, end in (*pairs, *(pair[::-1] for pair in pairs)):
        is_end = sum(end in pair for pair in pairs) == 1
        onward = Pose(*end.peg, inner.peg.bearing_to(end.peg)).offset(spacing)
        if is_end and (at_edge := _leaves_at(table, end.peg, onward)):
            hung.append(Cable(Segment(end.peg, at_edge), end.altitude))
    return tuple(hung)


def is_snagged(referee: Referee, hung: Sequence[Cable], plane: Piece, card: Manoeuvre) -> bool:
    """Is a plane destroyed in flying this card from where it stands?"""
    rule = referee.rule("wings.balloons.barrage")
    after = plane.at(moved(plane.pose, card))
    path = (plane.peg, *arrow_path(plane, card))
    met = [
        cable
        for cable in hung
        if after.base.is_crossed_by(cable.line)
        or any(map(cable.line.crosses, map(Segment, path, path[1:])))
    ]
    if not met:
        rule.says("{plane} touches no cable.", plane=plane)
    elif all(_is_above(plane, cable) for cable in met):
        rule.says("At altitude {n}, {plane} passes over the cables.", n=plane.altitude, plane=plane)
    else:
        rule.says("{plane} flies into the cables, and is destroyed.", plane=plane)
        return True
    return False


def _lower(*balloons: Piece) -> int | None:
    return min((each.altitude for each in balloons if each.altitude is not None), default=None)


def _is_above(plane: Piece, cable: Cable) -> bool:
    if plane.altitude is None or cable.altitude is None:
        return False
    return plane.altitude > cable.altitude


def _leaves_at(table: Table, start: Point, end: Point) -> Point | None:
    depths = ((table.distance_from(edge, start), table.distance_from(edge, end)) for edge in Edge)
    shares = [inside / (inside - beyond) for inside, beyond in depths if beyond < 0 <= inside]
    return start.toward(end, min(shares)) if shares else None
