"""Planning for the AEG: its own bars, beside those of any plane."""

from collections.abc import Sequence

from airsim.frozen import replace
from airsim.referee import Referee, Ruling
from airsim.wings.basics import plan_restrictions, planning
from airsim.wings.basics.manoeuvres import Card, Deck, manoeuvre_deck
from airsim.wings.basics.plan_restrictions import Bar, Draft, Plan
from airsim.wings.mechanisms.aeg.playsheet import Playsheet, aeg_type


def aeg_deck(referee: Referee) -> Deck:
    """The AEG's manoeuvre deck."""
    deck = manoeuvre_deck(referee, aeg_type(referee).deck)
    referee.rule("wings.aeg.deck").says("The AEG flies a deck of {n:card}.", n=deck.size)
    return deck


def banked_by(flown: Sequence[Card]) -> Card | None:
    """The last card to the left or right, unless a straight has levelled the wings since."""
    for card in reversed(flown):
        if card is Card.STRAIGHT:
            break
        if card.is_left or card.is_right:
            return card
    return None


def still_binding(flown: Sequence[Card]) -> Plan:
    """As `planning.still_binding`, but a bank is remembered through any number of stalls."""
    recent, bank = planning.still_binding(flown), banked_by(flown)
    return (bank, *recent) if bank and not banked_by(recent) else recent


def no_flip(draft: Draft, card: Card) -> Ruling | None:
    bank = banked_by(draft.history)
    if bank and (card.is_right if bank.is_left else card.is_left):
        template = "The AEG needs a straight between a {bank} and a {card}."
        return Ruling("wings.aeg.no-flip", template, {"bank": bank, "card": card})
    return None


def no_climb(draft: Draft, card: Card) -> Ruling | None:
    if card is Card.CLIMB:
        return Ruling("wings.aeg.altitude", "The AEG cannot climb with bombs aboard.", {})
    return None


def stall_or_dive_owed(draft: Draft, card: Card) -> Ruling | None:
    if Card.DIVE in (*draft.planned, card) or not plan_restrictions.stall_owed(draft, card):
        return None
    return Ruling(
        "wings.aeg.engine-stall",
        "With its engines so damaged, every turn needs a {cards:or}.",
        {"cards": (Card.STALL, Card.DIVE) if draft.situation.has_altitude else (Card.STALL,)},
    )


def straight_first(draft: Draft, card: Card) -> Ruling | None:
    """For a plan made just after an engine has stopped."""
    if draft.planned or card is Card.STRAIGHT:
        return None
    return Ruling("wings.aeg.one-engine-out", "An engine has just stopped: fly straight.", {})


_BARS = (
    *(bar for bar in plan_restrictions.BARS if bar is not plan_restrictions.stall_owed),
    no_flip,
    stall_or_dive_owed,
)


def aeg_bars(*, is_laden: bool) -> tuple[Bar, ...]:
    return (*_BARS, no_climb) if is_laden else _BARS


def next_card(referee: Referee, sheet: Playsheet, planned: Card) -> tuple[Card, Playsheet]:
    """The card really flown: a straight, if an engine has just stopped."""
    if not sheet.owes_straight:
        return planned, sheet
    referee.rule("wings.aeg.one-engine-out").says("With an engine just stopped, it flies straight.")
    return Card.STRAIGHT, replace(sheet, owes_straight=False)
