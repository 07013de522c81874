"""What a manoeuvre deck can do: how tightly it turns, and everywhere that it can end a turn."""

import math
from collections import Counter
from fractions import Fraction

from airsim.geometry import Point
from airsim.referee import Referee, per_edition
from airsim.wings.basics.archie import Archie, burst_shell
from airsim.wings.basics.flying import ghosts, travel, turning_circle
from airsim.wings.basics.manoeuvres import Card, Manoeuvre, manoeuvre, manoeuvre_deck
from airsim.wings.basics.plan_restrictions import Plan, Situation
from airsim.wings.basics.planning import legal_plans
from airsim.wings.basics.sight import radius
from airsim.wings.setup.pieces import Piece


def tightest_turn(referee: Referee, letter: str, *, to_left: bool) -> Manoeuvre | None:
    """The best turn to that side that can be held, which a steep one cannot."""
    turns = (
        card
        for card in manoeuvre_deck(referee, letter).manoeuvres
        if card.shift.turn and not card.is_steep and card.card is not Card.IMMELMANN
        if card.card.is_left == to_left
    )
    aside = referee.aside()
    return min(turns, key=lambda turn: turning_circle(aside, letter, turn.card), default=None)


def tightest_circle(referee: Referee, letter: str, *, to_left: bool) -> float:
    """The diameter of the tightest circle that a deck can hold to that side, or infinity."""
    turn = tightest_turn(referee, letter, to_left=to_left)
    return turning_circle(referee, letter, turn.card) if turn else math.inf


def straight_length(referee: Referee, letter: str) -> float:
    """How far a deck's straight carries the peg, which is the plane's speed."""
    return travel(referee, manoeuvre(referee, letter, Card.STRAIGHT))


def after_plan(referee: Referee, plane: Piece, letter: str, plan: Plan) -> Piece:
    return plane.at(ghosts(plane.pose, (manoeuvre(referee, letter, card) for card in plan))[-1])


@per_edition
def endings(referee: Referee, plane: Piece, situation: Situation) -> tuple[tuple[Piece, int], ...]:
    """Each place where the plane can end the turn, with how many legal plans lead there."""
    plans = legal_plans(referee, situation)
    ends = Counter(after_plan(referee, plane, situation.deck, plan) for plan in plans)
    return tuple(ends.items())


def chance_of_catching(
    referee: Referee, gun: Piece, marker: Point, plane: Piece, situation: Situation
) -> Fraction:
    """Archie's chance against a pilot who is as likely to fly one legal plan as another."""
    aside, shell = referee.aside(), Archie(gun, marker)
    near = radius(plane) + referee.rule("wings.basics.archie-burst").length("marker") / 2
    ends = endings(referee, plane, situation)
    caught = sum(
        plans
        for end, plans in ends
        if end.peg.distance_to(marker) <= near and burst_shell(aside, shell, [end]).caught
    )
    return Fraction(caught, sum(plans for _, plans in ends))
