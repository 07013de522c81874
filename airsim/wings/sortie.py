"""A lone plane's cards, chosen one at a time and turn after turn."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from airsim.errors import Illegal
from airsim.referee import Referee
from airsim.wings.bars import BARS, Bar, Plan, Situation
from airsim.wings.manoeuvres import Card
from airsim.wings.planning import plan_length, still_binding, why_barred


@dataclass(frozen=True)
class Sortie:
    """The turn in hand, with the cards `planned` for it so far."""

    situation: Situation
    planned: Plan = ()
    turn: int = 1


def awaiting_card(referee: Referee, sortie: Sortie) -> Sortie:
    """The turn that the next card belongs to: this one or, if its plan is full, the next."""
    if len(sortie.planned) < plan_length(referee):
        return sortie
    flown = still_binding(sortie.situation.flown + sortie.planned)
    return Sortie(replace(sortie.situation, flown=flown), (), sortie.turn + 1)


def after_cards(
    referee: Referee, sortie: Sortie, cards: Iterable[Card], bars: tuple[Bar, ...] = BARS
) -> Sortie:
    """Plan each card in turn, or raise `Illegal` for the first that is barred."""
    for card in cards:
        sortie = awaiting_card(referee, sortie)
        if bar := why_barred(referee, sortie.situation, sortie.planned, card, bars):
            raise Illegal(f"Turn {sortie.turn}, card {len(sortie.planned) + 1}: {bar}", bar.rule)
        sortie = replace(sortie, planned=(*sortie.planned, card))
    return sortie
