"""Two aircraft side by side: their turning circles, their speed and their cards."""

import math
from collections.abc import Iterator, Sequence

from airsim import Point, Pose, Referee, words
from airsim.wings.basics.aircraft import Aircraft, aircraft, aircraft_names
from airsim.wings.basics.flying import travel, turning_circle
from airsim.wings.basics.manoeuvres import Card, manoeuvre, manoeuvre_deck
from airsim.wings.basics.planning import plan_length
from airsim.wings.practice.reach import tightest_turn
from airsim.wings.setup import pieces as on_table
from airsim.wings.setup.table import Side
from rulebook.kit.drawing import INK, circle
from rulebook.kit.result import Rows
from rulebook.pictures.aeroplane import aeroplane
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings import pieces
from rulebook.pictures.wings.cards import STEEP, card_name
from rulebook.pictures.wings.paths import draw_path

_START = Pose(32, 34)
_LANES = (14, 4)


def any_aircraft(referee: Referee) -> dict[str, str]:
    """The options for a `Choice` of aircraft, in the reader's edition."""
    return {name: name for name in aircraft_names(referee)}


def small_aircraft(referee: Referee) -> list[str]:
    """Scouts and two-seaters: a big bomber takes damage in its own way."""
    models = (aircraft(referee, name) for name in aircraft_names(referee))
    return [model.name for model in models if model.is_scout or model.is_two_seater]


def two_seaters(referee: Referee) -> list[str]:
    models = (aircraft(referee, name) for name in aircraft_names(referee))
    return [model.name for model in models if model.is_two_seater]


def comparison_map(referee: Referee, models: Sequence[Aircraft]) -> TableMap:
    """Above, the circles that each flies from one spot. Below, a turn of straights."""
    aside = referee.aside()
    table = TableMap(64, 52, "cm", f"The circles and straights of the {words.listed(models)}.")
    for model, side, lane in zip(models, Side, _LANES, strict=True):
        colour = pieces.colour_of(side)
        for to_left in (True, False):
            if turn := tightest_turn(aside, model.deck, to_left=to_left):
                chord = math.degrees(math.atan2(turn.shift.right, turn.shift.ahead))
                inward = chord + math.copysign(90, turn.shift.turn) - turn.shift.turn / 2
                radius = turning_circle(aside, model.deck, turn.card) / 2
                rim = circle(_START.moved(turn=inward).offset(radius), radius)
                table.ground.line([*rim, rim[0]], colour, 2.5, dashed=side is Side.DEFENDER)
        plane = on_table.plane(aside, side, Pose(5, lane, 90))
        straights = [manoeuvre(aside, model.deck, Card.STRAIGHT)] * plan_length(aside)
        pieces.draw(table, plane)
        draw_path(table, plane, straights, is_named=False)
        table.label(Point(1.6, lane + 4), model.name, colour, align="left", bold=True)
    aeroplane(table.pieces, _START, 5.5, INK, is_solid=True)
    table.label((1.6, 49.5), "Tightest left", align="left")
    table.label((62.4, 49.5), "Tightest right", align="right")
    return table


def figures(referee: Referee, models: Sequence[Aircraft]) -> Rows:
    columns = [dict(_figures(referee, model)) for model in models]
    rows = ((name, *(column[name] for column in columns)) for name in columns[0])
    return Rows("", ("", *map(str, models)), rows)


def card_counts(referee: Referee, models: Sequence[Aircraft]) -> Rows:
    """Only the cards in which their decks differ."""
    decks = [manoeuvre_deck(referee, model.deck) for model in models]
    rows = []
    for card in Card:
        held = [deck.cards.get(card) for deck in decks]
        counts = [f"{one.copies} {STEEP * one.is_steep}".strip() if one else "–" for one in held]
        if len(set(counts)) > 1:
            rows.append((card_name(card), *counts))
    return Rows(f"Where their cards differ ({STEEP} is steep)", ("Card", *map(str, models)), rows)


def _figures(referee: Referee, model: Aircraft) -> Iterator[tuple[str, object]]:
    aside = referee.aside()
    yield "Manoeuvre deck", f"{model.deck}, {manoeuvre_deck(referee, model.deck).speed}"
    yield "One straight", _cm(travel(aside, manoeuvre(aside, model.deck, Card.STRAIGHT)))
    for side in ("left", "right"):
        turn = tightest_turn(aside, model.deck, to_left=side == "left")
        yield f"Circle, {side}", _cm(turning_circle(aside, model.deck, turn.card)) if turn else "–"
    yield "Guns’ damage deck", ", ".join(f"{mount.deck} {mount.gun}" for mount in model.mounts)
    yield "Shot down at", words.amount(model.damage, "damage")


def _cm(length: float) -> str:
    return words.amount(round(length, 1), "cm")
