"""The five manoeuvres, and zoom cards."""

from collections.abc import Sequence

from airsim import Referee
from airsim.pbem.plane_status import PlaneStatus
from airsim.pbem.plots import Plot, plot_text
from airsim.referee import Ruling
from airsim.wings.basics.altitude import Height, climb_rate, heights_after
from airsim.wings.basics.manoeuvres import Card
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result
from rulebook.pictures.wings.flights import flight_map
from rulebook.pictures.wings.heights import climb_profile
from rulebook.show.pbem.orders import plot_views
from rulebook.show.pbem.scenes import cards_in, side_by_side

MANOEUVRES = {
    "Immelmann": cards_in("straight Immelmann straight"),
    "Split-S": cards_in("stall Immelmann straight"),
    "Zoom dive": cards_in("dive straight right"),
    "Overdive": cards_in("stall dive straight"),
    "Loop": cards_in("straight Immelmann Immelmann straight"),
}

_ZOOM_DIVE = "pbem.manoeuvres.zoom-dive"


def manoeuvre(
    referee: Referee, name: str, status: PlaneStatus, heights: Sequence[Height]
) -> Result:
    """One of the `MANOEUVRES` from above and from the side, and where the boxed game ends it."""
    model, cards, end = status.model, MANOEUVRES[name], heights[-1]
    is_boxed = name not in ("Loop", "Zoom dive")
    boxed = _by_the_box(referee, status, cards) if is_boxed else "Not allowed"
    zoom = " The last two cards share a phase." * (name == "Zoom dive")
    return Result(
        flight_map(referee, model.deck, cards),
        climb_profile(heights, cards, climb_rate(referee, model), model.ceiling, is_whole=True),
        side_by_side("The two rule sets", [("Ends at", end, boxed)]),
        ruling=f"From {status.height}, you end at {end}.{zoom}",
        facts={"level": end.level, "counters": end.counters},
    )


def zoom(referee: Referee, status: PlaneStatus, plot: Plot, end: Height) -> Result:
    """A plot in the making, and the height at its `end`."""
    said = f"{plot_text(plot).capitalize()}: you are at {end}." if plot else "Tap a card."
    return Result(*plot_views(referee, status, plot), ruling=said, facts={"level": end.level})


def ask_height(referee: Referee, name: str, status: PlaneStatus, end: Height) -> Question:
    """Where does one of the `MANOEUVRES` leave a plane that has one climb counter?"""
    start, cards, missed = status.height, MANOEUVRES[name], f"pbem.manoeuvres.{name.lower()}"
    return Question(
        f"You are at {start}, and fly {', '.join(cards)}. Where are you?",
        answer=end,
        mistakes={
            _by_the_box(referee, status, cards): missed,
            Height(start.level - 1, 1): missed,
            Height(start.level - 1): "pbem.manoeuvres.dive",
        },
    )


def ask_if_it_may_zoom(referee: Referee, plot: Plot, card: Card, bar: Ruling | None) -> Question:
    """May this be the plot's zoom card?"""
    referee.rule(_ZOOM_DIVE).says("{why}", why=bar or "That card may zoom.")
    text = f"You order {plot_text(plot)}. May you add a {card} as a zoom card?"
    return Question.yes_or_no(text, answer=not bar, rule=_ZOOM_DIVE)


def _by_the_box(referee: Referee, status: PlaneStatus, cards: Sequence[Card]) -> Height:
    return heights_after(referee.aside(), status.model, status.height, (), cards)[-1]
