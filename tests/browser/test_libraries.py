"""Systems, tools and libraries, which only a page that needs them fetches."""

import re

from playwright.sync_api import expect

from tests.browser.driving import PHONE, live, serving, turn_to, visitor
from tests.browser.keeping import KEEPER, expect_kept
from tests.browser.test_failures import spoil

DESK = "pbem.desk.umpire"
ROSTER = "pilot;plane;paid\r\nPaweł;Sopwith Camel;yes\r\nŁukasz;Fokker D7;no\r\n"


def open_a_roster(page):
    desk = live(page, DESK)
    desk.get_by_label("Campaign", exact=True).tap()
    file = {"name": "roster.csv", "mimeType": "text/csv", "buffer": ROSTER.encode("cp1250")}
    desk.locator("input[accept*=csv]").set_input_files(file)
    expect(desk.locator("textarea[name=flyers]")).to_have_value(re.compile("Paweł"))
    desk.get_by_role("button", name="Start a new campaign").tap()
    expect(desk).to_contain_text("Łukasz flies the Fokker D.VII.")


def test_only_a_page_that_needs_a_part_fetches_it(browser, site):
    with visitor(browser, PHONE, minds_console=False) as phone:
        asked = []
        phone.context.on("request", lambda to: asked.extend(re.findall(r"parts/(\w+)", to.url)))
        phone.goto(f"{site}pbem/games/dogfight.html")
        live(phone, "pbem.dogfight.play")
        assert sorted(asked) == ["core", "pbem", "wings"]
        turn_to(phone, f"{site}pbem/desk.html")
        live(phone, DESK)
        assert "dateutil" in asked
        assert "chardet" not in asked
        open_a_roster(phone)
        assert asked.count("chardet") == 1
        assert "standard" not in asked

        for status, advice in ((404, "the book has changed"), (200, "when you have a signal")):
            spoil(phone, "parts/bismarck", status)
            turn_to(phone, f"{site}bismarck/games/solitaire.html")
            expect(phone.locator(".rb-status").first).to_contain_text(advice)
            turn_to(phone, f"{site}index.html")
        phone.context.unroute(re.compile("parts/bismarck"))
        turn_to(phone, f"{site}bismarck/games/solitaire.html")
        live(phone, "bismarck.solitaire.play")


def test_a_first_visit_goes_on_to_other_parts_with_the_server_stopped(browser, built):
    with visitor(browser, KEEPER) as phone:
        with serving(built.parent) as address:
            site = f"{address}{built.name}/"
            phone.goto(f"{site}bismarck/games/solitaire.html")
            live(phone, "bismarck.solitaire.play")
            expect_kept(phone)
        turn_to(phone, f"{site}pbem/desk.html")
        open_a_roster(phone)
