"""Dawn Patrol: the boxed game with nothing added."""

from airsim.wings.game.booklet import scenario_game
from airsim.wings.scenarios.dawn_patrol import SCENARIO

_BASICS = """
    aim altitude altitude-fire climb collision damage-decks damage-points dive engine explosion fire
    flying front-arc going-down immelmann jam line-of-fire one-target overlap planning range rudder
    smoke split-s steep tailing tailing-peek turn upkeep wounds
"""

GAME = scenario_game(
    SCENARIO,
    enforces=(
        "wings.dawn-patrol",
        "wings.common.game-end",
        "wings.victory.kill",
        "wings.victory.winner",
        *(f"wings.basics.{rule}" for rule in _BASICS.split()),
    ),
)
