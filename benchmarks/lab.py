"""Control to plot in JupyterLab, beside jupyter_bokeh: `python benchmarks/lab.py`.

Both notebooks run the train demo and show it in the same figure. Ours is the whole demo, with its
ruling, odds and why. Theirs is one control and the plot.
"""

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

ROUNDS, PHASES = 4, 6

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
NOTEBOOKS = {
    "rulebook": [DEMO, "train"],
    "jupyter_bokeh": [DEMO, THEIRS, "ipywidgets.VBox([phase, BokehModel(plot)])"],
}

# Until the frame that follows the last change to the figure's data.
PRESS = """async (slider, key) => {
    const frames = [];
    const note = () => frames.push(painted());
    const [plot] = Bokeh.documents.at(-1).roots();
    const changes = plot.renderers.map((each) => each.data_source.properties.data.change);
    changes.forEach((change) => change.connect(note));
    const start = performance.now();
    slider.dispatchEvent(new KeyboardEvent("keydown", { key }));
    do await new Promise((resolve) => setTimeout(resolve, 500));
    while (!frames.length);
    changes.forEach((change) => change.disconnect(note));
    return (await frames.at(-1)) - start;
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
    page = new_page(browser, DESKTOP)
    page.goto(address)
    page.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]").wait_for()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_text("Run All Cells", exact=True).click()
    page.locator(".jp-OutputArea canvas").first.scroll_into_view_if_needed()
    return page


def presses(page: Page) -> Iterator[float]:
    for key in ["ArrowRight"] * PHASES + ["ArrowLeft"] * PHASES:
        yield page.locator(".noUi-handle").first.evaluate(PRESS, key)


def main() -> None:
    times: dict[str, list[float]] = {name: [] for name in NOTEBOOKS}
    with tempfile.TemporaryDirectory() as home, lab(Path(home)) as address, chromium() as browser:
        for name, cells in NOTEBOOKS.items():
            notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
            nbformat.write(notebook, Path(home, "book", f"{name}.ipynb"))
        pages = {name: running(browser, address.format(name)) for name in NOTEBOOKS}
        for _ in range(ROUNDS):
            for name, page in pages.items():
                times[name] += presses(page)
    for name, taken in times.items():
        print(f"{name}: p50 {median(taken):.0f} ms, p95 {p95(taken):.0f} ms")
    ours, theirs = map(median, times.values())
    print(f"Ratio at p50: {ours / theirs:.2f}")


if __name__ == "__main__":
    main()
