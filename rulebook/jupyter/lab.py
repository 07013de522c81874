"""A JupyterLab set up for reading: no prompts, no news, no network."""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Iterable, Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any

from rulebook.book import CONTENTS
from rulebook.files import write_whole
from rulebook.jupyter import settings

_SETTINGS: Mapping[str, Mapping[str, object]] = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    # Every cell stays in the page, so that a link to a rule finds it.
    "notebook-extension/tracker": {
        "windowingMode": "none",
        "autoStartDefaultKernel": True,
        "enableKernelInitNotification": True,
        "scrollPastEnd": False,
        "showHiddenCellsButton": False,
    },
}
_SERVER_CONFIG = """\
c = get_config()
c.ContentsManager.pre_save_hook = "rulebook.jupyter.lab.drop_widgets"
c.LabApp.default_url = "/lab/tree/{contents}"
c.LabApp.custom_css = True
c.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
c.LabApp.news_url = None
c.LabApp.extension_manager = "readonly"
"""


def configure(folder: Path, contents: str = CONTENTS) -> None:
    """Write a Jupyter configuration folder. Settings that the reader has changed are kept."""
    lab_css = files("rulebook").joinpath("jupyter/lab.css").read_text("utf-8")
    book_css = files("rulebook").joinpath("web/book.css").read_text("utf-8")
    write_whole(folder / "custom" / "custom.css", book_css + lab_css)
    write_whole(folder / "jupyter_server_config.py", _SERVER_CONFIG.format(contents=contents))
    for plugin, values in _SETTINGS.items():
        file = folder / "lab" / "user-settings" / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
        if not file.exists():
            write_whole(file, json.dumps(values, indent=1))


def trust(notebooks: Iterable[Path]) -> None:
    """Sign our own notebooks, so that their button works without a prompt."""
    import nbformat
    from nbformat.sign import NotebookNotary

    notary = NotebookNotary()
    for file in notebooks:
        notary.sign(nbformat.read(file, nbformat.NO_CONVERT))
    notary.store.close()


def drop_widgets(model: dict[str, Any], **_: object) -> None:
    """Before a save. A stored widget would reopen as an error; without it, the still shows."""
    if model.get("type") == "notebook" and model.get("content"):
        model["content"]["metadata"].pop("widgets", None)
        for cell in model["content"]["cells"]:
            for output in cell.get("outputs", ()):
                output.get("data", {}).pop(settings.WIDGET_MIME, None)


def serve(book: Path, config: Path, environment: Mapping[str, str], options: list[str]) -> int:
    """Run JupyterLab on the book's contents page until the reader stops it."""
    command = [
        *(sys.executable, "-m", "jupyterlab", "-y", "--allow-root"),
        f"--ServerApp.root_dir={book}",
        *options,
    ]
    # The kernel must be this Python, even if the reader has another called python3.
    ours = {"JUPYTER_CONFIG_DIR": str(config), "JUPYTER_PREFER_ENV_PATH": "1"}
    with subprocess.Popen(command, env={**os.environ, **environment, **ours}) as lab:
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: lab.terminate())
        return lab.wait()
