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

from airsim.by_name import accept_names
from airsim.display import offer_only_all
from airsim.wings.basics.aircraft import Gun, Power, aircraft, aircraft_names
from airsim.wings.basics.altitude import Height, collision, height_after
from airsim.wings.basics.archie import Archie, burst_shell, place_marker
from airsim.wings.basics.condition import Condition, Duty, Hit, visible_damage
from airsim.wings.basics.crew import Crewman, after_firing, gunner_after_phase, has_aim, may_fire
from airsim.wings.basics.damage import DamageCard, damage_deck, draw_damage, packs_needed
from airsim.wings.basics.firing import line_up
from airsim.wings.basics.flying import edge_left_by, fly
from airsim.wings.basics.ground import aa_machine_gun, ground_fire, is_neutralised, strafe, trench
from airsim.wings.basics.hits import damage_points, points_left, take_hit
from airsim.wings.basics.manoeuvres import Card, manoeuvre, manoeuvre_deck
from airsim.wings.basics.plan_restrictions import Situation
from airsim.wings.basics.planning import as_flown, check_plan, legal_plans, why_barred
from airsim.wings.basics.tailing import is_on_tail, may_tail
from airsim.wings.mechanisms.bombing.chateau import bomb_chateau, roll_bombs
from airsim.wings.mechanisms.train.train import train_score
from airsim.wings.practice.plan_builder import plan_turns
from airsim.wings.practice.reach import straight_length, tightest_circle
from airsim.wings.scoring import Ending, Fate, is_game_over, score_planes
from airsim.wings.setup.clouds import (
    Month,
    cloud_density,
    cloudy_quadrants,
    move_cloud,
    place_clouds,
)
from airsim.wings.setup.formation import Flight, Formation, deploy, scouts, strays
from airsim.wings.setup.patrol import set_up_patrol, spotting_roll
from airsim.wings.setup.pieces import Layout, gun_card, plane
from airsim.wings.setup.table import Side, Table, long_table, square_table

if TYPE_CHECKING:
    from airsim.edition import Edition
    from airsim.wings.scenarios.scenario import Scenario

__all__ = [
    "Archie",
    "Card",
    "Condition",
    "Crewman",
    "DamageCard",
    "Duty",
    "Ending",
    "Fate",
    "Flight",
    "Formation",
    "Gun",
    "Height",
    "Hit",
    "Layout",
    "Month",
    "Power",
    "Side",
    "Situation",
    "Table",
    "aa_machine_gun",
    "after_firing",
    "aircraft",
    "aircraft_names",
    "as_flown",
    "bomb_chateau",
    "burst_shell",
    "check_plan",
    "cloud_density",
    "cloudy_quadrants",
    "collision",
    "damage_deck",
    "damage_points",
    "deploy",
    "draw_damage",
    "edge_left_by",
    "fly",
    "ground_fire",
    "gun_card",
    "gunner_after_phase",
    "has_aim",
    "height_after",
    "is_game_over",
    "is_neutralised",
    "is_on_tail",
    "legal_plans",
    "line_up",
    "long_table",
    "manoeuvre",
    "manoeuvre_deck",
    "may_fire",
    "may_tail",
    "move_cloud",
    "packs_needed",
    "place_clouds",
    "place_marker",
    "plan_turns",
    "plane",
    "points_left",
    "roll_bombs",
    "scenario",
    "score_planes",
    "scouts",
    "set_up_patrol",
    "spotting_roll",
    "square_table",
    "strafe",
    "straight_length",
    "strays",
    "take_hit",
    "tightest_circle",
    "train_score",
    "trench",
    "visible_damage",
    "why_barred",
]
accept_names(globals())
offer_only_all(globals())


def scenario(name: str | Path, edition: Edition | None = None) -> Scenario:
    """A `Scenario`: one of the booklet's by its id, such as "train-busting", or any by its file.

    The ids are the `game_names()` that start with "wings.", less that word.
    """
    from airsim.wings.scenarios import loader  # It brings in the whole game, so not before.

    return loader.scenario(name, edition)
