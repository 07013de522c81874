"""AirWar: 1917, by David Manley (Wessex Games). Lengths are inches; the British edge is south."""

from airsim.airwar.aircraft import Side
from airsim.airwar.firing import line_up
from airsim.airwar.gunnery import hits_on
from airsim.airwar.planes import plane
from airsim.airwar.pool import roll_hits
from airsim.airwar.speed import overspeed_damage
from airsim.display import offer_only_all

__all__ = ["Side", "hits_on", "line_up", "overspeed_damage", "plane", "roll_hits"]
offer_only_all(globals())
