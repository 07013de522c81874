"""A run as plain text or JSON, for the terminal and for a notebook's stored output."""

import json
from enum import Enum
from fractions import Fraction

from rulebook.kit import wording
from rulebook.kit.demo import Run
from rulebook.kit.result import Copy, Links, Markup, Note, Rows
from rulebook.kit.views import report
from rulebook.kit.views.columns import section
from rulebook.kit.views.rules import RuleCards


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
            links = ((link.label, link.note or link.chapter) for link in view.links)
            parts.append(section(view.title, links))
        elif isinstance(view, RuleCards):
            parts.append(view.text(run.edition))
        elif isinstance(view, Rows) and view.rows:
            parts.append(section(view.title, [view.headings, *view.rows]))
    for name, odds in run.result.odds.items():
        rows = (
            (wording.shown(k), wording.odds_of(p), wording.fraction(p)) for k, p in odds.items()
        )
        parts.append(section(f"{wording.label(name)}: the odds", rows))
    throws = ((t.label, t.value, "yours" if t.is_typed else "") for t in run.referee.dice.throws)
    parts.append(section("Why", [(f"{text}  [{rule}]",) for rule, text in report.why(run)]))
    parts += [section("The dice", throws), *report.notices(run)]
    return "\n\n".join(filter(None, parts))


def _outcome(outcome: object) -> str:
    return str(outcome) if isinstance(outcome, str) else _json(outcome).strip('"')


def _json(value: object) -> str:
    def plain(other: object) -> object:
        if isinstance(other, Fraction):
            return wording.fraction(other)
        return other.value if isinstance(other, Enum) else str(other)

    return json.dumps(value, default=plain, ensure_ascii=False)
