"""How the bot flies a job: what each card of a plan is worth over the target."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import takewhile

from airsim.geometry import Point, Pose, Segment
from airsim.referee import Referee, per_edition
from airsim.wings.basics import flying
from airsim.wings.basics.manoeuvres import Card, manoeuvre
from airsim.wings.basics.planning import plan_length
from airsim.wings.bots.goals import Leg, Worth
from airsim.wings.bots.tracks import placed
from airsim.wings.game.steps import Umpire
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View
from airsim.wings.mechanisms.bombing.laden import is_laden_scout, is_too_agile, rack_of
from airsim.wings.mechanisms.jobs.readiness import is_over, overflies
from airsim.wings.mechanisms.observing.watch import Watch, observation_arcs
from airsim.wings.mechanisms.photography.camera import Camera
from airsim.wings.setup.clouds import is_through_cloud
from airsim.wings.setup.pieces import Piece, PieceKind

# In damage cards: a pass, each card of a watch times its place in the run, and a centimetre to go.
_PASS, _LOOK, _PULL = 8, 2, 0.1
# More than any plan could gain by losing its bombs.
_WASTED = 50


def passes(umpire: Umpire, plane: Plane, target: Piece, card: Card = Card.STRAIGHT) -> Worth:
    """Cross the target on that card, and end the turn well placed to do it again."""
    piece, rack = plane.piece, rack_of(plane)
    straight = manoeuvre(umpire, plane.model.deck, card)
    reach = straight.shift.ahead + piece.length + target.length
    approach, keeping = _approach(umpire, plane, target.peg), _keeping_bombs(umpire, plane)
    has_cleared = (plane.part(Camera) or rack).has_cleared

    @cache
    def is_lined_up(pose: Pose, is_after_pass: bool) -> bool:
        if pose.point.distance_to(target.peg) > reach:
            return False
        here = piece.at(pose)
        return overflies(here, straight, target) and not (is_after_pass and is_over(here, target))

    def worth(legs: Sequence[Leg]) -> float:
        made, is_pass, pose = 0, not has_cleared, piece.pose
        for leg in legs:
            is_pass = leg.card is card and is_lined_up(pose, is_pass)
            made, pose = made + is_pass, leg.pose
        waste = keeping(legs) if made < rack.runs else 0
        return _PASS * is_pass + approach(legs) + waste

    return worth


def watch(umpire: Umpire, view: View, plane: Plane, target: Piece, so_far: Watch) -> Worth:
    """Keep a corner of the target behind the wing, card after card."""
    port, _ = observation_arcs(umpire, so_far.task, plane.piece.at(Pose(0, 0)))
    middle = abs(Pose(0, 0).off_the_nose(port.pose.offset(1)))
    clouds = view.layout.all(PieceKind.CLOUD)
    corners = [edge[0] for edge in target.base.edges]
    length = plan_length(umpire)
    turns = [manoeuvre(umpire, plane.model.deck, card) for card in (Card.LEFT, Card.RIGHT)]

    @cache
    def is_in_view(pose: Pose) -> bool:
        return any(
            pose.point.distance_to(corner) < port.reach
            and abs(abs(pose.off_the_nose(corner)) - middle) < port.spread / 2
            and not (clouds and is_through_cloud(Segment(pose.point, corner), clouds))
            for corner in corners
        )

    def worth(legs: Sequence[Leg]) -> float:
        run = len([*takewhile(lambda leg: is_in_view(leg.pose), reversed(legs))])
        if run:
            run += so_far.run * (run == len(legs))
            can_go_on = len(legs) == length and any(
                is_in_view(flying.moved(legs[-1].pose, turn)) for turn in turns
            )
            return _LOOK * (run + (run + 1) * can_go_on)
        if len(legs) < length:
            return 0
        pose = legs[-1].pose
        turn = abs(pose.off_the_nose(target.peg)) / 180
        return -_PULL * (pose.point.distance_to(target.peg) + port.reach * turn)

    return worth


def _keeping_bombs(umpire: Umpire, plane: Plane) -> Worth:
    """Plan no card that a scout would have to dump its bombs for."""
    if not is_laden_scout(plane):
        return lambda legs: 0

    @cache
    def is_wasteful(card: Card, *stalls: Card) -> bool:
        return is_too_agile(umpire, plane, stalls, card)

    def worth(legs: Sequence[Leg]) -> float:
        stalls = (leg.card for leg in legs[:-1] if leg.card.is_stall)
        return -_WASTED * is_wasteful(legs[-1].card, *stalls)

    return worth


def _approach(umpire: Umpire, plane: Plane, goal: Point) -> Worth:
    """The cost of the way from a turn's end to the target."""
    length = plan_length(umpire)
    radius = turning_radius(umpire, plane.model.deck)

    def worth(legs: Sequence[Leg]) -> float:
        return -_PULL * way_to(legs[-1].pose, goal, radius) if len(legs) == length else 0

    return worth


@per_edition
def turning_radius(referee: Referee, deck: str) -> float:
    return flying.turning_circle(referee, deck, Card.LEFT) / 2


def way_to(pose: Pose, goal: Point, radius: float) -> float:
    """How far it is to a spot, by turning until it is dead ahead and then flying straight."""
    spot, facing = placed(pose)
    there = (complex(*goal) - spot) * facing.conjugate()
    ways = []
    for aside in (there.imag, -there.imag):
        ahead, across = there.real, aside - radius
        # A spot inside this turning circle can be reached only by the other.
        if (squared := ahead**2 + across**2 - radius**2) >= 0:
            run = math.sqrt(squared)
            turn = math.atan2(across, ahead) + math.atan2(radius, run)
            ways.append(run + radius * (round(turn, 6) % math.tau))
    return min(ways, default=0)
