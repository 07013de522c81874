"""The site with a keyboard alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import in_cpython, live


def tab_to(target):
    for _ in range(60):
        target.page.keyboard.press("Tab")
        if target.evaluate("(element) => element === document.activeElement"):
            return
    pytest.fail("the keyboard never got there")


def test_from_the_front_page_to_a_drill_by_keyboard_on_a_small_phone(small, site):
    small.goto(site)
    expect(small.locator(".rb-doors a")).to_have_count(5)
    doors = (".rb-doors a[href$='tonight.html']", "article a[href$='set-up.html']")
    chapter = "article a[href$='wings/cloudy-patrol.html']"
    for link in (*doors, ".rb-ways a[href*='cloudy-patrol']", chapter):
        tab_to(small.locator(link).last)
        small.keyboard.press("Enter")
        expect(small.locator(link)).to_have_count(0)

    clouds = live(small, "wings.clouds")
    expect(clouds.get_by_role("button", name="Undo")).to_have_attribute("aria-disabled", "true")
    expect(clouds.locator(".rb-plot")).to_have_accessible_name(re.compile("with 3 clouds"))
    drill = live(small, "wings.cloudy-patrol.drill")

    # An answer takes its own button away.
    question = drill.locator(".rb-prompt").inner_text()
    drill.locator(".rb-below button").last.press("Enter")
    expect(drill.locator(".rb-why")).to_be_attached()
    expect(drill.locator("button:focus")).to_be_in_viewport()
    small.keyboard.press("Enter")
    expect(drill.locator(".rb-prompt")).not_to_have_text(question)


def test_a_picture_is_tapped_with_the_arrow_keys_and_enter(small, site, book):
    small.goto(f"{site}wings/cloudy-patrol.html")
    demo = live(small, "wings.cloud-shot")
    small.get_by_role("heading", name="Can I shoot?").click()
    tab_to(demo.locator(".rb-plot"))
    before = demo.locator(".rb-plot").get_attribute("aria-label")
    for key in ("ArrowLeft", "ArrowLeft", "ArrowUp", "Shift+ArrowUp", "Enter"):
        small.keyboard.press(key)
    expect(demo.locator(".rb-plot")).not_to_have_attribute("aria-label", before)

    west, south, east, north = in_cpython(book, "wings.cloud-shot").result.drawings[0].bounds
    stride, nudge = (east - west) / 25, (east - west) / 200
    aimed = [(west + east) / 2 - 2 * stride, (south + north) / 2 + stride + nudge]
    tapped = demo.locator("input[name=target][type=text]").input_value()
    assert [float(n) for n in tapped.split(",")[:2]] == pytest.approx(aimed, abs=0.1)


@pytest.mark.parametrize(
    ("drawer", "link"), [("Chapters", "Bombing Raid"), ("On this page", "How to win")]
)
def test_a_drawer_opens_shuts_and_leads_on_by_keyboard(small, site, drawer, link):
    small.goto(f"{site}wings/cloudy-patrol.html")
    opener = small.get_by_role("button", name=drawer)
    links = small.get_by_role("complementary", name=drawer)
    tab_to(opener)
    small.keyboard.press("Enter")
    expect(opener).to_have_attribute("aria-expanded", "true")
    expect(links.locator(":focus")).to_be_in_viewport()
    small.keyboard.press("Escape")
    expect(opener).to_be_focused()
    expect(links).to_be_hidden()

    small.keyboard.press("Space")
    tab_to(links.get_by_role("link", name=link, exact=True))
    small.keyboard.press("Enter")
    expect(small.locator("article").get_by_role("heading", name=link).first).to_be_in_viewport()
    expect(links).to_be_hidden()
    expect(opener).to_have_attribute("aria-expanded", "false")


def test_the_look_up_bar_repeats_a_ruling_that_is_out_of_sight_and_is_never_printed(small, site):
    small.goto(f"{site}wings/cloudy-patrol.html")
    demo, dock = live(small, "wings.clouds"), small.locator(".rb-dock")
    demo.locator(".rb-plot").evaluate("(plot) => plot.scrollIntoView({ block: 'end' })")
    demo.dispatch_event("pointerdown")
    ruling = demo.locator(".rb-ruling")
    expect(dock.locator(".rb-echo")).to_have_attribute("data-said", ruling.inner_text())
    ruling.evaluate("(ruling) => ruling.scrollIntoView({ block: 'center' })")
    expect(dock.locator(".rb-echo")).to_have_count(0)
    small.emulate_media(media="print")
    expect(dock).to_be_hidden()
