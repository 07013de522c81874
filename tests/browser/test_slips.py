"""Two tabs, a reload, a double tap, two books on one host, and a backup."""

import json

import pytest
from playwright.sync_api import expect

from rulebook.kit.keeping.storage import OVERTAKEN
from tests.browser.driving import PHONE, live, serving, tap_twice, visitor
from tests.browser.lab import bring_to_life, follow, in_front
from tests.browser.test_failures import FILL_STORAGE
from tests.input.readers import SAMPLES

LOG = "bismarck.log.campaign"
OLD_LOG = (SAMPLES / f"kept/{LOG}.json").read_text("utf-8")
# As a phone treats a tab that it has put to sleep.
DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation())"


def button(demo, name):
    return demo.get_by_role("button", name=name).first


def press(demo, *names):
    for name in names:
        button(demo, name).tap()
        expect(demo).not_to_have_attribute("aria-busy", "true")


def log_on(page, site):
    page.goto(f"{site}bismarck/log.html")
    return live(page, LOG)


def expect_mission(log, number):
    expect(log.locator(".rb-ruling")).to_contain_text(f"Mission {number}")


def test_a_tab_follows_another_and_one_that_slept_writes_nothing(phone, site):
    awake, asleep = log_on(phone, site), phone.context.new_page()
    asleep.add_init_script(DEAF)
    stale = log_on(asleep, site)
    press(stale, "End mission 1")
    expect_mission(awake, 2)
    press(awake, "End mission 2")
    expect_mission(stale, 2)
    press(stale, "Start again")
    expect(stale.get_by_role("alert")).to_have_text(OVERTAKEN)
    expect_mission(stale, 3)
    expect_mission(log_on(phone, site), 3)


def test_work_stored_while_the_engine_was_busy_is_not_written_over(phone, site):
    log = log_on(phone, site)
    phone.evaluate(
        """([key, text]) => {
            const { postMessage } = Worker.prototype;
            Worker.prototype.postMessage = function (request) {
                postMessage.call(this, request);
                localStorage[key] = text;
            };
        }""",
        [key := f"rulebook /our-club/ kept.{LOG}", OLD_LOG],
    )
    press(log, "End mission 1")
    expect(log.get_by_role("alert")).to_have_text(OVERTAKEN)
    assert phone.evaluate("(key) => localStorage[key]", key) == OLD_LOG


def test_a_double_tap_does_one_thing_and_a_wipe_is_taken_back_after_a_reload(phone, site):
    log = log_on(phone, site)
    tap_twice(log, "End mission 1")
    expect_mission(log, 2)
    tap_twice(log, "Start again")
    expect_mission(log, 1)
    press(log_on(phone, site), "Take back “Start again”")
    expect_mission(log, 2)


def test_a_scorers_button_stays_put_and_its_roll_can_be_taken_back(phone, site):
    phone.goto(f"{site}wings/tables/secret-conference.html")
    scorer = live(phone, "wings.secret-conference.scorer")
    first = scorer.locator(".rb-below button").first
    first.scroll_into_view_if_needed()
    top = first.bounding_box()["y"]
    first.tap()
    expect(button(scorer, "Roll again")).to_be_visible()
    assert first.bounding_box()["y"] == pytest.approx(top, abs=1)

    seed = scorer.locator("[name=seed]")
    rolled = seed.input_value()
    tap_twice(scorer, "Roll again")
    expect(seed).not_to_have_value(rolled)
    press(scorer, "Take back “Roll again”")
    expect(seed).to_have_value(rolled)


@pytest.mark.parametrize("is_full", [False, True])
def test_two_books_each_carry_over_what_was_shared_and_then_part(phone, built, tmp_path, is_full):
    for club in ("north", "south"):
        (tmp_path / club).symlink_to(built)
    record = {"format": 1, "demo": LOG, "inputs": {"entries": "end-mission"}}
    with serving(tmp_path) as host:
        phone.goto(f"{host}north/_static/site.css")
        phone.evaluate(f"localStorage['rulebook:kept.{LOG}'] = {json.dumps(record)!r}")
        if is_full:
            phone.evaluate(FILL_STORAGE)
        expect_mission(north := log_on(phone, f"{host}north/"), 2)
        phone.evaluate("localStorage.removeItem('other-1')")
        press(north, "End mission 2")
        expect_mission(log_on(phone, f"{host}south/"), 2)
        expect_mission(log_on(phone, f"{host}north/"), 3)


def test_a_backup_moves_the_work_to_another_browser(browser, phone, site, tmp_path):
    press(log_on(phone, site), "End mission 1")
    phone.goto(site)
    phone.get_by_role("link", name="Back them up").tap()
    press(page := live(phone, "backup.everything"), "Make a backup")
    with phone.expect_download() as download:
        page.get_by_role("link", name="Download").tap()
    download.value.save_as(file := tmp_path / "backup.json")

    with visitor(browser, PHONE) as other:
        other.goto(f"{site}backup.html")
        page = live(other, "backup.everything")
        page.locator("input[type=file]").set_input_files(file)
        expect(page.locator(".rb-ruling")).to_have_text("The backup is restored.")
        expect_mission(log_on(other, site), 2)


def test_in_jupyter_too(lab, lab_book):
    follow(lab, "The campaign log")
    expect(in_front(lab).get_by_role("heading", name="The campaign log")).to_be_visible()
    log = bring_to_life(lab).locator(".rb-demo")
    button(log, "End mission 1").dblclick()
    expect_mission(log, 2)

    record = {"format": 1, "inputs": {"entries": "end-mission;end-mission"}}
    (lab_book / ".kept" / f"kept.{LOG}.json").write_text(json.dumps(record))
    button(log, "Start again").click()
    expect(log.get_by_role("alert")).to_have_text(OVERTAKEN)
    expect_mission(log, 3)

    (again := button(log, "Start again")).hover()
    top = again.bounding_box()["y"]
    again.click()
    expect_mission(log, 1)
    expect(take_back := button(log, "Take back")).to_be_visible()
    assert again.bounding_box()["y"] == pytest.approx(top, abs=1)
    take_back.click()
    expect_mission(log, 3)


def test_jupyter_restores_a_large_backup_and_makes_another(lab, tmp_path):
    texts = {f"kept.{LOG}": OLD_LOG, "kept.club.raid": "x" * 6_000_000}
    (file := tmp_path / "backup.json").write_text(json.dumps({"format": 1, "backup": texts}))
    follow(lab, "Back them up")
    expect(in_front(lab).get_by_role("heading", name="Back up and restore")).to_be_visible()
    page = bring_to_life(lab).locator(".rb-demo")
    with lab.expect_file_chooser() as choosing:
        button(page, "Choose…").click()
    choosing.value.set_files(file)
    expect(page.locator(".rb-ruling")).to_have_text("The backup is restored.")
    button(page, "Make a backup").click()
    with lab.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert json.loads(download.value.path().read_bytes())["backup"] == texts
