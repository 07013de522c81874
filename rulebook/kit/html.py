"""HTML in which all text is escaped unless it was made here."""

import re
from collections.abc import Iterable
from functools import cache
from html import escape

_VOID = {"img", "input", "link", "meta"}
# As many as fit across a phone.
_MOST_COLUMNS, _MOST_LETTERS = 5, 39


class Html(str):
    """Markup that is already safe."""


def join(*children: object) -> Html:
    """Text, markup and iterables of either. None and False are left out."""
    return Html("".join(map(_markup, children)))


def tag(name: str, /, *children: object, **attributes: object) -> Html:
    """`tag("a", "text", class_="why", data_rule=id)`. An attribute of None or False is left out."""
    start = f"<{name}"
    for key, value in attributes.items():
        if value is True:
            start += _attribute(key)
        elif value is not None and value is not False:
            start += f'{_attribute(key)}="{escape(str(value))}"'
    inside = "" if name in _VOID else f"{''.join(map(_markup, children))}</{name}>"
    return Html(f"{start}>{inside}")


def fold(summary: object, *children: object, class_: str, is_open: bool = False) -> Html:
    return tag("details", tag("summary", summary), *children, class_=class_, open=is_open)


def table(headings: Iterable[object], rows: Iterable[Iterable[object]], caption: str = "") -> Html:
    """A wide one's cells carry their headings, so that a phone can stack each row as a card."""
    names, body = list(headings), [list(row) for row in rows]
    is_wide = len(names) > _MOST_COLUMNS or _least_width(names, *body) > _MOST_LETTERS

    def cells(row: Iterable[object]) -> Iterable[Html]:
        return (tag("td", cell, data_heading=is_wide and names[n]) for n, cell in enumerate(row))

    grid = tag(
        "table",
        caption and tag("caption", caption),
        names and tag("thead", tag("tr", (tag("th" if name else "td", name) for name in names))),
        tag("tbody", (tag("tr", cells(row)) for row in body)),
    )
    return tag("div", grid, class_="rb-table rb-wide" if is_wide else "rb-table")


def _least_width(*rows: list[object]) -> int:
    """In letters, with every cell wrapped as tightly as it can be."""
    columns = (" ".join(map(_markup, column)) for column in zip(*rows, strict=False))
    return sum(max(map(len, re.sub("<[^>]*>", " ", text).split()), default=0) for text in columns)


@cache
def _attribute(keyword: str) -> str:
    return f" {keyword.rstrip('_').replace('_', '-')}"


def _markup(child: object) -> str:
    if isinstance(child, str):
        return child if isinstance(child, Html) else escape(child, quote=False)
    if child is None or child is False:
        return ""
    if isinstance(child, Iterable):
        return "".join(map(_markup, child))
    return escape(str(child), quote=False)
