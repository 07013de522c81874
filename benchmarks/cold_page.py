"""A first visit, beside a bare Pyodide's start: `python benchmarks/cold_page.py [SITE]`."""

from statistics import median

from browsing import Host, built_site, chromium, new_page

from airsim import Edition
from rulebook.book import Book
from rulebook.site.bridge import page_of
from rulebook.site.pyodide import runtime

RUNS = 3
DEMOS = (
    "wings.clouds",
    "pbem.dogfight.play",
    "airwar.shot",
    "indochina.rocket-score",
    "bismarck.solitaire.play",
)

BARE = {
    "bare.html": b"""<script>
        const worker = new Worker("bare.js", { type: "module" });
        window.started = new Promise((done) => (worker.onmessage = () => done(performance.now())));
    </script>""",
    "bare.js": b"""import { loadPyodide } from "./bare/pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1 + 1"));""",
}
MILESTONES = """
// Straight to the demo: the theme would glide there.
document.addEventListener("readystatechange", () => {
    document.documentElement.style.scrollBehavior = "auto";
});
const has = (part) => document.querySelector(part);
window.milestones = Promise.all([
    until(() => has("[data-plotted]")).then(painted),
    until(() => has("[data-demo][data-live]")),
    until(() => has("[data-demo][data-live]") && !has("[data-demo]:not([data-live])")),
]);
"""


def bare_start(host: Host) -> float:
    with chromium() as browser:
        page = new_page(browser)
        page.goto(f"{host.address}bare.html")
        return float(page.evaluate("started"))


def first_visit(host: Host, address: str) -> list[float]:
    """Times to the first plot, the first demo and the last, and the bytes sent by then."""
    with chromium() as browser:
        page = new_page(browser)
        page.add_init_script(MILESTONES)
        host.sent = 0
        page.goto(host.address + address, wait_until="commit")
        return [*page.evaluate("milestones"), host.sent]


def main() -> None:
    stock = {f"bare/{name}": content for name, content in runtime.find(None).items()}
    host, book = Host(built_site() | stock | BARE), Book.open()
    for demo in DEMOS:
        chapter = book.demos[demo]
        drawn = next(n for n in chapter.demo_names if book.demo(n).run(Edition()).result.drawings)
        address = f"{page_of(chapter.path)}#demo-{drawn}"
        runs = [(bare_start(host), *first_visit(host, address)) for _ in range(RUNS)]
        bare, plot, first, last, sent = map(median, zip(*runs, strict=True))
        print(
            f"{chapter.path}: first plot {plot:.0f} ms; first demo live {first:.0f} ms, "
            f"all {last:.0f} ms; bare {bare:.0f} ms; ratio {last / bare:.2f}; {sent / 1e6:.2f} MB"
        )


if __name__ == "__main__":
    main()
