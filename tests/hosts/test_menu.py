import re

from rulebook.book import CLUBS, UNLISTED, Book
from rulebook.site import menu
from rulebook.site.pages import Pages
from rulebook.tools.look_up.links import Addresses
from tests.hosts.notebooks import write_notebook


def test_each_system_is_one_volume(book):
    assert {v.system: v.title for v in menu.volumes(book) if v.system} == {
        "wings": "Wings of War",
        "pbem": "Wings of War by email",
        "airwar": "AirWar: 1917",
        "indochina": "Air support in Indochina",
        "bismarck": "Battle of the Bismarck Sea",
    }


def test_the_cookbook_of_one_system_stays_the_cookbook(book):
    assert "Cookbook" in [volume.title for volume in menu.volumes(book.only(["airwar"]))]


def test_the_menu_has_every_chapter_but_the_errata_and_unfolds_one_volume(book):
    shown = menu.sidebar(menu.volumes(book), Addresses(book, {}), "airwar/firing.ipynb")
    chapters = {chapter.path for part in book.parts.values() for chapter in part}
    assert set(re.findall('href="(.*?)"', shown)) == {p for p in chapters if "errata" not in p}
    assert re.findall("<details([^>]*) open>", shown) == [' data-system="airwar"']


def test_a_page_of_rules_and_the_look_up_lead_to_the_errata(book):
    pages = Pages(book, None, (), {}, is_live=False)
    assert pages.frame("airwar/firing.ipynb")["errata"] == "errata.html"
    assert "(airwar/errata.ipynb)" in book.chapters["look-up.ipynb"].prose


def test_a_clubs_chapter_follows_ours_of_its_system(tmp_path):
    write_notebook(tmp_path / "night.ipynb", "# Night", 'rule("wings.basics.range")')
    write_notebook(tmp_path / "airwar/aces.ipynb", "# Our aces")
    write_notebook(tmp_path / "subs.ipynb", "# Subscriptions")
    every = menu.volumes(Book.open(tmp_path))
    heads = [menu.running_head(every, f"{name}.ipynb") for name in ("night", "airwar/aces", "subs")]
    assert heads == [
        "Wings of War · Our club’s chapters",
        "AirWar: 1917 · Our club’s chapters",
        UNLISTED,
    ]
    assert CLUBS not in [volume.title for volume in every]
