import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.auditing import faults
from tests.browser.driving import expect_same, in_cpython, tap
from tests.browser.lab import bring_to_life, eventually, follow, in_front, started, visiting
from tests.hosts.notebooks import write_notebook

LESSON = Path(__file__).parents[1] / "samples" / "lesson-1.yaml"


def test_from_the_contents_page_to_a_working_cloud_demo(lab, book, lab_book):
    lab.locator(".jp-Notebook").get_by_role("link", name="Cloudy Patrol").click()
    chapter = lab.locator(".jp-NotebookPanel:visible")
    expect(chapter.locator(".rb-still img").first).to_be_visible()
    expect(chapter.locator(".jp-InputArea-editor:visible")).to_have_count(1)

    chapter.get_by_role("button", name="Bring this chapter to life").click()
    demo = chapter.locator(".rb-demo").first
    expect(demo.locator("[data-plotted]")).to_be_attached()
    expect(chapter.get_by_role("heading", name="The story")).to_be_in_viewport()
    expect(chapter.locator(".rb-still")).to_have_count(0)
    expect(lab.locator(".jp-Dialog")).to_have_count(0)

    demo.get_by_role("button", name="Long").click()
    expect_same(demo, in_cpython(book, "wings.clouds", table="90x135"))
    tap(demo, 20, 110)
    expect(demo.locator(".rb-yes")).to_be_visible()
    demo.get_by_text("More options").click()
    taps = demo.get_by_placeholder("30,45; 60,20").input_value()
    assert [float(n) for n in taps.split(",")] == pytest.approx([20, 110], abs=0.6)
    expect_same(demo, tapped := in_cpython(book, "wings.clouds", table="90x135", taps=taps))

    demo.get_by_placeholder("3, 5, 1").fill("7")
    demo.get_by_placeholder("3, 5, 1").press("Enter")
    expect(demo.locator(".rb-error")).to_contain_text("cannot show “7”")
    expect_same(demo, tapped)

    chapter.locator(".rb-demo").get_by_role("link", name="Clouds block shots").first.click()
    expect(chapter.locator('[id="wings.cloudy-patrol.line-of-sight"]')).to_be_in_viewport()

    file = lab_book / "wings" / "cloudy-patrol.ipynb"
    before = file.stat().st_mtime_ns
    chapter.get_by_role("button", name="Save and create checkpoint").click()
    eventually(lambda: file.stat().st_mtime_ns != before and file.read_text().endswith("}\n"))
    saved = json.dumps(json.loads(file.read_bytes()))
    assert "rb-still" in saved
    assert not re.search("widget-view|Bokeh", saved)


def test_an_answer_opens_its_chapter_with_no_dialog_and_no_reload(lab):
    lab.locator(".rb-doors").get_by_role("link", name="Look up").click()
    chapter = lab.locator(".jp-NotebookPanel:visible")
    chapter.get_by_role("button", name="Bring this chapter to life").click()
    question = chapter.get_by_placeholder("can I bomb while smoking")
    question.fill("train stopped")
    question.press("Enter")
    lab.evaluate("window.isSamePage = true")
    chapter.get_by_role("link", name="Read it in “Train Busting”").first.click()
    expect(chapter.get_by_role("heading", name="Train Busting")).to_be_attached()
    expect(lab.locator(".jp-Dialog")).to_have_count(0)
    assert lab.evaluate("window.isSamePage")


def test_a_game_and_a_picture_are_worked_by_keyboard(lab, npm):
    lab.locator(".jp-Notebook").get_by_role("link", name="Cloudy Patrol").click()
    chapter = lab.locator(".jp-NotebookPanel:visible")
    chapter.get_by_role("button", name="Bring this chapter to life").click()
    clouds = chapter.locator(".rb-demo").first
    expect(clouds.get_by_role("slider", name="Month")).to_be_visible()
    expect(clouds.get_by_role("button", name="Square")).to_have_attribute("aria-pressed", "true")
    undo = clouds.get_by_role("button", name="Undo")
    expect(undo).to_have_attribute("aria-disabled", "true")
    undo.press("Enter")
    expect(clouds.get_by_role("alert")).to_have_text("There is nothing to take back.")
    expect(undo).to_be_focused()

    clouds.locator(".rb-plot").focus()
    for key in (*["ArrowUp", "ArrowLeft"] * 6, "Enter"):
        lab.keyboard.press(key)
    expect(clouds.locator(".rb-yes")).to_be_visible()
    expect(undo).not_to_have_attribute("aria-disabled", "true")
    (fold := clouds.get_by_role("button", name="More options")).press("Enter")
    expect(fold).to_have_attribute("aria-expanded", "true")
    clouds.get_by_role("slider", name="Month").press("ArrowRight")
    expect(clouds.locator(".widget-readout")).to_have_text("May")
    assert faults(lab, ".jp-NotebookPanel:not(.lm-mod-hidden) .rb-demo", is_touched=False) == []

    follow(lab, "Play it on this screen")
    expect(in_front(lab).get_by_role("heading", name="Play Cloudy Patrol")).to_be_visible()
    game = bring_to_life(lab).locator(".rb-demo")
    game.get_by_role("button", name="More options").press("Enter")
    (seed := game.get_by_role("textbox", name="Seed")).fill("1")  # It leaves no cloud to place.
    seed.press("Enter")
    game.get_by_role("button", name="Start the game").press("Enter")
    expect(game.get_by_role("button", name="Save or restart")).to_be_visible()
    expect(game.locator("button:focus")).to_be_visible()
    straight = game.get_by_role("button", name="Straight", exact=True)
    straight.press("Enter")
    expect(game.get_by_role("button", name="1. Straight")).to_be_visible()
    expect(straight).to_be_focused()


def test_a_chosen_file_opens_and_one_too_big_is_refused(lab, tmp_path):
    follow(lab, "Teach")
    expect(in_front(lab).get_by_role("heading", name="Make your own")).to_be_visible()
    chapter = bring_to_life(lab)
    builder = chapter.locator(".rb-demo").last
    builder.get_by_role("button", name="Add this step").click()
    expect(builder.locator(".rb-ruling")).to_contain_text("has 1 step")
    assert not re.search("Copy link|Present it", chapter.last.inner_text())

    builder.get_by_text("More options").click()
    (big := tmp_path / "big.yaml").write_bytes(bytes(11 * 2**20))
    for file, answer in ((big, "the limit is 5 MB"), (LESSON, "Thursday's bomb run")):
        with lab.expect_file_chooser() as choosing:
            builder.get_by_role("button", name="Choose…").click()
        choosing.value.set_files(file)
        expect(builder).to_contain_text(answer)


def test_the_reader_of_an_edited_chapter_is_led_to_the_upgraded_one(browser, tmp_path):
    mine = tmp_path / "book" / "wings" / "cloudy-patrol.ipynb"
    write_notebook(mine, "# My clouds", "from rulebook import gone")
    with (
        started(tmp_path, "rulebook", "--folder", tmp_path / "book") as address,
        visiting(browser, address) as page,
    ):
        expect(page.locator(".alert", has_text="Rulebook has been upgraded")).to_be_in_viewport()
        follow(page, "Cloudy Patrol")
        expect(page.locator(".alert", has_text="This is your edited copy")).to_be_in_viewport()
        before = mine.stat().st_mtime_ns
        in_front(page).get_by_role("button", name="Save and create checkpoint").click()
        eventually(lambda: mine.stat().st_mtime_ns != before and mine.read_text().endswith("}\n"))
        assert len(json.loads(mine.read_bytes())["cells"]) == 2

        follow(page, "Open the upgraded chapter")
        expect(bring_to_life(page).locator(".rb-demo [data-plotted]").first).to_be_visible()
