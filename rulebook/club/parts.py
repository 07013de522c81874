"""The Panel pieces that every page is made of, all styled by `static/club.css`."""

import json
from collections.abc import Callable, Iterable
from importlib.resources import files
from typing import Any

import panel as pn
import param
from panel.custom import JSComponent

from rulebook.kit.drawing import Drawing
from rulebook.kit.html import join
from rulebook.styles import stylesheets

# Changes that come closer together than this reach a page as one.
GATHERING_MS = 60
STYLED: dict[str, Any] = {
    "stylesheets": stylesheets("club/club.css", folder="web/"),
    "margin": 0,
    "width": None,
}


class HtmlPane:
    """Shows `Html` as it is, and any other text as text. When empty it takes no room."""

    def __init__(self, *classes: str) -> None:
        self.pane = pn.pane.HTML(
            "", disable_math=True, visible=False, css_classes=["rb-markup", *classes], **STYLED
        )

    def show(self, *content: object) -> None:
        text = str(join(*content))
        if text != self.pane.object:
            self.pane.param.update(object=text, visible=bool(text))

    def __panel__(self) -> pn.pane.HTML:
        return self.pane


class PlotPane(JSComponent):
    """Drawings, each in the Bokeh figure that the other hosts use."""

    _esm = (files("rulebook.club") / "static" / "stage.js").read_text("utf-8")
    drawings = param.String("[]")
    is_tappable = param.Boolean(False)
    # A dragged piece sends its next position when this has gone up.
    taps_answered = param.Integer(0)

    def __init__(self, *classes: str, on_tap: Callable[[str], None] | None = None) -> None:
        super().__init__(visible=False, css_classes=list(classes), **STYLED)  # type: ignore[no-untyped-call]
        self._on_tap = on_tap

    def draw(self, drawings: Iterable[Drawing]) -> None:
        data = [drawing.as_data() for drawing in drawings]
        self.param.update(drawings=json.dumps(data, separators=(",", ":")), visible=bool(data))

    def _handle_msg(self, data: object) -> None:
        try:
            if self._on_tap and self.is_tappable:
                self._on_tap(str(data))
        finally:
            # After the redraw that the tap has called for, on every screen in the room.
            if document := pn.state.curdoc:
                document.add_timeout_callback(self._count_tap, 2 * GATHERING_MS)

    def _count_tap(self) -> None:
        self.taps_answered += 1


def row(*parts: object, classes: Iterable[str] = ()) -> pn.Row:
    return pn.Row(*parts, css_classes=["rb-across", *classes], **STYLED)


def column(*parts: object, classes: Iterable[str] = ()) -> pn.Column:
    return pn.Column(*parts, css_classes=["rb-down", *classes], **STYLED)
