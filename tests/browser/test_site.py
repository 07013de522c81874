import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from rulebook.book import SHIPPED
from tests.browser.driving import address_of, expect_same, in_cpython, live, tap, turn_to

CLOUDS = "wings/cloudy-patrol.html"


def inputs_in(page, name):
    query = parse_qs(urlsplit(address_of(page)).query)
    return {key.removeprefix(f"{name}."): values[0] for key, values in query.items()}


def test_a_phone_changes_a_control_taps_the_map_and_shares_the_link(phone, site, book):
    phone.goto(site + CLOUDS)
    demo = live(phone, "wings.clouds")
    demo.get_by_label("Long").tap()
    expect_same(demo, in_cpython(book, "wings.clouds", table="90x135"))

    tap(demo, 44, 100, touch=True)
    expect(demo.locator(".rb-no")).to_be_visible()
    inputs = inputs_in(phone, "wings.clouds")
    assert [float(n) for n in inputs["taps"].split(",")] == pytest.approx([44, 100], abs=0.6)
    expect_same(demo, tapped := in_cpython(book, "wings.clouds", **inputs))
    assert not phone.evaluate("document.documentElement.scrollWidth > innerWidth")

    phone.reload()
    expect_same(live(phone, "wings.clouds"), tapped)
    expect(demo.get_by_label("Long")).to_be_checked()


def test_an_old_link_follows_its_demo_or_rule_to_the_page_that_has_it_now(phone, site):
    phone.goto(f"{site}glossary.html?wings.clouds.month=6")
    live(phone, "wings.clouds")
    assert CLOUDS in phone.url
    assert inputs_in(phone, "wings.clouds") == {"month": "6"}
    phone.goto(f"{site}glossary.html#wings.basics.jam")
    expect(phone.locator('[id="wings.basics.jam"]')).to_be_in_viewport()


def test_the_still_shows_at_once_and_a_change_made_while_loading_is_kept(desktop, site, book):
    held = []
    desktop.context.route(re.compile(r"engine\.zip|bokeh\.min"), lambda route: held.append(route))
    desktop.goto(site + CLOUDS, wait_until="domcontentloaded")
    demo = desktop.locator('[data-demo="wings.clouds"]')
    expect(demo.locator(".rb-plot img")).to_be_visible()
    demo.get_by_label("Month: on").click()
    demo.get_by_label("Long").click()
    while len(held) < 2:
        desktop.wait_for_timeout(50)
    for route in held:
        route.continue_()
    expect_same(demo, in_cpython(book, "wings.clouds", month=5, table="90x135"))


def test_bad_dice_are_named_and_real_ones_are_asked_for(desktop, site, book):
    desktop.goto(f"{site}{CLOUDS}?wings.clouds.month=13")
    demo = live(desktop, "wings.clouds")
    expect(demo.get_by_role("alert")).to_contain_text("Month: “13” will not do: use 1 to 12.")

    demo.get_by_text("More options").click()
    demo.get_by_label("Your own dice").fill("7")
    demo.get_by_label("Your own dice").press("Enter")
    expect(demo.get_by_role("alert")).to_contain_text("cannot show “7”")
    expect(demo.get_by_label("Your own dice")).to_have_value("7")
    expect_same(demo, in_cpython(book, "wings.clouds"))

    demo.get_by_role("button", name="Use real dice").click()
    demo.get_by_role("group", name="D6 for the cloud density").get_by_text("6").click()
    demo.get_by_role("group", name="north-west quadrant").get_by_text("1").click()
    demo.get_by_role("button", name="Roll the rest").click()
    expect_same(demo, in_cpython(book, "wings.clouds", dice="6,1"))

    demo.get_by_role("button", name="Roll again").click()
    expect(desktop).to_have_url(re.compile("seed="))
    expect_same(demo, in_cpython(book, "wings.clouds", **inputs_in(desktop, "wings.clouds")))


def test_one_engine_serves_every_page_and_search(desktop, site, book):
    workers = []
    desktop.on("worker", lambda worker: workers.append(worker))
    desktop.goto(site)
    desktop.get_by_role("heading", name="Wings of War", exact=True).click()
    desktop.locator("article").get_by_role("link", name="Cloudy Patrol").click()
    live(desktop, "wings.cloud-shot").get_by_text("Why", exact=True).click()
    live(desktop, "wings.cloud-shot").get_by_role("link", name="Clouds block shots").click()
    expect(desktop.locator('[id="wings.cloudy-patrol.line-of-sight"]')).to_be_in_viewport()

    desktop.get_by_role("button", name="Look up a rule").click()
    desktop.get_by_label("Your question").fill("locomotive")
    expect(desktop.locator(".rb-found").first).to_contain_text("wings.train-busting.")
    desktop.get_by_role("link", name="Search the chapters’ text").click()
    desktop.locator("#search-results a[href*='train-busting']").first.click()
    train = live(desktop, "wings.train")
    train.locator(".rb-controls").get_by_role("button", name="Play").click()
    expect(train.locator(".rb-ruling")).to_contain_text("Pushed off: A1")
    train.locator(".rb-controls").get_by_role("button", name="Pause").click()

    desktop.go_back()
    expect(desktop.locator("#search-results a[href*='train-busting']").first).to_be_visible()
    desktop.go_back()
    expect_same(live(desktop, "wings.clouds"), in_cpython(book, "wings.clouds"))
    assert len(workers) == 1


def test_a_drill_marks_an_answer_and_keeps_its_place(phone, site, book):
    name = "wings.cloudy-patrol.drill"
    first = in_cpython(book, name).result.facts
    phone.goto(site + CLOUDS)
    drill = live(phone, name)
    drill.get_by_role("button", name=first["choices"][0], exact=True).tap()
    expect_same(drill, in_cpython(book, name, action=first["choices"][0]))
    drill.get_by_role("button", name="Next question").tap()
    expect(drill.locator(".rb-prompt")).not_to_have_text(first["question"])
    second = drill.locator(".rb-prompt").inner_text()
    phone.reload()
    expect(live(phone, name).locator(".rb-prompt")).to_have_text(second)


def test_a_page_that_was_turned_to_offers_its_own_notebook(phone, site):
    phone.goto(f"{site}index.html")
    turn_to(phone, site + CLOUDS)
    expect(phone.get_by_role("heading", name="Cloudy Patrol")).to_be_visible()
    link = phone.get_by_role("link", name="Download this page as a notebook")
    assert link.bounding_box()["height"] >= 44
    with phone.expect_download() as started:
        link.tap()
    assert started.value.suggested_filename == "cloudy-patrol.ipynb"
    assert started.value.path().read_bytes() == (SHIPPED / "wings/cloudy-patrol.ipynb").read_bytes()
