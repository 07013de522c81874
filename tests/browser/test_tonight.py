"""An umpire's evening on a phone: an AEG raid with a wrong tap, a correction and a restart."""

from playwright.sync_api import expect

from tests.browser.driving import live


def press(demo, *labels):
    for label in labels:
        # By the keyboard, since a finger must wait half a second to tap the same spot again.
        demo.get_by_role("button", name=label).first.press("Enter")
        expect(demo).not_to_have_attribute("aria-busy", "true")


def test_an_aeg_raid_ends_with_the_booklets_score(phone, site):
    phone.goto(f"{site}tonight.html#tonight.game.scenario=aeg-raid")
    page = live(phone, "tonight.game")
    page.get_by_label("Who has come").fill("Ann, Bob, Cy, Di, Ed, Flo")
    phone.keyboard.press("Enter")
    expect(page).to_contain_text("6 so far")
    press(page, "Next: Lay out", "Place all for us", "Next: Brief", "Flo")
    expect(page.get_by_alt_text("A QR code of the briefing for Flo")).to_be_visible()

    press(page, "Next: Play", "Ann · A1", "A1 bombs the target")
    press(page, "Cy · A3", "Di’s D1")  # The wrong tap: it was Cy who shot Di down.
    press(page, "Next turn", "Ann · A1", "A1 bombs the target")
    expect(page.locator(".rb-ruling")).to_have_text("If it ended now: Germans 4, Allies 2.")
    press(page, "Correct the log", "2. Cy’s A3 is shot down", "Change it", "Di · D1", "Cy’s A3")

    phone.get_by_role("button", name="Look up a rule").locator("visible=true").first.tap()
    expect(phone.get_by_label("Playing")).to_have_value("wings.aeg-raid")

    phone.reload()
    page = live(phone, "tonight.game")
    expect(page).to_contain_text("Turn 2")
    press(page, "Ann · A1", "Explosion", "Ed’s D2", "Flo · D3", "Another edge")
    press(page, "Bob · A2", "Its own edge", "Finish", "End the game")
    # Pages 3 and 11. Germans: two bombs at 2, a scout at 2, and 1 for a scout that fled.
    # Allies: 4 for the AEG, and nothing for an escort that went home with the job done.
    expect(page.locator(".rb-ruling")).to_have_text("Final score: Germans 7, Allies 4.")
    with phone.expect_download() as picture:
        page.get_by_role("button", name="Share the picture").tap()
    assert picture.value.path().read_bytes().startswith(b"\x89PNG")
