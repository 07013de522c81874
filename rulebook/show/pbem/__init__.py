"""Wings of War by email on the page. Each function words or draws the engine's answer."""

from airsim.display import lazy_offers

_offer = lazy_offers(globals())
_offer(".aces", "RANKS", "abilities", "ability_names", "ask_who_fires_first", "with_and_without")
_offer(".campaign", "FLIGHT", "ask_if_ace", "ask_medals", "deeds_tapped", "record", "spare_life")
_offer(".collisions", "collision", "two_planes")
_offer(".damage", "both_ways", "crash_landing", "smoke_clears")
_offer(
    ".deployment",
    "CORNER",
    "SENT",
    "ask_facing",
    "ask_if_still_flying",
    "edge",
    "flying_out",
    "random_start",
)
_offer(".mail", "reading")
_offer(".manoeuvres", "MANOEUVRES", "ask_height", "ask_if_it_may_zoom", "manoeuvre", "zoom")
_offer(
    ".orders",
    "DAMAGE",
    "ORDER_CONTROLS",
    "default_order",
    "in_time",
    "local_deadline",
    "order",
    "status_by_hand",
)
_offer(".scenes", "cards_in", "named_plane")
_offer(
    ".shooting",
    "REAR_GUN_CONTROLS",
    "TARGET_CONTROLS",
    "ammunition",
    "ask_shots_left",
    "ask_target",
    "phases_tapped",
    "target",
    "two_ahead",
)
_offer("rulebook.pictures.pbem.mats", "BOARD")
_offer("rulebook.show.wings.firing", "shot")
_offer("rulebook.tools.pbem.desk", "desk", DESK_CONTROLS="CONTROLS")
_offer("rulebook.tools.pbem.sample", "practice_campaign")
