"""Putting a lesson together on its page."""

from pathlib import Path

import pytest

from airsim import Edition
from rulebook.kit.actions import Upload, upload_event
from rulebook.kit.keeping import storage
from rulebook.kit.screen import Screen
from rulebook.tools.lessons import stored
from rulebook.tools.lessons.lesson import DemoStep, DrillStep, RuleStep

SAMPLES = Path(__file__).parents[1] / "samples"
RUN, DRILL = "wings.bombing-raid.run", "wings.bombing-raid.drill"
ADD = ("action", "+add")


@pytest.fixture
def page(book):
    return Screen(book.demo("lessons.builder").run(Edition()))


def after(screen, *events):
    for event in events:
        screen = screen.after(*event)
    return screen


def made(screen):
    link, file = screen.run.result.details
    lesson = stored.unpacked(link.address.partition("=")[2])
    assert stored.from_bytes(file.content.encode()) == lesson
    return lesson


def test_steps_come_from_a_link_and_from_the_menus(page):
    page = after(page, ("source", "link"))
    page = after(
        page, ("link", f"http://x/a.html?{RUN}.card=left#demo-{RUN}"), ("ask", "Hit?"), ADD
    )
    page = after(page, ("source", "book"), ("chapter", "wings/bombing-raid.ipynb"))
    page = after(page, ("item", DRILL), ADD, ADD, ("item", "rule.wings.victory.kill"), ADD)
    assert made(after(page, ("action", "+earlier 4"))).steps == (
        DemoStep(RUN, (("card", "left"),), "Hit?"),
        DrillStep(DRILL, 1),
        RuleStep("wings.victory.kill"),
        DrillStep(DRILL, 2),
    )


def test_a_link_with_a_bad_input_is_refused_and_stays_in_its_box(page):
    link = f"http://x/a.html?{RUN}.card=loop#demo-{RUN}"
    page = after(page, ("source", "link"), ("link", link), ADD)
    assert "“loop” will not do" in page.error
    assert page.run.inputs["link"] == link


def test_opening_a_file_can_be_undone(page):
    file = Upload("ours.yaml", (SAMPLES / "lesson-1.yaml").read_bytes())
    page = after(page, ("action", "+start bomb-run"), ("files", upload_event([file])))
    assert made(page).title == "Thursday's bomb run"
    assert made(after(page, ("action", "+undo"))).title == "The bomb run"


def test_the_frozen_draft_reopens(book):
    device = {"kept.lessons.builder": (SAMPLES / "kept/lessons.builder.json").read_text("utf-8")}
    page = storage.opened(book.demo("lessons.builder"), Edition(), device)
    assert made(page) == stored.from_bytes((SAMPLES / "lesson-1.yaml").read_bytes())
