import json

from playwright.sync_api import expect

from rulebook.cli import main
from rulebook.site.pyodide import runtime
from tests.browser.driving import PHONE, live, serving, visitor
from tests.hosts.notebooks import club_book, write_notebook


def test_a_clubs_own_chapter_and_edition_are_live(browser, npm, tmp_path):
    edition = tmp_path / "club.yaml"
    edition.write_text("rules:\n  wings.dawn-patrol.spotting-roll:\n    per_ace: 6\n")
    options = ["--book", str(club_book(tmp_path / "book")), "--edition", str(edition)]
    assert main(["build", str(tmp_path / "site"), *options]) == 0
    with serving(tmp_path / "site") as address, visitor(browser, PHONE) as phone:
        phone.goto(address)
        phone.locator("article").get_by_role("link", name="Ours").tap()
        demo = live(phone, "club.spotting")
        # Six for an ace: even a 1 beats a 6.
        expect(demo.locator(".rb-odds li")).to_have_text(["Yescertain"])
        demo.get_by_label("0", exact=True).tap()
        expect(demo.locator(".rb-odds")).to_contain_text("42%")


def test_a_new_chapter_is_live_under_the_clubs_name(browser, npm, tmp_path):
    name, title = "Biggles & Co's <Circus>", 'L\'Été à "Arras"'
    book, edition = tmp_path / "book", tmp_path / "club.yaml"
    edition.write_text(f"name: {name}\n")
    write_notebook(book / "index.ipynb", "# Welcome")
    assert main(["new", title, "--book", str(book)]) == 0
    options = ["--book", str(book), "--edition", str(edition)]
    assert main(["build", str(tmp_path / "site"), *options]) == 0
    assert json.loads((tmp_path / "site/manifest.json").read_bytes())["name"] == name
    with serving(tmp_path / "site") as address, visitor(browser, PHONE) as phone:
        phone.goto(address)
        expect(phone).to_have_title(name)
        expect(phone.locator(".mobile-header .brand")).to_have_text(name)
        phone.locator("article").get_by_role("link", name="Arras").tap()
        demo = live(phone, "club.lete-a-arras.spotting")
        demo.get_by_label("0", exact=True).tap()
        expect(demo.locator(".rb-odds")).to_contain_text("42%")  # 15 of the 36 pairs of dice.
        drill = live(phone, "club.lete-a-arras.drill")
        drill.get_by_role("button", name="Yes").tap()
        expect(drill.locator(".rb-why")).to_contain_text("The attacker rolls")


def test_a_chapter_may_use_any_of_the_standard_library(browser, npm, tmp_path):
    code = """
import statistics
from rulebook.notebook import Result, demo

@demo("club.late")
def late(referee):
    return Result(ruling=str(statistics.median([1, 9, 4])) + bytes([0xE0]).decode("koi8-r"))

late"""
    book = club_book(tmp_path / "book", code=[code])
    assert main(["build", str(tmp_path / "site"), "--book", str(book), "--only", "bismarck"]) == 0
    with serving(tmp_path / "site") as address, visitor(browser, PHONE) as phone:
        with phone.context.expect_event("request", lambda asked: "python_rest" in asked.url):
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
