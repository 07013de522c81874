"""A turn's cards with any zoom card: whether they stand, and what is flown if they do not."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

from airsim.errors import Illegal
from airsim.frozen import replace
from airsim.pbem.airmen import Ability
from airsim.pbem.plan_restrictions import BARS, Limits, burning, copies_short, owes_straight
from airsim.referee import Referee, Ruling
from airsim.wings.basics import plan_restrictions as boxed
from airsim.wings.basics import planning
from airsim.wings.basics.condition import Duty
from airsim.wings.basics.manoeuvres import DIVES, Card, manoeuvre_deck
from airsim.wings.basics.plan_restrictions import LEVEL_STALLS, Draft, Plan

_ZOOM = "pbem.manoeuvres.zoom-dive"


@dataclass(frozen=True)
class PhaseFlown:
    """What is flown in one phase."""

    card: Card
    zoom: Card | None = None

    @property
    def cards(self) -> Plan:
        return (self.card, self.zoom) if self.zoom else (self.card,)

    def __str__(self) -> str:
        return " + ".join(self.cards)


Plot = tuple[PhaseFlown, ...]


def plot_of(plan: Sequence[Card]) -> Plot:
    """The plot of these cards: one for each phase, with no zoom card."""
    return tuple(map(PhaseFlown, plan))


def plan_of(plot: Sequence[PhaseFlown]) -> Plan:
    """Without the zoom cards."""
    return tuple(leg.card for leg in plot)


def cards_of(plot: Sequence[PhaseFlown]) -> Plan:
    return tuple(card for leg in plot for card in leg.cards)


def plot_text(plot: Sequence[PhaseFlown]) -> str:
    """A plot as it is written in an order."""
    return ", ".join(map(str, plot))


def may_zoom(limits: Limits, plot: Sequence[PhaseFlown], place: int) -> bool:
    flown = (*limits.flown, *cards_of(plot[:place]), plot[place].card)
    return any(flown[-2:] == (dive, Card.STRAIGHT) for dive in DIVES)


def why_zoom_barred(
    referee: Referee, limits: Limits, plot: Plot, place: int, card: Card
) -> Ruling | None:
    """Why this card cannot be the zoom card of the phase at `place`, counting from 0."""
    deck, before = manoeuvre_deck(referee, limits.deck), plan_of(plot[: place + 1])
    draft = Draft(limits, deck, before, 0)
    others = cards_of((*plot[:place], PhaseFlown(plot[place].card), *plot[place + 1 :]))
    if not may_zoom(limits, plot, place):
        why = "A zoom card goes only with the straight that follows a dive."
    elif bar := boxed.not_in_deck(draft, card) or boxed.rudder_jammed(draft, card):
        return bar
    elif deck.is_steep(card) or card is Card.IMMELMANN:
        why = "A zoom card cannot be steep, or an Immelmann."
    elif card is not Card.STRAIGHT and (None, *draft.history)[-3] in LEVEL_STALLS:
        why = "After an overdive, the zoom card can only be a straight."
    elif card is not Card.STRAIGHT and plan_of(plot[place + 1 :])[:1] == (Card.IMMELMANN,):
        why = "The Immelmann that comes next needs a straight just before it."
    elif copies_short(draft, (*others, card)):
        why = "The deck has no spare {card} to zoom with."
    else:
        return burning(draft, card)
    return Ruling(_ZOOM, why, {"card": card})


def check_plot(referee: Referee, limits: Limits, plot: Plot) -> None:
    """Raise `Illegal`, with the rule and the card, unless the plot stands.

    The `limits` are those of a `PlaneStatus`.
    """
    planning.check_plan(referee, limits, plan_of(plot), BARS)
    for place, leg in enumerate(plot):
        if leg.zoom and (bar := why_zoom_barred(referee, limits, plot, place, leg.zoom)):
            raise referee.rule(bar.rule).forbids("Card {n}: {why}", n=place + 1, why=bar)
    for ability in limits.abilities:
        others = tuple(other for other in limits.abilities if other is not ability)
        if not is_legal(referee, replace(limits, abilities=others), plot):
            referee.rule(ability.rule).says("It takes his ability: {a}.", a=ability.named(referee))


def is_legal(referee: Referee, limits: Limits, plot: Plot) -> bool:
    try:
        planning.check_plan(referee.aside(), limits, plan_of(plot), BARS)
    except Illegal:
        return False
    return not any(
        leg.zoom and why_zoom_barred(referee, limits, plot, place, leg.zoom)
        for place, leg in enumerate(plot)
    )


def reorderings(referee: Referee, limits: Limits, plot: Plot) -> list[Plot]:
    """Every legal order of these same cards."""
    return [one for one in dict.fromkeys(permutations(plot)) if is_legal(referee, limits, one)]


def is_straight_owed(referee: Referee, limits: Limits, flown: Plan = ()) -> bool:
    return owes_straight(Draft(limits, manoeuvre_deck(referee, limits.deck), flown, 0))


def with_compulsory_cards(referee: Referee, limits: Limits, plot: Plot) -> Plot:
    """With a straight wherever a manoeuvre demands one. A loop is left for the pilot to answer."""
    mended = list(plot)
    for place, leg in enumerate(plot):
        before = plan_of(mended[:place])
        is_loop = (*limits.flown, *before, leg.card)[-2:] == (Card.IMMELMANN, Card.IMMELMANN)
        if leg.card is not Card.STRAIGHT and is_straight_owed(referee, limits, before):
            mended[place] = leg if is_loop else PhaseFlown(Card.STRAIGHT)
    return tuple(mended)


def corrected(referee: Referee, limits: Limits, plot: Plot) -> Plot:
    """What is flown for an illegal order that its player has not put right."""
    rule = referee.rule("pbem.orders.incorrect")
    if is_legal(referee, limits, flown := with_compulsory_cards(referee, limits, plot)):
        how = "The straight is compulsory"
    elif len(orders := reorderings(referee, limits, plot)) == 1:
        how, flown = "Only one order of those cards is legal", orders[0]
    else:
        how, flown = "The fewest cards are changed", _nearest(referee, limits, plan_of(plot))
    rule.says(
        "{how}: {sent} becomes {flown}.", how=how, sent=plot_text(plot), flown=plot_text(flown)
    )
    return flown


def default_plot(referee: Referee, limits: Limits) -> Plot:
    """The plot that the umpire flies for a player who has sent nothing usable."""
    rule, length = referee.rule("pbem.orders.missing"), planning.plan_length(referee)
    wanted = [Card.STRAIGHT] * length
    if rule.is_on("as_printed"):
        plot = plot_of(wanted)
    else:
        if Duty.NO_STRAIGHT in limits.duties:
            wanted = [(Card.LEFT, Card.RIGHT)[place % 2] for place in range(length)]
        if Duty.STALL in limits.duties:
            wanted[-1] = Card.STALL
        plot = _nearest(referee, limits, tuple(wanted))
    rule.says("With no order to fly, the umpire plots {plot}.", plot=plot_text(plot))
    return plot


def _nearest(referee: Referee, limits: Limits, wanted: Plan) -> Plot:
    def distance(plan: Plan) -> tuple[int, int, list[int]]:
        changed = [
            place for place, card in enumerate(plan) if card not in wanted[place : place + 1]
        ]
        turns = sum(plan[place] is not Card.STRAIGHT for place in changed)
        return len(changed), turns, [-place for place in changed]

    try:
        planning.check_plan(referee.aside(), limits, wanted, BARS)
    except Illegal:
        return plot_of(min(planning.legal_plans(referee, limits, BARS), key=distance))
    return plot_of(wanted)


def flying_abilities(abilities: Sequence[Ability]) -> tuple[Ability, ...]:
    """Those that bear on planning."""
    flying = (Ability.DAREDEVIL, Ability.ACROBATIC, Ability.EXCEPTIONAL_PILOT)
    return tuple(ability for ability in flying if ability in abilities)
