"""Where a plane can get to, and each manoeuvre flown well and badly."""

from collections.abc import Sequence

from airsim import Point, Pose, Referee
from airsim.airwar import manoeuvres, movement
from airsim.airwar.manoeuvres import Helm
from airsim.airwar.movement import FlownMove
from airsim.airwar.planes import LEFT, RIGHT, Attempt, Card, Plane
from airsim.frozen import replace
from rulebook.kit.drawing import AMBER, GREEN, INK, RED, circle, tint
from rulebook.pictures.airwar import sky
from rulebook.pictures.table import TableMap

_CURVE_STEPS = 16
_SIDE_BY_SIDE = Point(28, 16)


def curve(plane: Plane, left: float, right: float) -> list[Point]:
    """Where two half-moves can end. Only the first pivot has any say in that."""
    turns = (left + (right - left) * step / _CURVE_STEPS for step in range(_CURVE_STEPS + 1))
    return [movement.half_moves(plane.pose, plane.speed, turn, 0)[1].point for turn in turns]


def draw_curve(referee: Referee, picture: TableMap, plane: Plane) -> list[Point]:
    """Shade where its move can end, and give those ends."""
    ends = curve(plane, *manoeuvres.pivots(referee, plane, plane.attempt))
    picture.ground.area(
        [plane.pose.offset(plane.speed / 2), *ends], tint(sky.colour_of(plane), 0.1)
    )
    picture.ground.line(ends, sky.colour_of(plane), 2, dashed=True)
    return ends


def move_map(referee: Referee, plane: Plane, helm: Helm, *, allowed: bool) -> TableMap:
    """Two half-moves, over the curve of all their possible ends. A refused move is in red.

    The plane, at the end of the move, can be dragged and turned.
    """
    depth = max(14, plane.speed + 3)
    picture = sky.patch(plane.pose.x * 2, depth, "Two half-moves and two pivots.")
    draw_curve(referee, picture, plane)
    flight = movement.fly_legs(referee.aside(), plane, helm.first, helm.second)
    picture.mention(plane.pose, "the start")
    picture.mention(flight.plane.pose, "the end")
    name = sky.draw_flight(picture, plane, flight.plane, flight.path, "" if allowed else RED)
    picture.grip(name, turns=True, live=True)
    for spot in (flight.path[-1], flight.path[-1].toward(flight.path[1], 0.5)):
        picture.reserve(circle(spot, sky.span_in(picture) / 2, 8))
    for corner, turn in zip(flight.path[1:], (helm.first, helm.second), strict=True):
        pivot = movement.pivot_in_words(turn)
        picture.name(corner, pivot, INK if allowed else RED, sky.span_in(picture) / 2)
    return picture


def side_by_side(referee: Referee, planes: Sequence[Plane]) -> TableMap:
    """How far and how tightly each can fly at its present speed."""
    depth = max(_SIDE_BY_SIDE.y, *(plane.speed + 5 for plane in planes))
    picture = sky.patch(_SIDE_BY_SIDE.x, depth, "Where each fighter can end one move.")
    placed = [plane.at(Pose(picture.width * (1 + 2 * n) / 4, 2)) for n, plane in enumerate(planes)]
    for plane in placed:
        draw_curve(referee, picture, plane)
        limit = movement.pivot_limit(referee, plane.ratings.agility)
        flight = movement.normal_move(referee.aside(), plane, limit, limit)
        picture.ground.line(flight.path, sky.colour_of(plane), 2)
        sky.draw_ghost(picture, flight.plane)
    sky.add_planes(picture, placed)
    return picture


def reach_map(referee: Referee, plane: Plane, *, with_throttle: bool, with_cards: bool) -> TableMap:
    """Every place where the plane could end this phase."""
    picture = sky.patch(plane.pose.x * 2, 16, "Every place that a plane can reach in one phase.")
    aside, turns = referee.aside(), manoeuvres.pivots(referee, plane, Attempt())
    for speed in movement.throttle_speeds(aside, plane) if with_throttle else ():
        if speed >= plane.ratings.min_speed:
            ends = curve(replace(plane, speed=speed), *turns)
            picture.ground.line(ends, tint(sky.colour_of(plane), 0.45), 1.5)
    picture.ground.line(curve(plane, *turns), sky.colour_of(plane), 4)
    sky.draw_plane(picture, plane)
    for card in manoeuvres.cards_for(aside, plane) if with_cards else ():
        if card.is_break:
            left, right = manoeuvres.pivots(aside, plane, Attempt(card))
            extra = (turns[0], left) if card is Card.BREAK_LEFT else (turns[1], right)
            picture.ground.line(ends := curve(plane, *extra), AMBER, 4)
            if card is Card.BREAK_RIGHT:
                picture.name(ends[-1], "Break", AMBER, picture.em / 2)
        elif card is Card.JINK or card.is_slide:
            _mark_ends(aside, picture, plane, card)
    return picture


def both_results(plane: Plane, passed: FlownMove, failed: FlownMove) -> TableMap:
    """The same manoeuvre twice: on the left it comes off, and on the right it does not."""
    depth = max(13, plane.speed + 4.5)
    picture = sky.patch(22, depth, "A manoeuvre passed, beside the same one failed.")
    half = picture.width / 2
    picture.ground.line([(half, 0), (half, depth)], INK)
    xs = [point.x for flight in (passed, failed) for point in flight.path]
    for place, (flight, title, colour) in enumerate(
        ((passed, "It comes off", GREEN), (failed, "It fails", RED))
    ):
        middle = half * (place + 0.5)
        shift = Point(middle - (min(xs) + max(xs)) / 2, 2 - plane.pose.y)
        path = tuple(Point(x + shift.x, y + shift.y) for x, y in flight.path)
        start, end = Pose(*path[0], plane.pose.heading), Pose(*path[-1], flight.plane.pose.heading)
        sky.draw_flight(picture, plane.at(start), flight.plane.at(end), path, colour)
        picture.label((middle, depth - picture.em), title, colour, bold=True)
    return picture


def _mark_ends(referee: Referee, picture: TableMap, plane: Plane, card: Card) -> None:
    for side in (RIGHT, LEFT) if card.is_slide else (LEFT,):
        end = manoeuvres.fly(referee, plane, Attempt(card), Helm(side=side)).plane.pose.point
        picture.pieces.disc(end, picture.em / 3, GREEN, "#ffffff")
    picture.name(end, card, GREEN, picture.em / 2)
