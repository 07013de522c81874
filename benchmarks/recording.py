"""Record Dawn Patrol on a phone, for the README: `python benchmarks/recording.py [SITE]`."""

import base64
import io
from itertools import pairwise
from pathlib import Path
from typing import Any

from browsing import Host, built_site, chromium, new_page
from PIL import Image
from playwright.sync_api import Page

from airsim import Edition
from rulebook.book import Book
from rulebook.kit.play.compression import unstowed
from rulebook.kit.play.seat import AnySession
from tests.browser.driving import PHONE, live

FILE = Path(__file__).parents[1] / "docs" / "dawn-patrol.webp"
DEMO, SETTINGS = "wings.dawn-patrol.play", {"planes": "1", "seed": "7"}
SCREEN = {"width": 390, "height": 720}
FRAME_MS, TAP_MS, LAST_MS = 80, 600, 2500
MOST_BYTES = 1_500_000


def start(page: Page) -> AnySession:
    """Start the game on the page, and return the same game in Python."""
    game = live(page, DEMO)
    game.locator(f"[name=planes][value='{SETTINGS['planes']}']").check()
    game.get_by_text("More options").tap()
    game.get_by_label("Seed").fill(SETTINGS["seed"])
    game.get_by_label("Seed").press("Enter")
    game.get_by_role("button", name="Start the game").tap()
    game.get_by_role("button", name="Commit").wait_for()
    page.wait_for_timeout(2 * TAP_MS)
    run = Book.open().demo(DEMO).run(Edition(), SETTINGS | {"action": "start"})
    return unstowed(run.inputs["save"])


def fly_as_a_veteran(page: Page, session: AnySession) -> None:
    while session.deciding:
        (seat,) = session.deciding
        plan = session.match.bot_action(session.state, seat, "bot")
        page.get_by_text(session.prompt(seat).text).wait_for()
        for move in (*(f"pick:{card}" for card in plan.split(", ")), "commit"):
            page.wait_for_timeout(TAP_MS)
            page.locator(f'button[value="+{move}"]').tap()
        session = session.act(seat, plan)
    page.get_by_role("button", name="New game").wait_for()
    page.wait_for_timeout(TAP_MS)


def record(page: Page, session: AnySession) -> dict[int, bytes]:
    """The last picture that the browser painted in each `FRAME_MS`, by that frame's number."""
    frames, browser = {}, page.context.new_cdp_session(page)

    def keep(frame: dict[str, Any]) -> None:
        number = int(frame["metadata"]["timestamp"] * 1000 / FRAME_MS)
        frames[number] = base64.b64decode(frame["data"])
        browser.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    browser.on("Page.screencastFrame", keep)
    browser.send("Page.startScreencast", {"format": "jpeg", "quality": 95})
    fly_as_a_veteran(page, session)
    browser.remove_listener("Page.screencastFrame", keep)
    browser.send("Page.stopScreencast")
    return dict(sorted(frames.items()))


def main() -> None:
    host = Host(built_site())
    with chromium() as browser:
        page = new_page(browser, PHONE | {"viewport": SCREEN, "service_workers": "block"})
        page.goto(f"{host.address}wings/games/dawn-patrol.html")
        frames = record(page, start(page))
    first, *rest = (Image.open(io.BytesIO(frame)) for frame in frames.values())
    lengths = [(later - number) * FRAME_MS for number, later in pairwise(frames)] + [LAST_MS]
    first.save(FILE, save_all=True, append_images=rest, duration=lengths, loop=0, quality=60)
    size = FILE.stat().st_size
    print(f"{FILE}: {len(frames)} frames, {sum(lengths) / 1000:.0f} s, {size / 1e6:.2f} MB")
    assert size < MOST_BYTES


if __name__ == "__main__":
    main()
