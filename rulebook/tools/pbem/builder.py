"""Building an order card by card, with the very checks that the umpire will make."""

from collections.abc import Sequence

from airsim import BadInput, Illegal, Referee, words
from airsim.pbem import plots
from airsim.pbem.plan_restrictions import BARS
from airsim.pbem.plane_status import Slip
from airsim.pbem.plots import PhaseFlown, Plot
from airsim.wings.basics.manoeuvres import Card, manoeuvre_deck
from airsim.wings.basics.planning import plan_length, why_barred
from rulebook.kit.result import View
from rulebook.kit.taps import Button, Buttons
from rulebook.pictures.wings.cards import CardButtons, card_name
from rulebook.pictures.wings.paths import plan_map

_ZOOM = "zoom "


def plot_from(referee: Referee, slip: Slip, moves: Sequence[str]) -> Plot:
    """A move is a card, or "zoom" and a card. The first that is barred is refused."""
    plot: Plot = ()
    for move in moves:
        card = Card.from_name(move.removeprefix(_ZOOM))
        plot = _with(referee, slip, plot, card, is_zoom=move.startswith(_ZOOM))
    return plot


def is_whole(referee: Referee, plot: Plot) -> bool:
    return len(plot) == plan_length(referee)


def views(referee: Referee, slip: Slip, plot: Plot) -> list[View]:
    """The path so far, the cards that may come next, and why the others may not."""
    limits = slip.limits(referee)
    found: list[View] = [plan_map(referee, slip.model.deck, plots.cards_of(plot))]
    if plot and not plot[-1].zoom and plots.may_zoom(limits, plot, len(plot) - 1):
        deck = manoeuvre_deck(referee, limits.deck)
        bars = {c: plots.zoom_bar(referee, limits, plot, len(plot) - 1, c) for c in deck.cards}
        offers = (Button(f"+ {card_name(c)}", _ZOOM + c) for c, bar in bars.items() if not bar)
        found.append(Buttons("A zoom card, if you like", *offers))
    if is_whole(referee, plot):
        return found
    hand = CardButtons(referee, limits, plots.plan_of(plot), BARS)
    for card in hand.open_cards:
        try:
            _with(referee.aside(), slip, plot, card, is_zoom=False)
        except Illegal as error:
            hand.reasons[card] = str(error)
    return [*found, *hand.buttons(), hand.barred()]


def _with(referee: Referee, slip: Slip, plot: Plot, card: Card, *, is_zoom: bool) -> Plot:
    limits = slip.limits(referee)
    if is_zoom and not plot:
        raise BadInput("A zoom card cannot come first.")
    if not is_zoom and (bar := why_barred(referee, limits, plots.plan_of(plot), card, BARS)):
        raise Illegal(f"Card {len(plot) + 1}: {bar}", bar.rule)
    plot = (*plot[:-1], PhaseFlown(plot[-1].card, card)) if is_zoom else (*plot, PhaseFlown(card))
    for place, leg in enumerate(plot):
        if leg.zoom and (bar := plots.zoom_bar(referee, limits, plot, place, leg.zoom)):
            raise Illegal(str(bar), bar.rule)
    return plot


def situation(slip: Slip) -> str:
    """What binds this order, in a sentence or two."""
    said = f"{slip.pilot}'s {slip.model} is at {slip.height}"
    said += f", and last flew the {slip.flown[-1]}." if slip.flown else "."
    return said + (f" Damage demands {words.listed(slip.duties)}." if slip.duties else "")
