"""The rules that a search found, as a reader sees them: the best few, under their system's name."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import astuple
from itertools import groupby

from airsim import Edition, catalogue, words
from airsim.catalogue import Rule
from airsim.search.ranking import verdicts
from rulebook.kit.html import Html, join, tag
from rulebook.kit.views.columns import section
from rulebook.kit.views.rules import OUR_RULING
from rulebook.kit.views.search_results import rule_card, verdict_line
from rulebook.tools.look_up.links import Addresses

MOST_SHOWN = 5


def nothing_for(question: str) -> str:
    return f"No rule speaks of {words.quoted(question)}. Try other words."


def summary(rule: Rule) -> str:
    """The status comes before our ruling, since it does not vouch for that."""
    lines = f"{rule.title}  [{rule.id}]\n{rule.text}\n({rule.status}; {rule.credit})"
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
    def answer(rule: Rule) -> str:
        return "\n".join(
            [*(f"{v.ask} {v.said(rule)}" for v in verdicts(rule, question)), show(rule)]
        )

    systems = (
        "\n\n".join([f"== {title} ==", *map(answer, rules)]) for title, rules in _by_system(found)
    )
    return "\n\n".join(systems) or nothing_for(question)


def as_html(found: Sequence[Rule], question: str, edition: Edition, links: Addresses) -> Html:
    def answer(rule: Rule) -> Html:
        settled = (verdict_line(edition, *astuple(v)) for v in verdicts(rule, question))
        shown = rule_card(edition, rule.id)
        return tag("div", settled, shown, links.onward(rule.id), class_="rb-found")

    return join(
        (tag("p", title, class_="rb-system"), map(answer, rules))
        for title, rules in _by_system(found)
    )


def _by_system(found: Sequence[Rule]) -> Iterator[tuple[str, list[Rule]]]:
    for system, rules in groupby(found, lambda rule: rule.system):
        yield catalogue.system(system).title, list(rules)[:MOST_SHOWN]
