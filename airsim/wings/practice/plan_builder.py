"""A lone plane's cards, chosen one at a time and turn after turn."""

from collections.abc import Iterable
from dataclasses import dataclass

from airsim.errors import Illegal
from airsim.frozen import replace
from airsim.referee import Referee
from airsim.wings.basics.manoeuvres import Card
from airsim.wings.basics.plan_restrictions import BARS, Bar, Plan, Situation
from airsim.wings.basics.planning import plan_length, still_binding, why_barred


@dataclass(frozen=True)
class PlanSoFar:
    """The turn in hand, with the cards `planned` for it so far."""

    situation: Situation
    planned: Plan = ()
    turn: int = 1


def awaiting_card(referee: Referee, sortie: PlanSoFar) -> PlanSoFar:
    """The turn that the next card belongs to: this one or, if its plan is full, the next."""
    if len(sortie.planned) < plan_length(referee):
        return sortie
    flown = still_binding(sortie.situation.flown + sortie.planned)
    return PlanSoFar(replace(sortie.situation, flown=flown), (), sortie.turn + 1)


def after_cards(
    referee: Referee, sortie: PlanSoFar, cards: Iterable[Card], bars: tuple[Bar, ...] = BARS
) -> PlanSoFar:
    """Plan each card in turn, or raise `Illegal` for the first that is barred."""
    for card in cards:
        sortie = awaiting_card(referee, sortie)
        if bar := why_barred(referee, sortie.situation, sortie.planned, card, bars):
            raise Illegal(f"Turn {sortie.turn}, card {len(sortie.planned) + 1}: {bar}", bar.rule)
        sortie = replace(sortie, planned=(*sortie.planned, card))
    return sortie


def plan_turns(referee: Referee, situation: Situation, cards: Iterable[str]) -> PlanSoFar:
    """Plan these cards from turn 1 on. Gives the last `turn`, with the cards `planned` for it.

    Raises `Illegal` for the first card that is barred.
    """
    return after_cards(referee, PlanSoFar(situation), map(Card.from_name, cards))
