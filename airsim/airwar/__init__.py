"""AirWar: 1917, by David Manley (Wessex Games). Lengths are inches; the British edge is south.

>>> referee = Referee()
>>> camel = airwar.plane(referee, "British", Pose(0, 0))
>>> triplane = airwar.plane(referee, "German", Pose(0, 5))
>>> airwar.line_up(referee, camel, triplane)
<Shot: 8D6>
>>> odds(referee, airwar.hits_on, camel, triplane).mean()
Fraction(4, 3)
"""

from airsim.airwar.aircraft import Agility, Power, Side, ratings
from airsim.airwar.damage import ExtraDamage, apply_extra_damage, extra_damage, lose_dp, take_hits
from airsim.airwar.firing import line_up
from airsim.airwar.gunnery import bursts_left, chances_to_down, hits_on
from airsim.airwar.initiative import in_initiative_order, initiative_number, order_of_movement
from airsim.airwar.manoeuvres import Helm, fly, is_extreme, reveal_card, try_card
from airsim.airwar.movement import knots, normal_move, pivot_limit, throttle, throttle_speeds
from airsim.airwar.planes import Attempt, Card, plane
from airsim.airwar.pool import BurstPool, roll_hits
from airsim.airwar.speed import change_speed, overspeed_damage
from airsim.airwar.stalls import after_recovery, at_speed, drift, recover_within
from airsim.airwar.table import deploy, leave_table
from airsim.airwar.tailing import copy_card, may_copy, may_tail, order_with_tailers
from airsim.airwar.turns import open_phase
from airsim.by_name import accept_names
from airsim.display import offer_only_all

__all__ = [
    "Agility",
    "Attempt",
    "BurstPool",
    "Card",
    "ExtraDamage",
    "Helm",
    "Power",
    "Side",
    "after_recovery",
    "apply_extra_damage",
    "at_speed",
    "bursts_left",
    "chances_to_down",
    "change_speed",
    "copy_card",
    "deploy",
    "drift",
    "extra_damage",
    "fly",
    "hits_on",
    "in_initiative_order",
    "initiative_number",
    "is_extreme",
    "knots",
    "leave_table",
    "line_up",
    "lose_dp",
    "may_copy",
    "may_tail",
    "normal_move",
    "open_phase",
    "order_of_movement",
    "order_with_tailers",
    "overspeed_damage",
    "pivot_limit",
    "plane",
    "ratings",
    "recover_within",
    "reveal_card",
    "roll_hits",
    "take_hits",
    "throttle",
    "throttle_speeds",
    "try_card",
]
accept_names(globals())
offer_only_all(globals())
