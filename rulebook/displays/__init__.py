"""How each of the engine's things shows itself in a notebook: `airsim.display` asks here.

The HTML needs no script, no widget and nothing from another host, and reads well without its style.
"""

from collections.abc import Iterator
from importlib import import_module

from airsim import catalogue
from rulebook.displays import games, rules  # noqa: F401  They register their displays.
from rulebook.displays.parts import Part, parts_of
from rulebook.kit.drawing import Drawing
from rulebook.kit.html import Html, table, tag
from rulebook.kit.result import Markup, Note, Rows
from rulebook.plots import svg

_STYLE = Html(
    ".rb-shown.rb-shown :is(p,table,img){margin:.4em 0}"
    ".rb-shown.rb-shown img{max-width:100%;height:auto;border-radius:6px}"
    ".rb-shown.rb-shown table{width:auto;table-layout:auto;border-collapse:collapse}"
    ".rb-shown.rb-shown :is(th,td){padding:.25em .6em;text-align:left;vertical-align:top}"
    ".rb-shown caption{caption-side:top;text-align:left;font-weight:600}"
    ".rb-shown .rb-table{overflow-x:auto}"
    ".rb-shown .rb-rule-title{color:inherit;font-weight:700}"
    ".rb-shown .rb-badge{padding:0 .5em;border:1px solid #8886;border-radius:1em;font-size:.8em}"
    ".rb-shown :is(.rb-credit,.rb-quiet){font-size:.85em}"
    ".rb-shown summary{cursor:pointer}"
)


def html(thing: object) -> Html:
    return tag("div", tag("style", _STYLE), map(_markup, _parts(thing)), class_="rb-shown")


def drawing(thing: object) -> Drawing | None:
    """The picture in a thing's display, if it has one."""
    return next((part for part in _parts(thing) if isinstance(part, Drawing)), None)


def _parts(thing: object) -> Iterator[Part]:
    for system in catalogue.systems():
        if type(thing).__module__.startswith(f"airsim.{system}."):
            import_module(f"{__name__}.{system}")
    return iter(parts_of(thing))


def _markup(part: Part) -> Html | None:
    match part:
        case Html():
            return part
        case str():
            return tag("p", tag("b", part))
        case Drawing():
            return tag("div", svg.image(part))
        case Markup(html):
            return html
        case Note(text):
            return tag("p", text)
        case Rows() if part.rows:
            return table(part.headings, part.rows, part.title)
    return None
