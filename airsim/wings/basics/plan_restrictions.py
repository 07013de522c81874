"""What bars a card from a plan: one small function to a rule.

A scenario or another system adds its own to `BARS`, or swaps one out.
"""

from collections.abc import Callable
from dataclasses import dataclass

from airsim.referee import Ruling
from airsim.wings.basics.condition import Duty
from airsim.wings.basics.manoeuvres import DIVES, Card, Deck

Plan = tuple[Card, ...]

# A stall that turns cannot lead into a Split-S or an overdive.
LEVEL_STALLS = (Card.STALL, Card.GENTLE_STALL)


@dataclass(frozen=True)
class Situation:
    """All that bears on a plane's next plan. `flown` ends with the last card of last turn."""

    deck: str
    flown: Plan = ()
    duties: tuple[Duty, ...] = ()
    has_altitude: bool = False


class Draft:
    """A plan in the making, as a bar sees it."""

    def __init__(self, situation: Situation, deck: Deck, planned: Plan, length: int) -> None:
        self.situation = situation
        self.deck = deck
        self.planned = planned
        self.is_last_card = len(planned) == length - 1
        self.history = situation.flown + planned
        self.before_last, self.last = (None, None, *self.history)[-2:]
        self.is_overdiving = self.last in DIVES and self.before_last in LEVEL_STALLS
        self.owes_straight = self.is_overdiving or self.last is Card.IMMELMANN


Bar = Callable[[Draft, Card], Ruling | None]


def _no(rule: str, template: str, **values: object) -> Ruling:
    return Ruling(f"wings.basics.{rule}", template, values)


def not_in_deck(draft: Draft, card: Card) -> Ruling | None:
    if card not in draft.deck.cards:
        return _no(
            "decks", "Manoeuvre deck {letter} has no {card}.", letter=draft.deck.letter, card=card
        )
    return None


def no_altitude(draft: Draft, card: Card) -> Ruling | None:
    if card in (Card.CLIMB, *DIVES) and not draft.situation.has_altitude:
        return _no("altitude", "Without altitude, the {card} card stays in the box.", card=card)
    return None


def straight_owed(draft: Draft, card: Card) -> Ruling | None:
    if not draft.owes_straight or card is Card.STRAIGHT:
        return None
    if draft.is_overdiving:
        return _no("overdive", "An overdive must end with a straight.")
    if draft.before_last in LEVEL_STALLS:
        return _no("split-s", "A Split-S must end with a straight.")
    return _no("immelmann", "A straight must follow an Immelmann.")


def used_up(draft: Draft, card: Card) -> Ruling | None:
    if card in draft.planned and draft.planned.count(card) >= draft.deck.cards[card].copies:
        return _no(
            "planning",
            "Manoeuvre deck {letter} has no other {card}: it holds only {copies}.",
            letter=draft.deck.letter,
            card=card,
            copies=draft.deck.cards[card].copies,
        )
    return None


def no_lead_in(draft: Draft, card: Card) -> Ruling | None:
    if card is not Card.IMMELMANN or draft.last is Card.STRAIGHT:
        return None
    if draft.last not in LEVEL_STALLS:
        return _no("immelmann", "An Immelmann needs a straight just before it.")
    if not draft.situation.has_altitude:
        return _no("split-s", "It needs a straight before it: a Split-S takes the altitude rules.")
    return None


def steep_after_steep(draft: Draft, card: Card) -> Ruling | None:
    is_overdive = card in DIVES and draft.last in LEVEL_STALLS
    if draft.deck.is_steep(card) and draft.deck.is_steep(draft.last) and not is_overdive:
        return _no(
            "steep",
            "The {card} is steep, and so was the {last} {when}.",
            card=card,
            last=draft.last,
            when="before it" if draft.planned else "that ended last turn",
        )
    return None


def climb_with_immelmann(draft: Draft, card: Card) -> Ruling | None:
    if card is Card.IMMELMANN:
        is_both = Card.CLIMB in draft.planned and draft.last is Card.STRAIGHT
    elif card is Card.CLIMB and Card.IMMELMANN in draft.planned:
        place = len(draft.situation.flown) + draft.planned.index(Card.IMMELMANN)
        is_both = draft.history[place - 1] not in LEVEL_STALLS
    else:
        return None
    return _no("climb", "One turn cannot hold both a climb and an Immelmann.") if is_both else None


def rudder_jammed(draft: Draft, card: Card) -> Ruling | None:
    duties = draft.situation.duties
    if (Duty.NO_LEFT in duties and card.is_left) or (Duty.NO_RIGHT in duties and card.is_right):
        side = "left" if card.is_left else "right"
        return _no("rudder", "The rudder bars every card to the {side} this turn.", side=side)
    return None


def burning(draft: Draft, card: Card) -> Ruling | None:
    duties = draft.situation.duties
    if Duty.NO_STRAIGHT not in duties or draft.owes_straight:
        return None
    if Duty.NO_LEFT in duties and Duty.NO_RIGHT in duties:
        return None  # or there would be nothing left to fly
    if card is Card.STRAIGHT:
        return _no("fire", "A burning plane cannot plan a straight.")
    if card is Card.IMMELMANN or (card in DIVES and draft.last in LEVEL_STALLS):
        return _no("fire", "That needs a straight after it, which a burning plane cannot plan.")
    return None


def stall_owed(draft: Draft, card: Card) -> Ruling | None:
    is_due = draft.is_last_card and Duty.STALL in draft.situation.duties
    if is_due and not any(planned.is_stall for planned in (*draft.planned, card)):
        return _no("engine", "With a damaged engine, every turn must include a stall.")
    return None


BARS: tuple[Bar, ...] = (
    not_in_deck,
    no_altitude,
    straight_owed,
    used_up,
    no_lead_in,
    steep_after_steep,
    climb_with_immelmann,
    rudder_jammed,
    burning,
    stall_owed,
)
