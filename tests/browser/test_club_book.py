import json
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from rulebook.cli import main
from rulebook.site.pyodide import runtime
from tests.browser.driving import PHONE, live, serving, visitor
from tests.hosts.notebooks import club_book

NAME, TITLE = "Biggles & Co's <Circus>", 'L\'Été à "Arras"'
LATE = """
import statistics
from rulebook.notebook import Result, demo

@demo("club.late")
def late(referee):
    return Result(ruling=str(statistics.median([1, 9, 4])) + bytes([0xE0]).decode("koi8-r"))

late"""


@pytest.fixture(scope="module")
def club_site(browser, npm, tmp_path_factory):
    root = tmp_path_factory.mktemp("club")
    book, edition = club_book(root / "book"), root / "club.yaml"
    edition.write_text(
        f"name: {NAME}\nrules:\n  wings.dawn-patrol.spotting-roll:\n    per_ace: 6\n"
    )
    assert main(["new", TITLE, "--book", str(book)]) == 0
    assert main(["build", str(root / "site"), "--book", str(book), "--edition", str(edition)]) == 0
    with serving(root / "site") as address:
        yield address


def test_a_clubs_own_chapter_and_edition_are_live(phone, club_site):
    phone.goto(club_site)
    phone.locator("article").get_by_role("link", name="Ours").tap()
    demo = live(phone, "club.spotting")
    # Six for an ace: even a 1 beats a 6.
    expect(demo.locator(".rb-odds li")).to_have_text(["Yescertain"])
    demo.get_by_label("0", exact=True).tap()
    expect(demo.locator(".rb-odds")).to_contain_text("42%")


def test_a_new_chapter_is_live_under_the_clubs_name(phone, club_site):
    with urlopen(f"{club_site}manifest.json") as manifest:
        assert json.load(manifest)["name"] == NAME
    phone.goto(club_site)
    expect(phone).to_have_title(NAME)
    expect(phone.locator(".mobile-header .brand")).to_have_text(NAME)
    phone.locator("article").get_by_role("link", name="Arras").tap()
    demo = live(phone, "club.lete-a-arras.spotting")
    demo.get_by_label("0", exact=True).tap()
    expect(demo.locator(".rb-odds")).to_contain_text("42%")  # 15 of the 36 pairs of dice.
    drill = live(phone, "club.lete-a-arras.drill")
    drill.get_by_role("button", name="Yes").tap()
    expect(drill.locator(".rb-why")).to_contain_text("The attacker rolls")


def test_a_chapter_may_use_any_of_the_standard_library(browser, npm, tmp_path):
    """Its site has no Wings of War, which the engine must be able to start without."""
    book = club_book(tmp_path / "book", code=[LATE])
    assert main(["build", str(tmp_path / "site"), "--book", str(book), "--only", "bismarck"]) == 0
    with serving(tmp_path / "site") as address, visitor(browser, PHONE) as phone:
        with phone.context.expect_event("request", lambda asked: "parts/standard." in asked.url):
            phone.goto(f"{address}ours.html")
        expect(live(phone, "club.late").locator(".rb-ruling")).to_have_text("4Ю")


def test_without_node_the_engine_goes_as_source(browser, npm, tmp_path, monkeypatch, capsys):
    runtime.find(None)
    monkeypatch.setenv("PATH", "")
    assert main(["build", str(tmp_path / "site"), "--book", str(club_book(tmp_path / "book"))]) == 0
    assert "take longer to start" in "".join(capsys.readouterr())
    with serving(tmp_path / "site") as address, visitor(browser, PHONE) as phone:
        phone.goto(f"{address}ours.html")
        demo = live(phone, "club.spotting")
        demo.get_by_label("0", exact=True).tap()
        expect(demo.locator(".rb-odds")).to_contain_text("42%")
