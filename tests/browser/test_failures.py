"""When part of the site cannot work, the page says so and the rest still reads."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE, in_cpython, launch, live, visitor

CLOUDS = "wings/cloudy-patrol.html"
BLOCK_STORAGE = """
const refusal = () => new DOMException("Access is denied", "SecurityError");
Object.defineProperty(window, "localStorage", { get() { throw refusal(); } });
ServiceWorkerContainer.prototype.register = () => Promise.reject(refusal());
"""
FILL_STORAGE = """() => {
    for (let size = 2 ** 23, n = 0; size >= 1; ) {
        try { localStorage.setItem(`other-${n++}`, "x".repeat(size)); } catch { size /= 2; }
    }
}"""
COUNT_PERSISTING = (
    "navigator.storage.persist = async () => (window.asked = (window.asked ?? 0) + 1)"
)


@pytest.fixture
def troubled(browser):
    """A phone whose console is expected to complain."""
    with visitor(browser, PHONE, minds_console=False) as page:
        yield page


def spoil(page, files, status):
    def answer(route):
        route.fulfill(status=status, body="<p>Sign in to the hall’s wifi")

    page.context.route(re.compile(files), answer)


def expect_notice(page, words):
    expect(page.get_by_role("alert").get_by_text(words)).to_be_in_viewport(ratio=1)


def expect_it_still_reads(page, book):
    demo = page.locator('[data-demo="wings.clouds"]')
    expect(demo.locator(".rb-ruling")).to_have_text(in_cpython(book, "wings.clouds").result.ruling)
    expect(demo.get_by_label("Long")).to_be_hidden()
    expect(page.get_by_text("Starting the engine").filter(visible=True)).to_have_count(0)
    demo.locator(".rb-plot").scroll_into_view_if_needed()
    expect(demo.locator(".rb-plot :is(img, canvas)").first).to_be_visible()
    expect(page.locator('[id="wings.cloudy-patrol.density"]')).to_be_visible()


@pytest.mark.parametrize(
    ("files", "status"),
    [(r"\.wasm", 404), (r"\.wasm", 200), (r"engine\.zip", 404), (r"\.zip", 200), (r"/worker", 404)],
)
def test_an_engine_that_is_missing_or_corrupt(troubled, site, book, files, status):
    spoil(troubled, files, status)
    troubled.goto(site + CLOUDS)
    expect_notice(troubled, "The demos could not start")
    expect_it_still_reads(troubled, book)


def test_no_webassembly(browser, site, book):
    with (
        launch(browser.browser_type, "--js-flags=--jitless") as locked_down,
        visitor(locked_down, PHONE, minds_console=False) as phone,
    ):
        phone.goto(site + CLOUDS)
        expect_notice(phone, "The demos could not start")
        expect_it_still_reads(phone, book)


@pytest.mark.parametrize("has_javascript", [False, True])
def test_no_scripts(browser, site, book, has_javascript):
    device = PHONE | {"java_script_enabled": has_javascript}
    with visitor(browser, device, minds_console=False) as phone:
        spoil(phone, r"/site\.js", 404)
        phone.goto(site + CLOUDS)
        expect_notice(phone, "not running the book’s JavaScript")
        expect_it_still_reads(phone, book)


def test_without_bokeh_the_rulings_work_and_a_still_says_that_it_is_one(troubled, site, book):
    spoil(troubled, r"bokeh.*\.js", 200)
    troubled.goto(site + CLOUDS)
    demo = live(troubled, "wings.clouds")
    demo.get_by_label("Long").tap()
    run = in_cpython(book, "wings.clouds", table="90x135")
    expect(demo.locator(".rb-ruling")).to_have_text(run.result.ruling)
    expect_notice(troubled, "The live pictures could not load")
    expect(demo.locator(".rb-plot img")).to_be_visible()
    caption = demo.locator(".rb-plot").evaluate("(box) => getComputedStyle(box, '::after').content")
    assert "shows the demo as it starts" in caption


def test_with_storage_blocked_a_drill_and_the_search_still_work(phone, site):
    phone.add_init_script(BLOCK_STORAGE)
    phone.goto(site + CLOUDS)
    expect_notice(phone, "this browser blocks its storage")
    phone.get_by_role("button", name="OK", exact=True).tap()
    drill = live(phone, "wings.cloudy-patrol.drill")
    drill.locator(".rb-below button").first.tap()
    expect_notice(phone, "games and progress will be lost")
    expect(drill.get_by_role("button", name="Next question")).to_be_visible()

    phone.goto(f"{site}search.html?q=locomotive")
    expect(phone.locator("#search-results a[href*='train-busting']").first).to_be_visible()


def test_what_a_full_storage_refused_is_stored_once_there_is_room(phone, site):
    phone.add_init_script(COUNT_PERSISTING)
    phone.goto(site + CLOUDS)
    drill = live(phone, "wings.cloudy-patrol.drill")
    assert phone.evaluate("window.asked") is None
    phone.evaluate(FILL_STORAGE)
    drill.locator(".rb-below button").first.tap()
    expect_notice(phone, "storage is full or blocked")

    phone.evaluate("localStorage.clear()")
    drill.get_by_role("button", name="Next question").tap()
    expect(phone.locator(".rb-notices")).to_have_count(0)
    assert phone.evaluate("window.asked") == 1
    assert '"wings.cloudy-patrol.' in phone.evaluate("localStorage['rulebook /our-club/ progress']")
