"""Every demo in the book can be a step, and Panel can show it."""

import pytest
from bokeh.document import Document

from airsim import Edition
from rulebook.club.view import ScreenView
from rulebook.kit.drills.drill import Drill
from rulebook.kit.puzzles.page import Puzzles
from rulebook.kit.screen import Screen
from rulebook.kit.views import report
from rulebook.survey import shipped_guide
from rulebook.tools.lessons.lesson import DemoStep
from rulebook.tools.lessons.slide import slide_of

GUIDE = shipped_guide()


@pytest.mark.parametrize("path", GUIDE.chapters)
def test_each_demo_of_a_chapter_is_hidden_and_then_revealed(path):
    for demo in map(GUIDE.demo, GUIDE.chapters[path].demos):
        if not (isinstance(demo, Drill | Puzzles) or demo.is_kept):
            slide = slide_of(DemoStep(demo.name), GUIDE, Edition())
            assert report.ruling(slide.presented()) == report.details(slide.presented()) == ""
            assert report.ruling(slide.watched()) == ""
            assert slide.revealed().watched().run.result.ruling == slide.screen.run.result.ruling


@pytest.mark.parametrize("name", ["wings.train", "wings.setup", "lessons.builder"])
def test_showing_a_screen_sends_no_event(book, name):
    events, screen = [], Screen(book.demo(name).run(Edition()))
    view = ScreenView(lambda *event: events.append(event))
    view.show(screen)
    root = view.box.get_root(Document())
    assert any("More options" in str(getattr(model, "label", "")) for model in root.references())
    assert events == []
