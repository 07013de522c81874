"""The small anywidgets: a demo's plots, a file chooser, and the banner of a live chapter."""

import base64
import json
import re
import uuid
from collections.abc import Callable, Iterable
from importlib.resources import files
from typing import Any

import anywidget
import traitlets

from rulebook.chapter import Json
from rulebook.kit.drawing import Drawing
from rulebook.styles import self_contained, stylesheets

_OVERLAYS = ("overlay", "playback", "camera", "grips", "crosshair", "sketch")
_PLOTTING = ("scene", *_OVERLAYS, "figure", "plot")
_SHARED = (*_PLOTTING, "copy", "print", "focus", "steady", "game", "widgets")


def _read(*names: str) -> str:
    """As one file, so scripts have no need to import each other."""
    text = "\n".join(files("rulebook").joinpath(name).read_text("utf-8") for name in names)
    return re.sub(r'^import .* from "\./.*";$', "", text, flags=re.MULTILINE)


def _changes(old: dict[Any, Any], new: dict[Any, Any]) -> dict[Any, Any]:
    """The entries of `new` that differ, at any depth. The two have the same keys."""
    return {
        key: _changes(old[key], value) if isinstance(value, dict) else value
        for key, value in new.items()
        if value != old[key]
    }


class Banner(anywidget.AnyWidget):
    """Says that the chapter is live. Once its kernel has gone, it shows the `button` again."""

    _esm = _read("jupyter/banner.js")
    # Here, since a chapter has many demos and only one banner.
    _css = self_contained("web/fonts/faces.css")
    button = traitlets.Unicode().tag(sync=True)


class FileChooser(anywidget.AnyWidget):
    """Gives `on_choice` the event for a `Files` control.

    Files past the limit come as sizes alone. ipywidgets' own chooser would send them whole, and
    Jupyter drops a message over 10 MiB without a word.
    """

    _esm = _read("jupyter/chooser.js")
    accept = traitlets.Unicode().tag(sync=True)
    most_bytes = traitlets.Int().tag(sync=True)

    def __init__(self, accept: str, most_bytes: int, on_choice: Callable[[str], None]) -> None:
        super().__init__(accept=accept, most_bytes=most_bytes)
        self._on_choice = on_choice
        self.on_msg(self._receive)

    def _receive(self, _: object, chosen: list[dict[str, Any]], contents: list[bytes]) -> None:
        event = [
            (file["name"], base64.b64encode(content).decode(), file["size"])
            for file, content in zip(chosen, contents, strict=True)
        ]
        self._on_choice(json.dumps(event))


class Stage(anywidget.AnyWidget):
    """BokehJS is sent only when the page asks, so it never ends up in a saved notebook."""

    _esm = _read(*(f"web/{name}.js" for name in _SHARED), "jupyter/stage.js")
    # All the styles, since this may be a JupyterLab that `rulebook` did not start.
    _css = _read(*stylesheets("jupyter/widgets.css", folder="web/"))
    # As JSON, or ipywidgets would look over each of its numbers, in the kernel and in the page.
    drawings = traitlets.Unicode("[]").tag(sync=True)
    # What differs from `drawings` by now. Both are state, so a view that comes late is right too.
    changes = traitlets.Unicode("{}").tag(sync=True)
    is_tappable = traitlets.Bool().tag(sync=True)
    # A dragged piece sends its next position when this has gone up.
    taps_answered = traitlets.Int().tag(sync=True)
    comm_id = traitlets.Unicode().tag(sync=True)
    # The page sends this back at once, so a long job's next batch queues behind the reader's taps.
    echo = traitlets.Unicode().tag(sync=True)

    def __init__(self, **handlers: Callable[[str], None]) -> None:
        """`handlers` are for a `tap`, a `rule` and the `echo`."""
        comm_id = uuid.uuid4().hex
        super().__init__(model_id=comm_id, comm_id=comm_id)
        self._handlers = {**handlers, "bokeh": self._send_bokeh}
        self._sent_whole: list[Json] = []
        self.on_msg(self._receive)

    def show(self, drawings: Iterable[Drawing]) -> None:
        """Sends only the columns that have changed, unless they are most of the whole."""
        data = [drawing.as_data() for drawing in drawings]
        if len(data) == len(self._sent_whole):
            changes = json.dumps(_changes(dict(enumerate(self._sent_whole)), dict(enumerate(data))))
            if len(changes) <= len(self.drawings) / 2:
                self.changes = changes
                return
        self._sent_whole = data
        with self.hold_sync():
            self.drawings, self.changes = json.dumps(data), "{}"

    def _receive(self, _: object, message: dict[str, str], buffers: object) -> None:
        if handle := self._handlers.get(message.get("kind", "")):
            handle(message.get("text", ""))

    def _send_bokeh(self, _: str) -> None:
        from rulebook.plots import figure

        self.send({"figure": figure.blank()}, buffers=[figure.BOKEH_JS.read_bytes()])
