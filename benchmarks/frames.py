"""Frames and rulings while pieces move: `python benchmarks/frames.py [SITE]`."""

import math
import time
from itertools import pairwise
from statistics import median

from browsing import Host, built_site, chromium, new_page, p95
from playwright.sync_api import CDPSession, Locator, Page

from rulebook.book import Book
from rulebook.site.bridge import page_of

DRAGGED, FLOWN, DESIGNED = "wings.basics-firing.shot", "wings.basics-kit.turn", "designer.draft"
SECONDS = 6  # Whole circles, so that each drag starts where the last did.
TOUCHES_A_SECOND = 60
# By how many times the CPU is slowed. Chromium does not slow the engine's worker.
FRAME_TARGETS_MS = {1: 20, 4: 40}
RULING_TARGET_MS = 100

# Notes each frame in which something moves, and for each position sent to the engine, the time
# from the touch that asked for it until its answer is painted.
WATCH = """(plot) => {
    const seen = (window.seen = { frames: [], rulings: [] });
    const frame = (now) => {
        seen.frames.push(plot.matches("[data-moving], :has(.rb-dragging)") ? now : null);
        if (window.seen === seen) requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
    let waitingSince;
    // Captured, since the page has sent its request by the time that a touch bubbles up here.
    const touched = ({ timeStamp }) => (waitingSince ??= timeStamp);
    plot.addEventListener("pointermove", touched, { capture: true });
    const post = (window.post ??= Worker.prototype.postMessage);
    Worker.prototype.postMessage = function (request) {
        const start = waitingSince;
        const note = async () => start && seen.rulings.push((await painted()) - start);
        waitingSince = null;
        this.addEventListener("message", note, { once: true });
        post.call(this, request);
    };
}"""


def opened(page: Page, host: Host, demo: str, *buttons: str) -> Locator:
    page.goto(host.address + page_of(Book.open().demos[demo].path))
    form = page.locator(f'[data-demo="{demo}"][data-live]:not([aria-busy])')
    for name in buttons:
        form.get_by_role("button", name=name).first.press("Enter")
    plot = form.locator(".rb-plot").first
    plot.evaluate("(plot) => plot.scrollIntoView({ behavior: 'instant', block: 'center' })")
    plot.locator(".rb-overlay").wait_for()
    page.wait_for_timeout(5000)  # The worker is still loading the rest of the engine.
    return page.locator(f'[data-demo="{demo}"] .rb-plot').first


def drag_in_circles(plot: Locator, touch: CDPSession) -> None:
    box = plot.locator(".rb-grip").first.bounding_box()
    assert box
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def send(kind: str, *points: dict[str, float]) -> None:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    send("touchStart", {"x": x, "y": y})
    start = time.monotonic()
    while (elapsed := time.monotonic() - start) < SECONDS:
        angle = elapsed * math.pi
        send("touchMove", {"x": x + 70 * math.sin(angle), "y": y + 50 - 50 * math.cos(angle)})
        time.sleep(max(0, start + elapsed + 1 / TOUCHES_A_SECOND - time.monotonic()))
    send("touchEnd")


def watch_again(plot: Locator, _: CDPSession) -> None:
    start = time.monotonic()
    while time.monotonic() - start < SECONDS:
        plot.get_by_role("button", name="Watch again").tap()
        plot.get_by_role("button", name="Pause").wait_for()
        plot.get_by_role("button", name="Watch again").wait_for()


def report(what: str, times: list[float], target_ms: int | None) -> None:
    target = f" (target {target_ms})" if target_ms else ""
    print(f"{what}: p50 {median(times):.0f} ms, p95 {p95(times):.0f} ms{target}, n={len(times)}")


def main() -> None:
    host = Host(built_site())
    with chromium() as browser:
        page = new_page(browser)
        session = page.context.new_cdp_session(page)
        for doing, work, *way in (
            ("dragging", drag_in_circles, DRAGGED),
            ("flying", watch_again, FLOWN),
            ("designing", drag_in_circles, DESIGNED, "8", "Table"),
        ):
            plot = opened(page, host, *way)
            for rate, target_ms in FRAME_TARGETS_MS.items():
                session.send("Emulation.setCPUThrottlingRate", {"rate": rate})
                plot.evaluate(WATCH)
                work(plot, session)
                seen, speed = page.evaluate("seen"), f", CPU slowed {rate} times" * (rate > 1)
                gaps = [end - start for start, end in pairwise(seen["frames"]) if start and end]
                report(f"Frames while {doing}{speed}", gaps, target_ms)
                if rulings := seen["rulings"]:
                    target = None if speed else RULING_TARGET_MS
                    report(f"The ruling while {doing}{speed}", rulings, target)
            session.send("Emulation.setCPUThrottlingRate", {"rate": 1})


if __name__ == "__main__":
    main()
