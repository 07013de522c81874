"""A tracker for all of one player's planes: a playsheet each, on one clock and with one undo."""

from collections.abc import Iterator, Sequence
from typing import Any

from airsim import Referee, words
from airsim.game.events import Event
from airsim.wings.basics.condition import Hit, duties
from airsim.wings.basics.crew import may_fire
from airsim.wings.basics.damage import DamageCard, Special, damage_deck
from airsim.wings.basics.tailing import may_tail
from airsim.wings.game.events import BURN, HIT, JAM, TURN, card_event
from airsim.wings.game.real_table import TableGame
from airsim.wings.game.units import Plane
from airsim.wings.setup.formation import Flyer
from airsim.wings.setup.table import Side
from rulebook.kit.controls import Choice, Control, Switch
from rulebook.kit.result import Result, Rows
from rulebook.kit.taps import Buttons
from rulebook.pictures.wings.decks import small_aircraft
from rulebook.pictures.wings.playsheet import counters_of, playsheet
from rulebook.tools.wings.event_log import Events, clock, clock_buttons, event_button
from rulebook.tools.wings.format_1 import flight_events

_NUMBERS = range(1, 5)


def flight_controls() -> dict[str, Control]:
    controls: dict[str, Control] = {"number": Choice(_NUMBERS, label="Which of my planes")}
    for number in _NUMBERS:
        plane, novice = _inputs_of(number)
        controls[plane] = Choice(small_aircraft, "Sopwith Camel", label=f"Plane {number} is a")
        controls[novice] = Switch(label=f"Plane {number} has a novice pilot", more=True)
    return controls | {
        "deck": Choice(["A", "B", "C", "D"], label="Hit from damage deck"),
        "aimed": Switch(label="His shot is aimed"),
        "events": Events(upgrade=flight_events, former="entries"),
    }


def flight_result(
    referee: Referee, number: int, deck: str, aimed: bool, events: Sequence[str], **planes: Any
) -> Result:
    """The playsheet of plane `number`, and the orders of any other that has been hit or jammed."""
    types = {n: [planes[name] for name in _inputs_of(n)] for n in _NUMBERS}
    flyers = [
        Flyer(f"Plane {n}", Side.ATTACKER, model, is_novice=is_novice)
        for n, (model, is_novice) in types.items()
    ]
    start = TableGame.from_planes(referee, flyers)
    result = plane_result(start, events, f"Plane {number}", deck, is_aimed=aimed)
    result.hide |= {name for n in _NUMBERS if n != number for name in _inputs_of(n)}
    return result


def plane_result(
    start: TableGame, events: Sequence[str], name: str, deck: str, *, is_aimed: bool
) -> Result:
    game = start.after(*events)
    # Who may tail is settled as a turn begins, before any counter comes off.
    turns = [place for place, event in enumerate(game.sky.events) if event == TURN]
    began = start.aside().after(*game.sky.events[: turns[-1] if turns else 0])
    plane = game.sky.plane(name)
    troubled = {event.who for event in game.sky.events} - {plane.name}
    others = (other for other in game.sky.planes if other.name in troubled)
    rows = ((other.name, other.condition.points, _orders(game, began, other)) for other in others)
    return Result(
        playsheet(plane, clock(game)),
        *_buttons(game, plane, deck, is_aimed=is_aimed),
        Rows("My other planes", ("Plane", "Damage", "Orders"), rows),
        ruling=f"{plane}, turn {game.sky.turn}. {_orders(game, began, plane)}",
        allowed=False if plane.condition.is_down else None,
        facts={
            "turn": game.sky.turn,
            "phase": max(1, game.sky.phase),
            "damage": plane.condition.points,
            "counters": {name.lower(): count for name, count, _ in counters_of(plane) if count},
            "duties": [] if plane.condition.is_down else list(plane.duties),
            "draws": game.sky.owed_by(plane.name),
            "lost": plane.condition.is_down,
        },
    )


def _orders(game: TableGame, began: TableGame, plane: Plane) -> str:
    """What the pilot must know now, and what new damage will ask of his next plan."""
    state, aside = plane.condition, game.umpire.aside()
    if state.loss:
        return f"The plane is lost: {state.loss}."
    can_tail = may_tail(aside, began.sky.plane(plane.name).condition)
    owed = [*plane.duties, *([] if can_tail else ["no tailing"])]
    lines = [f"This turn: {words.listed(owed) if owed else 'fly as usual'}."]
    for deck in game.sky.owed_by(plane.name):
        lines.append(f"Once you have planned, draw from damage deck {deck}.")
    if coming := [duty for duty in duties(aside, state) if duty not in plane.duties]:
        lines.append(f"Next turn: {words.listed(coming)}.")
    guns = [m.gun for m in plane.model.mounts if not may_fire(aside, state.gunner(m.gun))]
    return " ".join([*lines, *(f"The {gun} gun cannot fire." for gun in guns)])


def _buttons(game: TableGame, plane: Plane, deck: str, *, is_aimed: bool) -> Iterator[Buttons]:
    """When a card is owed for the fire, its deck takes the place of the one chosen."""
    lost = "This plane is lost. Undo, or pick another." if plane.condition.is_down else ""
    verb, title = HIT, "An aimed hit" if is_aimed else "A hit"
    if draws := game.sky.owed_by(plane.name):
        verb, title, deck, is_aimed = BURN, "The fire’s card", draws[0], False
    cards = _cards_in(game.umpire.aside(), deck)
    hits = {
        words.capitalised(str(c)): card_event(verb, plane.name, Hit(c, is_aimed)) for c in cards
    }
    jams = {f"My {m.gun} gun jams": Event(JAM, plane.name, m.gun) for m in plane.model.mounts}
    yield clock_buttons(game, "Time passes, for all my planes")
    for heading, row in (
        (f"{title}, from damage deck {deck}", hits),
        ("My target drew a jam", jams),
    ):
        yield Buttons(heading, *(event_button(game, *each, lost) for each in row.items()))


def _cards_in(referee: Referee, deck: str) -> list[DamageCard]:
    """With a plain card of every value, since a real deck may not match our count."""
    held = [DamageCard.from_name(name) for name, n in damage_deck(referee, deck).items() if n]
    plain = [DamageCard(points) for points in sorted({card.points for card in held})]
    return plain + [card for symbol in Special for card in held if card.special is symbol]


def _inputs_of(number: int) -> tuple[str, str]:
    """Devices store these names, and the first plane's carry no number."""
    return ("plane", "novice") if number == 1 else (f"plane_{number}", f"novice_{number}")
