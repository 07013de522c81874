"""The AEG's playsheet as a tracker."""

from collections.abc import Iterator, Sequence
from functools import partial

from airsim import Referee, words
from airsim.game.events import Event
from airsim.wings.basics.aircraft import Gun
from airsim.wings.basics.condition import Duty
from airsim.wings.basics.damage import Special
from airsim.wings.game.events import BURN, HIT, JAM, PHASE, TURN
from airsim.wings.game.real_table import TableGame
from airsim.wings.game.units import Plane
from airsim.wings.mechanisms.aeg import hits
from airsim.wings.mechanisms.aeg.game import BURNS, HOLDS, TANK
from airsim.wings.mechanisms.aeg.parts import sheet_of
from airsim.wings.mechanisms.aeg.playsheet import CrewSeat, Playsheet, Wing
from airsim.wings.scenarios.scenario import Scenario
from rulebook.kit.result import Result, Rows
from rulebook.kit.taps import Button, Buttons
from rulebook.pictures.wings.missions.aeg import playsheet_drawing
from rulebook.tools.wings.event_log import Events, clock, clock_buttons, event_button
from rulebook.tools.wings.format_1 import aeg_events

_POINTS = range(7)
_ORDERS = {
    Duty.NO_LEFT: "Plan no card to the left.",
    Duty.NO_RIGHT: "Plan no card to the right.",
    Duty.STALL: "Plan a stall (or a dive, with altitude).",
    Duty.GO_HOME: "Head for the nearest friendly edge.",
}


def aeg_events_control(scenario: Scenario) -> Events:
    return Events(upgrade=partial(aeg_events, scenario))


def tracker_result(referee: Referee, scenario: Scenario, events: Sequence[str]) -> Result:
    """The playsheet after these events. The why is that of the last one."""
    game = scenario.at_table(referee).after(*events)
    return sheet_result(referee, game, next(filter(sheet_of, game.sky.planes)).name)


def sheet_result(referee: Referee, game: TableGame, name: str) -> Result:
    sheet = sheet_of(plane := game.sky.plane(name))
    assert sheet
    orders = _orders(game, plane, sheet)
    return Result(
        playsheet_drawing(referee.aside(), sheet),
        *_buttons(game, plane, sheet),
        Rows("This turn's orders", (clock(game),), ([order] for order in orders)),
        ruling=_ruling(referee, game, sheet, orders),
        allowed=False if sheet.is_down else None,
        facts={
            "turn": game.sky.turn,
            "damage": sheet.airframe.points,
            "engine_hits": [engine.hits for engine in sheet.engines],
            "smoke": [engine.smoke for engine in sheet.engines],
            "fire": [engine.fire for engine in sheet.engines],
            "wounds": [man.wounds for man in sheet.crew],
            "bombs": sheet.rack.runs,
            "draws": game.sky.owed_by(plane.name),
            "duties": list(plane.duties),
            "down": sheet.is_down,
        },
    )


def _orders(game: TableGame, plane: Plane, sheet: Playsheet) -> list[str]:
    orders = [_ORDERS[duty] for duty in plane.duties]
    if sheet.owes_straight:
        orders.append("An engine has stopped, so the next card is a straight.")
    if draws := game.sky.owed_by(plane.name):
        cards = words.amount(len(draws), "card")
        orders.append(f"Draw {cards} from damage deck {draws[0]}, and tap the points or explosion.")
    return [] if sheet.is_down else orders


def _ruling(referee: Referee, game: TableGame, sheet: Playsheet, orders: list[str]) -> str:
    if not game.sky.events:
        return "Turn 1. For each card drawn, tap its points and then any symbol."
    if (last := game.sky.events[-1]) in (PHASE, TURN):
        idle = "The AEG is down." if sheet.is_down else "Nothing to draw or to obey."
        return f"{clock(game)}. {' '.join(orders) or idle}"
    # A symbol is tapped apart from its points, so the points' ruling would only repeat.
    passed = {"wings.basics.turn", hits.DECLARING}
    passed |= {"wings.basics.damage-points"} if last.what.startswith("0 ") else set()
    said = [why.text for why in referee.why if why.rule not in passed] or ["Nothing changes."]
    if sheet.owes_tank_card:
        said.append("Draw one more card from the same deck, for the fuel tank.")
    return " ".join(said)


def _buttons(game: TableGame, plane: Plane, sheet: Playsheet) -> Iterator[Buttons]:
    down = "The AEG is down. Undo, or start again." if sheet.is_down else ""
    # While the flames are owed a card, the next one tapped is theirs.
    card = BURN if game.sky.owed_by(plane.name) else HIT

    def button(label: str, verb: str, what: str, *how: str) -> Button:
        return event_button(game, label, Event(verb, plane.name, what, how), down)

    yield clock_buttons(game)
    yield Buttons("Points, with any aim bonus", *(button(f"+{n}", card, str(n)) for n in _POINTS))
    for wing in Wing:
        symbols = (button(s.capitalize(), HIT, f"0 {s}", wing) for s in hits.ON_AN_ENGINE)
        yield Buttons(f"Symbol, shot from the {wing}", *symbols)
    pilot_card = game.umpire.rule("wings.aeg.who-is-wounded").count("pilot_card")
    yield Buttons(
        f"Crew: the pilot on a {pilot_card}, or else the nearer gunner",
        *(button(seat.split()[0].capitalize(), HIT, "0 crew", seat) for seat in CrewSeat),
    )
    yield Buttons(
        "The fuel tank's card, when the pilot is hit",
        button("Fire or an explosion", TANK, BURNS),
        button("Anything else", TANK, HOLDS),
    )
    rudders = (button(f"{wing.capitalize()} rudder", HIT, f"0 {wing} rudder") for wing in Wing)
    yield Buttons("Other symbols", *rudders, button("Explosion", card, Special.EXPLOSION))
    yield Buttons(
        "Your own guns and bombs",
        button("Nose gun jams", JAM, Gun.FRONT),
        button("Rear gun jams", JAM, Gun.REAR),
        *(
            button("Bomb on target", e.verb, e.what)
            for *_, e in game.offers()
            if e.who == plane.name
        ),
    )
