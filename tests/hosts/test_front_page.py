import json
import re

import pytest

from airsim import Edition, catalogue
from rulebook.book import CONTENTS, Book
from rulebook.site.pages import Pages
from rulebook.tools.look_up.landing_pages import LandingPage, Purpose
from rulebook.tools.look_up.links import Addresses
from tests.hosts.notebooks import write_notebook


def ways(book, aim, system):
    book = book.only([system])
    return re.findall(
        'href="(.*?)"', LandingPage(aim).html(Edition(), Addresses(book, {}), [system])
    )


@pytest.mark.parametrize("aim", Purpose)
def test_every_door_leads_somewhere_in_a_book_of_any_one_system(book, aim):
    for system in {path.partition("/")[0] for path in book.files} & set(catalogue.systems()):
        assert {link.partition("/")[0] for link in ways(book, aim, system)} == {system}


def test_each_door_opens_at_the_right_place(book):
    assert "wings/laying-out.ipynb#demo-wings.setup" in ways(book, Purpose.SET_UP, "wings")
    assert ways(book, Purpose.SET_UP, "indochina") == [
        "indochina/strike.ipynb#demo-indochina.strike.setup"
    ]
    assert ways(book, Purpose.SET_UP, "bismarck") == [
        "bismarck/forces.ipynb#demo-bismarck.forces.order-of-battle"
    ]
    assert "airwar/games/dogfight.ipynb" in ways(book, Purpose.PLAY, "airwar")


def test_a_door_does_not_take_a_chapter_out_of_its_part(book):
    assert [c.path for c in book.parts[""]][:3] == ["learn.ipynb", "tonight.ipynb", "play.ipynb"]
    assert "lessons.ipynb" not in [c.path for c in book.parts[""]]


def test_our_front_page_takes_the_clubs_name_as_text():
    book = Book.open()
    pages = Pages(book, Edition(), (), {}, is_live=False, name="<b>Aces</b>")
    assert pages.notebook(book.chapters[CONTENTS])["cells"][0]["source"].startswith(
        "# \\<b>Aces\\</b>\n"
    )


@pytest.mark.parametrize(
    ("edition", "options", "name"),
    [("name: Leeds", ["--name", "York"], "York"), ("rules: {}", [], "Welcome")],
)
def test_a_given_name_comes_first_and_the_front_pages_title_last(
    rulebook, tmp_path, edition, options, name
):
    write_notebook(tmp_path / CONTENTS, "# Welcome")
    (tmp_path / "club.yaml").write_text(edition)
    club = ["--book", tmp_path, "--edition", tmp_path / "club.yaml"]
    rulebook("build", tmp_path / "site", "--stills", "--only", "airwar", *club, *options)
    assert json.loads((tmp_path / "site/manifest.json").read_bytes())["name"] == name
    assert f"<title>{name}</title>" in (tmp_path / "site/index.html").read_text("utf-8")
