"""A scenario's set-up as a demo: its controls, and its table for the umpire or the players."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial, wraps
from typing import Any

from airsim import BadInput, Edition, Referee, words
from airsim.figures import Value
from airsim.formats.envelope import Format
from airsim.frozen import replace
from airsim.game.options import Option
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.scenarios.scenario_picker import special_rules
from airsim.wings.setup.formation import Flight
from airsim.wings.setup.pieces import PieceKind, card
from airsim.wings.setup.set_up import SetUp
from airsim.wings.setup.table import Side
from rulebook.kit.actions import Change, Held
from rulebook.kit.controls import Choice, Control, Switch, Text
from rulebook.kit.demo import Demo, Inputs, Run
from rulebook.kit.result import Copy, Note, Result, Rows
from rulebook.kit.rolling import is_first_roll
from rulebook.kit.screen import Screen
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings import pieces
from rulebook.pictures.wings.maps import layout_facts, table_map, tape_measure
from rulebook.tools.wings.club_chapter import IN_PLAY, rules_by_heading
from rulebook.tools.wings.table_code import LONGEST_CODE, SetUpSheet, from_code, to_code

Show = Callable[..., Result | Change]
Draw = Callable[[TableMap, SetUpSheet], None]

UMPIRE, PLAYERS = "umpire", "players"
VIEWS = {
    "view": Choice({UMPIRE: "Umpire", PLAYERS: "Players"}, label="Whose view"),
    "code": Text(label="Players' code: clear it to set up afresh", limit=LONGEST_CODE, more=True),
}

LEFT_FORMAT = Format("set-up", 100_000)

_LEFT = "umpires_set_up"
_FIRST_ROLL = "Everyone who opens this page sees this roll. Roll again to make the secrets yours."
_SHARING = (
    "The code holds this table, with no secret and no seed. Players paste it under “More options”. "
    "On the book's website, the page's link is now the players' link too."
)


class SetUpDemo(Demo):
    """The players' view has an address with no seed in it, so the device keeps what it came from.

    Opened there again, it is still the umpire's set-up. `show` is not given the `held` inputs.
    """

    def __init__(
        self, name: str, show: Show, controls: Mapping[str, Control], **held: Control
    ) -> None:
        held[_LEFT] = Held(shelf=f"{name}.umpire")

        @wraps(show)
        def showing(referee: Referee, **inputs: Any) -> Result | Change:
            return show(referee, **{n: value for n, value in inputs.items() if n not in held})

        super().__init__(name, showing, {**controls, **held})

    def run(self, edition: Edition, given: Inputs | None = None) -> Run:
        given = dict(given or {})
        if left := _left_as(given.get(_LEFT, ""), given.get("code", "")):
            given |= {"code": ""} | {n: text for n, text in left.items() if n in self.controls}
        run = super().run(edition, given)
        if run.inputs["code"].strip() or not (players := run.result.share):
            return run
        if Screen(super().run(edition, {**run.inputs, "view": UMPIRE})).awaited:
            raise BadInput("There are dice still to roll, so the players have no table to see yet.")
        kept = LEFT_FORMAT.write(code=players["code"], inputs=run.own_changes)
        return replace(run, inputs={**run.inputs, _LEFT: kept})


def _left_as(kept: str, code: str) -> dict[str, str]:
    """The umpire's inputs, if this code was last made on this device."""
    with suppress(BadInput):
        match LEFT_FORMAT.read(kept) if kept and code else {}:
            case {"code": made, "inputs": dict(inputs)} if made == code.strip():
                return {name: str(text) for name, text in inputs.items()}
    return {}


def option_controls(
    scenario: Scenario, wanted: Callable[[Option], bool] = lambda option: True
) -> dict[str, Control]:
    """A control for each option that leaves anything to choose. Its values follow the edition."""

    def control(option: Option) -> Control:
        def now(referee: Referee) -> Option:
            return next(one for one in scenario.options(referee) if one.name == option.name)

        label, more = option.kind.label, option.more
        if isinstance(option.default, bool):
            return Switch(option.default, label=label, more=more)
        return Choice(
            lambda r: dict(now(r).labels), lambda r: now(r).default, label=label, more=more
        )

    options = scenario.options(Referee())
    return {one.name: control(one) for one in options if wanted(one) and not one.is_fixed}


def idle_options(referee: Referee, scenario: Scenario, chosen: Mapping[str, Value]) -> list[str]:
    return [option.name for option in scenario.options(referee) if not option.bears_on(chosen)]


def setup_controls(scenario: Scenario) -> dict[str, Control]:
    return option_controls(scenario) | VIEWS


def setup_result(
    referee: Referee,
    scenario: Scenario,
    /,
    *,
    view: str = UMPIRE,
    code: str = "",
    draw: Draw | None = None,
    **options: Any,
) -> Result:
    """The map, the forces and the tape-measure list. `draw` adds to the map, in either view."""
    if code.strip():
        return players_result(code, draw, hide=[*options, "view"])
    shown = partial(_shown, draw)
    laid = scenario.set_up(referee, **options)
    if view == PLAYERS:
        referee.forget()
        sheet = sheet_of(scenario, laid.seen_by(None))
        share = {"code": to_code(sheet)}
        facts = dict(laid.facts)
        ways = Copy("The players' code", share["code"]), Note(_SHARING)
        return shown(sheet, *ways, facts=facts, hide=[*options, "code"], share=share)
    secrets = ((s.owner or "Umpire", s.text) for s in laid.secrets)
    idle = idle_options(referee, scenario, laid.chosen)
    result = shown(
        sheet_of(scenario, laid),
        Rows("Not for the players' eyes", ("Known to", "Secret"), secrets),
        Note(_FIRST_ROLL) if laid.secrets and is_first_roll(referee.dice) else None,
        _doubts(referee, scenario),
        facts=dict(laid.facts),
        hide=[*idle, "code"],
    )
    for table in result.drawings:
        if isinstance(table, TableMap):
            draw_entries(table, referee, laid)
    return result


def players_result(code: str, draw: Draw | None = None, hide: Iterable[str] = ()) -> Result:
    return _shown(draw, from_code(code), hide=hide, share={"code": code})


def _shown(
    draw: Draw | None, sheet: SetUpSheet, *more: Copy | Note | Rows | None, **about: Any
) -> Result:
    table = table_map(sheet.layout)
    if all(piece.kind in (PieceKind.PLANE, PieceKind.CLOUD) for piece in sheet.layout.pieces):
        table.cross(sheet.layout.table.centre)
    if draw:
        draw(table, sheet)
    about["facts"] = layout_facts(sheet.layout) | about.get("facts", {})
    views = (table, *map(Note, sheet.lines), *more, tape_measure(sheet.layout))
    return Result(*views, ruling=sheet.summary, **about)


def _doubts(referee: Referee, scenario: Scenario) -> Rows:
    """Those of its special rules that are not simply printed."""
    special = rules_by_heading(scenario).get(IN_PLAY, []) if scenario.is_clubs else []
    doubts = referee.edition.doubts(special or special_rules(scenario))
    rows = ((rule.title, rule.status.capitalize(), rule.reason) for rule in doubts)
    return Rows("Settle before play", ("Rule", "It is", "Why"), rows)


def draw_entries(table: TableMap, referee: Referee, laid: SetUp) -> None:
    """A ghost where each late plane will come on. This is for the umpire alone."""
    ghosts = [
        card(referee, PieceKind.PLANE, late.plane, late.entry, late.side)
        for late in laid.waiting
        if late.entry
    ]
    for ghost in ghosts:
        pieces.plane(table, ghost, is_ghost=True)
        table.reserve(ghost.base.corners)
    for ghost in ghosts:
        table.name(ghost.peg, f"{ghost} later", pieces.colour_of(ghost.side), ghost.length / 2)


def sheet_of(scenario: Scenario, laid: SetUp) -> SetUpSheet:
    attackers, defenders = (len(flight.models) for flight in laid.forces)
    usual = f"{scenario.title}: {attackers} against {defenders}, on {laid.layout.table}."
    names = (side_name(scenario, side) for side in Side)
    return SetUpSheet(laid.summary or usual, laid.layout, notes_on(laid, names))


def notes_on(laid: SetUp, names: Iterable[str] = ("", "")) -> tuple[str, ...]:
    """The forces, those that start off the table, and whatever else all may know."""
    waiting: dict[str, list[str]] = {}
    for plane in laid.waiting:
        waiting.setdefault(plane.how, []).append(plane.plane)
    return (
        *(roster(flight, name) for flight, name in zip(laid.forces, names, strict=True)),
        *(f"{words.listed(planes)}, off the table: {how}" for how, planes in waiting.items()),
        *laid.notes,
    )


def side_name(scenario: Scenario, side: Side) -> str:
    """Maps and games say attacker and defender, so a club's own name for one goes with that."""
    return f"{scenario.file.name_of(side)} (the {side})" if scenario.file.sides[side].name else side


def roster(flight: Flight, name: str = "") -> str:
    alike: dict[str, list[str]] = {}
    for flyer in flight.flyers:
        alike.setdefault(flyer.described, []).append(flyer.name)
    planes = "; ".join(f"{words.listed(names)}, {kind}" for kind, names in alike.items())
    return f"{words.capitalised(name or flight.side)}: {planes}."
