"""What bars a card from an order. The boxed game's bars stand, except where these replace them."""

from dataclasses import dataclass
from itertools import pairwise
from typing import cast

from airsim.pbem.airmen import Ability
from airsim.pbem.heights import descent
from airsim.referee import Ruling
from airsim.wings.basics import plan_restrictions as boxed
from airsim.wings.basics.condition import Duty
from airsim.wings.basics.manoeuvres import DIVES, Card
from airsim.wings.basics.plan_restrictions import LEVEL_STALLS, Bar, Draft, Situation


@dataclass(frozen=True)
class Limits(Situation):
    """`reloading` counts cards. Near the ground, `spare_levels` says how many may be lost.

    `to_next_level` is then the counters that win another, `drops` each descent's cost, and
    `counters` those that the plane holds.
    """

    has_altitude: bool = True
    abilities: tuple[Ability, ...] = ()
    reloading: int = 0
    spare_levels: int | None = None
    to_next_level: int = 0
    drops: tuple[tuple[str, int], ...] = ()
    counters: int = 0


def _limits(draft: Draft) -> Limits:
    return cast(Limits, draft.situation)


def _has(draft: Draft, ability: Ability) -> bool:
    return ability in _limits(draft).abilities


def _no(rule: str, template: str, **values: object) -> Ruling:
    return Ruling(f"pbem.{rule}", template, values)


def owes_straight(draft: Draft) -> bool:
    return draft.is_overdiving or (draft.owes_straight and not _has(draft, Ability.ACROBATIC))


def _is_loop(draft: Draft, card: Card) -> bool:
    return card is draft.last is Card.IMMELMANN


def _starts_overdive(last: Card | None, card: Card) -> bool:
    return card in DIVES and last in LEVEL_STALLS


def loop(draft: Draft, card: Card) -> Ruling | None:
    if not _is_loop(draft, card):
        return None
    if not _has(draft, Ability.EXCEPTIONAL_PILOT):
        return _no(
            "manoeuvres.loop", "Two Immelmanns make a loop, which takes an Exceptional Pilot."
        )
    if draft.before_last is not Card.STRAIGHT:
        return _no("manoeuvres.loop", "A loop is just two Immelmanns, entered from a straight.")
    return None


def straight_owed(draft: Draft, card: Card) -> Ruling | None:
    if card is Card.STRAIGHT or not owes_straight(draft) or _is_loop(draft, card):
        return None
    if draft.is_overdiving:
        return _no("manoeuvres.overdive", "An overdive must end with a straight.")
    if draft.before_last in LEVEL_STALLS:
        return _no("manoeuvres.split-s", "A Split-S must end with a straight.")
    return _no("manoeuvres.immelmann", "A straight must follow an Immelmann.")


def copies_short(draft: Draft, cards: tuple[Card, ...]) -> int:
    """How many more cards these take than the pilot can find."""
    held = draft.deck.cards
    extra = sum(max(0, cards.count(card) - held[card].copies) for card in set(cards))
    return max(0, extra - _has(draft, Ability.EXCEPTIONAL_PILOT))


def used_up(draft: Draft, card: Card) -> Ruling | None:
    is_short = card in draft.planned and copies_short(draft, (*draft.planned, card))
    return boxed.used_up(draft, card) if is_short else None


def no_lead_in(draft: Draft, card: Card) -> Ruling | None:
    if _is_loop(draft, card) or not boxed.no_lead_in(draft, card):
        return None
    return _no(
        "manoeuvres.immelmann",
        "An Immelmann needs a straight or a stall just before it{but}.",
        but=f", and last turn ended on a {draft.last}" if draft.last and not draft.planned else "",
    )


def steep_after_steep(draft: Draft, card: Card) -> Ruling | None:
    if not (bar := boxed.steep_after_steep(draft, card)):
        return None
    if not _has(draft, Ability.DAREDEVIL):
        return _no("aces.daredevil", "{bar} Only a Daredevil may do that.", bar=bar)
    is_steep = draft.deck.is_steep
    pairs = pairwise((*draft.situation.flown[-1:], *draft.planned))
    if any(is_steep(a) and is_steep(b) and not _starts_overdive(a, b) for a, b in pairs):
        return _no("aces.daredevil", "A Daredevil gets one steep pair a turn, and has had it.")
    return None


def burning(draft: Draft, card: Card) -> Ruling | None:
    duties = draft.situation.duties
    if Duty.NO_STRAIGHT not in duties or (card is Card.STRAIGHT and owes_straight(draft)):
        return None
    if Duty.NO_LEFT in duties and Duty.NO_RIGHT in duties:
        return None  # or there would be nothing left to fly
    rule = "damage.fire-no-straights"
    if card is Card.STRAIGHT:
        return _no(rule, "A burning plane cannot plan a straight.")
    is_reversal = card is Card.IMMELMANN and not _has(draft, Ability.ACROBATIC)
    if is_reversal or _starts_overdive(draft.last, card):
        return _no(rule, "That needs a straight after it, which a burning plane cannot plan.")
    return None


def reloading(draft: Draft, card: Card) -> Ruling | None:
    if len(draft.planned) >= _limits(draft).reloading:
        return None
    if card.is_stall and draft.is_last_card and Duty.STALL in draft.situation.duties:
        return None
    if draft.deck.is_steep(card) or card is Card.IMMELMANN:
        return _no(
            "ammunition.reload", "No {card} while the gunner changes his magazine.", card=card
        )
    return None


def too_low(draft: Draft, card: Card) -> Ruling | None:
    limits = _limits(draft)
    if limits.spare_levels is None or card is Card.STRAIGHT:
        return None
    if not (descent((*draft.history, card)) or _is_loop(draft, card)):
        return None
    # An overdive's straight is as good as flown.
    flight = (*draft.history, card, Card.STRAIGHT)
    places = range(len(limits.flown), len(flight))
    ways_down = [descent(flight[: place + 1]) for place in places]
    lost = sum(dict(limits.drops)[way] for way in ways_down if way)
    # A loop's second Immelmann takes back the counter that the first earned.
    climbs = sum(
        -1 if flight[: place + 1][-2:] == (Card.IMMELMANN,) * 2 else 1
        for place, way in zip(places, ways_down, strict=True)
        if flight[place] in (Card.CLIMB, Card.IMMELMANN) and not way
    )
    gained = (climbs >= limits.to_next_level) - (climbs < -limits.counters)
    if lost - gained <= limits.spare_levels:
        return None
    return _no("manoeuvres.dive", "That {card} would take the plane into the ground.", card=card)


BARS: tuple[Bar, ...] = (
    boxed.not_in_deck,
    loop,
    straight_owed,
    used_up,
    no_lead_in,
    steep_after_steep,
    boxed.climb_with_immelmann,
    boxed.rudder_jammed,
    burning,
    reloading,
    too_low,
    boxed.stall_owed,
)
