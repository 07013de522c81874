from playwright.sync_api import expect

from rulebook.cli import main
from tests.browser.driving import live, serving
from tests.hosts.notebooks import club_book


def test_a_clubs_own_chapter_and_edition_are_live(phone, npm, tmp_path):
    edition = tmp_path / "club.yaml"
    edition.write_text("rules:\n  wings.dawn-patrol.spotting-roll:\n    per_ace: 6\n")
    options = ["--book", str(club_book(tmp_path / "book")), "--edition", str(edition)]
    assert main(["build", str(tmp_path / "site"), *options]) == 0
    with serving(tmp_path / "site") as address:
        phone.goto(address)
        phone.locator("article").get_by_role("link", name="Ours").tap()
        demo = live(phone, "club.spotting")
        # Six for an ace: even a 1 beats a 6.
        expect(demo.locator(".rb-odds li")).to_have_text(["Yescertain"])
        demo.get_by_label("0", exact=True).tap()
        expect(demo.locator(".rb-odds")).to_contain_text("42%")
