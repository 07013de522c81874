"""An upgrade of the reader's copy changes only what is ours."""

import json
from pathlib import Path

import pytest

from airsim import Edition
from rulebook import outputs
from rulebook.book import Book, notebooks_in
from rulebook.jupyter import upgrade_note, working_copy
from tests.hosts.notebooks import club_book

SAMPLE = Path(__file__).parents[1] / "samples" / "working-copy-1.json"
START = "from rulebook.notebook import bring_to_life\n\nbring_to_life()"
SLIDE = {"slideshow": {"slide_type": "slide"}}
FOLDED = {"jupyter": {"source_hidden": True}}
BESIDE = "ours (upgraded).ipynb"


@pytest.fixture
def copy(tmp_path):
    """As the first release made it. Its chapter's cells are "# Ours", START and "1 + 1"."""
    (folder := tmp_path / "copy").mkdir()
    for name, content in json.loads(SAMPLE.read_bytes()).items():
        (folder / name).write_text(json.dumps(content))
    return folder


def upgrade(copy, *code):
    """Gives the names of the files that were copied, and of those that were left."""
    book = club_book(copy.with_name("book"), "# Ours", code)
    outputs.refresh("ours.ipynb", book / "ours.ipynb")
    copied, edited = working_copy.update(Book.open(book), copy, Edition())
    return [file.name for file in copied], [file.name for file in edited]


def read(file):
    return json.loads(file.read_bytes())


def last_cell(file):
    return "".join(read(file)["cells"][-1]["source"])


def edit(file, place, **changes):
    notebook = read(file)
    (notebook if place is None else notebook["cells"][place]).update(changes)
    file.write_text(json.dumps(notebook))
    return file.read_bytes()


def test_a_chapter_that_was_only_run_is_upgraded(copy):
    edit(copy / "ours.ipynb", 2, outputs=[], execution_count=40)
    assert upgrade(copy, START, "2 + 2") == (["index.ipynb", "ours.ipynb"], [])
    assert last_cell(copy / "ours.ipynb") == "2 + 2"
    assert not upgrade_note.note(copy, "index.ipynb")


def test_the_readers_metadata_follows_its_cells(copy):
    file = copy / "ours.ipynb"
    edit(file, None, metadata={"authors": [{"name": "Algy"}], "kernelspec": {"name": "mine"}})
    edit(file, 1, metadata={})
    edit(file, 2, metadata=SLIDE | FOLDED | {"tags": ["tuesday"]})
    for _ in range(2):
        upgrade(copy, "import math", START, "2 + 2")
        assert last_cell(file) == "2 + 2"
        assert read(file)["metadata"]["authors"] == [{"name": "Algy"}]
        assert read(file)["metadata"]["kernelspec"] == {"name": "mine"}
        marked = SLIDE | FOLDED | {"tags": ["tuesday"]}
        assert [cell["metadata"] for cell in read(file)["cells"]] == [{}, FOLDED, {}, marked]


@pytest.mark.parametrize(("metadata", "left"), [(SLIDE, ["ours.ipynb"]), ({}, [])])
def test_a_marked_cell_is_not_dropped_but_an_unfolded_one_is(copy, metadata, left):
    edit(copy / "ours.ipynb", 2, metadata=metadata)
    assert upgrade(copy, START)[1] == left


def test_an_edited_chapter_stays_with_the_new_one_beside_it(copy):
    mine = edit(copy / "ours.ipynb", 2, source="from rulebook import gone")
    assert upgrade(copy, START, "1 + 1") == (["index.ipynb"], ["ours.ipynb"])
    assert not upgrade_note.note(copy, "ours.ipynb")

    for code in ("2 + 2", "3 + 3"):
        assert upgrade(copy, START, code) == (["index.ipynb", BESIDE], ["ours.ipynb"])
        assert last_cell(copy / BESIDE) == code
    assert (copy / "ours.ipynb").read_bytes() == mine
    for page in ("index.ipynb", "ours.ipynb"):
        assert "(ours%20%28upgraded%29.ipynb)" in upgrade_note.note(copy, page)
    assert list(notebooks_in(copy)) == ["index.ipynb", "ours.ipynb"]


def test_edits_to_the_chapter_beside_are_kept_too(copy):
    edit(copy / "ours.ipynb", 2, source="mine")
    upgrade(copy, START, "2 + 2")
    also_mine = edit(copy / BESIDE, 2, source="also mine")
    assert last_cell(copy / upgrade(copy, START, "3 + 3")[0][-1]) == "3 + 3"
    (copy / "ours.ipynb").unlink()
    upgrade(copy, START, "3 + 3")
    assert (copy / BESIDE).read_bytes() == also_mine


@pytest.mark.parametrize(("deleted", "kept"), [(BESIDE, "mine"), ("ours.ipynb", "2 + 2")])
def test_deleting_either_of_the_pair_settles_it(copy, deleted, kept):
    edit(copy / "ours.ipynb", 2, source="mine")
    upgrade(copy, START, "2 + 2")
    (copy / deleted).unlink()
    upgrade(copy, START, "2 + 2")
    assert last_cell(copy / "ours.ipynb") == kept
    assert not (copy / BESIDE).exists()
    assert not upgrade_note.note(copy, "index.ipynb")


def test_a_notebook_of_the_readers_own_is_left_alone(copy):
    (copy / "notes.ipynb").write_bytes(notes := (copy / "ours.ipynb").read_bytes())
    (copy / "ours.ipynb").write_text("{ damaged")
    upgrade(copy, START, "2 + 2")
    assert (copy / "notes.ipynb").read_bytes() == notes
    assert (copy / "ours.ipynb").read_text() == "{ damaged"


def test_a_copy_shows_the_clubs_edition_before_it_is_run(tmp_path):
    edition = Edition().changed({"wings.dawn-patrol.spotting-roll": {"per_ace": "3"}})
    working_copy.update(Book.open(club_book(tmp_path / "ours")), tmp_path / "copy", edition)
    assert "adds 3 for every ace" in (tmp_path / "copy" / "ours.ipynb").read_text("utf-8")
