import json

import pytest

from rulebook.book import Book


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("  Night   Raid ", "night-raid"),
        ('L’Été à "Arras"', "lete-a-arras"),
        ("../Bomb & run", "bomb-run"),
        ("夜間", "夜間"),
    ],
)
def test_a_new_chapter_has_its_title_a_demo_and_a_drill(rulebook, tmp_path, title, name):
    assert f"{name}.ipynb" in rulebook("new", title, "--book", tmp_path / "club")
    chapter = Book.open(tmp_path / "club").chapters[f"{name}.ipynb"]
    assert chapter.title == " ".join(title.split())
    assert chapter.demo_names == [f"club.{name}.spotting", f"club.{name}.drill"]
    assert "rb-still" in json.dumps(chapter.notebook)


def test_nothing_is_overwritten(refused, tmp_path):
    (tmp_path / "night-raid.ipynb").write_text("a week's work")
    assert "already exists" in refused("new", "Night Raid!", "--book", tmp_path)
    assert (tmp_path / "night-raid.ipynb").read_text() == "a week's work"


@pytest.mark.parametrize(
    ("title", "message"),
    [
        ("?!", "needs a letter"),
        ("x" * 61, "most"),
        ("Index", "own page"),
        ("Search", "own page"),
    ],
)
def test_a_title_that_cannot_be_a_page_is_refused(refused, tmp_path, title, message):
    assert message in refused("new", title, "--book", tmp_path)
    assert not list(tmp_path.iterdir())
