"""Wings of War, and its scenarios. Lengths are centimetres, and the defender's edge is north.

>>> referee = Referee(seed=3)
>>> camel = wings.aircraft(referee, "Camel")
>>> wings.manoeuvre_deck(referee, camel.deck)
<Deck C: 22 manoeuvre cards, fast>
>>> hunter = wings.plane(referee, "attacker", Pose(40, 10))
>>> quarry = wings.plane(referee, "defender", Pose(40, 20))
>>> wings.line_up(referee, hunter, quarry).cards
2
>>> wings.scenario("dawn-patrol").score(referee, "D1: down", "A2: away")
<Score: Attacker 2 VP, defender 1 VP>
"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from airsim.display import offer_only_all
from airsim.wings.basics.aircraft import Power, aircraft, aircraft_names
from airsim.wings.basics.condition import Condition, Duty, Hit
from airsim.wings.basics.damage import DamageCard, damage_deck
from airsim.wings.basics.firing import line_up
from airsim.wings.basics.flying import fly
from airsim.wings.basics.ground import aa_machine_gun, ground_fire, strafe
from airsim.wings.basics.hits import points_left, take_hit
from airsim.wings.basics.manoeuvres import manoeuvre, manoeuvre_deck
from airsim.wings.mechanisms.bombing.chateau import bomb_chateau, roll_bombs
from airsim.wings.mechanisms.train.train import train_score
from airsim.wings.setup.clouds import (
    Month,
    cloud_density,
    cloudy_quadrants,
    move_cloud,
    place_clouds,
)
from airsim.wings.setup.formation import Formation, scouts
from airsim.wings.setup.patrol import set_up_patrol, spotting_roll
from airsim.wings.setup.pieces import Layout, plane
from airsim.wings.setup.table import Side, Table, long_table, square_table

if TYPE_CHECKING:
    from airsim.edition import Edition
    from airsim.wings.scenarios.scenario import Scenario

__all__ = [
    "Condition",
    "DamageCard",
    "Duty",
    "Formation",
    "Hit",
    "Layout",
    "Month",
    "Power",
    "Side",
    "Table",
    "aa_machine_gun",
    "aircraft",
    "aircraft_names",
    "bomb_chateau",
    "cloud_density",
    "cloudy_quadrants",
    "damage_deck",
    "fly",
    "ground_fire",
    "line_up",
    "long_table",
    "manoeuvre",
    "manoeuvre_deck",
    "move_cloud",
    "place_clouds",
    "plane",
    "points_left",
    "roll_bombs",
    "scenario",
    "scouts",
    "set_up_patrol",
    "spotting_roll",
    "square_table",
    "strafe",
    "take_hit",
    "train_score",
]
offer_only_all(globals())


def scenario(name: str | Path, edition: Edition | None = None) -> Scenario:
    """A `Scenario`: one of the booklet's by its id, such as "train-busting", or any by its file.

    The ids are the `game_names()` that start with "wings.", less that word.
    """
    from airsim.wings.scenarios import loader  # It brings in the whole game, so not before.

    return loader.scenario(name, edition)
