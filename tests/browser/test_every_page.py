"""One reader visits once. The server stops, and they turn every page and work every demo."""

from playwright.sync_api import expect

from rulebook.kit.demo import TAP
from rulebook.kit.fields import Look
from rulebook.site import presenter
from rulebook.site.bridge import page_of
from tests.browser.driving import launch, live, serving, turn_to, visitor
from tests.browser.keeping import KEEPER, expect_kept
from tests.browser.shadowing import Shadow

NARROW = KEEPER | {"viewport": {"width": 360, "height": 740}}
# On a device that keeps nothing yet.
NOTHING_TO_WORK = {
    "handouts.house-rules",
    "play.under-way",
    "progress.review",
    "tonight.play",
    "wings.aeg-raid.deck",
}
DEMOS = "[...document.querySelectorAll('[data-demo]')].map((form) => form.dataset.demo)"
IS_TOO_WIDE = """[document.documentElement, document.querySelector("article")].some(
    (part) => part?.scrollWidth > 360)"""


def test_with_no_server_every_demo_agrees_with_cpython_and_every_page_fits(browser, built, book):
    pages = {page.relative_to(built).as_posix() for page in built.rglob("*.html")}
    assert pages > {page_of(chapter.path) for chapter in book}
    # The tools at the top come last, since they change the rules of all the others.
    order = sorted(pages - {presenter.PAGE}, key=lambda page: ("/" not in page, page))
    faults, met = [], set()
    with launch(browser.browser_type) as optimising, visitor(optimising, NARROW) as phone:
        with serving(built.parent) as address:
            phone.goto(site := f"{address}{built.name}/")
            expect_kept(phone)
        shadow = Shadow(phone, site, book)
        for page in order:
            turn_to(phone, site + page)
            for name in phone.evaluate(DEMOS):
                met.add(name)
                faults += shadow.differences(name)
            if phone.evaluate(IS_TOO_WIDE):
                faults.append(f"{page} scrolls sideways")
        phone.goto(f"{site}{presenter.PAGE}?lesson.plan=bomb-run")
        expect(live(phone, "lesson").locator(".rb-prompt")).not_to_be_empty()
        assert not phone.evaluate(IS_TOO_WIDE)
        expect(phone.locator(".rb-notices")).to_have_count(0)
    assert not faults, "\n".join(faults)
    assert met == set(book.demos)
    # Nor has a club scenario's page anything to work, until one is opened.
    idle = met - {name for name, _ in shadow.worked} - NOTHING_TO_WORK
    assert [name for name in idle if not name.startswith(("club-scenarios.", "designer."))] == []
    assert {look for _, look in shadow.worked} == {*Look, TAP}
