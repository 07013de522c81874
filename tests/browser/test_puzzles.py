"""A puzzle's link, opened on a phone."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driving import tap_twice

ANSWERS = json.loads((Path(__file__).parents[1] / "samples/puzzles-1.json").read_text())


def test_a_linked_puzzle_is_solved_on_one_screen_and_stays_ticked(site, phone):
    link = "wings/puzzles.html?wings.puzzles.theme=tail&wings.puzzles.number=2"
    phone.set_viewport_size({"width": 390, "height": 720})
    phone.goto(site + link)
    for number, card in enumerate(ANSWERS["wings.puzzles.tail.2"][0].split(", "), 1):
        button = phone.locator(f'.rb-hand button[value="+pick:{card}"]')
        expect(button).to_be_in_viewport(ratio=1)
        button.tap()
        expect(phone.locator(".rb-plan")).to_contain_text(f"{number}. ")
    for part in (".rb-prompt", ".rb-plot", ".rb-game-bar"):
        expect(phone.locator(part)).to_be_in_viewport(ratio=0.95)
    tap_twice(phone.locator(".rb-solo"), "Fly it")
    expect(phone.locator(".rb-ruling")).to_contain_text("Solved!")
    assert phone.url.endswith(link)
    phone.reload()
    expect(phone.get_by_role("button", name="✓ Cadet 2")).to_be_visible()
