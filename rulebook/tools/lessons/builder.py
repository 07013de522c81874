"""The page on which a teacher picks a ready-made lesson, or puts one together."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from airsim import BadInput, Edition, Referee, words
from airsim.errors import find
from airsim.frozen import replace
from rulebook.kit.actions import Action, Change, Files, Held, Upload
from rulebook.kit.controls import Choice, Control, Text
from rulebook.kit.drills.drill import Drill
from rulebook.kit.guide import ChapterInfo, guide
from rulebook.kit.result import Download, Result, Rows, SiteLink, View
from rulebook.kit.taps import Button, Buttons
from rulebook.tools.lessons import library, stored
from rulebook.tools.lessons.lesson import (
    MOST_STEPS,
    UNTITLED,
    DemoStep,
    DrillStep,
    Lesson,
    RuleStep,
    Step,
    step_from_link,
)
from rulebook.tools.lessons.slide import caption_of, slide_of, slides_of

PRESENTER = "lesson"
PLAN = "plan"

_KINDS = {DemoStep: "Demo", DrillStep: "Question", RuleStep: "Rule"}
_LINK, _BOOK = "link", "book"

CONTROLS: dict[str, Control] = {
    "title": Text(UNTITLED, limit=stored.LONGEST_LINE),
    "source": Choice({_BOOK: "The book", _LINK: "The website"}, label="The next step is from"),
    "link": Text(hint="Paste it here", limit=10_000, label="The demo’s link"),
    "chapter": Held(),
    "item": Held(cleared_by=("chapter",)),
    "ask": Text(hint="Does this run count?", limit=stored.LONGEST_LINE, label="What to ask"),
    "choices": Text(hint="Yes, No", label="Choices for a club night’s vote"),
    "files": Files(".yaml,.yml,.txt", label="Open a lesson’s file", more=True),
    "draft": Held(),
    "before": Held(),
    "action": Action(),
}


def ready_made(referee: Referee) -> dict[str, str]:
    lessons = library.ready_made(guide())
    return {name: lesson.title for name, lesson in lessons.items()} or {"": "There are none"}


def outline_of(referee: Referee, name: str) -> Result:
    if not (lesson := library.ready_made(guide()).get(name)):
        return Result(ruling="This copy of the book has no lessons. Make your own, below.")
    rows = []
    for number, step in enumerate(lesson.steps, start=1):
        with stored.at(f"Step {number}"):
            rows.append((number, _KINDS[type(step)], caption_of(step, guide(), referee.edition)))
    return Result(
        *_ways_out(lesson, name),
        Rows("", (), rows),
        ruling=_summary(lesson),
        facts={"steps": len(lesson.steps)},
    )


def build(
    referee: Referee,
    *,
    title: str,
    source: str,
    link: str,
    chapter: str,
    item: str,
    ask: str,
    choices: str,
    files: tuple[Upload, ...],
    draft: str,
    before: str,
    action: str,
) -> Result | Change:
    edition = referee.edition
    lesson = replace(_lesson_in(draft), title=stored.line(title) or UNTITLED)
    try:
        menus, picked = _menus(edition, chapter, item) if source == _BOOK else ({}, None)
    except BadInput:
        if "/club-" not in chapter:
            raise
        return Change(chapter="", item="")  # That scenario has since been changed or removed.

    def changed_to(new: Lesson, **inputs: str) -> Change:
        return Change(draft=_held(new), before=_held(lesson), title=new.title, **inputs)

    if files:
        return changed_to(_opened(files, edition))
    if action == "add":
        step = _worded(picked or _linked(link), stored.line(ask), stored.choices_in(choices))
        return changed_to(_with(lesson, step, edition), link="", ask="")
    if action:
        return changed_to(_lesson_in(before) if action == "undo" else _edited(lesson, action))
    hidden = {"link"} if picked else set()
    hidden |= {DrillStep: {"ask", "choices"}, RuleStep: {"choices"}}.get(type(picked), set())
    return Result(
        Buttons("", Button("Add this step", "add", is_main=True)),
        *_step_buttons(lesson, edition),
        _starts(lesson, can_undo=bool(before)),
        *(_ways_out(lesson, stored.packed(lesson)) if lesson.steps else ()),
        ruling=_summary(lesson) if lesson.steps else "No steps yet.",
        facts={"steps": len(lesson.steps)},
        hide=hidden,
        controls=menus,
    )


def _held(lesson: Lesson) -> str:
    return json.dumps(stored.to_data(lesson))


def _lesson_in(held: str) -> Lesson:
    return stored.from_json(held) if held else Lesson()


def _opened(files: tuple[Upload, ...], edition: Edition) -> Lesson:
    if len(files) > 1:
        raise BadInput("Choose one lesson at a time.")
    with stored.at(files[0].name):
        lesson = stored.from_bytes(files[0].content)
        list(slides_of(lesson, guide(), edition))
    return lesson


def _menus(edition: Edition, path: str, item: str) -> tuple[dict[str, Control], Step]:
    """The menus of chapters and of what one holds, and the step that they are set to."""
    chapters = {p: c for p, c in guide().chapters.items() if not p.endswith("/course.ipynb")}
    if not chapters:
        raise BadInput("This book has no chapters that show rules.")
    items = dict(_items(chapters[find("chapter", path or next(iter(chapters)), chapters)], edition))
    if not items:
        raise BadInput("That chapter is a game or a tool, with nothing for a lesson to show.")
    titles = {path: chapter.title for path, chapter in chapters.items()}
    menus: dict[str, Control] = {
        "chapter": Choice(titles),
        "item": Choice({name: label for name, (label, _) in items.items()}, label="Show"),
    }
    return menus, items[find("step", item or next(iter(items)), items)][1]


def _items(chapter: ChapterInfo, edition: Edition) -> Iterator[tuple[str, tuple[str, Step]]]:
    for demo in map(guide().demo, chapter.demos):
        if isinstance(demo, Drill):
            yield demo.name, ("Question: the next from its drill", DrillStep(demo.name))
        elif not demo.is_kept:
            yield demo.name, (f"Demo: {demo.summary}", DemoStep(demo.name))
    for rule in map(edition.rule, chapter.rules):
        yield f"rule.{rule.id}", (f"Rule: {rule.title}", RuleStep(rule.id))


def _linked(link: str) -> Step:
    if not link.strip():
        raise BadInput("First paste a demo’s link from the book’s website, or choose “The book”.")
    return step_from_link(link)


def _worded(step: Step, ask: str, choices: tuple[str, ...]) -> Step:
    if isinstance(step, DemoStep):
        return replace(step, ask=ask, choices=choices)
    return replace(step, ask=ask) if isinstance(step, RuleStep) else step


def _with(lesson: Lesson, step: Step, edition: Edition) -> Lesson:
    if len(lesson.steps) == MOST_STEPS:
        raise BadInput(f"A lesson has room for {MOST_STEPS} steps. Start another.")
    if isinstance(step, DrillStep):
        asked = (s for s in lesson.steps if isinstance(s, DrillStep) and s.drill == step.drill)
        step = replace(step, question=max((s.question for s in asked), default=0) + 1)
    slide_of(step, guide(), edition)
    return replace(lesson, steps=(*lesson.steps, step))


def _edited(lesson: Lesson, action: str) -> Lesson:
    verb, _, what = action.partition(" ")
    if verb == "start":
        lessons = library.ready_made(guide())
        return lessons[find("lesson", what, lessons)] if what else Lesson()
    steps = list(lesson.steps)
    place = int(find("step", what, map(str, range(1, len(steps) + 1)))) - 1
    step = steps.pop(place)
    match find("action", verb, ("earlier", "later", "another", "remove")):
        case "earlier":
            steps.insert(max(place - 1, 0), step)
        case "later":
            steps.insert(place + 1, step)
        case "another" if isinstance(step, DrillStep):
            last = max(s.question for s in lesson.steps if isinstance(s, DrillStep))
            steps.insert(place, replace(step, question=last + 1))
    return replace(lesson, steps=tuple(steps))


def _step_buttons(lesson: Lesson, edition: Edition) -> Iterator[Buttons]:
    for number, step in enumerate(lesson.steps, start=1):
        try:
            caption = caption_of(step, guide(), edition)
        except BadInput as error:
            caption = f"This step cannot be shown. {error}"
        is_last = number == len(lesson.steps)
        yield Buttons(
            f"{number}. {_KINDS[type(step)]}: {caption}",
            Button("Earlier", f"earlier {number}", "It is the first." if number == 1 else ""),
            Button("Later", f"later {number}", "It is the last." if is_last else ""),
            *([Button("Another", f"another {number}")] if isinstance(step, DrillStep) else []),
            Button("Remove", f"remove {number}"),
        )


def _starts(lesson: Lesson, *, can_undo: bool) -> Buttons:
    undo = Button("Undo", "undo", "" if can_undo else "There is nothing to take back.")
    if lesson.steps:
        return Buttons("The whole lesson", undo, Button("Start again", "start", wipes=True))
    ours = (Button(each.title, f"start {n}") for n, each in library.ready_made(guide()).items())
    return Buttons("Or adapt one of ours", *ours, *([undo] if can_undo else []))


def _ways_out(lesson: Lesson, plan: str) -> list[View]:
    name = "-".join(re.findall(r"\w+", lesson.title.lower()))[:40] or "lesson"
    return [
        SiteLink("Present it", f"{PRESENTER}.html?{PRESENTER}.{PLAN}={plan}"),
        Download("Save it as a file", f"{name}.yaml", stored.to_text(lesson)),
    ]


def _summary(lesson: Lesson) -> str:
    return f"“{lesson.title}” has {words.amount(len(lesson.steps), 'step')}."
