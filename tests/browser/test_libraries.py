"""Libraries that only a page which needs them fetches."""

import re

from playwright.sync_api import expect

from tests.browser.driving import live, serving, visitor
from tests.browser.keeping import KEEPER, expect_kept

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


def test_only_a_page_that_needs_a_library_fetches_it(phone, site):
    asked = []
    phone.context.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    phone.goto(f"{site}pbem/dogfight.html")
    live(phone, "pbem.dogfight.play")
    assert {name for name in asked if ".zip" in name} == {"engine.zip", "python_stdlib.zip"}
    phone.goto(f"{site}pbem/desk.html")
    live(phone, DESK)
    assert "dateutil.zip" in asked
    assert "chardet.zip" not in asked
    open_a_roster(phone)
    assert asked.count("chardet.zip") == 1
    assert "python_rest.zip" not in asked


def test_a_file_is_decoded_with_the_server_stopped(browser, built):
    with visitor(browser, KEEPER) as phone:
        with serving(built.parent) as address:
            phone.goto(site := f"{address}{built.name}/")
            expect_kept(phone)
        phone.goto(f"{site}pbem/desk.html")
        open_a_roster(phone)
