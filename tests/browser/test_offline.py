"""The whole book on a phone: with the server stopped, and as new builds are published."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    expect_same,
    find_chromium,
    in_cpython,
    live,
    serving,
    turn_to,
    visitor,
)
from tests.browser.keeping import KEEPER, come_back, editions, expect_kept, republish, shortened

GAME, DRILL = "wings.first-flight.play", "wings.cloudy-patrol.drill"
CLOUDS = "wings/cloudy-patrol.html"


@pytest.fixture
def club(built, tmp_path):
    folder = shortened(built, tmp_path / "club")
    republish(folder, "first")
    return folder


def fly_a_phase(page):
    game = live(page, GAME)
    for label in ("Straight", "Straight", "Straight", "Commit"):
        game.get_by_role("button", name=label, exact=True).tap()
        expect(game).not_to_have_attribute("aria-busy", "true")
    expect_the_phase(page)


def expect_the_phase(page):
    expect(live(page, GAME).locator(".rb-ruling")).to_contain_text("Turn 1, phase 1. A1 fires")


def test_after_one_visit_everything_opens_cold_with_the_server_stopped(browser, built, book):
    with visitor(browser, KEEPER) as phone:
        with serving(built.parent) as address:
            phone.goto(site := f"{address}{built.name}/")
            expect_kept(phone)

        phone.goto(f"{site}{CLOUDS}?wings.clouds.month=6&wings.clouds.seed=41#demo-wings.clouds")
        expect_same(live(phone, "wings.clouds"), in_cpython(book, "wings.clouds", month=6, seed=41))

        turn_to(phone, f"{site}wings/first-flight.html")
        fly_a_phase(phone)
        phone.goto(f"{site}wings/first-flight")  # As many hosts serve it.
        expect_the_phase(phone)

        turn_to(phone, f"{site}handouts.html")
        with phone.expect_popup() as opened:
            live(phone, "handouts.briefing").get_by_role("button", name="Print").tap()
        expect(opened.value.locator("h1").first).to_have_text("Dawn Patrol")
        opened.value.close()

        phone.locator(".rb-dock").get_by_role("button", name="Look up a rule").tap()
        phone.get_by_label("Your question").fill("locomotive")
        expect(phone.locator(".rb-found").first).to_contain_text("wings.train-busting.")
        phone.get_by_role("link", name="Search the chapters’ text").tap()
        found = phone.locator("#search-results li:has(a[href*='train-busting'])").first
        expect(found.locator(".context")).to_contain_text("locomotive", ignore_case=True)

        phone.goto(f"{site}lesson.html?lesson.plan=bomb-run")
        live(phone, "lesson").get_by_role("button", name="Next").tap()
        expect(phone.locator(".rb-heading")).to_contain_text("2 of")

        phone.goto(f"{site}wings/no-such-page.html")
        expect(phone.get_by_role("status")).to_contain_text("not stored on this device")
        phone.get_by_role("link", name="Go to the book").tap()
        expect_kept(phone)


def test_chromium_would_install_it_from_any_page(browser, site, tmp_path):
    if not (chromium := find_chromium(must_be_whole=True)):
        pytest.skip("only Chromium's headless shell is here, and it finds any page installable")
    # A context of the shared browser is a private window, where nothing can be installed.
    profile = browser.browser_type.launch_persistent_context
    with profile(tmp_path, executable_path=chromium) as context:
        page = context.pages[0]
        page.goto(f"{site}search.html")
        turn_to(page, f"{site}wings/basics-firing.html")
        tools = context.new_cdp_session(page)
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        assert tools.send("Page.getAppManifest")["manifest"]["scope"] == site


def test_a_new_build_waits_for_open_pages_and_keeps_games_and_progress(browser, club):
    with visitor(browser, KEEPER) as phone:
        with serving(club.parent) as address:
            site = f"{address}club/"
            phone.goto(site + CLOUDS)
            drill = live(phone, DRILL)
            drill.locator(".rb-below button").first.tap()
            expect(drill.get_by_role("button", name="Next question")).to_be_visible()
            turn_to(phone, f"{site}wings/first-flight.html")
            fly_a_phase(phone)
            expect_kept(phone)
            kept = phone.evaluate("({ ...localStorage })")

            republish(club, "second")
            # What has not changed is not fetched again.
            max(club.rglob("*.wasm"), key=lambda file: file.stat().st_size).unlink()
            come_back(phone)
            expect(phone.locator(".rb-offline")).to_contain_text("A new version")

        other = phone.context.new_page()
        other.goto(site)
        expect(other.locator(".rb-offline")).to_contain_text("A new version")
        assert editions(other) == editions(phone) == ["first", "first"]
        other.close()

        turn_to(phone, site + CLOUDS)
        expect(phone.locator("html")).to_have_attribute("data-edition", "second")
        assert editions(phone) == ["second", "second"]
        assert phone.evaluate("({ ...localStorage })") == kept
        expect(live(phone, DRILL).get_by_role("button", name="Next question")).to_be_visible()
        turn_to(phone, f"{site}wings/first-flight.html")
        expect_the_phase(phone)
        assert len(phone.evaluate("caches.keys()")) == 1


def test_half_a_deploy_is_never_used_and_a_whole_one_reaches_every_tab(browser, club):
    with visitor(browser, KEEPER) as phone, serving(club.parent) as address:
        phone.goto(site := f"{address}club/")
        expect_kept(phone)
        other = phone.context.new_page()
        other.goto(site)

        for late in (club / "edition.txt", club / CLOUDS):
            before = late.read_bytes()
            republish(club, "second" if late.suffix == ".txt" else "third")
            after = late.read_bytes()
            late.write_bytes(before)
            phone.reload()
            expect(phone.locator(".rb-offline")).to_contain_text("a newer one could not be stored")
            assert editions(phone) == ["first", "first"]

        late.write_bytes(after)
        come_back(phone)
        phone.get_by_role("button", name="Open it").tap()
        for tab in (phone, other):
            expect(tab.locator("html")).to_have_attribute("data-edition", "third")
            assert editions(tab) == ["third", "third"]

        shutil.copy(club / "learn.html", club / "new-chapter.html")
        republish(club, "fourth")
        phone.goto(f"{site}new-chapter.html")
        expect(phone.locator("html")).to_have_attribute("data-edition", "fourth")
        assert editions(phone) == ["fourth", "fourth"]


def test_a_first_download_that_fails_says_why_and_is_tried_again(browser, club):
    with visitor(browser, KEEPER) as phone, serving(club.parent) as address:
        tools, origin = phone.context.new_cdp_session(phone), {"origin": address.rstrip("/")}
        tools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1_000_000})
        phone.goto(f"{address}club/")
        expect(phone.locator(".rb-notices")).to_contain_text("storage is full")
        expect(phone.locator(".rb-notices")).to_be_in_viewport(ratio=1)
        phone.wait_for_function("async () => !(await caches.keys()).length")

        tools.send("Storage.overrideQuotaForOrigin", origin)
        republish(club, "second")
        (club / "edition.txt").unlink()
        come_back(phone)
        expect(phone.locator(".rb-offline")).to_contain_text("part of it did not arrive")

        (club / "edition.txt").write_text("second")
        come_back(phone)
        expect(phone.locator("html")).to_have_attribute("data-edition", "second")
        expect_kept(phone)
        expect(phone.locator(".rb-notices")).to_have_count(0)

        # Another site on the same host may empty every cache.
        phone.evaluate(
            "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
        )
        phone.reload()
        expect_kept(phone)
        assert phone.evaluate("async () => (await caches.match('edition.txt')).text()") == "second"
