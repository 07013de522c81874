"""Scenarios for Wings of War. Lengths are centimetres, and the defender's edge is north."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from airsim.wings.basics.firing import line_up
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
    "Formation",
    "Layout",
    "Month",
    "Side",
    "Table",
    "bomb_chateau",
    "cloud_density",
    "cloudy_quadrants",
    "line_up",
    "long_table",
    "move_cloud",
    "place_clouds",
    "plane",
    "roll_bombs",
    "scenario",
    "scouts",
    "set_up_patrol",
    "spotting_roll",
    "square_table",
    "train_score",
]


def scenario(name: str | Path, edition: Edition | None = None) -> Scenario:
    """One of the booklet's scenarios by its id, such as "train-busting", or any by its file."""
    from airsim.wings.scenarios import loader  # It brings in the whole game, so not before.

    return loader.scenario(name, edition)
