"""An AirWar dogfight, for tonight's page."""

from rulebook.tools.tonight.airwar.game import AirWarSystem

SYSTEM = AirWarSystem()
