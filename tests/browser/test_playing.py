from playwright.sync_api import expect

from tests.browser.driving import PHONE, live, visitor

SCROLLED = """() => [...document.querySelectorAll("html, .rb-game")].some((box) => box.scrollTop)"""


def test_dawn_patrol_is_played_to_its_end_on_a_phone_without_scrolling(browser, site):
    with visitor(browser, PHONE | {"viewport": {"width": 390, "height": 720}}) as phone:
        phone.goto(f"{site}wings/games/dawn-patrol.html")
        game = live(phone, "wings.dawn-patrol.play")
        places = {}

        def tap(label):
            """Where the button is, with no scrolling to it. It is in one place all game."""
            button = game.get_by_role("button", name=label, exact=True, disabled=False)
            expect(button).to_be_in_viewport(ratio=1)
            expect(phone.locator(".rb-shield")).to_have_count(0)
            box = button.bounding_box()
            assert places.setdefault(label, box) == box
            phone.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            expect(game).not_to_have_attribute("aria-busy", "true")

        expect(game.get_by_role("button", name="Start the game")).to_be_in_viewport(ratio=1)
        game.get_by_text("More options").tap()
        game.get_by_label("Seed").fill("2")
        game.get_by_label("Seed").press("Enter")
        expect(game).not_to_have_attribute("aria-busy", "true")
        tap("Start the game")
        for asked in ("turn 1 for A1", "turn 1 for A2", "turn 2 for A2"):
            expect(game.locator(".rb-prompt")).to_contain_text(asked)
            expect(game.locator(".rb-plot")).to_be_in_viewport(ratio=1)
            for label in ("Straight", "Straight", "Straight", "Commit"):
                tap(label)
            if asked == "turn 1 for A2":
                tap("Skip")  # The last turn is left to play by itself.
            assert not phone.evaluate(SCROLLED)
        verdict = game.locator(".rb-ruling", has_text="Victory to the defender")
        expect(verdict).to_be_in_viewport(ratio=1)
        expect(game.get_by_role("button", name="New game")).to_be_in_viewport(ratio=1)
