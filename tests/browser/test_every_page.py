"""One reader, on one engine, turns every page and works every demo."""

from playwright.sync_api import expect

from airsim import Edition
from rulebook.kit.fields import Look, Zone
from rulebook.kit.rolling import ROLL
from rulebook.kit.screen import Screen
from rulebook.site.bridge import page_of
from tests.browser.driving import PHONE, visitor

FOLLOW = """(href) => {
    const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
    link.click();
    link.remove();
}"""
WORK = """(form, [name, value]) => {
    const named = [...form.querySelectorAll("input, button")].filter((one) => one.name === name);
    (named.find((one) => one.value === value) ?? named[0]).click();
}"""
SAID = """(form) => [".rb-prompt", ".rb-ruling", ".rb-error"].map(
    (part) => form.querySelector(part)?.textContent ?? "")"""


def first_event(screen):
    for field in (*screen.fields(Zone.TOP), *screen.fields(Zone.BELOW)):
        if field.look is Look.SWITCH:
            return field.name, str(field.value != "true").lower()
        if field.look in (Look.SEGMENTS, Look.BUTTONS) and field.name != ROLL:
            for option in field.options:
                if option.value != field.value and not option.barred:
                    return field.name, option.value
    return None


def said(screen):
    return [screen.run.result.prompt, screen.run.result.ruling, screen.error]


def differences(page, book, chapter):
    for name in chapter.demo_names:
        form = page.locator(f'[data-demo="{name}"]')
        expect(form).not_to_have_attribute("aria-busy", "true")
        screen = Screen(book.demo(name).run(Edition()))
        # The pages at the top of the book change the rules for all the others.
        event = first_event(screen) if "/" in chapter.path else None
        if event and screen.after(*event).run.inputs == screen.after(*event).run.inputs:
            screen = screen.after(*event)
            form.evaluate(WORK, event)
            expect(form).not_to_have_attribute("aria-busy", "true")
        shown = form.evaluate(SAID)
        if form.get_attribute("data-live") is None or (
            "/" in chapter.path and shown != said(screen)
        ):
            yield name, shown


def test_every_demo_agrees_with_cpython_and_no_page_scrolls_sideways(browser, site, book):
    faults = []
    with visitor(browser, PHONE | {"viewport": {"width": 360, "height": 740}}) as page:
        page.goto(site)
        for chapter in book:
            page.evaluate(FOLLOW, site + page_of(chapter.path))
            expect(page.locator("h1").first).to_contain_text(chapter.title[:3])
            expect(page).to_have_url(site + page_of(chapter.path))
            faults += differences(page, book, chapter)
            if page.evaluate("document.querySelector('article').scrollWidth > innerWidth"):
                faults.append((chapter.path, "scrolls sideways"))
    assert faults == []
