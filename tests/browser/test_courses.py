import json
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.driving import PHONE, visitor

# What the second half of a double tap would land on, as the next page appears.
UNDER_THE_FINGER = """() => void (window.second = new Promise((done) =>
    addEventListener("click", ({ x, y }) =>
        new MutationObserver(() => done(document.elementFromPoint(x, y).className))
            .observe(document.querySelector("title"), { childList: true }), { once: true })))"""


def test_the_way_through_a_course_and_your_games_need_no_engine(browser, site):
    with visitor(browser, PHONE, minds_console=False) as page:
        page.route("**/worker.js*", lambda route: route.abort())
        page.goto(site)
        page.get_by_role("link", name="Start the course").click()
        expect(page.locator(".rb-step-head")).to_contain_text("Step 1 of 6")
        page.evaluate(UNDER_THE_FINGER)
        page.get_by_role("link", name="Done Next: Firing").click()
        assert page.evaluate("window.second") == "rb-shield"
        expect(page.locator(".rb-step-head")).to_contain_text("Step 2 of 6")

        missed = {"wings.basics.range": {"right": 0, "wrong": 1, "is_due": True}}
        record = json.dumps({"format": 1, "progress": missed})
        page.evaluate(
            f"text => localStorage['rulebook {urlsplit(site).path} progress'] = text", record
        )
        page.goto(site)
        expect(page.get_by_role("link", name="Continue: Firing")).to_be_in_viewport()
        expect(page.get_by_role("link", name="Another go")).to_contain_text("1 rule")

        page.get_by_role("checkbox", name="AirWar: 1917").check()
        page.reload()
        for shelf in (".rb-volume[data-system]", ".sidebar-tree > [data-system]"):
            expect(page.locator(shelf).first).to_have_attribute("data-system", "airwar")
        page.locator(".rb-dock .rb-opener").click()
        page.get_by_role("searchbox").fill("tailing")
        expect(page.locator(".rb-look-up .rb-system").first).to_contain_text("AirWar")
