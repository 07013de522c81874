"""Planning a turn: which cards are open, whether a plan stands, and what if it does not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from airsim.frozen import replace
from airsim.referee import Referee, Ruling, per_edition
from airsim.wings.basics.condition import Duty
from airsim.wings.basics.manoeuvres import DIVES, Card, manoeuvre_deck
from airsim.wings.basics.plan_restrictions import BARS, Bar, Draft, Plan, Situation


class Penalty(StrEnum):
    NONE = "none"
    DAMAGE = "damage card"
    ELIMINATED = "eliminated"


@dataclass(frozen=True)
class Correction:
    """The card really flown, and what the mistake costs."""

    card: Card
    penalty: Penalty = Penalty.NONE


def still_binding(flown: Sequence[Card]) -> Plan:
    """As much of a flight as `BARS` look back on. Planes with the same share their legal plans."""
    is_pick_up = Card.CLIMB in flown[-2:] and any(card.is_stall for card in flown[-2:])
    is_unfinished = flown and flown[-1] in (Card.IMMELMANN, *DIVES)
    return tuple(flown[-2:] if is_unfinished or is_pick_up else flown[-1:])


@per_edition
def plan_length(referee: Referee) -> int:
    return referee.rule("wings.basics.turn").count("phases")


@per_edition
def legal_plans(
    referee: Referee, situation: Situation, bars: tuple[Bar, ...] = BARS
) -> tuple[Plan, ...]:
    """Every plan that stands, in the deck's order."""
    return tuple(_finished(referee, situation, (), bars))


def check_plan(
    referee: Referee, situation: Situation, plan: Sequence[Card], bars: tuple[Bar, ...] = BARS
) -> None:
    """Raise `Illegal`, with the rule and the card, unless the plan stands."""
    if len(plan) != (length := plan_length(referee)):
        raise referee.rule("wings.basics.turn").forbids(
            "A plan is {length:card}, not {given}.", length=length, given=len(plan)
        )
    for place, card in enumerate(plan):
        if bar := _bar_on(_draft(referee, situation, tuple(plan[:place])), card, bars):
            raise referee.rule(bar.rule).forbids("Card {n}: {why}", n=place + 1, why=bar)
    referee.rule("wings.basics.planning").says("The plan is legal: {plan}.", plan=tuple(plan))


def why_barred(
    referee: Referee,
    situation: Situation,
    planned: Sequence[Card],
    card: Card,
    bars: tuple[Bar, ...] = BARS,
) -> Ruling | None:
    """Why this card cannot come next. One that leaves no way to finish the plan is barred too."""
    so_far = tuple(planned)
    if len(so_far) >= plan_length(referee):
        bar: Ruling | None = Ruling("wings.basics.turn", "The plan is already full.", {})
    else:
        bar = _bar_on(_draft(referee, situation, so_far), card, bars)
    if not bar and not any(_finished(referee, situation, (*so_far, card), bars)):
        bar = (
            Ruling("wings.basics.engine", "That leaves no room for the engine's stall.", {})
            if Duty.STALL in situation.duties
            else Ruling("wings.basics.planning", "No card could legally finish that plan.", {})
        )
    if bar:
        referee.rule(bar.rule).says(bar.template, **bar.values)
    return bar


def as_flown(
    referee: Referee,
    situation: Situation,
    shown: Sequence[Card],
    card: Card,
    bars: tuple[Bar, ...] = BARS,
) -> Correction:
    """The `card` really flown, and any `penalty`, for one turned over after those `shown`."""
    bar = _bar_on(_draft(referee, situation, tuple(shown)), card, bars)
    if not bar:
        return Correction(card)
    referee.rule(bar.rule).says(bar.template, **bar.values)
    rule = referee.rule("wings.basics.illegal-card")
    penalty = Penalty(rule.word("penalty"))
    rule.says("The {card} is illegal, so the plane flies a straight.", card=card)
    if penalty is Penalty.DAMAGE:
        rule.says("It also draws a card from damage deck {deck}.", deck=rule.word("deck"))
    elif penalty is Penalty.ELIMINATED:
        rule.says("It is then out of the game.")
    return Correction(Card.STRAIGHT, penalty)


def _draft(referee: Referee, situation: Situation, planned: Plan) -> Draft:
    deck = manoeuvre_deck(referee, situation.deck)
    return Draft(_bearable(referee, situation), deck, planned, plan_length(referee))


@per_edition
def _bearable(referee: Referee, situation: Situation) -> Situation:
    """Less any duties that would leave no plan at all, as they can with a club's small deck."""
    deck, length = manoeuvre_deck(referee, situation.deck), plan_length(referee)
    while situation.duties and not any(_extended(Draft(situation, deck, (), length), length, BARS)):
        situation = replace(situation, duties=situation.duties[:-1])
    return situation


def _bar_on(draft: Draft, card: Card, bars: tuple[Bar, ...]) -> Ruling | None:
    for bar in bars:
        if ruling := bar(draft, card):
            return ruling
    return None


def _finished(
    referee: Referee, situation: Situation, planned: Plan, bars: tuple[Bar, ...]
) -> Iterator[Plan]:
    return _extended(_draft(referee, situation, planned), plan_length(referee), bars)


def _extended(start: Draft, length: int, bars: tuple[Bar, ...]) -> Iterator[Plan]:
    def extended(plan: Plan) -> Iterator[Plan]:
        if len(plan) == length:
            yield plan
            return
        draft = Draft(start.situation, start.deck, plan, length)
        for card in start.deck.cards:
            if not _bar_on(draft, card, bars):
                yield from extended((*plan, card))

    return extended(start.planned)
