"""Fields as HTML controls. `static/demo.js` turns what is done to them into events."""

import json
from collections.abc import Iterable

from rulebook.kit.fields import Field, Look
from rulebook.kit.html import Html, join, tag


def fields(found: Iterable[Field]) -> Html:
    def classes(field: Field) -> str:
        return " ".join([f"rb-field rb-{field.look}", *field.classes])

    return join(tag("div", _field(f), class_=classes(f), data_name=f.name) for f in found)


def _field(field: Field) -> Html:
    label = field.label and tag("span", field.label, class_="rb-label")
    match field.look:
        case Look.SWITCH:
            box = tag("input", type="checkbox", name=field.name, checked=field.value == "true")
            return tag("label", box, field.label)
        case Look.TEXT:
            box = tag(
                "input", type="text", name=field.name, value=field.value, placeholder=field.hint
            )
            return tag("label", label, box)
        case Look.LINES:
            box = tag(
                "textarea", "\n", field.value, name=field.name, placeholder=field.hint, rows=6
            )
            return tag("label", label, box)
        case Look.FILES:
            box = tag("input", type="file", name=field.name, accept=field.hint, multiple=True)
            return tag("label", label, box)
        case Look.MENU:
            options = (
                tag("option", o.label, value=o.value, selected=o.value == field.value)
                for o in field.options
            )
            return tag("label", label, tag("select", options, name=field.name))
    row = {Look.SEGMENTS: _segments, Look.BUTTONS: _buttons}.get(field.look, _slider)(field)
    return join(
        label, tag("div", row, class_="rb-row", role="group", aria_label=field.label or None)
    )


def _segments(field: Field) -> Html:
    return join(
        tag(
            "label",
            tag(
                "input",
                type="radio",
                name=field.name,
                value=o.value,
                checked=o.value == field.value,
            ),
            tag("span", o.label),
        )
        for o in field.options
    )


def _buttons(field: Field) -> Html:
    return join(
        tag(
            "button",
            option.label,
            type="button",
            name=field.name,
            value=option.value,
            class_=" ".join(option.classes) or None,
            title=option.barred or None,
            style=f"--face:{option.face}" if option.face else None,
            # Not `disabled`: pressing it must still tell the reader why it is barred.
            aria_disabled="true" if option.barred else None,
        )
        for option in field.options
    )


def _slider(field: Field) -> Html:
    place = [option.value for option in field.options].index(field.value)
    shown = field.options[place].label
    slider = tag(
        "input",
        type="range",
        name=field.name,
        min=0,
        max=len(field.options) - 1,
        value=place,
        aria_label=field.label,
        aria_valuetext=shown,
        data_stops=json.dumps([(o.value, o.label) for o in field.options], separators=(",", ":")),
    )
    return join(
        tag("output", shown),
        field.look is Look.PLAYER and tag("button", "Play", type="button", data_play=True),
        tag("button", "−", type="button", data_step=-1, aria_label=f"{field.label}: back"),
        slider,
        tag("button", "+", type="button", data_step=1, aria_label=f"{field.label}: on"),
    )
