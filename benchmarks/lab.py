"""Control to plot in JupyterLab, beside jupyter_bokeh: `python benchmarks/lab.py`.

Both notebooks run the train demo and show it in the same figure. Ours is the whole demo, with its
ruling, odds and why. Theirs is one control and the plot. The floor is JupyterLab's own: a slider
whose value the kernel sends back to a label, with no engine and no plot.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import nbformat
from browsing import chromium, new_page, p95
from playwright.sync_api import Browser, Page

from tests.browser.driving import DESKTOP

ROUNDS = 4
KEYS = ["ArrowRight"] * 6 + ["ArrowLeft"] * 6

DEMO = """
from rulebook.book import Book
from rulebook.notebook import edition
train = Book.open().demo("wings.train")
"""
THEIRS = """
import ipywidgets
from bokeh.io import output_notebook
from bokeh.resources import Resources
from jupyter_bokeh import BokehModel
from rulebook.plots.figure import empty_plot

output_notebook(Resources("inline", components=["bokeh"]), hide_banner=True)
plot = empty_plot()
plot.update(sizing_mode="fixed", width=480, height=480)
sources = {each.data_source.name: each.data_source for each in plot.renderers}
phase = ipywidgets.SelectionSlider(options=list(map(str, range(13))))
shown = {}

def show(_=None):
    (drawing,) = train.run(edition(), {"phase": phase.value}).result.drawings
    west, south, east, north = drawing.bounds
    plot.x_range.update(start=west, end=east)
    plot.y_range.update(start=south, end=north)
    columns = drawing.sources()
    columns["labels"]["font"] = ["12px"] * len(drawing.labels)
    for name, data in columns.items():
        if shown.get(name) != data:
            sources[name].data = shown[name] = data

show()
phase.observe(show, "value")
"""
FLOOR = """
import ipywidgets
phase = ipywidgets.SelectionSlider(options=list(map(str, range(13))))
label = ipywidgets.Label("0").add_class("floor")
ipywidgets.dlink((phase, "value"), (label, "value"))
ipywidgets.VBox([phase, label])
"""
NOTEBOOKS = {
    "floor": [FLOOR],
    "rulebook": [DEMO, "train"],
    "jupyter_bokeh": [DEMO, THEIRS, "ipywidgets.VBox([phase, BokehModel(plot)])"],
}

# The times to the last change of the figure's data or the label, and to the frame that follows.
PRESS = """async (slider, key) => {
    const frames = [];
    const note = () => frames.push([performance.now(), painted()]);
    const label = document.querySelector(".floor");
    const watcher = new MutationObserver(note);
    if (label) watcher.observe(label, { childList: true });
    const renderers = label ? [] : Bokeh.documents.at(-1).roots()[0].renderers;
    const changes = renderers.map((each) => each.data_source.properties.data.change);
    changes.forEach((change) => change.connect(note));
    const start = performance.now();
    slider.dispatchEvent(new KeyboardEvent("keydown", { key }));
    do await new Promise((resolve) => setTimeout(resolve, 500));
    while (!frames.length);
    changes.forEach((change) => change.disconnect(note));
    watcher.disconnect();
    return (await Promise.all(frames.at(-1))).map((time) => time - start);
}"""


@contextmanager
def lab(home: Path) -> Iterator[str]:
    """The JupyterLab that `rulebook` starts, and an address with a place for a notebook's name."""
    command = [sys.executable, "-m", "rulebook", "--no-browser", "--folder", str(home / "book")]
    environment = os.environ | {"HOME": str(home)}
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr
        found = (re.search(r"(http://127\.0\.0\.1:\d+)\S*(\?token=\w+)", s) for s in process.stderr)
        server, token = next(filter(None, found)).groups()
        try:
            yield f"{server}/doc/tree/{{}}.ipynb{token}"
        finally:
            process.terminate()
            process.communicate()


def running(browser: Browser, address: str) -> Page:
    # Theirs jumps to the answer, so ours must not be timed to the end of a glide.
    page = new_page(browser, DESKTOP | {"reduced_motion": "reduce"})
    page.goto(address)
    page.locator(".jp-DebuggerBugButton").wait_for()  # The first sure sign of a kernel.
    page.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]").wait_for()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_text("Run All Cells", exact=True).click()
    page.locator(".jp-OutputArea canvas, .floor").first.scroll_into_view_if_needed()
    return page


def press(page: Page, key: str) -> list[float]:
    return page.locator(".noUi-handle").first.evaluate(PRESS, key)


def profile(browser: Browser, page: Page) -> list[float]:
    """The page's own CPU time from key to paint, and how much of that is drawing frames."""
    categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
    browser.start_tracing(page=page, categories=categories)
    waits = [press(page, key)[1] for key in KEYS]
    events = json.loads(browser.stop_tracing())["traceEvents"]
    keys = [e for e in events if e["args"].get("data", {}).get("type") == "keydown"]

    def spent(*names: str) -> Iterator[float]:
        ours = [e for e in events if e["name"] in names and e["tid"] == keys[0]["tid"]]
        for key, wait in zip(keys, waits, strict=True):
            during = (e for e in ours if 0 <= e["ts"] - key["ts"] < wait * 1000)
            yield sum(e.get("tdur", 0) for e in during) / 1000

    return [median(spent("RunTask")), median(spent("FireAnimationFrame", "Commit"))]


def compare(browser: Browser, pages: dict[str, Page]) -> None:
    times: dict[str, list[list[float]]] = {name: [] for name in pages}
    for key in KEYS * ROUNDS:
        for name, page in pages.items():  # Turn about, so that all bear the same load.
            times[name].append(press(page, key))
    theirs = median(painted for _, painted in times["jupyter_bokeh"])
    for name, taken in times.items():
        answered, painted = zip(*taken, strict=True)
        print(f"{name}: {median(painted) / theirs:.2f} of jupyter_bokeh's time")
        print(f"  answered in {median(answered):.0f} ms")
        print(f"  painted in {median(painted):.0f} ms, p95 {p95(painted):.0f} ms")
        working, drawing = profile(browser, pages[name])
        print(f"  CPU in the page {working:.0f} ms, of which drawing {drawing:.0f} ms")


def main() -> None:
    with tempfile.TemporaryDirectory() as home, lab(Path(home)) as address, chromium() as browser:
        for name, cells in NOTEBOOKS.items():
            notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
            nbformat.write(notebook, Path(home, "book", f"{name}.ipynb"))
        compare(browser, {name: running(browser, address.format(name)) for name in NOTEBOOKS})


if __name__ == "__main__":
    main()
