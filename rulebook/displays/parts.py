"""What a display is made of."""

from collections.abc import Iterable
from functools import singledispatch

from airsim import words
from airsim.game.options import Option
from rulebook.kit import wording
from rulebook.kit.html import Html, fold, table, tag
from rulebook.kit.result import Rows, View

# Plain text is a heading.
Part = View | Html | str

_SHORT_TABLE = 30
_LONGEST_BAR = 4  # ems
_BAR_COLOUR = "#3b82e0"  # It shows on a dark page too.


@singledispatch
def parts_of(thing: object) -> Iterable[Part]:
    """Each module here registers the things that it can show."""
    return ()


def listing(title: str, headings: Iterable[str], rows: Iterable[Iterable[object]]) -> Html:
    """A table that starts folded if it is long."""
    body = list(rows)
    if len(body) <= _SHORT_TABLE:
        return table(headings, body, title) if body else tag("p", f"{title}: none.")
    return fold(f"{title}: {len(body):,} rows", table(headings, body), class_="rb-fold")


def bar(share: float) -> Html:
    size = f"width:{share * _LONGEST_BAR:.2f}em;min-width:1px;height:.8em"
    return tag("span", style=f"display:inline-block;{size};background:{_BAR_COLOUR}")


def particulars(**facts: object) -> Rows:
    """A table of two columns, without the facts that are blank."""
    return Rows("", (), ((wording.label(k), v) for k, v in facts.items() if v not in ("", None)))


def options_table(options: Iterable[Option], chosen: Iterable[object]) -> Html:
    def allowed(option: Option) -> str:
        if option.labels and option.kind.holds is not bool:
            return words.listed(dict(option.labels), "or")
        return option.kind.allowed

    rows = (
        (tag("code", option.name), wording.shown(value), f"{option.kind.label}: {allowed(option)}")
        for option, value in zip(options, chosen, strict=True)
    )
    return table(("Option", "Is", "May be"), rows)
