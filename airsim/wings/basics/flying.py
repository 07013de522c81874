"""Flying a card: where the plane ends up, and what it passes over."""

import itertools
import math
from collections.abc import Iterable

from airsim.geometry import Point, Pose, Segment, Shape
from airsim.referee import Referee
from airsim.wings.basics.manoeuvres import Card, Manoeuvre, manoeuvre
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.table import Edge, Table

_CURVE_STEPS = 12
# How far along each end's heading a curve's handles lie, as a share of its chord.
_HANDLE = 0.38


def moved(pose: Pose, card: Manoeuvre) -> Pose:
    """The pose after a card, with no ruling: for ghosts and bots."""
    return pose.moved(card.shift.ahead, card.shift.right, card.shift.turn)


def ghosts(pose: Pose, cards: Iterable[Manoeuvre]) -> tuple[Pose, ...]:
    """The pose after each card of a plan."""
    return tuple(itertools.accumulate(cards, moved, initial=pose))[1:]


def fly(referee: Referee, plane: Piece, card: Manoeuvre) -> Piece:
    """The plane where a manoeuvre card leaves it."""
    flown = plane.at(moved(plane.pose, card))
    referee.rule("wings.basics.flying").says(
        "{plane} flies the {card} card, and heads {heading:degree}.",
        plane=plane.name,
        card=card.card,
        heading=flown.pose.heading,
    )
    return flown


def arrow_path(plane: Piece, card: Manoeuvre) -> tuple[Point, ...]:
    """The arrow as it lies on the table, before the plane moves along it."""
    arrow = card.arrow
    start = plane.pose.moved(plane.length / 2)
    end = start.moved(arrow.ahead, arrow.right, arrow.turn)
    if not arrow.right:
        return start.point, end.point
    handle = _HANDLE * start.point.distance_to(end.point)
    controls = (start.point, start.offset(handle), end.offset(-handle), end.point)
    return tuple(_along(controls, step / _CURVE_STEPS) for step in range(_CURVE_STEPS + 1))


def arrow_crosses(plane: Piece, card: Manoeuvre, shape: Shape) -> bool:
    path = arrow_path(plane, card)
    return any(map(shape.is_crossed_by, map(Segment, path, path[1:])))


def travel(referee: Referee, card: Manoeuvre) -> float:
    """How far a card carries the peg, as the crow flies."""
    distance = Point(0, 0).distance_to(Point(card.shift.right, card.shift.ahead))
    referee.rule("wings.basics.arrows").says(
        "The {card} arrow reaches {ahead:cm} ahead.", card=card.card, ahead=card.arrow.ahead
    )
    referee.rule("wings.basics.card").says(
        "With the base's own length, the peg moves {distance:cm}.", distance=distance
    )
    return distance


def turning_circle(referee: Referee, letter: str, card: Card) -> float:
    """The diameter of the circle that the peg would follow, flying this card over and over."""
    rule = referee.rule("wings.basics.turning-circle")
    turn = manoeuvre(referee, letter, card)
    if not turn.shift.turn or card is Card.IMMELMANN:
        raise rule.forbids("The {card} card does not fly a circle.", card=card)
    diameter = travel(referee, turn) / math.sin(math.radians(abs(turn.shift.turn)) / 2)
    rule.says(
        "Manoeuvre deck {letter}'s {card} flies a circle {diameter:cm} across.",
        letter=letter,
        card=card,
        diameter=diameter,
    )
    return diameter


def edge_left_by(referee: Referee, table: Table, plane: Piece) -> Edge | None:
    """The edge by which a plane has left the game, if it has."""
    if edge := table.edge_crossed(plane.peg):
        referee.rule("wings.basics.leaving").says(
            "{plane}'s peg is past the {edge} edge, so it is out of the game.",
            plane=plane.name,
            edge=edge,
        )
    return edge


def _along(controls: tuple[Point, ...], share: float) -> Point:
    while len(controls) > 1:
        controls = tuple(one.toward(other, share) for one, other in itertools.pairwise(controls))
    return controls[0]
