"""A rule as an errata page shows it: what is not simply printed, and why."""

from collections.abc import Iterator

from airsim import Edition, words
from airsim.catalogue import Rule
from airsim.figures import Status
from rulebook.kit.html import Html, join, tag
from rulebook.kit.views.rules import badge, clubs_badge, id_of, is_unsure, our_ruling


def erratum(edition: Edition, rule_id: str, address: str | None) -> Html:
    """`address` leads to the rule in its chapter."""

    def line(label: str, text: str) -> Html:
        return join(text and tag("p", tag("b", f"{label}: "), text, class_="rb-note"))

    rule = edition.rule(rule_id)
    title = tag("a", rule.title, href=address, class_="rb-rule-title")
    return tag(
        "div",
        tag("p", title, " ", badge(rule.status), clubs_badge(rule, edition.name)),
        tag("p", rule.text),
        our_ruling(rule),
        line("As printed", rule.printed),
        (line(words.capitalised(status), names) for status, names in _odd_figures(rule)),
        line("Why", rule.reason),
        line(edition.name, " ".join(_clubs_rulings(rule))),
        tag("p", rule.credit, class_="rb-credit"),
        id_of(rule),
        class_="rb-rule",
    )


def is_doubtful(rule: Rule) -> bool:
    """Is any part of it not simply printed?"""
    return rule.status is not Status.PRINTED or bool(rule.ruling) or any(_odd_figures(rule))


def _clubs_rulings(rule: Rule) -> Iterator[str]:
    """The text shows no switch or table, so the club's changes are spelt out."""
    yield from (f"{f.kind.label}: {f}." for f in rule.figures.values() if f.is_clubs)
    cells = (c for table in rule.tables.values() for row in table.rows for c in row.cells.values())
    if any(cell.is_clubs for cell in cells):
        yield "Its own table, shown in the chapter."
    if rule.club_note:
        yield rule.club_note


def _odd_figures(rule: Rule) -> Iterator[tuple[Status, str]]:
    """The figures and table cells that are neither printed nor marked as their rule is."""
    unsure = [figure for figure in rule.figures.values() if is_unsure(rule, figure)]
    for status in Status:
        if status in (rule.status, Status.PRINTED):
            continue
        found = [f"{f.kind.label}, {f}" for f in unsure if f.status is status]
        for table in rule.tables.values():
            for column, kind in table.columns.items():
                rows = [table.title_of(r) for r in table.rows if r.cells[column].status is status]
                if rows:
                    which = "every row" if len(rows) == len(table.rows) else words.listed(rows)
                    found.append(f"{kind.label}, for {which}")
        if found:
            yield status, "; ".join(found) + "."
