"""Puzzles through the page's own buttons, in a lesson, and at club night."""

from pathlib import Path

import pytest

from airsim import Referee
from rulebook.club.rounds import round_of
from rulebook.club.viewers import HallScreen
from rulebook.kit.fields import Zone
from rulebook.kit.guide import ChapterInfo, Guide
from rulebook.kit.keeping import storage
from rulebook.kit.keeping.backup import Backup
from rulebook.kit.keeping.ticks import SOLVED, ticked, with_ticks
from rulebook.kit.views import report
from rulebook.pages import puzzles
from rulebook.show import airwar, wings
from rulebook.tools.lessons.lesson import step_from_link
from tests.kit.playing import Table

EDITION = Referee().edition  # The one object, whose puzzles are made only once.
WINGS = puzzles("wings.puzzles", wings.BOARD, wings.THEMES)
AIRWAR = puzzles("airwar.puzzles", airwar.BOARD, airwar.THEMES)
DEMOS = {demo.name: demo for demo in (WINGS, AIRWAR)}
GUIDE = Guide({"puzzles.ipynb": ChapterInfo("Puzzles", [], list(DEMOS))}, {}, DEMOS.get, list)


def opened(demo, theme, number=2, device=None):
    page = Table(demo, device)
    page.screen = storage.opened(
        demo, EDITION, page.device, {"theme": theme, "number": str(number)}
    )
    return page, demo.themes[theme].puzzle(page.screen.run.referee, number)


def fly(page, plan):
    for piece in plan.split(", "):
        assert page.screen.option("action", f"+pick:{piece}"), piece
        page.work("action", f"+pick:{piece}")
    return page.press("Fly it")


@pytest.mark.parametrize(("demo", "theme"), [(d, t) for d in DEMOS.values() for t in d.themes])
def test_a_wrong_try_is_flown_out_and_a_right_one_is_ticked(demo, theme):
    page, puzzle = opened(demo, theme)
    wrong = next(plan for plan in puzzle.plans if plan not in puzzle.answers)
    result = fly(page, wrong).screen.run.result
    assert result.allowed is False
    assert result.drawings[0].scene.steps[0].paths
    assert not page.device
    assert "Solved!" in fly(page.press("Try again"), puzzle.answers[-1]).page
    assert page.screen.run.result.share == {"theme": theme, "number": "2"}
    assert "✓ Cadet 2" in opened(demo, theme, device=page.device)[0].buttons
    assert "solved 1 of" in page.press("Themes").page


def test_a_tap_on_a_laid_card_keeps_the_cards_before_it():
    page, _ = opened(WINGS, "target")
    for _ in range(3):
        page.work("action", "+pick:straight")
    page.press("3. Straight")
    assert {"1. Straight", "2. Straight", "Card 3"} <= set(page.buttons)


def test_being_shown_the_answer_earns_no_tick():
    page, _ = opened(WINGS, "target")
    assert "Like this." in fly(page, "straight, straight, straight").press("Show me").page
    assert not page.device


@pytest.mark.parametrize("given", [{"theme": "loop"}, {"number": "0"}, {"number": "two"}])
def test_a_bad_link_says_so_over_the_list_of_themes(given):
    screen = storage.opened(WINGS, EDITION, {}, given)
    assert "“" in screen.error
    assert "themes" in screen.run.result.facts


def test_ticks_are_joined_by_a_backup_and_unreadable_ones_are_left_alone():
    kept = (Path(__file__).parents[1] / "samples/ticks-1.json").read_text()
    here, there = Backup({SOLVED: kept}), Backup({SOLVED: with_ticks("", ["wings.puzzles.tail.1"])})
    assert not here.clashes(there)
    both = ticked(here.with_missing(there).texts[SOLVED])
    assert set(both) == {"wings.puzzles.shot.1", "wings.puzzles.tail.1"}
    assert with_ticks('{"format": 2}', ["wings.puzzles.tail.1"]) == '{"format": 2}'


@pytest.mark.parametrize(("name", "theme"), [("wings.puzzles", "tail"), ("airwar.puzzles", "card")])
def test_a_link_is_a_vote_at_club_night_with_no_answer_until_it_is_revealed(name, theme):
    link = f"https://club.example/p.html?{name}.theme={theme}&{name}.number=2#demo-{name}"
    poll = round_of(step := step_from_link(link), GUIDE, EDITION)
    assert len(poll.slide.choices) == 4
    for viewer in ("Ann", *HallScreen):
        screen = poll.screen_for(viewer)
        (picture,) = screen.run.result.drawings
        assert not picture.scene.steps
        assert not (report.ruling(screen))
        assert not (report.details(screen))
        assert not (screen.run.result.facts)
        assert not any(o.is_main or o.barred for f in screen.fields(Zone.BELOW) for o in f.options)
    wrong = next(choice for choice in poll.slide.choices if choice != poll.slide.answer)
    poll = poll.after("Ann", "guess", poll.slide.answer).after("Bob", "guess", wrong)
    poll = round_of(step, GUIDE, EDITION, poll.revealed().data)
    assert [bool(missed) for missed in poll.marks.values()] == [False, True]
    assert poll.screen_for("Bob").run.result.drawings[0].scene.steps
