"""A tracker for all of one player's planes: a playsheet each, on one clock and with one undo."""

from collections.abc import Sequence
from typing import Any

from airsim import Referee
from airsim.wings.aircraft import aircraft
from airsim.wings.logbook import CLOCK, MOST_PLANES, Logbook, entries_of, logbook
from rulebook.kit.controls import Choice, Control, Switch
from rulebook.kit.result import Result, Rows
from rulebook.kit.taps import Moves
from rulebook.pictures.wings.decks import small_aircraft
from rulebook.pictures.wings.logbook import entry_buttons, log_facts, orders, playsheet

_NUMBERS = range(1, MOST_PLANES + 1)
_MOST_ENTRIES = 1000


def flight_controls() -> dict[str, Control]:
    controls: dict[str, Control] = {"number": Choice(_NUMBERS, label="Which of my planes")}
    for number in _NUMBERS:
        plane, novice = _inputs_of(number)
        controls[plane] = Choice(small_aircraft, "Sopwith Camel", label=f"Plane {number} is a")
        controls[novice] = Switch(label=f"Plane {number} has a novice pilot", more=True)
    return controls | {
        "deck": Choice(["A", "B", "C", "D"], label="Hit from damage deck"),
        "aimed": Switch(label="His shot is aimed"),
        "entries": Moves(most=_MOST_ENTRIES),
    }


def flight_result(
    referee: Referee, number: int, deck: str, aimed: bool, entries: Sequence[str], **planes: Any
) -> Result:
    """The playsheet of plane `number`, and the orders of any other that has been hit or jammed."""

    def log_of(referee: Referee, number: int) -> Logbook:
        model, is_novice = (planes[name] for name in _inputs_of(number))
        own = entries_of(number, entries)
        return logbook(referee, aircraft(referee, model), own, is_novice=is_novice)

    aside = referee.aside()
    others = [n for n in _NUMBERS if n != number]
    troubled = [n for n in others if set(entries_of(n, entries)) - set(CLOCK)]
    log = log_of(referee, number)
    flight = {number: log} | {n: log_of(aside, n) for n in troubled}
    rows = ((n, flight[n].condition.points, orders(aside, flight[n])) for n in troubled)
    return Result(
        playsheet(log),
        *entry_buttons(referee, flight, number, deck, is_aimed=aimed),
        Rows("My other planes", ("Plane", "Damage", "Orders"), rows),
        ruling=f"Plane {number}, turn {log.turn}. {orders(referee, log)}",
        allowed=False if log.condition.is_down else None,
        facts=log_facts(log),
        hide=[name for n in others for name in _inputs_of(n)],
    )


def _inputs_of(number: int) -> tuple[str, str]:
    """Devices store these names, and the first plane's carry no number."""
    return ("plane", "novice") if number == 1 else (f"plane_{number}", f"novice_{number}")
