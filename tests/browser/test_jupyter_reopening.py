"""A chapter comes back to life, whatever the reader has done to its tab or its kernel."""

import shutil

from playwright.sync_api import expect

from rulebook.book import SHIPPED
from rulebook.jupyter.lab import SHARED_CONFIG
from tests.browser.driving import expect_same, in_cpython
from tests.browser.lab import (
    bring_to_life,
    choose_in_menu,
    close,
    follow,
    in_front,
    started,
    visiting,
)

# For each demo: its chapter, a control to work, and the input that this sets.
SET_UP = ("Laying out the table", "wings.setup", "German", {"attacker": "German"})
CLOUDS = ("Cloudy Patrol", "wings.clouds", "Long", {"table": "90x135"})
TRAIN = ("Train Busting", "wings.train", "Slide as printed", {"as_printed": "true"})
BOMBING = ("Secret Conference", "wings.conference", "3", {"bombs": 3})


def expect_live(chapter, book, name, control, inputs):
    names = book.demos[name].demo_names
    expect(chapter.locator(".rb-demo")).to_have_count(len(names))
    demo = chapter.locator(".rb-demo").nth(names.index(name))
    demo.locator(".rb-controls").get_by_text(control, exact=True).click()
    expect_same(demo, in_cpython(book, name, **inputs))
    expect(chapter.get_by_text("Error displaying widget")).to_have_count(0)


def test_each_demo_is_live_and_again_once_its_chapter_is_reopened(lab, book):
    for title, *demo in (SET_UP, CLOUDS, TRAIN, BOMBING):
        for answer in ("Save", "Discard"):
            follow(lab, title)
            expect_live(bring_to_life(lab), book, *demo)
            close(lab, answer)


def test_a_reload_a_second_tab_and_a_restart(lab):
    def expect_an_answer(chapter):
        question = chapter.get_by_placeholder("can I bomb while smoking")
        question.fill("train stopped")
        question.press("Enter")
        expect(chapter.get_by_role("link", name="Read it in “Train Busting”").first).to_be_visible()

    follow(lab, "Look up")
    expect_an_answer(bring_to_life(lab))
    lab.reload()
    expect(bring_to_life(lab).locator(".rb-demo")).to_be_attached()

    other = lab.context.new_page()
    other.goto(lab.url)
    expect_an_answer(bring_to_life(other))
    expect_an_answer(in_front(lab))

    in_front(other).get_by_role("button", name="Restart the kernel", exact=True).click()
    other.locator(".jp-Dialog").get_by_role("button", name="Confirm").click()
    for page in (other, lab):
        expect_an_answer(bring_to_life(page))


def test_a_picture_is_live_on_a_machine_too_slow_for_anywidget(lab, book):
    lab.evaluate("() => { AbortSignal.timeout = AbortSignal.timeout.bind(AbortSignal, 0) }")
    title, *demo = CLOUDS
    follow(lab, title)
    expect_live(bring_to_life(lab), book, *demo)


def test_in_a_jupyterlab_with_only_what_the_wheel_installs(browser, book, tmp_path):
    folder = shutil.copytree(SHIPPED, tmp_path / "book")
    command = ("jupyterlab", "--allow-root", "--ServerApp.use_redirect_file=False", "-y")
    command += (f"--ServerApp.root_dir={folder}", "--LabApp.default_url=/lab/tree/index.ipynb")
    command += ("--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",)
    title, *demo = CLOUDS
    with (
        started(tmp_path, *command, JUPYTER_CONFIG_PATH=str(SHARED_CONFIG)) as address,
        visiting(browser, address) as page,
    ):
        for answer in ("Save", "Discard"):
            follow(page, title)
            expect(in_front(page).locator(".rb-still").first).to_be_visible()
            # JupyterLab ignores Run All until this chapter's own kernel is up.
            expect(in_front(page).get_by_role("heading", name=title).first).to_be_visible()
            expect(in_front(page).get_by_role("button", name="Enable Debugger")).to_be_visible()
            expect(page.locator("#jp-main-statusbar")).to_contain_text("| Idle")
            choose_in_menu(page, "Run", "Run All Cells")
            expect_live(in_front(page), book, *demo)
            close(page, answer)
