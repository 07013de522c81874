import json
from datetime import date
from pathlib import Path

import pytest

from airsim import Edition, catalogue
from rulebook.book import SHIPPED
from rulebook.kit import reader
from rulebook.kit.courses import published
from rulebook.kit.courses.syllabus import COURSES, on_offer
from rulebook.kit.drills import progress
from rulebook.kit.drills.progress import Progress
from rulebook.kit.guide import guide, guided_by
from rulebook.kit.keeping import my_games, storage
from rulebook.kit.keeping.backup import Backup
from rulebook.kit.keeping.ticks import STEPS, ticked, with_ticks
from rulebook.survey import guide_to, shipped_guide
from rulebook.tools.club_scenarios import kept
from rulebook.tools.lessons.library import ready_made
from rulebook.tools.look_up.pages import LookUp

EDITION = Edition()
SAMPLES = Path(__file__).parents[1] / "samples"
each_course = pytest.mark.parametrize("course", COURSES, ids=lambda course: course.system)


@pytest.fixture(autouse=True)
def _our_book():
    with guided_by(shipped_guide()):
        yield


@pytest.fixture
def device():
    with reader.reading(EDITION):
        reader.adopt(EDITION, texts := {})
        yield texts


def press(screen, device, move):
    screen = storage.answered(screen, EDITION, device, [("action", f"+{move}")])
    assert not screen.error
    return screen


def answer(screen, device, *, is_right):
    """Finds the answer on a copy of the device, as the page gives it after a guess."""
    choices = screen.run.result.facts["choices"]
    right = press(screen, dict(device), choices[0]).run.result.facts["answer"]
    marked = press(screen, device, next(c for c in choices if (c == right) == is_right))
    return marked.run.result.facts["missed"], press(marked, device, "next")


def test_every_system_has_a_whole_course_and_two_lessons():
    assert list(on_offer(guide()).values()) == list(COURSES)
    assert {course.system for course in COURSES} == set(catalogue.systems())
    taught = [lesson.system for lesson in ready_made(guide()).values()]
    assert all(taught.count(system) >= 2 for system in catalogue.systems())
    assert on_offer(guide())["wings"].minutes <= 30


@each_course
def test_each_step_has_a_page_of_its_own_in_its_system(book, course):
    pages = [book.demos[step.demo].path for step in course.stops]
    assert len(set(pages)) == len(pages)
    assert {page.partition("/")[0] for page in pages} == {course.system}


@each_course
def test_a_chapters_minutes_are_near_what_the_manual_says(book, course):
    for step in course.steps:
        if (chapter := book.demos[step.demo]).rule_ids:
            rules = (EDITION.rule(rule) for rule in chapter.rule_ids)
            text = " ".join([chapter.prose, *(f"{rule.text} {rule.ruling}" for rule in rules)])
            minutes = len(text.split()) / 200 + len(chapter.demo_names)
            assert step.minutes == pytest.approx(minutes, abs=1.5), step.demo


def test_a_book_of_one_system_has_only_its_course(book):
    one = book.only(["pbem"])
    data = published.data(guide_to(one, one.homes), lambda page, anchor: page, is_live=True)
    (course,) = data["courses"]
    assert list(data["games"]) == ["pbem"]
    assert all(step["page"] in one.files for step in course["steps"])


def test_a_steps_link_leads_from_the_courses_own_folder(book):
    (steps,) = book.demo("airwar.course").run(EDITION).result.details
    assert all((SHIPPED / "airwar" / link.chapter).is_file() for link in steps.links)


def test_a_step_is_ticked_off_once_however_often_it_is_tapped(book, device):
    screen = storage.opened(book.demo("wings.course"), EDITION, device)
    first = screen.run.result.facts["next"]
    screen = press(press(screen, device, first), device, first)
    assert list(ticked(device[STEPS])) == [first]
    assert screen.run.result.ruling == "Next: Firing, with about 23 minutes to go."


@each_course
def test_the_last_check_sends_you_back_to_just_what_you_missed(book, device, course):
    screen = press(storage.opened(book.demo(course.check), EDITION, device), device, "start")
    missed, screen = answer(screen, device, is_right=False)
    for _ in range(2 * len(course.drills) - 1):
        _, screen = answer(screen, device, is_right=True)
    screen = storage.opened(book.demo(course.check), EDITION, device)
    assert screen.run.result.facts == {"is_ready": False, "missed": [missed]}
    assert STEPS not in device

    screen = press(screen, device, "retry")
    assert screen.run.result.prompt.startswith("1 of 1.")
    _, screen = answer(screen, device, is_right=True)
    assert screen.run.result.facts == {"is_ready": True}
    assert not screen.added  # Nothing was lost, so there is nothing to take back.
    steps = storage.opened(book.demo(course.demo), EDITION, device)
    assert steps.run.result.ruling == "Ready for the table."


def test_a_missed_rule_comes_back_on_later_days_until_it_is_right(book, device, monkeypatch):
    def on_day(day, name="progress.review"):
        monkeypatch.setattr(progress, "today", lambda: date(2027, 3, day))
        return storage.opened(book.demo(name), EDITION, device)

    rule, again = answer(on_day(1, "wings.first-flight.drill"), device, is_right=False)
    answer(again, device, is_right=True)
    assert on_day(1).run.result.ruling == "Nothing is due today. Come back tomorrow for 1 rule."
    assert "Another go at 1 rule" in on_day(2, "wings.course").run.result.details[0].links[0].label
    assert answer(on_day(2), device, is_right=False)[0] == rule
    assert on_day(2).run.result.facts["due"] == []
    assert on_day(9).run.result.facts["due"] == [rule]
    answer(on_day(9), device, is_right=True)
    assert on_day(10).run.result.ruling == "Nothing is due today."


def test_the_rules_of_a_scenario_on_the_device_are_counted_and_come_back(book, device):
    device["club-scenarios"] = (SAMPLES / "club-scenarios-1.json").read_text("utf-8")
    chapters = kept.added_to(guide()).chapters.values()
    rule = next(rule for chapter in chapters for rule in chapter.rules if ".club-" in rule)
    missed = {"right": 0, "wrong": 1, "is_due": True}
    device[progress.SHELF] = json.dumps({"format": 1, "progress": {rule: missed}})
    for name in ("progress.record", "progress.review"):
        assert storage.opened(book.demo(name), EDITION, device).run.result.facts["due"] == [rule]


def test_your_games_come_first(book, device):
    def best():
        return LookUp().run(EDITION, {"question": "tailing"}).result.facts["best"]

    usual = best().partition(".")[0]
    mine = "airwar" if usual != "airwar" else "pbem"
    screen = press(storage.opened(book.demo("learn.courses"), EDITION, device), device, mine)
    assert screen.run.result.facts["courses"][0] == mine
    assert best().startswith(mine)
    assert next(iter(ready_made(guide()).values())).system == mine
    assert press(screen, device, mine).run.result.facts["courses"][0] == "wings"


def test_the_frozen_list_of_games_opens_and_a_damaged_one_is_none():
    text = (SAMPLES / "my-games-1.json").read_text()
    assert my_games.from_text(text) == ["airwar", "bismarck"]
    assert my_games.from_text(text[:20]) == my_games.from_text('{"format": 1, "games": 3}') == []


def test_a_restore_adds_up_the_ticks_and_the_rules_that_are_to_come_back():
    missed = str(Progress().after(["wings.basics.range"], is_right=False))
    ours = Backup({STEPS: with_ticks("", ["wings.course"])})
    theirs = Backup({STEPS: with_ticks("", ["pbem.course"]), progress.SHELF: missed})
    both = ours.with_missing(theirs).texts
    assert set(ticked(both[STEPS])) == {"wings.course", "pbem.course"}
    assert both[progress.SHELF] == missed
