"""Control to plot, for every demo: `python benchmarks/controls.py [SITE [DEMO…]]`."""

import sys
from statistics import median

from browsing import Host, built_site, chromium, new_page, p95
from next_page import TURN

from rulebook.book import Book
from rulebook.site.bridge import page_of

EVENTS = 20
TARGET_MS = 100

WALK = """async (form, count) => {
    let seed = 1;
    const chance = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const pick = (list) => list[Math.floor(chance() * list.length)];
    const set = (input, value, type) => {
        input.value = value;
        input.dispatchEvent(new Event(type, { bubbles: true }));
    };
    const tap = (plot) => {
        const { left, top, width, height } = plot.getBoundingClientRect();
        const spot = { clientX: left + width * chance(), clientY: top + height * chance() };
        plot.dispatchEvent(new MouseEvent("click", spot));
    };
    const work = (control) => {
        if (control.matches(".rb-plot")) tap(control);
        else if (control.matches("select")) set(control, pick(control.options).value, "change");
        else if (control.type === "range") set(control, chance() * control.max, "input");
        else control.click();
    };
    const CONTROLS = `button[name]:not([aria-disabled]), [type=radio]:not(:checked),
        [type=checkbox], [type=range], select, .rb-tappable .rb-plot:first-child`;

    const plot = [...form.querySelectorAll(".rb-plot")].find((box) => box.checkVisibility());
    (plot ?? form).scrollIntoView({ behavior: "instant", block: "center" });
    if (plot) await until(() => "plotted" in plot.dataset);
    const times = [];
    while (times.length < count) {
        await new Promise((resolve) => setTimeout(resolve, 20));
        const control = pick(form.querySelectorAll(CONTROLS));
        if (!control) break;
        const start = performance.now();
        work(control);
        await until(() => !form.hasAttribute("aria-busy"));
        times.push((await painted()) - start);
    }
    return times;
}"""


def main() -> None:
    host, book = Host(built_site()), Book.open()
    times: dict[str, list[float]] = {}
    # The tools come last, since one of them changes the rules for all the others.
    names = sorted(sys.argv[2:] or book.demos, key=lambda name: "/" not in book.demos[name].path)
    with chromium() as browser:
        page = new_page(browser)
        page.goto(f"{host.address}index.html")
        page.get_by_text("works with no signal").wait_for()
        for name in names:
            if not (form := page.locator(f'[data-demo="{name}"]')).count():
                page.evaluate(TURN, host.address + page_of(book.demos[name].path))
            if walked := form.evaluate(WALK, EVENTS):
                times[name] = walked
    every = [time for walked in times.values() for time in walked]
    print(f"{len(times)} demos, {len(every)} events: p50 {median(every):.0f} ms, ", end="")
    print(f"p95 {p95(every):.0f} ms, worst {max(every):.0f} ms")
    slow = sorted((p95(walked), name) for name, walked in times.items() if len(walked) > 1)
    print(
        f"{sum(time > TARGET_MS for time, _ in slow)} have a p95 over {TARGET_MS} ms. The slowest:"
    )
    for place, (time, name) in enumerate(reversed(slow)):
        if place < 5 or time > TARGET_MS:
            print(f"  {name}: p50 {median(times[name]):.0f} ms, p95 {time:.0f} ms")


if __name__ == "__main__":
    main()
