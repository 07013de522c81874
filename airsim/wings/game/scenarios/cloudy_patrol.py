"""Cloudy Patrol: the boxed game already knows what a cloud hides."""

from airsim.wings.game.booklet import scenario_game
from airsim.wings.scenarios.cloudy_patrol import SCENARIO

GAME = scenario_game(
    SCENARIO,
    enforces=tuple(
        f"wings.cloudy-patrol.{rule}"
        for rule in ("sequence", "density", "season", "quadrants", "who-places", "line-of-sight")
    ),
)
