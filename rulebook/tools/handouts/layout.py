"""Pages as one HTML document that needs nothing else, and fits both A4 and Letter."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from airsim import BadInput, Edition, catalogue, words
from airsim.catalogue import Rule
from airsim.figures import Status
from rulebook.kit import paper
from rulebook.kit.drawing import Drawing
from rulebook.kit.html import Html, join, table, tag
from rulebook.kit.paper import Block, Page, TrueSize, Unit
from rulebook.kit.result import Note, Printout, Rows
from rulebook.kit.views import rules
from rulebook.plots.svg import svg

# Not base-game, which would mark every line of a reference. The foot credits the boxed game.
MARKED = tuple(status for status in Status if status.is_doubt)

_CM_IN = {Unit.CM: 1, Unit.INCH: 2.54}
_CHECK_BARS = {Unit.CM: (10, "cm"), Unit.INCH: (4, "inch")}
# What is left of either paper under the heading and the check bar. Any more, and a browser
# shrinks the page to fit.
_WIDEST_CM, _TALLEST_CM = 18.6, 22


def printout(title: str, pages: Iterable[Page], edition: Edition, *systems: str) -> Printout:
    """`systems` are those whose sources are credited at the foot."""
    pages = list(pages)
    head = tag(
        "head",
        Html('<meta charset="utf-8"><meta name="viewport" content="width=device-width">'),
        tag("title", title),
        tag("style", _style()),
    )
    body = tag("body", tag("main", (_page(page, edition, systems) for page in pages)))
    document = join(Html("<!doctype html>"), tag("html", head, body, lang="en"))
    contents = tuple(": ".join(filter(None, (page.title, page.subtitle))) for page in pages)
    return Printout(title, f"{words.slug(title)}.html", document, contents)


@cache
def _style() -> Html:
    return Html(Path(__file__).with_name("paper.css").read_text("utf-8"))


def _page(page: Page, edition: Edition, systems: Iterable[str]) -> Html:
    club = edition.changes and tag("mark", f"House rules of {edition.name}")
    unit = next((drawing.unit for drawing in _true_sizes(page.blocks)), None)
    return tag(
        "section",
        tag("header", tag("h1", page.title), tag("span", page.subtitle), club),
        unit and _check_bar(unit),
        _blocks(page.blocks, edition),
        tag("footer", " ".join(map(_credit, systems))),
    )


def _credit(name: str) -> str:
    system = catalogue.system(name)
    sources = dict.fromkeys(rule.source for rule in system.rules.values())
    owner = re.split(r"(?<=\.)\s", system.notice)[0]
    return f"Unofficial, and in our own words. Sources: {'; '.join(sources)}. {owner}".strip()


def _true_sizes(blocks: Iterable[Block]) -> Iterator[TrueSize]:
    for block in blocks:
        if isinstance(block, TrueSize):
            yield block
        elif isinstance(block, paper.Group | paper.Columns):
            yield from _true_sizes(block.blocks)


def _check_bar(unit: Unit) -> Html:
    length, name = _CHECK_BARS[unit]
    advice = (
        f"This bar must measure {words.amount(length, name)}. "
        "If not, print again at 100%, with “Fit to page” off."
    )
    return tag("div", tag("hr", style=f"width:{length}{unit}"), advice, class_="check")


def _blocks(blocks: Iterable[Block], edition: Edition) -> Html:
    return join(_block(block, edition) for block in blocks)


def _block(block: Block, edition: Edition) -> Html:
    match block:
        case paper.Rules(ids, is_brief):
            return join(_rule(edition.rule(rule_id), edition.name, is_brief) for rule_id in ids)
        case paper.Group():
            kind = "group across" if block.across else "group"
            return tag("div", _blocks(block.blocks, edition), class_=kind)
        case paper.Columns():
            kind = f"columns columns-{block.count}"
            return tag("div", _blocks(block.blocks, edition), class_=kind)
        case TrueSize():
            return _true_size(block)
        case Drawing():
            return tag("figure", svg(block), role="img", aria_label=block.alt)
        case paper.Boxes() | paper.Blanks() | paper.Grid():
            return _to_fill_in(block)
    return _to_read(block)


def _to_read(block: paper.Title | paper.Heading | paper.Prose | paper.Speech | Note | Rows) -> Html:
    match block:
        case paper.Title(text):
            return tag("h1", text)
        case paper.Heading(text):
            return tag("h2", text)
        case paper.Prose(text, is_speech):
            return tag("blockquote" if is_speech else "p", _marked_up(text))
        case paper.Speech(text):
            return tag("blockquote", text)
        case Note(text):
            return tag("p", text)
    return table(block.headings, block.rows, block.title) if block.rows else join()


def _to_fill_in(block: paper.Boxes | paper.Blanks | paper.Grid) -> Html:
    match block:
        case paper.Boxes(title, labels):
            boxes = tag("div", (tag("span", label) for label in labels))
            return tag("div", tag("b", title), boxes, class_="boxes")
        case paper.Blanks(titles):
            return tag("div", (tag("span", title) for title in titles), class_="blanks")
    rows = ((*row, *[""] * (len(block.headings) - len(row))) for row in block.rows)
    return tag("div", table(block.headings, rows), class_="grid")


def _true_size(block: TrueSize) -> Html:
    west, south, east, north = block.drawing.bounds
    width, height = (side * _CM_IN[block.unit] for side in (east - west, north - south))
    if width > _WIDEST_CM or height > _TALLEST_CM:
        raise BadInput(
            f"{block.drawing.alt} Under these rules it is {width:.0f} by {height:.0f} cm, "
            "which is too large to print on one page."
        )
    size = f"width:{east - west:g}{block.unit}"
    return tag("figure", svg(block.drawing), class_="true-size", style=size)


def _rule(rule: Rule, club: str, is_brief: bool) -> Html:
    whose = not rules.is_adopted(rule) and tag("i", f"{rules.OUR_RULING}:")
    text = tag(
        "p",
        tag("b", rule.title, "" if rule.title.endswith("?") else "."),
        f" {rule.text} ",
        rule.status in MARKED and tag("small", f"({rule.status}) "),
        rule.ruling and tag("span", whose, f" {rule.ruling} ", class_="ruling"),
        rules.unenforced(rule) and tag("i", f"{rules.unenforced(rule)} "),
        rule.is_clubs and tag("mark", rules.CLUB if rules.is_adopted(rule) else "house rule"),
        rule.club_note and tag("i", f" {club}: {rule.club_note}"),
    )
    figures = (rule.is_clubs and rules.exceptions(rule), rules.tables_of(rule, may_fold=False))
    return tag("div", text, not is_brief and figures, class_="rule")


def _marked_up(markdown: str) -> Html:
    text: str = join(re.sub(r"\[([^]]+)\]\([^)]*\)", r"\1", markdown))
    text = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", text)
    return Html(re.sub(r"\*(.+?)\*", r"<i>\1</i>", text))
