"""Writing an order, and when it is due."""

from datetime import datetime

from airsim import Illegal, Referee, words
from airsim.pbem import plots
from airsim.pbem.gunnery import StandingOrder
from airsim.pbem.orders.deadlines import in_gmt, in_local_time
from airsim.pbem.plan_restrictions import BARS
from airsim.pbem.plane_status import PlaneStatus
from airsim.pbem.plot_builder import ZOOM, with_card
from airsim.pbem.plots import Plot
from airsim.wings.basics.aircraft import aircraft
from airsim.wings.basics.altitude import Height
from airsim.wings.basics.condition import Duty
from airsim.wings.basics.manoeuvres import manoeuvre_deck
from airsim.wings.basics.planning import plan_length
from rulebook.kit.controls import Choice, Control, Number, Switch, Text
from rulebook.kit.result import Copy, Note, Result, View
from rulebook.kit.taps import Button, Buttons
from rulebook.pictures.wings.cards import CardButtons, card_name
from rulebook.pictures.wings.decks import small_aircraft
from rulebook.pictures.wings.flights import flight_map
from rulebook.show.pbem.scenes import cards_in
from rulebook.show.wings.flying import PlanMoves, laid_out

_LAST = {
    "": "Nothing yet",
    "straight": "Straight",
    "left": "A turn or sideslip",
    "stall": "Stall",
    "climb": "Climb",
    "dive": "Dive",
    "stall dive": "Stall, then dive",
    "straight Immelmann": "Immelmann",
}
_FIRING = {"": "No change", **{fire.value: fire.capitalize() for fire in StandingOrder}}
_BY_HAND = ("pilot", "plane", "turn", "last", "level", "damage")

DAMAGE = {
    "none": "Nothing serious",
    Duty.NO_STRAIGHT: "On fire",
    Duty.STALL: "Engine",
    Duty.NO_LEFT: "Rudder: no left",
    Duty.NO_RIGHT: "Rudder: no right",
}
ORDER_CONTROLS: dict[str, Control] = {
    "report": Text(label="Your report's last line", hint="Turn 3 | Biggles | …", limit=400),
    "pilot": Text("Biggles", limit=30),
    "plane": Choice(small_aircraft, "Sopwith Camel"),
    "turn": Choice(range(1, 100), 1),
    "last": Choice(_LAST, label="Last turn ended with"),
    "level": Number(1, 14, default=4, more=True),
    "damage": Choice(DAMAGE, more=True),
    "fire": Choice(_FIRING, label="Standing order", more=True),
    "leaving": Switch(label="Leave the mat on purpose", more=True),
    "cards": PlanMoves(most=6, cleared_by=("report", "plane", "last", "level", "damage")),
}


def status_by_hand(
    referee: Referee,
    *,
    pilot: str = "",
    plane: str = "Camel",
    turn: int = 2,
    last: str = "straight",
    level: int = 4,
    damage: str = "none",
) -> PlaneStatus:
    """A plane as the `ORDER_CONTROLS` describe it, for a player with no report to paste."""
    name = " ".join(pilot.replace(",", " ").split()) or "Biggles"
    duties = () if damage == "none" else (Duty(damage),)
    return PlaneStatus(turn, name, aircraft(referee, plane), Height(level), cards_in(last), duties)


def order(
    referee: Referee, status: PlaneStatus, plot: Plot, line: str, *, is_pasted: bool
) -> Result:
    """The `line` to send or, until there is one, the cards to choose from. No link holds it."""
    before = [len(plots.cards_of(plot[:phase])) for phase in range(plan_length(referee))]
    row = laid_out(referee, status.model.deck, plots.plan_of(plot), before)
    views = [row, *plot_views(referee, status, plot), Note(_situation(status))]
    hide = _BY_HAND if is_pasted else ()
    if not line:
        return Result(*views, ruling=f"Tap card {len(plot) + 1}.", hide=hide, share={})
    return Result(
        Copy("Your order", line),
        *views,
        ruling=f"That is legal, and ends at {status.heights(referee, plot)[-1]}.",
        allowed=True,
        facts={"order": line},
        hide=hide,
        share={},
    )


def local_deadline(due: datetime) -> Result:
    """A deadline by the reader's own clock."""
    return Result(ruling=f"Where you are, orders are due at {in_local_time(due)}.")


def in_time(sent: datetime, due: datetime) -> Result:
    """An order, and the deadline that it meets."""
    return Result(ruling=f"An order sent at {in_gmt(sent)} is in time for {in_gmt(due)}.")


def default_order(referee: Referee, status: PlaneStatus, plot: Plot) -> Result:
    """What the umpire has just plotted for an absent player."""
    views = plot_views(referee, status, plot)
    return Result(*views, ruling=referee.why[-1], facts={"cards": plots.plan_of(plot)})


def plot_views(referee: Referee, status: PlaneStatus, plot: Plot) -> list[View]:
    """The path so far, the cards that may come next, and why the others may not."""
    limits = status.limits(referee)
    found: list[View] = [flight_map(referee, status.model.deck, plots.cards_of(plot))]
    if plot and not plot[-1].zoom and plots.may_zoom(limits, plot, len(plot) - 1):
        deck = manoeuvre_deck(referee, limits.deck)
        bars = {
            c: plots.why_zoom_barred(referee, limits, plot, len(plot) - 1, c) for c in deck.cards
        }
        offers = (Button(f"+ {card_name(c)}", ZOOM + c) for c, bar in bars.items() if not bar)
        found.append(Buttons("A zoom card, if you like", *offers))
    if len(plot) == plan_length(referee):
        return found
    hand = CardButtons(referee, limits, plots.plan_of(plot), BARS)
    for card in hand.open_cards:
        try:
            with_card(referee.aside(), status, plot, card, is_zoom=False)
        except Illegal as error:
            hand.reasons[card] = str(error)
    return [*found, *hand.buttons(), hand.barred()]


def _situation(status: PlaneStatus) -> str:
    said = f"{status.pilot}'s {status.model} is at {status.height}"
    said += f", and last flew the {status.flown[-1]}." if status.flown else "."
    return said + (f" Damage demands {words.listed(status.duties)}." if status.duties else "")
