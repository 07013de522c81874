import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE, live, visitor


@pytest.fixture
def small(browser):
    with visitor(browser, PHONE | {"viewport": {"width": 360, "height": 640}}) as page:
        yield page


def tab_to(target):
    for _ in range(60):
        target.page.keyboard.press("Tab")
        if target.evaluate("(element) => element === document.activeElement"):
            return
    pytest.fail("the keyboard never got there")


def expect_fit(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    targets = page.locator("article :is(button, summary, .rb-why a, .rb-doors a):visible")
    assert min(targets.evaluate_all("(all) => all.map((each) => each.offsetHeight)")) >= 44


def test_from_the_front_page_to_a_drill_by_keyboard_on_a_small_phone(small, site):
    small.goto(site)
    expect(small.locator(".rb-doors a")).to_have_count(5)
    expect_fit(small)
    for link in (".rb-doors a[href$='set-up.html']", ".rb-ways a[href*='cloudy-patrol']"):
        tab_to(small.locator(link))
        small.keyboard.press("Enter")
        expect(small.locator(link)).to_have_count(0)

    clouds = live(small, "wings.clouds")
    expect(clouds.get_by_role("button", name="Undo")).to_have_attribute("aria-disabled", "true")
    expect(clouds.locator(".rb-plot")).to_have_accessible_name(re.compile("A table of"))
    drill = live(small, "wings.cloudy-patrol.drill")
    expect_fit(small)

    # An answer takes its own button away.
    question = drill.locator(".rb-prompt").inner_text()
    drill.locator(".rb-below button").last.press("Enter")
    expect(drill.locator(".rb-why")).to_be_attached()
    expect(drill.locator("button:focus")).to_be_in_viewport()
    small.keyboard.press("Enter")
    expect(drill.locator(".rb-prompt")).not_to_have_text(question)


def test_the_ruling_sticks_above_the_look_up_bar_which_is_never_printed(small, site):
    small.goto(f"{site}wings/cloudy-patrol.html")
    demo, dock = live(small, "wings.clouds"), small.locator(".rb-dock")
    demo.evaluate("(form) => form.scrollIntoView({ behavior: 'instant' })")
    ruling = demo.locator(".rb-answer").bounding_box()
    assert 0 <= dock.bounding_box()["y"] - ruling["y"] - ruling["height"] < 10
    small.emulate_media(media="print")
    expect(dock).to_be_hidden()
