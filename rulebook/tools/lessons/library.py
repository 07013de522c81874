"""What a lesson can draw on: the book's demos, and the lessons that come with it."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from airsim import BadInput
from airsim.errors import find
from airsim.formats import yaml_text
from rulebook.kit.demo import Demo
from rulebook.kit.guide import Guide
from rulebook.tools.lessons import stored
from rulebook.tools.lessons.lesson import DemoStep, DrillStep, Lesson


def demo_in(guide: Guide, name: str) -> Demo:
    return guide.demo(find("demo", name, _demos(guide)))


@lru_cache(maxsize=1)
def ready_made(guide: Guide) -> Mapping[str, Lesson]:
    """Less any that needs a chapter which this copy of the book leaves out."""
    lessons, known = {}, set(_demos(guide))
    for name, data in guide.lessons.items():
        with stored.at(f"lessons/{name}.yaml"):
            lesson = stored.from_data(data)
        needed = {step.demo for step in lesson.steps if isinstance(step, DemoStep)}
        needed |= {step.drill for step in lesson.steps if isinstance(step, DrillStep)}
        if needed <= known:
            lessons[name] = lesson
    return lessons


def read_lesson(file: Path) -> Lesson:
    with stored.at(str(file)):
        lesson = stored.from_data(yaml_text.read(file))
        if not lesson.steps:
            raise BadInput("This lesson has no steps.")
    return lesson


def _demos(guide: Guide) -> list[str]:
    return [name for chapter in guide.chapters.values() for name in chapter.demos]
