"""100 games of Dawn Patrol, 2 v 2, in the browser: `python benchmarks/fairness.py [SITE]`."""

import psutil
from browsing import Host, built_site, chromium, new_page

PAGE, DEMO = "wings/scenario-table.html", '[data-demo="wings.scenario-table.fair"]'

PLAY = """async (demo) => {
    await until(() => !document.querySelector("[data-demo]:not([data-live])"));
    const form = document.querySelector(demo);
    const start = performance.now();
    form.querySelector(".rb-main").click();
    const first = await until(() => form.querySelector("table"));
    const last = await until(() => !form.querySelector("progress"));
    return [first - start, last - start];
}"""


def cpu_seconds() -> float:
    """Of the process that holds the page and its worker."""
    children = psutil.Process().children(recursive=True)
    pages = (child for child in children if "--type=renderer" in " ".join(child.cmdline()))
    return float(sum(sum(child.cpu_times()[:2]) for child in pages))


def main() -> None:
    host = Host(built_site())
    with chromium() as browser:
        page = new_page(browser)
        page.goto(host.address + PAGE)
        page.get_by_text("works with no signal").wait_for()
        page.locator(f"{DEMO}[data-live]").scroll_into_view_if_needed()
        before = cpu_seconds()
        first, last = page.evaluate(PLAY, DEMO)
        print(f"First figures after {first / 1000:.1f} s, and all after {last / 1000:.1f} s")
        print(f"CPU time of the page and its worker: {cpu_seconds() - before:.1f} s")


if __name__ == "__main__":
    main()
