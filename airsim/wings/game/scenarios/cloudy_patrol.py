"""Cloudy Patrol: Dawn Patrol, with clouds laid first."""

from airsim.wings.game.boxed import wings_game
from airsim.wings.game.scenarios import dawn_patrol
from airsim.wings.game.weather import weather_options, with_clouds

GAME = wings_game(
    "wings.cloudy-patrol",
    "Cloudy Patrol",
    dawn_patrol.RULES,
    lambda referee: (*dawn_patrol.options(referee), *weather_options()),
    lambda umpire: with_clouds(umpire, dawn_patrol.set_up(umpire)),
    saved=(dawn_patrol.Meet,),
    enforces=("wings.cloudy-patrol",),
)
