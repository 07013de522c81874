"""A long job goes on by itself in both hosts, and the reader can stop it."""

import re

from playwright.sync_api import expect

from tests.browser.driving import live
from tests.browser.lab import bring_to_life, follow


def play_and_stop(demo):
    demo.get_by_role("button", name="Is it fair?").click()
    expect(demo.locator(".rb-progress")).to_have_text(re.compile(r"^([4-9]|\d\d) of 100 games"))
    demo.get_by_role("button", name="Stop").click()
    expect(demo.get_by_role("button", name="Play more games")).to_be_visible()
    expect(demo.locator(".rb-progress")).to_have_count(0)
    expect(demo.locator(".rb-ruling")).to_contain_text("As written")


def test_on_the_site(phone, site):
    phone.goto(f"{site}wings/scenario-table.html")
    play_and_stop(live(phone, "wings.scenario-table.fair"))


def test_in_jupyter(lab):
    follow(lab, "What shall we play tonight?")
    demos = bring_to_life(lab).locator(".rb-demo")
    play_and_stop(demos.filter(has_text="Compare with"))
