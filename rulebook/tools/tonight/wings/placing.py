"""The second step: the dice, each thing that the players place, and then the tape measure."""

from collections.abc import Iterator, Mapping
from functools import partial

from airsim import BadInput, Point, words
from airsim.frozen import replace
from airsim.game.choices import Between, OneOf, Spot
from airsim.wings.setup.pieces import Layout
from airsim.wings.setup.table import Side
from rulebook.kit.html import fold, tag
from rulebook.kit.result import Markup, Note
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings.maps import layout_facts, shade_room, table_map, tape_measure
from rulebook.tools.tonight import seating
from rulebook.tools.tonight.page import KEYS, Press, StepPage, is_awaited
from rulebook.tools.tonight.records import GameRecord, Rolls
from rulebook.tools.tonight.wings.laying import Laying
from rulebook.tools.wings.table_code import SetUpSheet

_TRYING = "trying"
_STOPS_CM = 5


def fill(page: StepPage, laying: Laying, sides: Mapping[str, str]) -> None:
    game = page.game
    if is_awaited(laying.throws, game.rolls):
        page.ask_for_dice(laying.throws, game.rolls, lambda rolls: replace(game, rolls=rolls))
        return
    if laying.asked:
        _question(page, laying, sides)
    else:
        show_table(page, laying.sheet(), sides)
        known = (f"{words.capitalised(sides[s])}: {x}" for s in Side for x in laying.secrets(s))
        _fold(page, "Not for the players’ eyes", list(known))
        page.facts |= layout_facts(laying.sheet().layout)
    if game.placings and not game.events:
        used = sum(len(move.umpire.dice.throws) for move in laying.moves[:-1])
        rolls = Rolls(game.rolls.typed[:used], game.rolls.is_rest_rolled)
        back = replace(game.opening(), placings=game.placings[:-1], rolls=rolls)
        page.buttons("", [Press("Take back the last placing", back, f"back {len(game.placings)}")])
    page.show_dice(laying.open_throws)
    for rule, text in laying.rulings():
        page.referee.rule(rule).says("{text}", text=text)


def show_table(page: StepPage, sheet: SetUpSheet, sides: Mapping[str, str]) -> None:
    page.show(named_map(sheet.layout, sides))
    tape = tape_measure(sheet.layout)
    tape.rows = [(_named(page, str(piece)), *place) for piece, *place in tape.rows]
    area = f"The playing area is {sheet.layout.table}."
    lines = (area * (str(sheet.layout.table) not in sheet.summary), sheet.summary, *sheet.lines)
    page.views += [tape, *(Note(_named(page, line)) for line in lines if line)]


def named_map(layout: Layout, sides: Mapping[str, str]) -> TableMap:
    edges = {side.home.value: f"{side.home.title()}: the {sides[side]}" for side in Side}
    return table_map(layout, edges=edges)


def _question(page: StepPage, laying: Laying, sides: Mapping[str, str]) -> None:
    game, prompt, side = page.game, laying.prompt, Side(laying.asked)
    choices, stamp = prompt.choices, len(game.placings)

    def placed(*actions: str) -> GameRecord:
        return replace(game.opening(), placings=(*game.placings, *actions))

    def answer(label: str, action: str, *, is_main: bool = False) -> Press:
        return Press(label, partial(placed, action), f"place {stamp} {action}", is_main=is_main)

    hand_over = "Hand the phone to" if prompt.is_secret else "For"
    page.say(f"{hand_over} the {sides[side]}. {_named(page, prompt.text)}")
    rest = Press("Place all for us", lambda: placed(*laying.suggested()), "place all")
    if isinstance(choices, Spot):
        spot = game.opened[-1] if page.part == _TRYING else ""
        action = spot or next((one.text for one in choices.instead), "")
        here = answer("Put it there", action, is_main=True) if action else None
        page.buttons("Drag it, or tap the table", [here, rest])
        _movable(page, laying, sides, choices, action)
    else:
        if isinstance(choices, OneOf):
            page.buttons("", (answer(str(c), c.text) for c in choices.choices if not c.barred))
        elif isinstance(choices, Between):
            page.buttons(choices.unit, (answer(cm, cm) for cm in _stops(choices)), KEYS)
        page.buttons("", [rest])
        page.show(named_map(laying.match.view(laying.sky).layout, sides))
    _fold(page, f"For the {sides[side]} alone", laying.secrets(side) * isinstance(choices, Spot))
    page.facts["placing"] = prompt.about or prompt.topic


def _movable(
    page: StepPage, laying: Laying, sides: Mapping[str, str], choices: Spot, action: str
) -> None:
    """The table with the piece where it is being tried. Each spot on its way is checked."""
    seen = laying.tried(choices.read(action)) if action else laying.match.view(laying.sky)
    layout, name, point = seen.layout, laying.prompt.about, Spot.point_in(action)
    table = named_map(layout, sides)
    shade_room(table, layout.table, choices.bounds)
    if any(piece.name == name for piece in layout.pieces):
        table.grip(name, live=True)
    elif point:
        table.cross(point)
    page.show(table)

    def trying(at: Point) -> GameRecord:
        whole = Spot.text_of(Point(round(at.x), round(at.y)))  # For a tape measure.
        try:
            return page.game.opening(_TRYING, choices.read(whole))
        except BadInput:
            return page.game.opening(_TRYING, choices.read(Spot.text_of(at)))

    page.tapped = trying


def _named(page: StepPage, text: str) -> str:
    return seating.named(text, dict(page.game.seats))


def _stops(choices: Between) -> Iterator[str]:
    return map(str, range(int(choices.low), int(choices.high) + 1, _STOPS_CM))


def _fold(page: StepPage, title: str, lines: list[str]) -> None:
    if lines:
        html = fold(title, (tag("p", line) for line in lines), class_="rb-fold")
        page.views.append(Markup(html, f"{title}: {' '.join(lines)}"))
