"""AirWar: 1917, by David Manley (Wessex Games). Lengths are inches; the British edge is south."""

from airsim.airwar.aircraft import Side
from airsim.airwar.firing import line_up
from airsim.airwar.planes import plane
from airsim.airwar.pool import roll_hits
from airsim.airwar.speed import overspeed_damage

__all__ = ["Side", "line_up", "overspeed_damage", "plane", "roll_hits"]
