from pathlib import Path

import pytest

from airsim import Edition
from rulebook.club.evening import Evening
from rulebook.survey import shipped_guide
from rulebook.tools.lessons.library import read_lesson


@pytest.fixture
def evening():
    """A turning bomb run, a rule, and then a question whose answer is No: the plane is on fire."""
    lesson = read_lesson(Path(__file__).parents[1] / "samples" / "lesson-1.yaml")
    empty = Evening.start(lesson, shipped_guide(), Edition())
    return empty.joined("a", empty.code, "Algy").joined("b", empty.code, "Bertie")
