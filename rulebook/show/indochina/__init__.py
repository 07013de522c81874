"""Indochina on the page. Each function is given the engine's answer, and words or draws it."""

from airsim.display import offer_only_all
from rulebook.pictures.indochina.board import BOARD
from rulebook.show.indochina.bombing import (
    BOMBING_CONTROLS,
    ask_blast_dice,
    ask_if_on_target,
    bomb_run,
)
from rulebook.show.indochina.crossfire import (
    GROUND_FIRE_CONTROLS,
    ask_dice_in_cover,
    ask_harm,
    rally,
    under_fire,
)
from rulebook.show.indochina.flak import (
    FLAK_MAP_CONTROLS,
    FLAK_SHOT_CONTROLS,
    GAUNTLET_CONTROLS,
    arm_first_squad,
    ask_flak_dice,
    ask_if_it_may_fire,
    flak_by_square,
    flak_shot,
    gauntlet,
)
from rulebook.show.indochina.flight import PASS_CONTROLS, ask_exit, ask_if_found, run_in
from rulebook.show.indochina.napalm import (
    NAPALM_CONTROLS,
    ask_aftermath,
    ask_if_out,
    burning,
    napalm_run,
)
from rulebook.show.indochina.rockets import (
    ROCKET_CONTROLS,
    SALVO_CONTROLS,
    ask_rocket_dice,
    ask_rocket_score,
    bearcat,
    rocket,
    rocket_run,
)
from rulebook.show.indochina.sandbox import TERRAINS, any_aircraft, any_pins, lay_out
from rulebook.show.indochina.strafing import (
    STRAFING_CONTROLS,
    ask_dice_left,
    ask_strafing_dice,
    strafing_run,
)
from rulebook.show.indochina.strike import (
    ask_if_better,
    ask_if_initiative_kept,
    best_weapon,
    set_up,
)

__all__ = [
    "BOARD",
    "BOMBING_CONTROLS",
    "FLAK_MAP_CONTROLS",
    "FLAK_SHOT_CONTROLS",
    "GAUNTLET_CONTROLS",
    "GROUND_FIRE_CONTROLS",
    "NAPALM_CONTROLS",
    "PASS_CONTROLS",
    "ROCKET_CONTROLS",
    "SALVO_CONTROLS",
    "STRAFING_CONTROLS",
    "TERRAINS",
    "any_aircraft",
    "any_pins",
    "arm_first_squad",
    "ask_aftermath",
    "ask_blast_dice",
    "ask_dice_in_cover",
    "ask_dice_left",
    "ask_exit",
    "ask_flak_dice",
    "ask_harm",
    "ask_if_better",
    "ask_if_found",
    "ask_if_initiative_kept",
    "ask_if_it_may_fire",
    "ask_if_on_target",
    "ask_if_out",
    "ask_rocket_dice",
    "ask_rocket_score",
    "ask_strafing_dice",
    "bearcat",
    "best_weapon",
    "bomb_run",
    "burning",
    "flak_by_square",
    "flak_shot",
    "gauntlet",
    "lay_out",
    "napalm_run",
    "rally",
    "rocket",
    "rocket_run",
    "run_in",
    "set_up",
    "strafing_run",
    "under_fire",
]
offer_only_all(globals())
