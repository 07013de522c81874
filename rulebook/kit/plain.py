"""A run or a rule as plain text or JSON, for the terminal and for a notebook's stored output."""

import json
from collections.abc import Iterable, Sequence
from enum import Enum
from fractions import Fraction

from airsim.catalogue import Rule
from rulebook.kit import report, wording
from rulebook.kit.demo import Run
from rulebook.kit.result import Copy, Links, Markup, Note, Rows
from rulebook.kit.rules import RuleCards


def run_data(run: Run) -> dict[str, object]:
    odds = {
        name: {_outcome(outcome): wording.fraction(p) for outcome, p in chances.items()}
        for name, chances in run.result.odds.items()
    }
    return {
        "facts": json.loads(_json(run.result.facts)),
        "odds": odds,
        "why": [{"rule": rule, "text": text} for rule, text in report.why(run)],
    }


def summary(run: Run) -> str:
    """The ruling and the facts."""
    facts = (f"{name}: {_json(value)}" for name, value in run.result.facts.items())
    return "\n".join(filter(None, (run.result.ruling, *facts)))


def run_text(run: Run) -> str:
    parts = [run.result.ruling or summary(run)]
    for view in run.result.details:
        if isinstance(view, Note | Copy | Markup):
            parts.append(view.text)
        elif isinstance(view, Links):
            parts.append(_section(view.title, ((link.label, link.chapter) for link in view.links)))
        elif isinstance(view, RuleCards):
            parts.append(view.text(run.edition))
        elif isinstance(view, Rows) and view.rows:
            parts.append(_section(view.title, [view.headings, *view.rows]))
    for name, odds in run.result.odds.items():
        rows = (
            (wording.shown(k), wording.odds_of(p), wording.fraction(p)) for k, p in odds.items()
        )
        parts.append(_section(f"{wording.label(name)}: the odds", rows))
    throws = ((t.label, t.value, "yours" if t.is_typed else "") for t in run.referee.dice.throws)
    parts.append(_section("Why", [(f"{text}  [{rule}]",) for rule, text in report.why(run)]))
    parts += [_section("The dice", throws), *report.notices(run)]
    return "\n\n".join(filter(None, parts))


def rule_summary(rule: Rule) -> str:
    return f"{rule.title}  [{rule.id}]\n{rule.text}\n({rule.status}; {rule.credit})"


def rule_text(rule: Rule) -> str:
    """A rule in full, with the names that an edition uses for its figures."""
    parts = [rule_summary(rule)]
    notes = {"As printed": rule.printed, "Note": rule.reason, "Club note": rule.club_note}
    parts += [f"{heading}: {note}" for heading, note in notes.items() if note]
    figures = (
        (name, str(f), "club" if f.is_clubs else f.status) for name, f in rule.figures.items()
    )
    parts.append(_section("Figures", figures))
    for name, table in rule.tables.items():
        rows = [(row.name, *map(str, row.cells.values())) for row in table.rows]
        parts.append(_section(name, [(table.heading, *table.columns), *rows]))
    return "\n\n".join(filter(None, parts))


def columns(rows: Iterable[Sequence[str]]) -> list[str]:
    filled = [row for row in rows if row]
    widths = [max(map(len, cells)) for cells in zip(*filled, strict=False)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in filled]


def _section(title: str, rows: Iterable[Sequence[str]]) -> str:
    lines = columns(rows)
    return "\n  ".join([title, *lines]) if lines else ""


def _outcome(outcome: object) -> str:
    return str(outcome) if isinstance(outcome, str) else _json(outcome).strip('"')


def _json(value: object) -> str:
    def plain(other: object) -> object:
        if isinstance(other, Fraction):
            return wording.fraction(other)
        return other.value if isinstance(other, Enum) else str(other)

    return json.dumps(value, default=plain, ensure_ascii=False)
