"""The two small anywidgets: a demo's plots, and the banner of a live chapter."""

from collections.abc import Callable
from importlib.resources import files

import anywidget
import traitlets


def _read(*names: str) -> str:
    return "\n".join(files("rulebook").joinpath(name).read_text("utf-8") for name in names)


class Banner(anywidget.AnyWidget):
    _esm = _read("jupyter/banner.js")


class Stage(anywidget.AnyWidget):
    """BokehJS is sent only when the page asks, so it never ends up in a saved notebook."""

    _esm = _read("web/plot.js", "web/copy.js", "web/print.js", "jupyter/stage.js")
    # All the styles, since this may be a JupyterLab that `rulebook` did not start.
    _css = _read("web/book.css", "jupyter/widgets.css")
    drawings = traitlets.List[dict[str, object]]().tag(sync=True)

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
