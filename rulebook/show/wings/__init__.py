"""Wings of War on the page. Each function is given the engine's answer, and words or draws it."""

from airsim.display import lazy_offers

_offer = lazy_offers(globals())
_offer(
    ".altitude",
    "CLIMB_CONTROLS",
    "LEVELS_CONTROLS",
    "ask_cards_between_levels",
    "ask_height",
    "climb",
    "collision",
    "dragged_to",
    "on_two_levels",
    "shot_between_levels",
)
_offer(
    ".comparing",
    "any_aircraft",
    "ask_faster",
    "ask_tighter",
    "comparison",
    "manoeuvre_cards",
    "two_rivals",
)
_offer(
    ".damage",
    "DAMAGE_DECKS",
    "DOWNING_CONTROLS",
    "damage_cards",
    "deck_tapped",
    "downing",
    "explosion_rules",
    "hits_taken",
)
_offer(
    ".firing",
    "REAR_GUN_CONTROLS",
    "TAILERS",
    "TAILING_CONTROLS",
    "aim",
    "ask_cards_by_eye",
    "ask_if_tailing",
    "no_rear_gun",
    "rear_shot",
    "shot",
    "tailing",
    "targets_tapped",
)
_offer(".first_flight", "FIRST_FLIGHT")
_offer(
    ".flying",
    "PLANNER_CONTROLS",
    "ask_if_it_may_follow",
    "ask_if_legal",
    "ask_what_is_flown",
    "move",
    "planner",
)
_offer(".formations", "ask_if_in_formation", "deployment", "formation", "leader_with")
_offer(".ground", "ask_cards_from_ground", "over_a_post", "shell", "shell_refused", "strafing")
_offer(".primer", "MEANINGS", "ask_which_deck", "meaning", "turn_so_far")
_offer(".special_damage", "SYMBOLS", "lone_camel", "timeline")
_offer(".victory", "LOSS_CONTROLS", "ask_who_won", "tally")
_offer("rulebook.pictures.wings.board", "BOARD")
_offer("rulebook.pictures.wings.decks", "small_aircraft")
_offer("rulebook.tools.wings.flight_tracker", "flight_controls", flight_tracker="flight_result")
_offer("airsim.wings.puzzles.themes", "THEMES")
