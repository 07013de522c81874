"""What a player may mean by "make the last one a right". The umpire chooses: none is assumed."""

import re

from airsim.pbem import plots
from airsim.pbem.orders import keywords, misgivings
from airsim.pbem.orders.order import Order
from airsim.pbem.orders.phrases import cards_in, last_card_in
from airsim.pbem.orders.runs import runs_in
from airsim.pbem.plane_status import PlaneStatus
from airsim.pbem.plots import PhaseFlown, Plot
from airsim.referee import Referee
from airsim.wings.basics.planning import plan_length

# The card that is taken back, and the "to" that parts it from the new one.
_REPLACED = re.compile(r"\b(?:(?:not|instead of|rather than) [^,.;]*|(?:in)?to\b(?! the))")


def corrected_plots(
    referee: Referee, order: Order, slip: PlaneStatus, standing: Plot
) -> list[Plot]:
    """The legal plots that a doubtful order could mean, if it changes a card of earlier ones.

    Those are its own, or else the `standing` order's, or last turn's if it asks for them again.
    """
    said = keywords.IDIOMS.sub("q", order.words.lower())
    if order.doubt == misgivings.AGAIN and len(slip.flown) == plan_length(referee):
        found = [before := plots.plot_of(slip.flown)]
    elif order.doubt == misgivings.CHANGED or (order.doubt and misgivings.is_second_thought(said)):
        found, before = [], order.readings[0] if order.readings else standing
    else:
        return []
    runs = [run for run in runs_in(_REPLACED.sub("q", said)) if any(t.is_card for t in run)]
    if runs and not cards_in(referee, runs[-1]).plot and (card := last_card_in(runs[-1])):
        changes = ((*before[:n], PhaseFlown(card), *before[n + 1 :]) for n in range(len(before)))
        found += (plot for plot in changes if plot != before)
    return [plot for plot in found if plots.is_legal(referee, slip.limits(referee), plot)]
