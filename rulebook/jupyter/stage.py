"""The two small anywidgets: a demo's plots, and the banner of a live chapter."""

import re
from collections.abc import Callable
from importlib.resources import files

import anywidget
import traitlets

_SHARED = ("plot", "copy", "print", "crosshair", "focus", "widgets")


def _read(*names: str) -> str:
    """As one file, so scripts have no need to import each other."""
    text = "\n".join(files("rulebook").joinpath(name).read_text("utf-8") for name in names)
    return re.sub(r'^import .* from "\./.*";$', "", text, flags=re.MULTILINE)


class Banner(anywidget.AnyWidget):
    _esm = _read("jupyter/banner.js")


class Stage(anywidget.AnyWidget):
    """BokehJS is sent only when the page asks, so it never ends up in a saved notebook."""

    _esm = _read(*(f"web/{name}.js" for name in _SHARED), "jupyter/stage.js")
    # All the styles, since this may be a JupyterLab that `rulebook` did not start.
    _css = _read("web/book.css", "jupyter/widgets.css")
    # As JSON, or ipywidgets would look over each of its numbers, in the kernel and in the page.
    drawings = traitlets.Unicode("[]").tag(sync=True)
    is_tappable = traitlets.Bool().tag(sync=True)

    def __init__(self, on_tap: Callable[[str], None], on_rule: Callable[[str], None]) -> None:
        super().__init__()
        self._handlers = {"tap": on_tap, "rule": on_rule, "bokeh": self._send_bokeh}
        self.on_msg(self._receive)

    def _receive(self, _: object, message: dict[str, str], buffers: object) -> None:
        if handle := self._handlers.get(message.get("kind", "")):
            handle(message.get("text", ""))

    def _send_bokeh(self, _: str) -> None:
        from rulebook.plots import figure

        self.send({"figure": figure.blank()}, buffers=[figure.BOKEH_JS.read_bytes()])
