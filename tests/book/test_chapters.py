"""What every notebook must be like. nbval runs them; this reads them."""

import json
import posixpath
import re

import pytest

from airsim.wings.scenarios.loader import all_scenarios
from rulebook.book import CONTENTS, UNLISTED, Book
from rulebook.outputs import OPEN

PATHS = [path for path in Book.open().files if path != CONTENTS]
# These pages are for reference: they teach nothing, and are read in no order.
REFERENCE = [
    page.path
    for part in ("", "Look it up", "More for tonight", "Cookbook")
    for page in Book.open().parts[part]
]


def test_the_contents_page_lists_every_chapter(book):
    assert [chapter.path for chapter in book.parts.get(UNLISTED, [])] == []


@pytest.mark.parametrize("path", [path for path in PATHS if path not in REFERENCE])
def test_a_chapter_has_a_title_a_start_button_and_one_short_open_cell(book, path):
    chapter = book.chapters[path]
    code = [cell for cell in chapter.cells if cell.kind == "code"]
    assert chapter.title
    assert code[0].source.endswith("bring_to_life()")
    # A page at the top is a tool, as a course is, and one further down is an annex.
    if path.count("/") == 1 and not path.endswith("/course.ipynb"):
        (open_cell,) = (cell for cell in code if OPEN in cell.tags)
        assert len(open_cell.source.splitlines()) <= 12


@pytest.mark.parametrize("path", PATHS)
def test_a_chapter_is_stored_folded_with_its_stills_and_no_widget(book, path):
    notebook = book.chapters[path].notebook
    assert not re.search(r"widget-(view|state)|Bokeh(?! figure)", json.dumps(notebook))
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            is_folded = cell["metadata"].get("jupyter") == {"source_hidden": True}
            assert is_folded != (OPEN in cell["metadata"].get("tags", ()))
            assert cell["execution_count"]


def test_each_chapter_of_a_system_has_a_drill(book):
    for path, chapter in book.chapters.items():
        if chapter.rule_ids and "/" in path:
            assert any(name.endswith(".drill") for name in chapter.demo_names), path


def test_each_chapter_ends_with_a_link_to_the_next(book):
    for part in (part for part in book.parts.values() if part[0].path not in REFERENCE):
        for chapter, following in zip(part, [*part[1:], book.chapters[CONTENTS]], strict=True):
            assert following.path.rpartition("/")[2] in chapter.cells[-1].source, chapter.path


def test_an_annex_is_in_no_menu_follows_its_chapter_and_links_back(book):
    assert book.annexes["wings/games/pick-up.ipynb"] == "wings/pick-up.ipynb"
    assert set(book.annexes) == {path for path in book.files if path.count("/") > 1}
    order = [chapter.path for chapter in book]
    assert sorted(order) == sorted(book.files)
    for page, path in book.annexes.items():
        assert order.index(page) > order.index(path)
        assert f"(../{path.rpartition('/')[2]}" in book.chapters[page].prose, page


def test_a_link_to_a_rule_leads_to_the_chapter_that_shows_it(book):
    for chapter in book:
        for page, rule in re.findall(r"\(([\w./-]+\.ipynb)#(\w+\.[\w.-]+)\)", chapter.prose):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(chapter.path), page))
            assert rule in book.chapters[path].rule_ids, f"{chapter.path}: {rule}"


@pytest.mark.parametrize("scenario", all_scenarios(), ids=lambda each: each.id)
def test_a_scenario_opens_with_its_ways_on_and_prints_no_rule_of_another_chapter(book, scenario):
    chapter = book.chapters[f"wings/{scenario.id}.ipynb"]
    for way in (f"(games/{scenario.id}.", f"(tables/{scenario.id}.", f"scenario={scenario.id})"):
        assert way in chapter.cells[0].source
    assert re.findall("^## (.+)", chapter.prose, re.MULTILINE)[:2] == ["The story", "How to win"]
    assert {book.homes[rule] for rule in chapter.rule_ids} == {chapter.path}
