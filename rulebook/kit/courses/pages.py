"""The list of courses, where a reader says which games he plays, and the list of one's steps."""

from collections.abc import Collection
from datetime import UTC, datetime

from airsim import words
from airsim.errors import find
from rulebook.kit.actions import Action, Change, Held
from rulebook.kit.controls import Control
from rulebook.kit.courses.syllabus import Course, Step, on_offer
from rulebook.kit.drills import progress
from rulebook.kit.drills.progress import Progress
from rulebook.kit.drills.review import PAGE, REVIEW
from rulebook.kit.guide import guide
from rulebook.kit.html import tag
from rulebook.kit.keeping import my_games
from rulebook.kit.keeping.ticks import STEPS, ticked, with_ticks
from rulebook.kit.result import Link, Links, Prompt, Result
from rulebook.kit.taps import Button, Buttons

READY = "Ready for the table"
# A course's page is in its system's folder, and Jupyter follows a link from there.
UP = "../"
CONTROLS: dict[str, Control] = {
    "action": Action(),
    "ticks": Held(shelf=STEPS),
    "record": Held(shelf=progress.SHELF),
}
LEARN_CONTROLS = CONTROLS | {"games": Held(shelf=my_games.SHELF)}


def with_tick(ticks: str, name: str) -> str:
    """Its note is the time, by which the front page knows the course that was last worked on."""
    return with_ticks(ticks, [name], f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%S}")


def courses(*, action: str, ticks: str, record: str, games: str) -> Result | Change:
    offered, mine, done = on_offer(guide()), set(my_games.from_text(games)), ticked(ticks)
    if action:
        return Change(games=my_games.to_text(mine ^ {find("game", action, offered)}))
    choices = (
        Button(f"{'✓ ' * (system in mine)}{course.title}", system, is_main=system in mine)
        for system, course in offered.items()
    )
    in_order = sorted(offered, key=lambda system: system not in mine)
    return Result(
        Prompt("Pick a course."),
        Buttons("Which games do you play? The book will put them first.", *choices),
        _due(record, offered, PAGE),
        Links("", [_card(offered[system], done) for system in in_order]),
        facts={"courses": in_order},
        style="rb-course",
    )


def steps(system: str, *, action: str, ticks: str, record: str) -> Result | Change:
    course, done = on_offer(guide())[system], ticked(ticks)
    if action:
        names = [step.demo for step in course.steps]
        return Change(ticks=with_tick(ticks, find("step", action, names)))
    coming = course.next_step(done)
    name = course.name_of(coming, guide()) if coming else ""
    skip = coming and coming in course.steps and Button(f"Tick off “{name}”", coming.demo)
    return Result(
        Buttons("", skip) if skip else None,
        _due(record, [system], UP + PAGE),
        Links("", [_row(course, step, done) for step in course.stops]),
        ruling=f"{_standing(course, done)}.",
        facts={"next": coming and coming.demo, "minutes": course.minutes},
        style="rb-course",
    )


def _standing(course: Course, done: Collection[str]) -> str:
    if not (coming := course.next_step(done)):
        return READY
    left = sum(step.minutes for step in course.stops if step.demo not in done)
    if left == course.minutes:
        return f"{len(course.stops)} steps, and about {left} minutes in all"
    return f"Next: {course.name_of(coming, guide())}, with about {left} minutes to go"


def _card(course: Course, done: Collection[str]) -> Link:
    emblem = tag("span", class_="rb-emblem", data_system=course.system)
    page = guide().chapter_of(course.demo)
    return Link(course.title, page, "", emblem, f"{_standing(course, done)}.")


def _row(course: Course, step: Step, done: Collection[str]) -> Link:
    mark = "✓" if step.demo in done else course.stops.index(step) + 1
    tick = tag("span", mark, class_="rb-tick", data_step=step.demo, data_done=step.demo in done)
    label = f"{course.name_of(step, guide())} · {step.minutes} min"
    chapter, anchor = course.place_of(step, guide())
    return Link(label, UP + chapter, anchor, tick, step.task)


def _due(record: str, systems: Collection[str], page: str) -> Links | None:
    back = Progress.salvaged(record)[0].back_today
    due = [rule for rule in back if rule in guide().homes and rule.partition(".")[0] in systems]
    label = f"Another go at {words.amount(len(due), 'rule')} that you missed"
    link = Link(label, page, f"demo-{REVIEW}", tag("span", "↻", class_="rb-tick"), "Due today.")
    return Links("", [link]) if due else None
