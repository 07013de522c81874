"""A JupyterLab set up for reading: no prompts, no news, no network."""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from rulebook.book import CONTENTS
from rulebook.files import write_whole
from rulebook.styles import self_contained, stylesheets

# What any JupyterLab needs in order to keep chapters alive, so the wheel installs it too. It turns
# on `saving`, and turns off the extension that comes with Panel: that one hands a reopened notebook
# the widget manager of the closed one (github.com/holoviz/pyviz_comms/issues/124).
SHARED_CONFIG = Path(__file__).with_name("etc")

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
# A snap browser, or one outside WSL, cannot read the file that would send it on to the address.
c.ServerApp.use_redirect_file = False
# So that a text pasted past its limit still reaches the kernel, which says so.
c.ServerApp.tornado_settings = dict(websocket_max_message_size=200_000_000)
c.ServerApp.contents_manager_class = "rulebook.jupyter.upgrade_note.NotingContents"
c.LabApp.default_url = "/lab/tree/{contents}"
c.LabApp.custom_css = True
c.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
c.LabApp.news_url = None
c.LabApp.extension_manager = "readonly"
"""


def configure(folder: Path, contents: str = CONTENTS) -> None:
    """Write a Jupyter configuration folder. Settings that the reader has changed are kept."""
    names = stylesheets("web/fonts/faces.css", "jupyter/lab.css", folder="web/")
    write_whole(folder / "custom" / "custom.css", "".join(map(self_contained, names)))
    write_whole(folder / "jupyter_server_config.py", _SERVER_CONFIG.format(contents=contents))
    for shared in SHARED_CONFIG.rglob("*.json"):
        write_whole(folder / shared.relative_to(SHARED_CONFIG), shared.read_bytes())
    for plugin, values in _SETTINGS.items():
        file = folder / "lab" / "user-settings" / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
        if not file.exists():
            write_whole(file, json.dumps(values, indent=1))


def trust(notebooks: Iterable[Path]) -> None:
    """Sign our own notebooks, so that their button works without a prompt."""
    from nbformat import reader  # Not `nbformat.read`, which takes seconds to validate a book.
    from nbformat.sign import NotebookNotary

    notary = NotebookNotary()
    for file in notebooks:
        notary.sign(reader.reads(file.read_bytes()))
    notary.store.close()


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
