"""Building a plot card by card, with the very checks that the umpire will make."""

from collections.abc import Sequence

from airsim.errors import BadInput, Illegal
from airsim.pbem import plots
from airsim.pbem.plan_restrictions import BARS
from airsim.pbem.plane_status import PlaneStatus
from airsim.pbem.plots import PhaseFlown, Plot
from airsim.referee import Referee
from airsim.wings.basics.manoeuvres import Card
from airsim.wings.basics.planning import why_barred

ZOOM = "zoom "


def plot_cards(referee: Referee, status: PlaneStatus, moves: Sequence[str]) -> Plot:
    """The plot so far, from moves such as "dive" or "zoom left". A barred one raises `Illegal`."""
    plot: Plot = ()
    for move in moves:
        card = Card.from_name(move.removeprefix(ZOOM))
        plot = with_card(referee, status, plot, card, is_zoom=move.startswith(ZOOM))
    return plot


def with_card(
    referee: Referee, status: PlaneStatus, plot: Plot, card: Card, *, is_zoom: bool
) -> Plot:
    """The plot with one more card, or `Illegal`."""
    limits = status.limits(referee)
    if is_zoom and not plot:
        raise BadInput("A zoom card cannot come first.")
    if not is_zoom and (bar := why_barred(referee, limits, plots.plan_of(plot), card, BARS)):
        raise Illegal(f"Card {len(plot) + 1}: {bar}", bar.rule)
    plot = (*plot[:-1], PhaseFlown(plot[-1].card, card)) if is_zoom else (*plot, PhaseFlown(card))
    for place, leg in enumerate(plot):
        if leg.zoom and (bar := plots.why_zoom_barred(referee, limits, plot, place, leg.zoom)):
            raise Illegal(str(bar), bar.rule)
    return plot
