"""The basics as a newcomer meets them."""

import re

import pytest

from airsim import Edition, catalogue
from airsim.search.ranking import search
from rulebook.kit.fields import Zone
from rulebook.kit.screen import Screen
from rulebook.kit.views.rules import rule

BASICS = [r for r in catalogue.system("wings").rules.values() if r.id.startswith("wings.basics.")]
CLUB = """
rules:
  wings.basics.aircraft:
    types:
      Bristol Fighter: [Allied, Britain, 2, S, B/A, 18, 3, 13, usual, usual]
"""


def test_every_basic_rule_is_at_home_in_the_basics(book):
    assert [r.id for r in BASICS if not book.homes[r.id].startswith("wings/basics-")] == []


def test_a_link_to_a_rule_names_the_chapter_that_shows_it(book):
    prose = book.chapters["wings/basics-kit.ipynb"].prose
    links = re.findall(r"\(([\w-]+\.ipynb)#(wings\.[\w.-]+)\)", prose)
    assert links
    assert [f"wings/{page}" for page, _ in links] == [book.homes[id_] for _, id_ in links]


def test_no_rule_names_a_deck_without_saying_which_kind():
    bare = re.compile(r"(?<!damage )(?<!manoeuvre )\bdeck [A-Z]\b")
    assert [r.id for r in BASICS if bare.search(Edition().rule(r.id).text)] == []


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("does rudder damage last one turn or the whole game", "rudder"),
        ("do red and green jams differ", "jam"),
        ("how many damage decks for a big game", "enough-decks"),
        ("what happens when bases overlap", "overlap"),
        ("too much bookkeeping with timers", "upkeep"),
        ("climb counters slow a six player game", "flat-climb"),
        ("should we remove the explosion card", "explosion"),
        ("play without the damage deck", "no-deck"),
        ("checklist", "upkeep"),
        ("turn radius", "turning-circle"),
        ("out of arc", "front-arc"),
        ("out of range but close", "altitude-fire"),
    ],
)
def test_a_search_answers_what_players_ask(question, answer):
    rules = [Edition().rule(rule_id) for rule_id in catalogue.system("wings").rules]
    assert f"wings.basics.{answer}" in [found.id for found in search(rules, question)[:2]]


@pytest.mark.parametrize(
    ("name", "control", "facts"),
    [
        ("flying.plan", "plane", {"turn": 1}),
        ("aircraft.compare", "red", {"faster": "Bristol Fighter"}),
        ("aircraft.deck", "plane", {"deck": "S", "cards": 18}),
        ("firing.rear-gun", "plane", {"cards": 1}),
        ("damage.odds", "target", {}),
        ("damage.draw", "plane", {}),
        ("special.tracker", "plane", {"damage": 0}),
        ("altitude.climb", "plane", {"level": 3, "counters": 0}),
    ],
)
def test_the_demos_offer_a_clubs_own_aircraft(book, tmp_path, name, control, facts):
    (file := tmp_path / "club.yaml").write_text(CLUB)
    screen = Screen.open(book.demo(f"wings.basics-{name}"), Edition.from_file(file))
    (menu,) = (field for zone in Zone for field in screen.fields(zone) if field.name == control)
    assert "Bristol Fighter" in [option.label for option in menu.options]
    chosen = screen.after(control, "Bristol Fighter")
    assert not chosen.error
    assert facts.items() <= chosen.run.result.facts.items()


def test_the_aircraft_table_can_be_stacked_on_a_phone():
    page = rule("wings.basics.aircraft").html(Edition())
    assert "rb-wide" in page
    assert '<td data-heading="Manoeuvre deck">C</td>' in page
