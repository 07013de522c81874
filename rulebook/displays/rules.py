"""Rules, their tables, their odds and the referee's reasons."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby

from airsim import Odds, catalogue
from airsim.catalogue import Rule
from airsim.figures import Lookup, Status
from airsim.game.umpire import Lines
from airsim.referee import Why
from rulebook.displays.parts import Part, bar, listing, parts_of
from rulebook.kit import wording
from rulebook.kit.html import table, tag
from rulebook.kit.result import Note
from rulebook.kit.views.rules import card, lookup_table

_MOST_OUTCOMES = 40
_SHORT_FRACTION = 10_000


@parts_of.register
def _rule(rule: Rule) -> Iterator[Part]:
    yield card(rule, "your club", is_home=False)


@parts_of.register
def _table(lookup: Lookup) -> Iterator[Part]:
    yield lookup_table(lookup, Status.PRINTED, may_fold=False)


@parts_of.register(Odds)
def _odds(odds: Odds[object]) -> Iterator[Part]:
    def exactly(chance: Fraction) -> str:
        return wording.fraction(chance) if chance.denominator < _SHORT_FRACTION else ""

    likeliest = sorted(odds, key=odds.__getitem__, reverse=True)[:_MOST_OUTCOMES]
    rows = (
        (
            wording.shown(outcome),
            bar(float(chance / (odds[likeliest[0]] or 1))),
            tag("span", wording.odds_of(chance), title=f"Exactly {wording.fraction(chance)}"),
            exactly(chance),
        )
        for outcome, chance in odds.items()
        if outcome in likeliest
    )
    is_exact = any(map(exactly, odds.values()))
    yield table(("Outcome", "", "Chance", "Exactly" * is_exact), rows)
    if len(odds) > len(likeliest):
        yield Note(f"The {len(likeliest)} likeliest of {len(odds):,}. See .to_frame() for all.")


@parts_of.register(Why)
@parts_of.register(Lines)
def _rulings(rulings: Why | Lines) -> Iterator[Part]:
    said = (line for line, _ in groupby((str(ruling), ruling.rule) for ruling in rulings))
    rows = ((text, tag("span", catalogue.entry(rule).title, title=rule)) for text, rule in said)
    yield listing("The rulings", ("Ruling", "Rule"), rows)
