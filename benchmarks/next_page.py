"""Turning every page on one engine: `python benchmarks/next_page.py [SITE]`."""

from statistics import median

import psutil
from browsing import Host, built_site, chromium, new_page, p95
from playwright.sync_api import Page

from rulebook.book import Book
from rulebook.site.bridge import page_of

GLANCE_MS = 1000
WEIGHED_AFTER = 40

TURN = """async (href) => {
    const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
    const [article, start] = [document.querySelector("article"), performance.now()];
    link.click();
    link.remove();
    const isLive = () => !document.querySelector("[data-demo]:not([data-live])");
    return (await until(() => !article.isConnected && isLive())) - start;
}"""
SEE_EVERY_PLOT = """async () => {
    for (const plot of document.querySelectorAll(".rb-plot")) {
        if (!plot.checkVisibility()) continue;
        plot.scrollIntoView({ behavior: "instant" });
        await until(() => "plotted" in plot.dataset).then(painted);
    }
}"""


def read(page: Page) -> None:
    page.evaluate(SEE_EVERY_PLOT)
    page.wait_for_timeout(GLANCE_MS)


def page_megabytes() -> float:
    """The proportional set size of the process that holds the page and its worker."""
    children = psutil.Process().children(recursive=True)
    pages = (child for child in children if "--type=renderer" in " ".join(child.cmdline()))
    return float(max(child.memory_full_info().pss for child in pages) / 1e6)


def weigh(page: Page) -> None:
    as_left = page_megabytes()
    page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
    page.wait_for_timeout(2 * GLANCE_MS)
    print(f"After {WEIGHED_AFTER} pages: {as_left:.0f} MB; collected, {page_megabytes():.0f} MB")


def main() -> None:
    host = Host(built_site())
    first, *others = (page_of(c.path) for c in Book.open() if c.demo_names)
    times: dict[str, float] = {}
    with chromium() as browser:
        page = new_page(browser)
        page.goto(host.address + first)
        page.get_by_text("works with no signal").wait_for()
        for number, path in enumerate(others, start=2):
            times[path] = page.evaluate(TURN, host.address + path)
            read(page)
            if number == WEIGHED_AFTER:
                weigh(page)
    every = list(times.values())
    print(
        f"All demos live, {len(every)} pages: p50 {median(every):.0f} ms, p95 {p95(every):.0f} ms"
    )
    for path in sorted(times, key=times.__getitem__)[-3:]:
        print(f"  {path}: {times[path]:.0f} ms")


if __name__ == "__main__":
    main()
