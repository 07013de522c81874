"""Air support for Crossfire in French Indochina. Lengths are in bases: the width of a squad.

>>> harm = odds(Referee(), indochina.roll_volley, indochina.Volley(3))
>>> harm[indochina.Harm.KILLED]
Fraction(1, 27)
"""

from airsim.by_name import accept_names
from airsim.display import offer_only_all
from airsim.indochina.aircraft import AttackStyle, Load, aircraft_named, aircraft_names
from airsim.indochina.bombing import bomb_error, bomb_volley
from airsim.indochina.crossfire import (
    Volley,
    after_harm,
    ground_fire,
    in_cover,
    keeps_initiative,
    rallies,
    roll_volley,
)
from airsim.indochina.flak import (
    FlakShot,
    comes_first,
    fire_flak,
    flak_dice,
    flak_shots,
    keeps_nerve,
    run_gauntlet,
)
from airsim.indochina.flight import AttackRun, acquires, flight_path, pins_felt
from airsim.indochina.ground import Arm, Harm, Quality, Squad
from airsim.indochina.napalm import burns_out, napalm_aftermath
from airsim.indochina.patterns import Box
from airsim.indochina.rockets import rocket_score, rocket_volley
from airsim.indochina.strafing import strafing_dice, strafing_volley
from airsim.indochina.weapon_picker import attack_runs
from airsim.indochina.weapons import deliver, squad_fate

__all__ = [
    "Arm",
    "AttackRun",
    "AttackStyle",
    "Box",
    "FlakShot",
    "Harm",
    "Load",
    "Quality",
    "Squad",
    "Volley",
    "acquires",
    "after_harm",
    "aircraft_named",
    "aircraft_names",
    "attack_runs",
    "bomb_error",
    "bomb_volley",
    "burns_out",
    "comes_first",
    "deliver",
    "fire_flak",
    "flak_dice",
    "flak_shots",
    "flight_path",
    "ground_fire",
    "in_cover",
    "keeps_initiative",
    "keeps_nerve",
    "napalm_aftermath",
    "pins_felt",
    "rallies",
    "rocket_score",
    "rocket_volley",
    "roll_volley",
    "run_gauntlet",
    "squad_fate",
    "strafing_dice",
    "strafing_volley",
]
accept_names(globals())
offer_only_all(globals())
