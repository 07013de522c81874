"""AirWar: 1917, by David Manley (Wessex Games). Lengths are inches; the British edge is south.

>>> referee = Referee()
>>> camel = airwar.plane(referee, "British", Pose(0, 0))
>>> triplane = airwar.plane(referee, "German", Pose(0, 5))
>>> airwar.line_up(referee, camel, triplane)
<Shot: 8D6>
>>> odds(referee, airwar.hits_on, camel, triplane).mean()
Fraction(4, 3)
"""

from airsim.airwar.aircraft import Side
from airsim.airwar.firing import line_up
from airsim.airwar.gunnery import hits_on
from airsim.airwar.planes import plane
from airsim.airwar.pool import roll_hits
from airsim.airwar.speed import overspeed_damage
from airsim.display import offer_only_all

__all__ = ["Side", "hits_on", "line_up", "overspeed_damage", "plane", "roll_hits"]
offer_only_all(globals())
