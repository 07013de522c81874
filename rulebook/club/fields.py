"""Fields as Panel's widgets."""

from collections.abc import Callable, Iterable
from typing import Any

import panel as pn
from param.parameterized import edit_constant

from rulebook.club.parts import STYLED, HtmlPane, row
from rulebook.kit.actions import Upload, upload_event
from rulebook.kit.fields import Field, FieldOption, Look
from rulebook.kit.html import tag

Send = Callable[[str, str], None]


def button(label: str, press: Callable[[], None], *classes: str) -> pn.widgets.Button:
    widget = pn.widgets.Button(label=label, css_classes=list(classes), **STYLED)
    widget.on_click(lambda _: press())
    return widget


class PanelField:
    """`box` goes on screen. Its input, if it has one, follows the field's value."""

    def __init__(self, field: Field, send: Send) -> None:
        self._field, self._send = field, send
        self._label, self._input = HtmlPane(), _input(field)
        self._is_showing = False
        self._buttons: list[pn.widgets.Button] = []
        if self._input is None:
            parts = self._buttons = [self._button(option) for option in field.options]
        else:
            parts = [self._input]
            # Every position of a dragged slider would be sent to every phone.
            self._input.param.watch(self._changed, "value_throttled" if _slides(field) else "value")
        classes = ["rb-box", f"rb-box-{field.look}", *field.classes]
        self.box = row(self._label, *parts, classes=classes)

    def show(self, field: Field) -> None:
        value = field.value
        for widget, option in zip(self._buttons, field.options, strict=False):
            tone = "rb-barred" if option.barred else "rb-main" if option.is_main else "rb-usual"
            widget.css_classes = [tone] + ["rb-card"] * bool(option.face)
        label = "" if field.look is Look.SWITCH else field.label
        shown: object = value == "true" if field.look is Look.SWITCH else value
        if _slides(field):
            shown = place = [option.value for option in field.options].index(value)
            label = f"{label}: {field.options[place].label}"
        self._label.show(label and tag("span", label, class_="rb-label"))
        if self._input is not None and field.look is not Look.FILES:
            self._is_showing = True
            self._input.value = shown
            if _slides(field):
                with edit_constant(self._input):
                    self._input.value_throttled = shown
            self._is_showing = False

    def _changed(self, change: Any) -> None:
        if self._is_showing:
            return
        new = change.new
        if _slides(self._field):
            new = self._field.options[new].value
        elif self._field.look is Look.FILES:
            new = upload_event(map(Upload, change.obj.filename, new))
        self._send(self._field.name, str(new).lower() if isinstance(new, bool) else new)

    def _button(self, option: FieldOption) -> pn.widgets.Button:
        widget = button(option.label, lambda: self._send(self._field.name, option.value))
        if option.face:
            widget.stylesheets = [*widget.stylesheets, f":host {{ --face: {option.face}; }}"]
        return widget


class PanelFieldBox:
    """A zone of a screen. Widgets are slow to make, so each is kept while its field's shape is."""

    def __init__(self, send: Send) -> None:
        self.box = row()
        self._send = send
        self._widgets: dict[Field, PanelField] = {}

    def show(self, fields: Iterable[Field]) -> None:
        old, self._widgets = self._widgets, {}
        for field in fields:
            shape = field.shape
            self._widgets[shape] = old.get(shape) or PanelField(field, self._send)
            self._widgets[shape].show(field)
        boxes = [widget.box for widget in self._widgets.values()]
        if boxes != self.box.objects:
            self.box.objects = boxes
        self.box.visible = bool(boxes)

    def forget(self) -> None:
        """With new widgets, a late tap on the last question cannot answer the next."""
        self._widgets = {}


def _slides(field: Field) -> bool:
    return field.look in (Look.SLIDER, Look.PLAYER) and len(field.options) > 1


def _input(field: Field) -> Any:
    widgets, options = pn.widgets, {option.label: option.value for option in field.options}
    if _slides(field):
        return widgets.IntSlider(
            end=len(field.options) - 1, show_value=False, tooltips=False, **STYLED
        )
    match field.look:
        case Look.SEGMENTS:
            return widgets.RadioButtonGroup(options=options, value=field.value, **STYLED)
        case Look.MENU | Look.SLIDER | Look.PLAYER:
            return widgets.Select(options=options, value=field.value, **STYLED)
        case Look.SWITCH:
            return widgets.Checkbox(label=field.label, css_classes=["rb-tick"], **STYLED)
        case Look.TEXT:
            return widgets.TextInput(placeholder=field.hint, **STYLED)
        case Look.LINES:
            return widgets.TextAreaInput(placeholder=field.hint, rows=6, **STYLED)
        case Look.FILES:
            return widgets.FileInput(accept=field.hint, multiple=True, **STYLED)
    return None
