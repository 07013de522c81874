"""What a lesson can draw on: the book's demos, and the lessons that come with it."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from airsim import BadInput
from airsim.errors import find
from airsim.formats import yaml_text
from rulebook.kit.demo import Demo
from rulebook.kit.guide import Guide
from rulebook.kit.keeping.my_games import mine_first
from rulebook.tools.lessons import stored
from rulebook.tools.lessons.lesson import DemoStep, DrillStep, Lesson


def demo_in(guide: Guide, name: str) -> Demo:
    return guide.demo(find("demo", name, _demos(guide)))


def ready_made(guide: Guide) -> Mapping[str, Lesson]:
    """The reader's games first, and otherwise in the order of the book's systems."""
    lessons = _on_offer(guide)
    folders = [path.partition("/")[0] for path in guide.chapters]
    places = {name: [*folders, one.system].index(one.system) for name, one in lessons.items()}
    names = mine_first(sorted(lessons, key=places.__getitem__), lambda name: lessons[name].system)
    return {name: lessons[name] for name in names}


@lru_cache(maxsize=1)
def _on_offer(guide: Guide) -> Mapping[str, Lesson]:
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
