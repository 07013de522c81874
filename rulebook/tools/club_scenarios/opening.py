"""Opening a club's file for the book's pages, which ask a little more than the engine."""

from airsim import BadInput, Edition, words
from airsim.wings.scenarios import loader
from airsim.wings.scenarios.scenario import Scenario

# Each option becomes an input of several demos, beside these.
PAGES_INPUTS = frozenset(
    (
        *("seed", "dice", "real_dice", "roll", "tap", "tapping", "edition", "referee"),
        *("view", "code", "draw", "sheet", "side", "events", "moves"),
        *("piece", "deck", "aimed", "incendiary", "players", "enemy", "practice", "own_dice"),
        *("save", "page", "seen", "holding", "pieces", "pending", "thrown", "lent", "frame"),
        *("viewer", "amount", "action", "spot", "saved_game", "game_of_draft"),
        *("paused", "debrief", "second_try", "rules_met", "umpires_set_up", "tonights_game"),
    )
)


def opened(text: str, edition: Edition, *, is_saved: bool = False) -> Scenario:
    """As `loader.from_text`."""
    scenario = loader.from_text(text, edition, is_saved=is_saved)
    if taken := sorted(PAGES_INPUTS.intersection(scenario.file.options)):
        raise BadInput(
            f"The book’s pages have their own option called {words.listed(taken)}. "
            "Use another name under “options”."
        )
    return scenario
