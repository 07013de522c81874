"""The Bismarck Sea on the page. Each function words or draws an answer from the engine."""

from airsim.display import offer_only_all
from rulebook.pictures.bismarck.board import BOARD
from rulebook.show.bismarck.basics import (
    ask_bomb_damage,
    ask_flak_hits,
    bombs,
    damage,
    flak,
    strike_types,
)
from rulebook.show.bismarck.convoy import (
    TARGET_FLAK_CONTROLS,
    ask_if_broken,
    ask_target_flak,
    convoy_with,
    screen,
    target_flak,
)
from rulebook.show.bismarck.forces import (
    ask_how_many_fly,
    ask_if_it_flies_again,
    carry_over,
    order_of_battle,
)
from rulebook.show.bismarck.log import LOG_CONTROLS, campaign_log
from rulebook.show.bismarck.missions import ask_if_it_attacks_again, ask_stage, overkill, turn_track
from rulebook.show.bismarck.resources import (
    ask_entry_turn,
    ask_if_cloudy,
    resource_card,
    ship_damage,
)
from rulebook.show.bismarck.solitaire import (
    EXAMPLE_STEP,
    ZERO,
    against_the_bot,
    ask_if_he_attacks,
    ask_who_chooses,
    example,
    priority,
)
from rulebook.show.bismarck.victory import (
    TOP_BAND_SWITCH,
    ask_aircraft_vp,
    ask_grade,
    campaign_with,
    grades,
    tally,
)

__all__ = [
    "BOARD",
    "EXAMPLE_STEP",
    "LOG_CONTROLS",
    "TARGET_FLAK_CONTROLS",
    "TOP_BAND_SWITCH",
    "ZERO",
    "against_the_bot",
    "ask_aircraft_vp",
    "ask_bomb_damage",
    "ask_entry_turn",
    "ask_flak_hits",
    "ask_grade",
    "ask_how_many_fly",
    "ask_if_broken",
    "ask_if_cloudy",
    "ask_if_he_attacks",
    "ask_if_it_attacks_again",
    "ask_if_it_flies_again",
    "ask_stage",
    "ask_target_flak",
    "ask_who_chooses",
    "bombs",
    "campaign_log",
    "campaign_with",
    "carry_over",
    "convoy_with",
    "damage",
    "example",
    "flak",
    "grades",
    "order_of_battle",
    "overkill",
    "priority",
    "resource_card",
    "screen",
    "ship_damage",
    "strike_types",
    "tally",
    "target_flak",
    "turn_track",
]
offer_only_all(globals())
