"""The one evening that every page shares. Each change is written down, and then announced."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from airsim import BadInput, Edition
from airsim.errors import find
from airsim.game.registry import game_named
from rulebook.club import record
from rulebook.club.evening import Evening
from rulebook.kit.guide import Guide
from rulebook.tools.lessons.lesson import DemoStep, Lesson
from rulebook.tools.lessons.library import demo_in, read_lesson, ready_made

FILE = "evening.json"


class Room:
    def __init__(self, evening: Evening, file: Path) -> None:
        self.evening, self.file = evening, file
        self.trouble = ""
        self.watchers: list[Callable[[], None]] = []

    @classmethod
    def open(
        cls,
        folder: Path,
        guide: Guide,
        lesson: Lesson | None = None,
        edition: Edition | None = None,
        *,
        is_new: bool = False,
        say: Callable[[str], None] = print,
    ) -> Room:
        """Resume the last evening, unless another lesson or edition is asked for."""
        file = folder / FILE
        if file.exists() and not is_new:
            last = record.read(file, guide)
            is_same_edition = edition is None or edition.data == last.edition.data
            if lesson in (None, last.lesson) and is_same_edition:
                say(f"Resuming “{last.lesson.title}”. To start afresh, add --new.")
                return cls(last, file)
            lesson = lesson or last.lesson
        if not (lesson := lesson or next(iter(ready_made(guide).values()), None)):
            raise BadInput("This book has no lessons of its own. Give one with --lesson FILE.")
        evening = Evening.start(lesson, guide, edition or Edition())
        if file.exists():
            say(f"The last evening is kept as {record.set_aside(file)}.")
        record.write(file, evening)
        say(f"Tonight's lesson is “{lesson.title}”. Pick another with --lesson.")
        return cls(evening, file)

    def change(self, evening: Evening) -> None:
        self.evening, self.trouble = evening, ""
        try:
            record.write(self.file, evening)
        except OSError as error:
            self.trouble = f"{self.file} cannot be written ({error.strerror}): do not restart."
        for watcher in self.watchers:
            watcher()


def lesson_named(name: str, guide: Guide) -> Lesson:
    """A file, or one of the book's."""
    if Path(name).is_file() or Path(name).suffix:
        return read_lesson(Path(name))
    lessons = ready_made(guide)
    return lessons[find("lesson", name, lessons)]


def lesson_for_game(name: str, guide: Guide) -> Lesson:
    """An evening that is one game."""
    game = game_named(name)
    demo = demo_in(guide, f"{game.name}.play")
    return Lesson(game.title, (DemoStep(demo.name),))
