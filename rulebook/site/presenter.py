"""Presenter mode: a lesson on a page of its own, one step at a time."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress

from airsim import BadInput, Edition
from airsim.errors import unknown
from airsim.frozen import replace
from rulebook.kit.guide import Guide
from rulebook.kit.html import Html, join, tag
from rulebook.kit.result import Result
from rulebook.kit.screen import Screen
from rulebook.kit.taps import ADD
from rulebook.tools.lessons import stored
from rulebook.tools.lessons.builder import PLAN, PRESENTER
from rulebook.tools.lessons.lesson import Lesson
from rulebook.tools.lessons.library import ready_made
from rulebook.tools.lessons.slide import GUESS, Slide, plain_screen, slide_of

PAGE = f"{PRESENTER}.html"

# An event of the page's own, under a name that no control can have.
_GO = "go!"
_PARTS = ("rb-prompt", "rb-pictures", "rb-controls", "rb-below rb-fields", "rb-answer")
_LONGEST_NAME = 40


class Presenter:
    """`given` is what the page's address holds: a lesson, by name or packed, and a step."""

    def __init__(self, guide: Guide, edition: Edition, given: Mapping[str, str]) -> None:
        self._guide, self._edition, self._plan = guide, edition, given.get(PLAN, "")
        self._lesson, self._place, self._guess, self._error = Lesson("Lesson"), 0, "", ""
        self._slide: Slide | None = None
        try:
            self._lesson = self._find()
        except BadInput as error:
            self._error = str(error)
            return
        with suppress(ValueError):
            self._place = int(given.get("step", "1")) - 1
        self._go_to(self._place)

    def work(self, events: Iterable[tuple[str, str]]) -> None:
        for name, event in events:
            slide = self._slide
            if name == _GO and event == "reveal":
                self._slide = slide and slide.revealed()
            elif name == _GO:
                place = self._place + (1 if event == "next" else -1)
                if 0 <= place < len(self._lesson.steps):
                    self._go_to(place)
            elif slide and name == GUESS and event.removeprefix(ADD) in slide.choices:
                self._guess = event.removeprefix(ADD)
            elif slide:
                self._slide = slide.after(name, event)

    @property
    def screen(self) -> Screen:
        if self._slide:
            return self._slide.presented(self._guess)
        return replace(plain_screen(self._edition, Result()), error=self._error)

    @property
    def address(self) -> dict[str, str]:
        return {PLAN: self._plan} | ({"step": str(self._place + 1)} if self._place else {})

    @property
    def parts(self) -> dict[str, Html]:
        count, is_hidden = len(self._lesson.steps), self._slide and not self._slide.is_revealed
        place = tag("span", f"{self._place + 1} of {count}") if count else None
        return {
            "rb-heading": join(tag("h1", self._lesson.title), place),
            "rb-steps": join(
                _button("← Back", "back", "←", is_open=self._place > 0),
                _button("Reveal", "reveal", "Space", is_open=bool(is_hidden)),
                _button("Next →", "next", "→", is_open=self._place < count - 1),
            ),
        }

    def _find(self) -> Lesson:
        lessons = ready_made(self._guide)
        if not self._plan:
            raise BadInput("This link holds no lesson. Pick one on the book's Lessons page.")
        if self._plan not in lessons and len(self._plan) <= _LONGEST_NAME:
            raise unknown("lesson", self._plan, lessons)
        lesson = lessons.get(self._plan) or stored.unpacked(self._plan)
        if not lesson.steps:
            raise BadInput("This lesson has no steps.")
        return lesson

    def _go_to(self, place: int) -> None:
        self._place, self._guess = min(max(place, 0), len(self._lesson.steps) - 1), ""
        try:
            self._slide = slide_of(self._lesson.steps[self._place], self._guide, self._edition)
        except BadInput as error:
            self._slide, self._error = None, f"This step cannot be shown. {error}"


def page(preview: Html, *, is_live: bool) -> str:
    """It has none of the site's chrome, and is empty until the engine fills it."""
    from rulebook.styles import font_links, stylesheets  # Only a build has them.

    status = "Starting the engine…" if is_live else "This copy of the book has no live demos."
    stage = (tag("div", class_=part, aria_live=part == "rb-answer" and "polite") for part in _PARTS)
    form = tag(
        "form",
        tag("header", class_="rb-heading"),
        tag("div", stage, tag("div", class_="rb-details"), class_="rb-stage"),
        tag(
            "footer",
            tag("a", "The book", href="index.html"),
            tag("span", status, class_="rb-status", role="status"),
            tag("nav", class_="rb-steps"),
            tag("button", "Copy link", type="button", data_copy=True),
            tag("script", "[]", type="application/json"),
            class_="rb-foot",
        ),
        class_="rb-demo",
        autocomplete="off",
        data_demo=PRESENTER,
        data_chapter=f"{PRESENTER}.ipynb",
    )
    head = tag(
        "head",
        Html('<meta charset="utf-8">'),
        Html('<meta name="viewport" content="width=device-width, initial-scale=1">'),
        tag("title", "Lesson"),
        preview,
        font_links("_static/"),
        Html('<link rel="icon" href="_static/roundel.svg">'),
        (
            Html(f'<link rel="stylesheet" href="_static/{name}">')
            for name in (*stylesheets("site.css"), "lesson.css")
        ),
        tag("script", src="_static/old-browser.js", defer=True),
        is_live and tag("script", type="module", src="_static/lesson.js"),
    )
    return f"<!doctype html>{tag('html', head, tag('body', tag('main', form)), lang='en')}"


def _button(label: str, event: str, key: str, *, is_open: bool) -> Html:
    return tag(
        "button",
        label,
        type="button",
        name=_GO,
        value=event,
        title=f"Key: {key}",
        class_="rb-main" if event == "reveal" else None,
        disabled=not is_open,
    )
