"""A run as HTML: its ruling, its details, its odds and its why."""

import base64
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import partial
from itertools import groupby
from typing import Any

from airsim import Edition, words
from rulebook.kit import rolling, wording
from rulebook.kit.demo import Run
from rulebook.kit.html import Html, fold, join, table, tag
from rulebook.kit.result import (
    Copy,
    Detail,
    Download,
    Link,
    Links,
    Markup,
    Note,
    Printout,
    SiteLink,
    SlowDownload,
)
from rulebook.kit.screen import Screen
from rulebook.kit.views.charts import Bars
from rulebook.kit.views.dice import tray
from rulebook.kit.views.rules import RuleCards, card

# A longer why starts folded. On the site, so does one that a picture already shows.
_SHORT_WHY, _SHORT_WHY_ON_SITE = 8, 3


def prompt(screen: Screen) -> Html:
    return join(screen.run.result.prompt and tag("p", screen.run.result.prompt))


def ruling(screen: Screen) -> Html:
    """The answer, and before it any error."""
    result, awaited = screen.run.result, screen.awaited
    text = f"Waiting for the {awaited.label.replace('Card', 'card')}." if awaited else result.ruling
    tone = {True: " rb-yes", False: " rb-no", None: ""}[None if awaited else result.allowed]
    return join(
        screen.error and tag("p", screen.error, class_="rb-error", role="alert"),
        text and tag("p", text, class_=f"rb-ruling{tone}"),
    )


def details(
    screen: Screen,
    link: Callable[[str], str] = "#{}".format,
    page: Callable[[str], str] | None = None,
    *,
    defers: bool = False,
) -> Html:
    """`link` gives the address of a rule and, on a site, `page` gives that of a chapter.

    A host that `defers` has a slow file made only when the reader asks for it.
    """
    run = screen.run
    if screen.awaited:
        return _dice(run, is_waiting=True)
    is_charted = any(isinstance(drawing, Bars) for drawing in run.result.drawings)
    short_on_site = 0 if run.result.drawings else _SHORT_WHY_ON_SITE
    return join(
        _dice(run),
        (_detail(view, run.edition, page, defers) for view in run.result.details),
        (
            _odds(name, odds, run.result.facts.get(name), is_open=not is_charted)
            for name, odds in run.result.odds.items()
        ),
        (tag("p", notice, class_="rb-quiet") for notice in notices(run)),
        _why(run, link, short_on_site if page else _SHORT_WHY),
    )


def notices(run: Run) -> list[str]:
    found = []
    if left_over := run.referee.dice.left_over:
        found.append(f"Typed but not needed: {words.listed(left_over)}.")
    if stand_ins := [run.edition.rule(rule).title for rule in run.referee.stand_ins]:
        titles = words.listed(f"“{title}”" for title in stand_ins)
        found.append(f"This rests on stand-in figures of ours, in {titles}.")
    return found


def why(run: Run) -> list[tuple[str, str]]:
    """Each ruling's rule and sentence. One that only repeats the line before is left out."""
    return [line for line, _ in groupby((r.rule, r.text) for r in run.referee.why)]


def _detail(
    view: Detail, edition: Edition, page: Callable[[str], str] | None, defers: bool
) -> Html:
    match view:
        case Links(title, links):
            items = (tag("li", _link(link, page)) for link in links)
            return tag("div", tag("b", title), tag("ul", items), class_="rb-links")
        case Note(text):
            return tag("p", text, class_="rb-note")
        case RuleCards(ids, is_explained):
            return join(
                card(edition.rule(i), edition.name, is_home=False, is_explained=is_explained)
                for i in ids
            )
        case Markup(html):
            return html
        case Printout():
            return _printout(view, defers and bool(view.whole))
        case Copy(title, text):
            button = tag("button", "Copy", type="button", data_copy_beside=True)
            return tag("div", tag("b", title), button, tag("pre", text), class_="rb-copy")
        case SiteLink(label, address):
            return tag("a", label, href=address, target="_blank", class_="rb-site-link")
        case Download() | SlowDownload():
            return _download(view, defers)
    return table(view.headings, view.rows, view.title) if view.rows else join()


def _download(view: Download | SlowDownload, defers: bool) -> Html:
    link = partial(tag, "a", view.label, download=view.filename, class_="rb-download")
    if isinstance(view, SlowDownload) and defers:
        return link(href="#", data_make=view.filename)
    content = view.content if isinstance(view, Download) else view.make()
    data = base64.b64encode(content.encode() if isinstance(content, str) else content)
    return link(href=f"data:application/octet-stream;base64,{data.decode()}")


def _printout(view: Printout, defers: bool) -> Html:
    button = partial(tag, "button", type="button", data_make=defers and view.filename)
    buttons = (
        button("Print, or save as PDF", data_printout="", class_="rb-main"),
        button("Download", data_printout=view.filename),
    )
    shown = view.preview if defers else view.document
    preview = tag("iframe", title=view.title, sandbox="", loading="lazy", srcdoc=shown)
    return tag("div", tag("div", buttons, class_="rb-row"), preview, class_="rb-printout")


def _link(link: Link, page: Callable[[str], str] | None) -> Html:
    chapter = page(link.chapter) if page else link.chapter
    href = chapter + (link.anchor and f"#{link.anchor}")
    if link.picture:
        caption = tag("span", tag("b", link.label), " ", link.note)
        return tag("a", link.picture, caption, href=href, class_="rb-pictured-link")
    return tag("a", link.label, href=href)


def _odds(name: str, odds: Mapping[Any, Fraction], came_up: object, *, is_open: bool) -> Html:
    likeliest = max(odds.values(), default=1)

    def row(outcome: object, chance: Fraction) -> Html:
        return tag(
            "li",
            tag("span", words.capitalised(wording.shown(outcome))),
            tag("span", tag("i", style=f"width:{float(chance / likeliest):.0%}")),
            tag("span", wording.odds_of(chance), title=f"Exactly {wording.fraction(chance)}"),
            class_="rb-came-up" if came_up is not None and outcome == came_up else None,
        )

    rows = tag("ul", (row(*pair) for pair in odds.items()), class_="rb-odds")
    return fold(f"{wording.label(name)}: the odds", rows, class_="rb-fold", is_open=is_open)


def _why(run: Run, link: Callable[[str], str], most_open: int) -> Html:
    lines = [
        tag("li", text, " ", tag("a", run.edition.rule(rule).title, href=link(rule)))
        for rule, text in why(run)
    ]
    if not lines:
        return join()
    items = tag("ol", lines, class_="rb-why")
    return fold("Why", items, class_="rb-fold", is_open=len(lines) <= most_open)


def _dice(run: Run, *, is_waiting: bool = False) -> Html:
    throws = [throw for throw in run.referee.dice.throws if throw.is_typed or not is_waiting]
    return tray(throws, rolling.noun(run.referee.dice))


def classes(screen: Screen) -> list[str]:
    """The style classes of a whole demo."""
    states = {
        "rb-demo": True,
        "rb-pictured": screen.run.result.drawings,
        "rb-tappable": screen.run.demo.tapped,
        "rb-waiting": screen.awaited,
    }
    return [name for name, is_so in states.items() if is_so] + screen.run.result.style.split()
