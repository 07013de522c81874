"""The rules that a search found, as a reader sees them: the best few, under their system's name."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import astuple
from itertools import groupby

from airsim import Edition, catalogue, words
from airsim.catalogue import Rule
from airsim.search.ranking import verdicts
from rulebook.kit.html import Html, join, tag
from rulebook.kit.views.columns import section
from rulebook.kit.views.rules import OUR_RULING, is_adopted, mark_of, unenforced
from rulebook.kit.views.search_results import rule_card, verdict_line

MOST_SHOWN = 5


def nothing_for(question: str) -> str:
    return f"The book has no rule on {words.quoted(question)}. To make sure, try fewer words."


def summary(rule: Rule) -> str:
    """The status comes before our ruling, since it does not vouch for that."""
    lines = f"{rule.title}  [{rule.id}]\n{rule.text}\n({mark_of(rule)}; {rule.credit})"
    if is_adopted(rule):
        return "\n".join(filter(None, (lines, rule.ruling, unenforced(rule))))
    return f"{lines}\n{OUR_RULING}: {rule.ruling}" if rule.ruling else lines


def in_full(rule: Rule) -> str:
    """A rule in full, with the names that an edition uses for its figures."""
    parts = [summary(rule)]
    notes = {"As printed": rule.printed, "Note": rule.reason, "Club note": rule.club_note}
    parts += [f"{heading}: {note}" for heading, note in notes.items() if note]
    figures = (
        (name, str(f), "club" if f.is_clubs else f.status) for name, f in rule.figures.items()
    )
    parts.append(section("Figures", figures))
    for name, table in rule.tables.items():
        rows = [(row.name, *map(str, row.cells.values())) for row in table.rows]
        parts.append(section(name, [(table.heading, *table.columns), *rows]))
    return "\n\n".join(filter(None, parts))


def as_text(found: Sequence[Rule], question: str, show: Callable[[Rule], str] = summary) -> str:
    asked = verdicts(found, question)

    def answer(rule: Rule) -> str:
        settled = (f"{v.ask} {v.said(rule)}" for v in asked if v.rule == rule.id)
        return "\n".join([*settled, show(rule)])

    systems = (
        "\n\n".join([f"== {title} ==", *map(answer, rules)]) for title, rules in _by_system(found)
    )
    return "\n\n".join(systems) or nothing_for(question)


def as_html(
    found: Sequence[Rule], question: str, edition: Edition, onward: Callable[[str], Html]
) -> Html:
    asked = verdicts(found, question)

    def answer(rule: Rule) -> Html:
        settled = (verdict_line(edition, *astuple(v)) for v in asked if v.rule == rule.id)
        shown = rule_card(edition, rule.id)
        return tag("div", settled, shown, onward(rule.id), class_="rb-found")

    return join(
        (tag("p", title, class_="rb-system"), map(answer, rules))
        for title, rules in _by_system(found)
    )


def _by_system(found: Sequence[Rule]) -> Iterator[tuple[str, list[Rule]]]:
    for title, rules in groupby(found, _source):
        yield title, list(rules)[:MOST_SHOWN]


def _source(rule: Rule) -> str:
    return f"{rule.source} (club)" if is_adopted(rule) else catalogue.system(rule.system).title
