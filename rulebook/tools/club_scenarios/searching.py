"""A club's scenario in the look-up: its rules' index, and all that a site's search box needs."""

from collections.abc import Callable

from airsim import Edition, catalogue
from airsim.search import index
from airsim.search.lexicon import is_among, lexicon
from airsim.wings.scenarios.scenario import Scenario
from rulebook.chapter import Json
from rulebook.kit import reader
from rulebook.kit.html import Html, tag
from rulebook.kit.views.search_results import rule_card
from rulebook.tools.club_scenarios import PAGE, SHELF
from rulebook.tools.club_scenarios.shelf import Shelf
from rulebook.tools.wings.club_chapter import rules_of


def title_of(scenario: Scenario) -> str:
    return f"{scenario.title} (club)"


def onward_to_page(rule_id: str, page: str = PAGE) -> Html:
    """The links under an answer from a scenario that is kept on the device."""
    chosen = Shelf.from_text(reader.stored(SHELF)).chosen
    if not (chosen and is_among(rule_id, (f"wings.club-{chosen.id}",))):
        return tag("p", tag("a", "Choose it in “Club scenarios”", href=page), class_="rb-onward")
    has_table = bool(catalogue.entry(rule_id).tables)
    return tag(
        "p",
        tag("a", "Read it in “Club scenarios”", href=f"{page}#demo-club-scenarios.rules"),
        has_table and tag("a", "Roll it", href=f"{page}#demo-club-scenarios.tables"),
        class_="rb-onward",
    )


def as_data(scenario: Scenario, edition: Edition, onward: Callable[[str], Html]) -> Json:
    """In the shape of a system, with one scope: its own rules, those it borrows and the basics."""
    ids, own = [rule.id for rule in scenario.club_rules], rules_of(scenario)
    basics = (r for r in catalogue.system("wings").rules if is_among(r, lexicon("wings").basics))
    scope = {"id": scenario.game.name, "title": title_of(scenario), "own": own, "links": {}}
    return {
        "title": title_of(scenario),
        "index": index.index_of(scenario.club_rules, "wings").as_data(),
        "scopes": [scope | {"rules": [*own, *basics]}],
        "cards": {rule_id: rule_card(edition, rule_id) for rule_id in ids},
        "links": {rule_id: onward(rule_id) for rule_id in ids},
        "verdicts": [],
    }
