"""What a lesson can draw on: the book's chapters, and the lessons that come with it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from airsim import BadInput, outline
from airsim.errors import find
from rulebook.chapter import Chapter
from rulebook.kit.demo import Demo
from rulebook.lessons import stored
from rulebook.lessons.lesson import DemoStep, DrillStep, Lesson

if TYPE_CHECKING:
    from rulebook.book import Book

FOLDER = "lessons"


@dataclass(frozen=True)
class Library:
    chapters: Mapping[str, Chapter]
    lessons: Mapping[str, Lesson]

    @classmethod
    def of(cls, book: Book) -> Library:
        """With each lesson in the book's `lessons` folder whose demos are all in the book."""
        roots = dict.fromkeys(file.parent for path, file in book.files.items() if "/" not in path)
        files = (file for root in roots for file in sorted(root.glob(f"{FOLDER}/*.yaml")))
        chapters = {chapter.path: chapter for chapter in book}
        lessons = {file.stem: read_lesson(file) for file in files}
        demos = book.demos.keys()
        return cls(chapters, {n: each for n, each in lessons.items() if _demos_in(each) <= demos})

    def demo(self, name: str) -> Demo:
        # A browser is slow to parse code, so only chapters that mention the name are asked.
        for chapter in self.chapters.values():
            if any(name in cell.source for cell in chapter.cells) and name in chapter.demo_names:
                return chapter.demo(name)
        known = (known for chapter in self.chapters.values() for known in chapter.demo_names)
        return self.demo(find("demo", name, known))


def read_lesson(file: Path) -> Lesson:
    with stored.at(str(file)):
        lesson = stored.from_data(outline.read(file))
        if not lesson.steps:
            raise BadInput("This lesson has no steps.")
    return lesson


def _demos_in(lesson: Lesson) -> set[str]:
    demos = {step.demo for step in lesson.steps if isinstance(step, DemoStep)}
    return demos | {step.drill for step in lesson.steps if isinstance(step, DrillStep)}


_consulted: list[Library] = []


def current() -> Library:
    """The library of the book that is being read: ours, unless a host has given another."""
    return _consulted[-1] if _consulted else _shipped()


@contextmanager
def consulting(library: Library) -> Iterator[None]:
    _consulted.append(library)
    try:
        yield
    finally:
        _consulted.pop()


@cache
def _shipped() -> Library:
    from rulebook.book import Book

    return Library.of(Book.open())
