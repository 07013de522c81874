"""The cards: who may lay which, the roll for each, and how it is flown either way."""

from dataclasses import dataclass

from airsim.airwar.movement import FlownMove, fly_legs, normal_move, pivot_limit
from airsim.airwar.planes import LEFT, RIGHT, Attempt, Card, Plane, skill_roll
from airsim.errors import BadInput, Illegal
from airsim.frozen import replace
from airsim.referee import Referee, RuleInPlay


@dataclass(frozen=True)
class Helm:
    """What a pilot chooses as he moves: two pivots, the side of a slide, or a dive's gain."""

    first: float = 0
    second: float = 0
    side: int = RIGHT
    gain: int = 1


_STRAIGHT = Helm()


def card_bar(referee: Referee, plane: Plane, card: Card) -> Illegal | None:
    """Why the plane may not lay this card, if it may not. Asking adds nothing to the why."""
    if card is Card.NONE:
        return None
    if plane.is_stalled:
        rule, fault = "hazards.stall-restrictions", "{plane} is stalled, and lays no card."
    elif plane.is_dry:
        rule, fault = "damage.extra-fuel-expired", "{plane} has dry tanks, and lays no card."
    elif card is Card.POWER_DIVE and plane.excess:
        rule, fault = "manoeuvres.power-dive-limit", "{plane} is above Max, too fast to dive."
    elif plane.ratings.is_normal_only and is_extreme(referee.aside(), card):
        rule, fault = "manoeuvres.normal-only", "{plane} is too big or frail for a {card}."
    else:
        return None
    return referee.aside().rule(f"airwar.{rule}").forbids(fault, plane=plane, card=card)


def cards_for(referee: Referee, plane: Plane) -> tuple[Card, ...]:
    return tuple(card for card in Card if not card_bar(referee, plane, card))


def is_extreme(referee: Referee, card: Card) -> bool:
    """Is the card in the Extreme class, which big or frail machines may not fly?"""
    if not card.is_manoeuvre:
        return False
    rule = referee.rule("airwar.manoeuvres.classes")
    kind = rule.look_up("table", card.manoeuvre).word("class")
    rule.says("The {name} is in the {kind} class.", name=card.manoeuvre, kind=kind)
    return kind == "Extreme"


def difficulty(referee: Referee, card: Card) -> int:
    return _rule(referee, card).count("difficulty")


def reveal_card(referee: Referee, plane: Plane, card: Card) -> None:
    """Turn a plane's card up. Nothing changes, but the why says what it was."""
    if card is Card.DUMMY:
        referee.rule("airwar.manoeuvres.dummy").says("{plane}'s card is a dummy.", plane=plane)
    elif card.is_manoeuvre:
        referee.rule("airwar.manoeuvres.cards").says(
            "{plane} turns up a {card}.", plane=plane, card=card
        )


def try_card(referee: Referee, plane: Plane, card: Card) -> Attempt:
    """Roll for a card, and give the `Attempt`. Raises `Illegal` if it may not be laid."""
    if bar := card_bar(referee, plane, card):
        raise bar
    if not card.is_manoeuvre:
        return Attempt(card)
    rule, needs = referee.rule("airwar.manoeuvres.test"), difficulty(referee, card)
    return Attempt(card, skill_roll(referee, rule, plane, needs, f"fly the {card}"))


def pivots(referee: Referee, plane: Plane, attempt: Attempt) -> tuple[float, float]:
    """The furthest that each pivot may go to the left, which is negative, and to the right."""
    if not attempt.card.has_pivots:
        return 0, 0
    limit = pivot_limit(referee, plane.ratings.agility)
    if not attempt.card.is_break:
        return -limit, limit
    rule = _rule(referee, attempt.card)
    limit += rule.number("bonus") if attempt.passed else 0
    if rule.is_on("either_way"):
        return -limit, limit
    return (-limit, 0) if attempt.card is Card.BREAK_LEFT else (0, limit)


def dive_gains(referee: Referee) -> range:
    rule = _rule(referee, Card.POWER_DIVE)
    return range(min(rule.count("least"), rule.count("most")), rule.count("most") + 1)


def fly(referee: Referee, plane: Plane, attempt: Attempt, helm: Helm = _STRAIGHT) -> FlownMove:
    """Fly an attempt, and give the move: its `plane`, `path` and `distance`.

    Any change of speed waits for `change_speed`. Raises `Illegal` if the helm asks for too much.
    """
    plane = replace(plane, attempt=attempt)
    if attempt.card.is_slide:
        if helm.side not in (LEFT, RIGHT):
            raise BadInput(f"A {attempt.card} goes to the left or to the right.")
        referee.rule("airwar.manoeuvres.slides").says(
            "{plane} chose the {side}.", plane=plane, side="left" if helm.side == LEFT else "right"
        )
    match attempt.card:
        case Card.JINK:
            return _jink(referee, plane)
        case Card.POWER_DIVE:
            return _power_dive(referee, plane, helm.gain)
        case Card.SIDESLIP:
            return _sideslip(referee, plane, helm.side)
        case Card.BARREL_ROLL:
            return _barrel_roll(referee, plane, helm.side)
        case Card.BREAK_LEFT | Card.BREAK_RIGHT:
            return _break(referee, plane, helm)
    return normal_move(referee, plane, helm.first, helm.second)


def _jink(referee: Referee, plane: Plane) -> FlownMove:
    rule = _rule(referee, Card.JINK)
    share = rule.count("thirds") / 3
    if not plane.attempt.passed:
        rule = _failure(referee, Card.JINK)
        share = share if rule.is_on("stays_short") else 1
    return _line(rule, plane, share)


def _power_dive(referee: Referee, plane: Plane, gain: int) -> FlownMove:
    rule, gains = _rule(referee, Card.POWER_DIVE), dive_gains(referee)
    if gain not in gains:
        raise rule.forbids("A dive gains from {low} to {high} speed.", low=gains[0], high=gains[-1])
    if not plane.attempt.passed:
        _failure(referee, Card.POWER_DIVE).says("The dive goes ahead, but makes an easy target.")
    return _line(rule, plane, 1, speed_change=gain)


def _sideslip(referee: Referee, plane: Plane, side: int) -> FlownMove:
    if not plane.attempt.passed:
        return _line(_failure(referee, Card.SIDESLIP), plane, 1)
    rule = _rule(referee, Card.SIDESLIP)
    angle = side * rule.number("angle")
    return _line(rule, plane, rule.count("thirds") / 3, angle, -rule.count("loss"))


def _barrel_roll(referee: Referee, plane: Plane, side: int) -> FlownMove:
    rule = _rule(referee, Card.BARREL_ROLL)
    share, angle = rule.count("share") / 100, side * rule.number("angle")
    if plane.attempt.passed:
        return _line(rule, plane, share, angle, -rule.count("loss"))
    rule = _failure(referee, Card.BARREL_ROLL)
    slide = _line(rule, plane, share, angle, -rule.count("loss"))
    rule.says("Its nose swings {swing:degree} to that side.", swing=rule.number("swing"))
    swung = slide.plane.pose.moved(turn=side * rule.number("swing"))
    return replace(slide, plane=slide.plane.at(swung))


def _break(referee: Referee, plane: Plane, helm: Helm) -> FlownMove:
    card, passed = plane.attempt.card, plane.attempt.passed
    rule = _rule(referee, card) if passed else _failure(referee, card)
    left, right = pivots(referee, plane, plane.attempt)
    allowance = "{plane} may pivot up to {limit:degree} each time, to {side}."
    values = {
        "plane": plane,
        "limit": max(-left, right),
        "side": "either side" if left and right else "the left" if left else "the right",
    }
    if not (left <= helm.first <= right and left <= helm.second <= right):
        raise rule.forbids(allowance, **values)
    rule.says(allowance, **values)
    if not passed:
        loss = rule.roll(6, f"the speed that {plane} loses")
        rule.says("The failed Break will cost {loss} speed.", loss=loss)
        plane = replace(plane, speed_change=-loss)
    return fly_legs(referee, plane, helm.first, helm.second)


def _line(
    rule: RuleInPlay, plane: Plane, share: float, angle: float = 0, speed_change: int = 0
) -> FlownMove:
    """A share of the plane's distance in one straight line, with its heading unchanged."""
    start, distance = plane.pose, plane.speed * share
    way = "at {angle:degree} to the {side}" if angle else "dead ahead"
    cost = ", and will {verb} {change} speed" if speed_change else ""
    rule.says(
        "{plane} goes {distance:inch} " + way + cost + ".",
        plane=plane,
        distance=distance,
        angle=abs(angle),
        side="right" if angle > 0 else "left",
        verb="gain" if speed_change > 0 else "lose",
        change=abs(speed_change),
    )
    end = start.shifted(start.heading + angle, distance)
    return FlownMove(replace(plane, pose=end, speed_change=speed_change), (start.point, end.point))


def _rule(referee: Referee, card: Card) -> RuleInPlay:
    return referee.rule(rule_of(card))


def _failure(referee: Referee, card: Card) -> RuleInPlay:
    return referee.rule(f"{rule_of(card)}-failure")


def rule_of(card: Card) -> str:
    return f"airwar.manoeuvres.{card.manoeuvre.lower().replace(' ', '-')}"
