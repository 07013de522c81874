"""Two aircraft side by side: their turning circles and their speed."""

import math
from collections.abc import Sequence

from airsim import Point, Pose, Referee, words
from airsim.wings.basics.aircraft import Aircraft, aircraft, aircraft_names
from airsim.wings.basics.flying import turning_circle
from airsim.wings.basics.manoeuvres import Card, manoeuvre
from airsim.wings.basics.planning import plan_length
from airsim.wings.practice.reach import tightest_turn
from airsim.wings.setup import pieces as on_table
from airsim.wings.setup.table import Side
from rulebook.kit.drawing import INK, circle
from rulebook.pictures.aeroplane import aeroplane
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings import pieces
from rulebook.pictures.wings.flights import draw_path

_START = Pose(32, 34)
_LANES = (14, 4)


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
