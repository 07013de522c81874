"""Rules, their tables, their odds and the referee's reasons."""

from collections.abc import Iterator
from itertools import groupby

from airsim import Odds, catalogue, words
from airsim.catalogue import Rule
from airsim.figures import Lookup, Status
from airsim.game.umpire import Lines
from airsim.referee import Why
from rulebook.displays.parts import Part, bar, listing, parts_of
from rulebook.kit import wording
from rulebook.kit.html import table, tag
from rulebook.kit.result import Note
from rulebook.kit.views.rules import badge, card, lookup_table

_MOST_OUTCOMES = 40
_SHORT_FRACTION = 10_000


@parts_of.register
def _rule(rule: Rule) -> Iterator[Part]:
    yield card(rule, "your club", is_home=False)


@parts_of.register
def _table(lookup: Lookup) -> Iterator[Part]:
    yield lookup_table(lookup, Status.PRINTED, may_fold=False)


def in_words(odds: Odds[object]) -> Odds[str]:
    """Each outcome by name or, if that tells more of them apart, by its repr."""
    return max(odds.map(wording.shown), odds.map(repr), key=len)


@parts_of.register(Odds)
def _odds(outcomes: Odds[object]) -> Iterator[Part]:
    odds = in_words(outcomes)
    likeliest = sorted(odds, key=odds.__getitem__, reverse=True)[:_MOST_OUTCOMES]
    is_short = all(chance.denominator < _SHORT_FRACTION for chance in odds.values())
    rows = (
        (
            outcome,
            bar(float(chance / (odds[likeliest[0]] or 1))),
            tag("span", wording.odds_of(chance), title=f"Exactly {wording.fraction(chance)}"),
            is_short and wording.fraction(chance),
        )
        for outcome, chance in odds.items()
        if outcome in likeliest
    )
    yield table(("Outcome", "", "Chance", "Exactly" * is_short), rows)
    if len(odds) > len(likeliest):
        yield Note(f"The {len(likeliest)} likeliest of {len(odds):,}. See .to_frame() for all.")
    if titles := [f"“{catalogue.entry(rule).title}”" for rule in odds.stand_ins]:
        yield Note(f"These odds rest on stand-in figures of ours, in {words.listed(titles)}.")


@parts_of.register(Why)
@parts_of.register(Lines)
def _rulings(rulings: Why | Lines) -> Iterator[Part]:
    said = (line for line, _ in groupby((str(ruling), ruling.rule) for ruling in rulings))
    cited = ((text, catalogue.entry(rule)) for text, rule in said)
    rows = ((text, (tag("span", r.title, title=r.id), " ", badge(r.status))) for text, r in cited)
    yield listing("The rulings", ("Ruling", "Rule"), rows)
