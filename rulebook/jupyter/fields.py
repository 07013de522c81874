"""Fields as ipywidgets."""

import zlib
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import ipywidgets

from rulebook.jupyter.stage import FileChooser
from rulebook.kit.fields import Field, FieldOption, Look

Send = Callable[[str, str], None]

_PLAY_INTERVAL_MS = 700


class FieldWidget:
    """`box` goes on screen. Its input, if it has one, follows the field's value."""

    def __init__(self, field: Field, send: Send) -> None:
        self._field, self._send = field, send
        self._input = _input(field)
        self._is_showing = False
        self._buttons = [self._button(option) for option in field.options if not self._input]
        self._parts = [*self._buttons]
        if field.look is Look.FILES:
            self._parts.append(FileChooser(field.hint, field.most_bytes, partial(send, field.name)))
        if self._input:
            self._parts.append(self._input)
            self._input.observe(self._changed, "value")
        if field.look is Look.PLAYER:
            self._parts.insert(0, self._player())
        row = ipywidgets.HBox(self._parts, _dom_classes=["rb-row"])
        has_label = field.label and field.look is not Look.SWITCH
        label = [ipywidgets.Label(field.label, _dom_classes=["rb-label"])] if has_label else []
        classes = ["rb-field", f"rb-{field.look}", *field.classes]
        self.box = ipywidgets.VBox([*label, row, *_face_styles(field)], _dom_classes=classes)

    def show(self, field: Field) -> None:
        for button, option in zip(self._buttons, field.options, strict=False):
            button.tooltip = option.barred
            button._dom_classes = option.classes + [_face_class(option)] * bool(option.face)
        if self._input:
            self._is_showing = True
            self._input.value = field.value == "true" if field.look is Look.SWITCH else field.value
            self._is_showing = False

    def close(self) -> None:
        for widget in (*self._parts, *self.box.children, self.box):
            for part in (getattr(widget, "style", None), widget.layout, widget):
                if part:
                    part.close()

    def _changed(self, change: dict[str, Any]) -> None:
        if self._is_showing:
            return
        new = change["new"]
        self._send(self._field.name, str(new).lower() if isinstance(new, bool) else new)

    def _button(self, option: FieldOption) -> ipywidgets.Button:
        button = ipywidgets.Button(description=option.label)
        button.on_click(lambda _: self._send(self._field.name, option.value))
        return button

    def _player(self) -> ipywidgets.Play:
        last = len(self._field.options) - 1
        play = ipywidgets.Play(max=last, interval=_PLAY_INTERVAL_MS, show_repeat=False)
        ipywidgets.link((self._input, "index"), (play, "value"))
        return play


class FieldBox:
    """A zone of a demo. A widget is kept for as long as its field's shape is."""

    def __init__(self, send: Send) -> None:
        self.box = ipywidgets.Box(_dom_classes=["rb-fields"])
        self._send = send
        self._widgets: dict[Field, FieldWidget] = {}

    def show(self, fields: Iterable[Field]) -> None:
        old, self._widgets = self._widgets, {}
        for field in fields:
            shape = field.shape
            self._widgets[shape] = (
                old.pop(shape) if shape in old else FieldWidget(field, self._send)
            )
            self._widgets[shape].show(field)
        self.box.children = [widget.box for widget in self._widgets.values()]
        for widget in old.values():
            widget.close()


def _face_class(option: FieldOption) -> str:
    return f"rb-face-{zlib.crc32(option.face.encode()):x}"


def _face_styles(field: Field) -> list[ipywidgets.HTML]:
    """A button widget holds only text, so its picture comes by a class."""
    rules = "".join(f".{_face_class(o)}{{--face:{o.face}}}" for o in field.options if o.face)
    return [ipywidgets.HTML(f"<style>{rules}</style>", layout={"display": "none"})] if rules else []


def _input(field: Field) -> ipywidgets.ValueWidget | None:
    options = [(option.label, option.value) for option in field.options]
    match field.look:
        case Look.SEGMENTS:
            return ipywidgets.ToggleButtons(options=options, value=field.value)
        case Look.MENU:
            return ipywidgets.Dropdown(options=options, value=field.value)
        case Look.SLIDER | Look.PLAYER:
            return ipywidgets.SelectionSlider(options=options, value=field.value)
        case Look.SWITCH:
            return ipywidgets.Checkbox(description=field.label, indent=False)
        case Look.TEXT:
            return ipywidgets.Text(placeholder=field.hint, continuous_update=False)
        case Look.LINES:
            return ipywidgets.Textarea(placeholder=field.hint, continuous_update=False, rows=6)
        case Look.BUTTONS | Look.FILES:
            return None
