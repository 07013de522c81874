"""Find rules from the words that players use at the table.

The site's `ranking.js` is this module's twin: change both, and a test compares them.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from airsim import catalogue, words
from airsim.catalogue import Rule
from airsim.errors import BadInput
from airsim.search.index import Index, index, index_of, stem, words_in
from airsim.search.lexicon import YesOrNo, is_among, lexicon

LONGEST_QUESTION = 300


@dataclass(frozen=True)
class Tuning:
    """What each kind of match is worth, in per cent."""

    synonym: int = 75
    typo: int = 80
    basic: int = 110
    tonight: int = 130
    settled: int = 200
    weakest: int = 25  # Of the best score. Anything less is no answer.


TUNING = Tuning()

# What one typed word may mean: stems, each with its worth in per cent. The likeliest is first.
Reading = dict[str, int]


def search(rules: Sequence[Rule], question: str, tonight: Collection[str] = ()) -> list[Rule]:
    """Those of the rules that answer a question, best first, and one system after another.

    An id finds that rule or chapter alone. `tonight` are the ids of a scenario's own rules.
    """
    if len(question) > LONGEST_QUESTION:
        raise BadInput(f"Ask in at most {LONGEST_QUESTION} letters.")
    asked = words.key(question)
    if "." in asked and (named := [rule for rule in rules if is_among(rule.id, (asked,))]):
        return named
    by_id = {rule.id: rule for rule in rules}
    rankings = [_ranking(known, question, by_id, tonight) for known in _indexes(rules)]
    rankings = sorted(filter(None, rankings), key=lambda ranking: -ranking[0][1])
    return [
        by_id[rule_id]
        for ranking in rankings
        for rule_id, score in ranking
        if score * 100 >= rankings[0][0][1] * TUNING.weakest
    ]


def verdicts(rule: Rule, question: str) -> list[YesOrNo]:
    """The yes-or-no questions that this rule settles, of those that the words seem to ask."""
    known = index(rule.system)
    asked = _verdicts_asked(known, _readings(known, question))
    return [v for n in asked if (v := lexicon(rule.system).verdicts[n]).rule == rule.id]


def _indexes(rules: Sequence[Rule]) -> Iterator[Index]:
    """One for each system, and then one for each club's scenario."""
    yield from map(index, dict.fromkeys(rule.system for rule in rules))
    adopted = (rule for rule in rules if rule.id in catalogue.ADOPTED)
    for chapter, some in groupby(adopted, lambda rule: rule.id.rpartition(".")[0]):
        yield index_of(list(some), chapter.partition(".")[0])


def _ranking(
    known: Index, question: str, allowed: Collection[str], tonight: Collection[str]
) -> list[tuple[str, int]]:
    readings = _readings(known, question)
    scores: Counter[int] = Counter()
    words_met: Counter[int] = Counter()
    for reading in readings:
        met = _best(known, reading)
        scores.update(met)
        words_met.update(met.keys())
    for first, second in pairwise(readings):
        pairs = {f"{a} {b}": min(first[a], second[b]) for a in first for b in second}
        scores.update(_best(known, pairs))
    settled = {known.verdicts[n][0] for n in _verdicts_asked(known, readings)}

    def total(place: int) -> int:
        usual = TUNING.basic if place in known.basics else 100
        favour = TUNING.tonight if known.ids[place] in tonight else usual
        favour = TUNING.settled if place in settled else favour
        return scores[place] * (len(readings) + words_met[place]) * favour

    found = [(known.ids[p], total(p)) for p in sorted(scores) if known.ids[p] in allowed]
    return sorted(found, key=lambda pair: -pair[1])


def _best(known: Index, reading: Reading) -> dict[int, int]:
    """Each rule's score for the meaning that suits it best."""
    best: dict[int, int] = {}
    for key, worth in reading.items():
        for place, weight in known.weights(key).items():
            best[place] = max(best.get(place, 0), weight * worth)
    return best


def _verdicts_asked(known: Index, readings: list[Reading]) -> list[int]:
    meant = {key for reading in readings for key in reading}
    return [n for n, (_, needed) in enumerate(known.verdicts) if meant.issuperset(needed)]


def _readings(known: Index, question: str) -> list[Reading]:
    typed = list(dict.fromkeys(words_in(question, known.phrases)))
    return [_reading(known, word, is_last=word == typed[-1]) for word in typed]


def _reading(known: Index, word: str, *, is_last: bool) -> Reading:
    key, worth = stem(word), 100
    if key not in known.mentions and key not in known.synonyms:
        if not (meant := _respelt(known, word, is_last=is_last)):
            return {}
        key, worth = stem(meant), TUNING.typo
    alike = known.synonyms.get(key, ())
    return {key: worth} | dict.fromkeys(alike, worth * TUNING.synonym // 100)


def _respelt(known: Index, word: str, *, is_last: bool) -> str | None:
    """The word that is still being typed, or else the nearest one with the same first letter."""
    alike = [other for other in known.spellings if other[0] == word[0]]
    if is_last and (begun := [other for other in alike if other.startswith(word)]):
        return begun[0]
    for slips in range(1, min(len(word) // 4, 2) + 1):
        for other in alike:
            if _is_within(word, other, slips):
                return other
    return None


def _is_within(a: str, b: str, slips: int) -> bool:
    """A slip is a letter added, dropped, changed or swapped with the next."""
    if a == b or not slips or abs(len(a) - len(b)) > slips:
        return a == b
    if a[:1] == b[:1]:
        return _is_within(a[1:], b[1:], slips)
    mended = [(a[1:], b), (a, b[1:]), (a[1:], b[1:])]
    if a[:2] == b[:2][::-1]:
        mended.append((a[2:], b[2:]))
    return any(_is_within(x, y, slips - 1) for x, y in mended)
