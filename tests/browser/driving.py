"""Working the book in Chromium as a reader would."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect

from airsim import Edition
from rulebook.kit.views import report
from tests.browser.hosting import PlainHost, running, server_of

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
DESKTOP = {"viewport": {"width": 1280, "height": 900}}
PATIENCE_MS = 90_000

# Skips a picture's steps, shows its whole table, and waits until nothing moves.
AT_REST = """async (plot) => {
    do {
        plot.querySelectorAll("[title^=Skip]:not([hidden]), [title^=Whole]:not([hidden])")
            .forEach((button) => button.click());
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    } while (plot.matches("[data-moving]"));
}"""

expect.set_options(timeout=PATIENCE_MS)


def find_chromium(*, must_be_whole=False):
    """By choice its headless shell, which has no windows to draw."""
    whole = ("chromium", "chromium-browser", "google-chrome")
    names = whole if must_be_whole else ("chromium-headless-shell", *whole)
    return next(filter(None, map(shutil.which, (os.environ.get("CHROMIUM", ""), *names))), None)


def launch(chromium, *flags):
    """A Chromium that can find no other host. Routing each request would turn its caches off."""
    alone = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return chromium.launch(executable_path=find_chromium(), args=[alone, *flags])


def serving(folder, host=PlainHost, port=0):
    return running(server_of(folder, host, port))


@contextmanager
def visitor(browser, device, *, minds_console=True):
    """A new reader's page. Any script error, or any request to another host, fails the test."""
    faults = []

    def note_stray(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:")):
            faults.append(f"request to {request.url}")

    context = browser.new_context(**{"service_workers": "block", **device})
    context.set_default_timeout(PATIENCE_MS)
    context.on("requestfailed", note_stray)
    page = context.new_page()
    if minds_console:
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
    try:
        yield page
    finally:
        context.close()
    assert not faults, faults


def live(page, name):
    """A demo on the site, once the engine has answered it."""
    demo = page.locator(f'[data-demo="{name}"]')
    expect(demo).to_have_attribute("data-live", "")
    return demo


def turn_to(page, address):
    """Follow a link, so that the page is swapped in place and the engine lives on."""
    page.evaluate(
        """(href) => {
            const link = Object.assign(document.createElement("a"), { href });
            document.body.appendChild(link).click();
            link.remove();
        }""",
        address,
    )
    expect(page).to_have_url(address)


def tap(demo, x, y, *, touch=False):
    """Tap a spot given in the table's own units."""
    plot = demo.locator(".rb-plot").first
    plot.scroll_into_view_if_needed()
    expect(plot).to_have_attribute("data-plotted", "")
    plot.evaluate(AT_REST)
    west, south, east, north = plot.evaluate("(plot) => plot.inView")
    box = plot.bounding_box()
    position = {
        "x": box["width"] * (x - west) / (east - west),
        "y": box["height"] * (north - y) / (north - south),
    }
    (plot.tap if touch else plot.click)(position=position)


def in_cpython(book, name, **inputs):
    return book.demo(name).run(Edition(), {key: str(value) for key, value in inputs.items()})


def expect_same(demo, run):
    """The page shows this run's ruling, why and picture."""
    expect(demo.locator(".rb-ruling")).to_have_text(run.result.ruling)
    lines = [f"{text} {run.edition.rule(rule).title}" for rule, text in report.why(run)]
    expect(demo.locator(".rb-why li")).to_have_text(lines)
    if run.result.drawings:
        demo.locator(".rb-plot").first.scroll_into_view_if_needed()
        expect(demo.locator(".rb-plot").first).to_have_attribute("data-plotted", "")
        demo.locator(".rb-plot").first.evaluate(AT_REST)
        demo.page.wait_for_function(
            """(xs) => window.Bokeh?.documents.some((plot) =>
                String(plot.get_model_by_name("piece_areas").data.xs) === String(xs))""",
            arg=run.result.drawings[0].still().sources()["piece_areas"]["xs"],
        )


def tap_twice(demo, name):
    """The second tap comes to the same spot in the moment after the page has answered."""
    button = demo.get_by_role("button", name=name).first
    button.scroll_into_view_if_needed()
    demo.evaluate(
        """(form) => window.second = new Promise((done) =>
            form.addEventListener("click", ({ clientX, clientY }) =>
                new MutationObserver((_, watcher) => {
                    if (form.ariaBusy) return;
                    done(watcher.disconnect());
                    document.elementFromPoint(clientX, clientY).click();
                }).observe(form, { attributeFilter: ["aria-busy"] }), { once: true })) && null"""
    )
    button.tap()
    demo.page.evaluate("window.second")
    expect(demo).not_to_have_attribute("aria-busy", "true")


def address_of(page):
    """A page changes its address only once it has painted the result."""
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    return page.url
