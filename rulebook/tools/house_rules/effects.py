"""What a changed rule does: to its own table's odds, and to the demos that it bears on."""

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from airsim import BadInput, Edition, words
from airsim.figures import Lookup
from rulebook.kit import wording
from rulebook.kit.demo import Demo
from rulebook.kit.guide import guide
from rulebook.kit.result import Detail, Links, Note, Result, Rows

# Each is run twice, on a phone.
_MOST_TRIED = 5
_MOST_SHOWN = 3


@lru_cache(maxsize=8)
def effects(rule_id: str, before: Edition, after: Edition) -> list[Detail]:
    users = [(name, use) for name, use in guide().users_of(rule_id) if not use.is_drill]
    tried = sorted(users, key=lambda user: not user[1].has_odds)[:_MOST_TRIED]
    odds: list[Detail] = []
    others: list[Detail] = []
    links = []
    for name, use in tried:
        demo, inputs = guide().demo(name), tuple(use.inputs.items())
        links.append(link := guide().link_to(name, _lower(demo.summary.rstrip("."))))
        try:
            old, new = (_result(demo, edition, inputs) for edition in (before, after))
        except BadInput as error:
            odds.insert(0, Note(f"Take care: this stops a demo ({link.label}). {error}"))
            continue
        chapter = guide().chapters[link.chapter].title
        moved = [
            _compared(f"{chapter}: {_lower(wording.label(fact))}", old.odds.get(fact, {}), chances)
            for fact, chances in new.odds.items()
            if dict(chances) != dict(old.odds.get(fact, {}))
        ]
        odds += moved
        if not moved and old.ruling != new.ruling:
            others.append(Rows(link.label, ("Before", "After"), [(old.ruling, new.ruling)]))
    own = list(_in_tables(rule_id, before, after))
    # Column by column, a wide table says at length what a demo's odds say better.
    shown = [*(() if odds and len(own) > 1 else own), *(odds + others)[:_MOST_SHOWN]]
    unmoved = Note("No odds move in the demos as they start, but every ruling follows the change.")
    return [*(shown or [unmoved]), *([Links("Try it", links)] if links else [])]


@lru_cache(maxsize=2 * _MOST_TRIED)
def _result(demo: Demo, edition: Edition, inputs: tuple[tuple[str, str], ...]) -> Result:
    """What was before stays the same while a reader tries one figure after another."""
    return demo.run(edition, dict(inputs)).result


def _in_tables(rule_id: str, before: Edition, after: Edition) -> Iterator[Rows]:
    for name, table in after.rule(rule_id).tables.items():
        for column, kind in table.columns.items() if table.die else ():
            old, new = _chances(before.rule(rule_id).tables[name], column), _chances(table, column)
            if old != new:
                yield _compared(f"The {table.heading} table: {kind.label}", old, new)


def _chances(table: Lookup, column: str) -> dict[str, Fraction]:
    faces = Counter(str(row.figure(column)) for row in table.rows for _ in row.faces)
    return {result: Fraction(count, table.die) for result, count in faces.items()}


def _compared(title: str, old: Mapping[Any, Fraction], new: Mapping[Any, Fraction]) -> Rows:
    outcomes = list({**old, **new})
    if all(isinstance(outcome, int | float) for outcome in outcomes):
        outcomes.sort()
    rows = (
        (
            words.capitalised(wording.shown(outcome)),
            *(wording.percent(odds.get(outcome, Fraction())) for odds in (old, new)),
        )
        for outcome in outcomes
    )
    return Rows(title, ("Result", "Before", "After"), rows)


def _lower(text: str) -> str:
    """To follow a colon. A word such as VP or AEG stays as it is."""
    return text if text[:2].isupper() else text[:1].lower() + text[1:]
