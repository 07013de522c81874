"""The reader's own JupyterLab and Notebook 7, with only what the wheel installs."""

import json
from contextlib import contextmanager
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from rulebook.book import SHIPPED
from rulebook.jupyter.lab import SHARED_CONFIG
from tests.browser.driving import expect_same, in_cpython
from tests.browser.lab import eventually, in_front, reset, started, visiting

NO_NETWORK = (
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
    "--LabApp.news_url=None",
)


@contextmanager
def served(app, route, file):
    command = (app, "-y", "--allow-root", "--ServerApp.use_redirect_file=False", *NO_NETWORK)
    command += (f"--ServerApp.root_dir={file.parent}",)
    with started(file.parent, *command, JUPYTER_CONFIG_PATH=str(SHARED_CONFIG)) as address:
        yield urljoin(address, f"/{route}/{file.name}?{urlsplit(address).query}")


def chapter_with_its_game():
    chapter, game = (
        json.loads((SHIPPED / folder / "cloudy-patrol.ipynb").read_bytes())
        for folder in ("wings", "wings/games")
    )
    code = [cell for cell in game["cells"] if cell["cell_type"] == "code"]
    chapter["cells"] += [cell | {"id": f"game-{n}"} for n, cell in enumerate(code)]
    return json.dumps(chapter)


def press_the_button(chapter):
    expect(chapter.locator(".rb-still img").first).to_be_visible()
    expect(chapter.locator(".jp-DebuggerBugButton")).to_be_attached()  # A kernel.
    chapter.get_by_role("button", name="Bring this chapter to life").first.click()


def work_the_clouds(chapter, book):
    """As soon as it is there. The kernel answers when it has run the cells below."""
    clouds = chapter.locator(".rb-demo", has_text="Month").first
    clouds.get_by_role("button", name="Long").click()
    expect_same(clouds, in_cpython(book, "wings.clouds", table="90x135"))
    expect(chapter.locator(".rb-still")).to_have_count(0)


@pytest.mark.parametrize(("app", "route"), [("jupyterlab", "lab/tree"), ("notebook", "notebooks")])
def test_a_lone_untrusted_chapter_runs_is_saved_and_runs_again(browser, book, tmp_path, app, route):
    (file := tmp_path / "clouds.ipynb").write_text(chapter_with_its_game())
    with served(app, route, file) as address:
        run_and_save(browser, address, book, file)
        assert "widget-view" not in file.read_text()
        reset(address, tmp_path)
        run_again(browser, address, book)


def run_and_save(browser, address, book, file):
    with visiting(browser, address) as page:
        chapter = in_front(page)
        press_the_button(chapter)
        page.locator(".jp-Dialog").get_by_role("button", name="Run Once").click()
        work_the_clouds(chapter, book)
        chapter.get_by_role("button", name="Start the game").click()
        expect(chapter.get_by_role("button", name="Save or restart")).to_be_visible()
        before = file.stat().st_mtime_ns
        chapter.get_by_role("button", name="Save and create checkpoint").click()
        eventually(lambda: file.stat().st_mtime_ns != before and file.read_text().endswith("}\n"))


def run_again(browser, address, book):
    with visiting(browser, address) as page:
        chapter = in_front(page)
        press_the_button(chapter)
        work_the_clouds(chapter, book)
        expect(chapter.get_by_role("button", name="Save or restart")).to_be_attached()
        expect(chapter.get_by_text("Error displaying widget")).to_have_count(0)
