"""The AEG's playsheet as a tracker: its moves, and the buttons that make them.

The moves are a stored format: "points 3", "wound pilot|nose|rear", "engine|smoke|fire|rudder
left|right", "explosion", "tank holds|burns", "jam|unjam nose|rear", "bomb" and "turn".
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from airsim import BadInput, Referee, words
from airsim.wings import crew
from airsim.wings.aeg import gunners, hits, playsheet
from airsim.wings.aeg.playsheet import NewTurn, Playsheet, Seat, Wing
from airsim.wings.aircraft import Gun
from airsim.wings.condition import Duty, Hit
from airsim.wings.damage import DamageCard, Special
from rulebook.kit.result import Result, Rows
from rulebook.kit.taps import Button, Buttons
from rulebook.pictures.wings.aeg import playsheet_drawing

Mark = Callable[[Referee, Playsheet], Playsheet]

_TURN, _BOMB = "turn", "bomb"
_POINTS = range(1, 7)
_SEATS = {"pilot": Seat.PILOT, "nose": Seat.NOSE, "rear": Seat.REAR}
_GUNS = {"nose": Gun.FRONT, "rear": Gun.REAR}
_ORDERS = {
    Duty.NO_LEFT: "Plan no card to the left.",
    Duty.NO_RIGHT: "Plan no card to the right.",
    Duty.STALL: "Plan a stall (or a dive, with altitude).",
    Duty.GO_HOME: "Head for the nearest friendly edge.",
}


def _card(card: DamageCard) -> Mark:
    return lambda referee, sheet: hits.hit_airframe(referee, sheet, Hit(card))


def _unjam(referee: Referee, sheet: Playsheet, seat: Seat) -> Playsheet:
    man = crew.after_phase(referee, sheet.man(seat))
    if man.jam:
        referee.rule("wings.basics.jam").says("That leaves {n:jam counter}.", n=man.jam)
    return sheet.with_man(seat, man)


def _bomb(referee: Referee, sheet: Playsheet) -> Playsheet:
    if reason := _why_no_bomb(referee, sheet):
        raise BadInput(reason)
    rack = sheet.rack.dropped()
    referee.rule("wings.aeg-raid.runs").says(
        "Bomb {n} is on the target, with {left} left.", n=rack.hits, left=rack.runs
    )
    return replace(sheet, rack=rack)


def _why_no_bomb(referee: Referee, sheet: Playsheet) -> str:
    if not sheet.rack.is_laden:
        return "There are no bombs aboard."
    aside = referee.aside()
    return "" if gunners.may_bomb(aside, sheet) else aside.why[0].text


_MARKS: dict[str, Mark] = {
    **{f"points {n}": _card(DamageCard(n)) for n in _POINTS},
    **{f"wound {word}": partial(hits.wound, seat=seat) for word, seat in _SEATS.items()},
    **{
        f"{symbol} {wing}": partial(strike, wing=wing)
        for symbol, strike in hits.ON_AN_ENGINE.items()
        for wing in Wing
    },
    **{f"rudder {wing}": _card(DamageCard(0, Special(f"{wing} rudder"))) for wing in Wing},
    **{f"jam {word}": partial(gunners.jam, gun=gun) for word, gun in _GUNS.items()},
    **{f"unjam {word}": partial(_unjam, seat=_SEATS[word]) for word in _GUNS},
    "explosion": _card(DamageCard(0, Special.EXPLOSION)),
    "tank holds": partial(hits.settle_tank, is_alight=False),
    "tank burns": partial(hits.settle_tank, is_alight=True),
    _BOMB: _bomb,
}


@dataclass(frozen=True)
class Tracker:
    """`began` is what this turn asked for as it started."""

    sheet: Playsheet
    began: NewTurn
    turn: int = 1

    def after(self, referee: Referee, move: str) -> Tracker:
        if move != _TURN and move not in _MARKS:
            raise BadInput(
                f"{words.quoted(move)} is not on the playsheet. Undo it, or start again."
            )
        if self.sheet.is_down:
            raise BadInput("The AEG is already down. Undo, or start again.")
        if self.sheet.owes_tank_card and not move.startswith("tank"):
            raise BadInput("Draw for the fuel tank first.")
        if move != _TURN:
            return replace(self, sheet=_MARKS[move](referee, self.sheet))
        began = playsheet.start_turn(referee, self.sheet)
        return Tracker(replace(began.sheet, owes_straight=False), began, self.turn + 1)

    @property
    def orders(self) -> list[str]:
        orders = [_ORDERS[duty] for duty in self.began.duties]
        if self.began.sheet.owes_straight:
            orders.append(
                "If the stopped engine's straight is not yet flown, it is the first card."
            )
        if draws := self.began.draws:
            cards = words.amount(len(draws), "card")
            orders.append(
                f"Draw {cards} from damage deck {draws[0]}: only points or an explosion count."
            )
        return orders


def tracker_result(referee: Referee, moves: Sequence[str]) -> Result:
    """The playsheet after these moves. The why is that of the last one."""
    aside = referee.aside()
    sheet = playsheet.take_off(aside if moves else referee)
    tracker = Tracker(sheet, NewTurn((), (), sheet))
    for number, move in enumerate(moves, 1):
        tracker = tracker.after(referee if number == len(moves) else aside, move)
    sheet = tracker.sheet
    return Result(
        playsheet_drawing(aside, sheet),
        *_buttons(aside, tracker),
        Rows("This turn's orders", (f"Turn {tracker.turn}",), ([o] for o in tracker.orders))
        if moves and moves[-1] != _TURN and not sheet.is_down
        else None,
        ruling=_ruling(referee, tracker, moves),
        allowed=False if sheet.is_down else None,
        facts={
            "turn": tracker.turn,
            "damage": sheet.airframe.points,
            "engine_hits": [engine.hits for engine in sheet.engines],
            "smoke": [engine.smoke for engine in sheet.engines],
            "fire": [engine.fire for engine in sheet.engines],
            "wounds": [man.wounds for man in sheet.crew],
            "bombs": sheet.rack.runs,
            "draws": list(tracker.began.draws),
            "duties": list(tracker.began.duties),
            "down": sheet.is_down,
        },
    )


def _ruling(referee: Referee, tracker: Tracker, moves: Sequence[str]) -> str:
    if not moves:
        return "Turn 1. For each card drawn, tap its points and then any symbol."
    if moves[-1] == _TURN:
        return f"Turn {tracker.turn}. {' '.join(tracker.orders) or 'Nothing to draw or to obey.'}"
    is_symbol = moves[-1].startswith(("rudder", "explosion")) and len(referee.why) > 1
    said = [ruling.text for ruling in referee.why[is_symbol:]] or ["Nothing changes."]
    if tracker.sheet.owes_tank_card:
        said.append("Draw one more card from the same deck, for the fuel tank.")
    return " ".join(said)


def _buttons(referee: Referee, tracker: Tracker) -> Iterator[Buttons]:
    sheet = tracker.sheet
    if sheet.is_down:
        return
    if sheet.owes_tank_card:
        holds = Button("Anything else", "tank holds", is_main=True)
        yield Buttons("The extra card is", Button("Fire or an explosion", "tank burns"), holds)
        return
    yield Buttons("Points, with any aim bonus", *(Button(f"+{n}", f"points {n}") for n in _POINTS))
    for wing in Wing:
        symbols = (Button(symbol.capitalize(), f"{symbol} {wing}") for symbol in hits.ON_AN_ENGINE)
        yield Buttons(f"Symbol, shot from the {wing}", *symbols)
    pilot_card = referee.rule("wings.aeg.who-is-wounded").count("pilot_card")
    yield Buttons(
        f"Crew: the pilot on a {pilot_card}, or else the nearer gunner",
        *(Button(word.capitalize(), f"wound {word}") for word in _SEATS),
    )
    rudders = (Button(f"{wing.capitalize()} rudder", f"rudder {wing}") for wing in Wing)
    yield Buttons("Other symbols", *rudders, Button("Explosion", "explosion"))
    jams = (
        Button(f"{word.capitalize()}: counter off", f"unjam {word}")
        if sheet.man(_SEATS[word]).jam
        else Button(f"{word.capitalize()} gun jams", f"jam {word}")
        for word in _GUNS
    )
    yield Buttons("Your own guns", *jams)
    yield Buttons(
        "",
        Button(f"Start turn {tracker.turn + 1}", _TURN, is_main=True),
        Button("Bomb on target", _BOMB, _why_no_bomb(referee, sheet)),
    )
