"""Le Prieur rockets: fired on one card, they arrive after the next."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from airsim import words
from airsim.frozen import replace
from airsim.geometry import TOUCHING, Arc, Segment
from airsim.referee import Referee
from airsim.wings.basics.damage import DamageCard
from airsim.wings.basics.firing import Shot, cards_at, front_arc
from airsim.wings.basics.manoeuvres import Card
from airsim.wings.basics.sight import are_overlapping, clear_aim, in_the_way, levels_apart
from airsim.wings.setup.pieces import Piece

STEADY = (Card.STRAIGHT, Card.STALL, Card.GENTLE_STALL)


@dataclass(frozen=True)
class Rockets:
    """A plane's rockets: those `left` on its struts, and those `fired` at the named `target`."""

    saved_as = "Rockets"

    left: int
    fired: int = 0
    target: str | None = None
    is_spoiled: bool = False

    def __str__(self) -> str:
        on_the_way = f", {self.fired} on the way" if self.fired else ""
        return f"{words.amount(self.left, 'rocket')} left{on_the_way}"


@dataclass(frozen=True)
class RocketStrike:
    """The plane's rockets afterwards, what was hit if anything, and the deck of each card."""

    rockets: Rockets
    victim: Piece | None = None
    draws: tuple[str, ...] = ()


def load_rockets(
    referee: Referee, *, is_balloon_mission: bool = True, is_skilled: bool = True
) -> Rockets:
    rule = referee.rule("wings.balloons.rocket-load")
    if not (is_balloon_mission and is_skilled):
        raise rule.forbids("Rockets are only for a trained pilot on a balloon mission.")
    rule.says("The plane carries {n:rocket}.", n=rule.count("rockets"))
    return Rockets(rule.count("rockets"))


def sight(referee: Referee, plane: Piece, target: Piece, clouds: Sequence[Piece] = ()) -> Shot:
    """Measure a launch. Its `cards` are 1 if the target can be fired at, and otherwise 0."""
    rule = referee.rule("wings.balloons.rocket-launch")
    arc = replace(front_arc(referee, plane), reach=rule.length("reach"))
    nearest = arc.nearest_in(target.base)
    ruler = Segment(plane.peg, nearest or target.base.nearest_to(plane.peg))
    levels = levels_apart(plane, target)
    if nearest is None:
        rule.says("The target is outside the front arc.")
    elif ruler.length > arc.reach + TOUCHING:
        rule.says(
            "The target is {gap:cm} away, and rockets reach {reach:cm}.",
            gap=ruler.length,
            reach=arc.reach,
        )
    elif levels and not cards_at(referee.aside(), ruler.length, levels):
        rule.says("At {n:level} apart, the target is out of range.", n=levels)
    elif not clouds or clear_aim(referee, arc, target, (), clouds):
        rule.says("The target is in the front arc, {gap:cm} away.", gap=ruler.length)
        return Shot(arc, ruler, 1)
    return Shot(arc, ruler, 0)


def launch(
    referee: Referee,
    rockets: Rockets,
    count: int,
    plane: Piece,
    card: Card,
    target: Piece,
    *,
    has_fired_guns: bool = False,
    clouds: Sequence[Piece] = (),
) -> Rockets:
    """Fire `count` of them, after flying `card`."""
    rule, load = (referee.rule(f"wings.balloons.rocket-{name}") for name in ("launch", "load"))
    if rockets.fired:
        raise rule.forbids("The last rockets have not arrived yet.")
    if not 1 <= count <= rockets.left:
        raise load.forbids("It cannot fire {n}: it has {left:rocket}.", n=count, left=rockets.left)
    if has_fired_guns:
        raise rule.forbids("A plane fires its guns or its rockets, not both.")
    if card not in STEADY:
        raise rule.forbids("Rockets can be fired only after a straight or a stall.")
    if not sight(referee, plane, target, clouds).cards:
        fault = referee.why.pop()
        raise referee.rule(fault.rule).forbids(fault.template, **fault.values)
    left = rockets.left - count
    load.says("{plane} fires {n:rocket}, and has {left} left.", plane=plane, n=count, left=left)
    return Rockets(left, count, target.name)


def under_fire(rockets: Rockets, cards: Iterable[DamageCard]) -> Rockets:
    """Note what enemy fire dealt the plane, in the phase of the launch or the next."""
    if rockets.fired and any(card.special for card in cards):
        return replace(rockets, is_spoiled=True)
    return rockets


def strike(
    referee: Referee,
    rockets: Rockets,
    plane: Piece,
    card: Card,
    target: Piece,
    *,
    others: Sequence[Piece] = (),
    clouds: Sequence[Piece] = (),
) -> RocketStrike:
    """The rockets arrive, once the plane has flown its next `card` and the enemy has fired."""
    rule = referee.rule("wings.balloons.rocket-hit")
    miss = RocketStrike(Rockets(rockets.left))
    if not rockets.fired:
        return miss
    arc = replace(front_arc(referee, plane), reach=math.inf)
    is_over = are_overlapping(plane, target)
    if card not in STEADY:
        rule.says("The next card was no straight or stall, so the rockets miss.")
    elif rockets.is_spoiled:
        rule.says("Enemy fire dealt {plane} a symbol, so the rockets miss.", plane=plane)
    elif not (is_over or arc.nearest_in(target.base)):
        rule.says("The target has slid out of the front arc, so the rockets miss.")
    elif not is_over and clouds and not clear_aim(referee, arc, target, (), clouds):
        rule.says("The target is hidden by cloud, so the rockets miss.")
    else:
        victim = target if is_over else _first_in_line(referee, arc, plane, target, others)
        deck = rule.word("deck")
        rule.says(
            "{victim} is hit, and draws {n:card} from damage deck {deck}.",
            victim="The target" if victim is target else victim,
            n=rockets.fired,
            deck=deck,
        )
        return RocketStrike(miss.rockets, victim, (deck,) * rockets.fired)
    return miss


def _first_in_line(
    referee: Referee, arc: Arc, plane: Piece, target: Piece, others: Sequence[Piece]
) -> Piece:
    planes = in_the_way(plane, target, others)
    if not planes or clear_aim(referee.aside(), arc, target, planes, ()):
        return target
    lines = [Segment(plane.peg, at) for part in arc.parts_of(target.base) for at in part.rim(1)]
    blockers = [other for other in planes if any(map(other.base.is_crossed_by, lines))]
    blocker = min(blockers, key=lambda other: other.base.distance_to(plane.peg))
    referee.rule("wings.balloons.rocket-blocked").says(
        "{blocker} hides the target, and takes the rockets instead.", blocker=blocker
    )
    return blocker
