"""The Battle of the Bismarck Sea, a campaign for Down in Flames.

>>> referee = Referee()
>>> freighter = bismarck.open_campaign(referee).ship("F1")
>>> after = odds(referee, bismarck.bombard, freighter, cards=3, bombers=2)
>>> f"{float(after.chance(lambda ship: ship.is_afloat)):.0%}"
'33%'
>>> bismarck.grade(referee, 10).allied
'Appalling'
"""

from airsim.bismarck.aircraft import Airworthiness, Altitude, Side, bomb_rating, take_hits
from airsim.bismarck.bombing import bombard, salvo
from airsim.bismarck.campaign import next_mission, open_campaign
from airsim.bismarck.cards import Border, draw_borders, draw_hand
from airsim.bismarck.convoy import Hull, Ship, ShipFate, damage_ship, ship_card
from airsim.bismarck.flak import area_flak, fire_flak, friendly_flak, is_screen_broken, target_flak
from airsim.bismarck.log import card_effect, read_log
from airsim.bismarck.missions import declare_target, may_strafe_again, mission_stages, stage_of_turn
from airsim.bismarck.patrol import close_in, is_target_forced, priority_target, take_station
from airsim.bismarck.resources import Resource, entry_turn, is_cloudy, mission_conditions
from airsim.bismarck.victory import aircraft_vp, grade, score
from airsim.by_name import accept_names
from airsim.display import offer_only_all

__all__ = [
    "Airworthiness",
    "Altitude",
    "Border",
    "Hull",
    "Resource",
    "Ship",
    "ShipFate",
    "Side",
    "aircraft_vp",
    "area_flak",
    "bomb_rating",
    "bombard",
    "card_effect",
    "close_in",
    "damage_ship",
    "declare_target",
    "draw_borders",
    "draw_hand",
    "entry_turn",
    "fire_flak",
    "friendly_flak",
    "grade",
    "is_cloudy",
    "is_screen_broken",
    "is_target_forced",
    "may_strafe_again",
    "mission_conditions",
    "mission_stages",
    "next_mission",
    "open_campaign",
    "priority_target",
    "read_log",
    "salvo",
    "score",
    "ship_card",
    "stage_of_turn",
    "take_hits",
    "take_station",
    "target_flak",
]
accept_names(globals())
offer_only_all(globals())
