"""A Jupyter server extension that saves a live chapter as its stills.

A stored widget outlives its kernel, and would reopen as "model not found".
"""

from typing import Any

from jupyter_server.serverapp import ServerApp

from rulebook.jupyter.settings import WIDGET_MIME
from rulebook.outputs import is_still


def _load_jupyter_server_extension(server: ServerApp) -> None:
    server.contents_manager.register_pre_save_hook(drop_widgets)  # type: ignore[no-untyped-call]


def drop_widgets(model: dict[str, Any], **_: object) -> None:
    """Take the book's widgets out of a notebook that is about to be saved. Any others stay."""
    if model.get("type") == "notebook" and model.get("content"):
        for cell in model["content"]["cells"]:
            for output in cell.get("outputs", ()):
                if is_still(data := output.get("data", {})):
                    data.pop(WIDGET_MIME, None)
