"""Planning a turn for a plane that its load or its size holds back."""

from collections.abc import Iterable
from dataclasses import dataclass

from airsim.referee import Referee
from airsim.wings.basics.aircraft import Aircraft
from airsim.wings.basics.condition import Duty
from airsim.wings.basics.manoeuvres import Card
from airsim.wings.basics.plan_restrictions import Bar, Plan, Situation
from airsim.wings.basics.planning import why_barred
from airsim.wings.mechanisms.aeg.flying import aeg_bars, aeg_deck
from airsim.wings.mechanisms.bombing.bombs import (
    LADEN_BARS,
    Rack,
    as_flown_laden,
    jettison,
    scout_rack,
)
from airsim.wings.practice.plan_builder import PlanSoFar, after_cards


@dataclass(frozen=True)
class RestrictedPlan:
    """The `cards` planned so far this turn, with all that restricts the next."""

    situation: Situation
    cards: Plan
    bars: tuple[Bar, ...]

    def allows(self, referee: Referee, card: str) -> bool:
        """May that card come next?"""
        return not why_barred(referee, self.situation, self.cards, Card.from_name(card), self.bars)


@dataclass(frozen=True)
class LadenTurn:
    """A scout's `plan`, the cards really `flown`, and its `rack` afterwards."""

    plan: RestrictedPlan
    flown: Plan
    rack: Rack


def plan_aeg(
    referee: Referee,
    cards: Iterable[str],
    last: str | None = None,
    *,
    must_stall: bool = False,
    has_altitude: bool = False,
    is_laden: bool = True,
) -> RestrictedPlan:
    """An AEG's plan of these cards, after a turn that ended with `last`.

    Raises `Illegal` for the first card that is barred.
    """
    flown = (Card.from_name(last),) if last else ()
    situation = Situation(aeg_deck(referee).letter, flown, (Duty.STALL,) * must_stall, has_altitude)
    return _planned(referee, situation, cards, aeg_bars(is_laden=is_laden))


def fly_laden(
    referee: Referee,
    scout: Aircraft,
    cards: Iterable[str],
    *,
    dumps: bool = False,
    must_stall: bool = False,
) -> LadenTurn:
    """Plan and fly a turn with bombs aboard. If it `dumps` them, it does so on the first straight.

    Raises `Illegal` for the first card that may not be planned.
    """
    situation = Situation(scout.deck, duties=(Duty.STALL,) * must_stall)
    plan, rack = _planned(referee, situation, cards, LADEN_BARS), scout_rack(referee, scout)
    flown: list[Card] = []
    for card in plan.cards:
        flown.append(as_flown_laden(referee, situation, flown, card) if rack.is_laden else card)
        if dumps and rack.is_laden and flown[-1] is Card.STRAIGHT:
            rack = jettison(referee, rack, flown[-1])
    return LadenTurn(plan, tuple(flown), rack)


def may_fly_laden(referee: Referee, scout: Aircraft, card: str) -> bool:
    """Can a sound scout fly that card with bombs aboard?"""
    wanted = Card.from_name(card)
    return as_flown_laden(referee, Situation(scout.deck), (), wanted) is wanted


def _planned(
    referee: Referee, situation: Situation, cards: Iterable[str], bars: tuple[Bar, ...]
) -> RestrictedPlan:
    so_far = after_cards(referee, PlanSoFar(situation), map(Card.from_name, cards), bars)
    return RestrictedPlan(so_far.situation, so_far.planned, bars)
