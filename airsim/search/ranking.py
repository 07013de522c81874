"""Find rules from the words that players use at the table.

The site's `ranking.js` is this module's twin: change both, and a test compares them.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from operator import contains

from airsim import catalogue, words
from airsim.catalogue import Rule
from airsim.errors import BadInput
from airsim.search.index import ASKING, Index, everyday_stems, index, index_of, stem, words_in
from airsim.search.lexicon import YesOrNo, is_among, lexicon

LONGEST_QUESTION = 300


@dataclass(frozen=True)
class Tuning:
    """What each kind of match is worth, in per cent."""

    synonym: int = 75
    typo: int = 80
    everyday: int = 45
    basic: int = 130
    tonight: int = 150
    settled: int = 400
    weakest: int = 25  # Of the best score. Anything less is no answer.
    # Unless one of the first few rules meets so much of a question, the book has no answer to it.
    enough: int = 40
    first_few: int = 3
    # What a word that no rule holds weighs in a question, beside about 300 for a rare one.
    unknown: int = 250
    lacking: int = 1500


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


def verdicts(found: Sequence[Rule], question: str) -> list[YesOrNo]:
    """The yes or no that the best answer gives, if the question is just the one that it settles."""
    if not found:
        return []
    system = found[0].system
    asked = (lexicon(system).verdicts[n] for n in _verdicts_asked(index(system), question))
    return [verdict for verdict in asked if verdict.rule == found[0].id]


def _indexes(rules: Sequence[Rule]) -> Iterator[Index]:
    """One for each system, and then one for each club's scenario."""
    yield from map(index, dict.fromkeys(rule.system for rule in rules))
    adopted = (rule for rule in rules if rule.id in catalogue.ADOPTED)
    for chapter, some in groupby(adopted, lambda rule: rule.id.rpartition(".")[0]):
        yield index_of(list(some), chapter.partition(".")[0])


def _ranking(
    known: Index, question: str, allowed: Collection[str], tonight: Collection[str]
) -> list[tuple[str, int]]:
    typed = list(dict.fromkeys(words_in(question, known.phrases)))
    readings = _readings(known, typed)
    scores: Counter[int] = Counter()
    met: Counter[int] = Counter()
    whole = 0
    for word, reading in zip(typed, readings, strict=True):
        best = _best(known, reading)
        weight = max(best.values(), default=100 * _weight_unmet(known, word))
        scores.update(best)
        met.update(dict.fromkeys(best, weight))
        whole += weight
    for first, second in pairwise(readings):
        pairs = {f"{a} {b}": min(first[a], second[b]) for a in first for b in second}
        scores.update(_best(known, pairs))
    asked = (known.verdicts[n][0] for n in _verdicts_asked(known, question))
    # A general rule's verdict is listed before its exceptions'.
    settled = next((place for place in asked if known.ids[place] in allowed), None)
    shares = {place: 100 * weight // whole for place, weight in met.items()}

    def total(place: int) -> int:
        usual = TUNING.basic if place in known.basics else 100
        favour = TUNING.tonight if known.ids[place] in tonight else usual
        favour += TUNING.settled if place == settled else 0
        return scores[place] * (100 + shares[place]) * favour

    places = [place for place in sorted(scores) if known.ids[place] in allowed]
    places.sort(key=total, reverse=True)
    is_answered = any(shares[place] >= TUNING.enough for place in places[: TUNING.first_few])
    return [(known.ids[place], total(place)) for place in places if is_answered]


def _weight_unmet(known: Index, word: str) -> int:
    if stem(word) in known.lacking:
        return TUNING.lacking
    return 0 if stem(word) in everyday_stems() or word.isdigit() else TUNING.unknown


def _best(known: Index, reading: Reading) -> dict[int, int]:
    """Each rule's score for the meaning that suits it best."""
    best: dict[int, int] = {}
    for key, worth in reading.items():
        for place, weight in known.weights(key).items():
            best[place] = max(best.get(place, 0), weight * worth)
    return best


def _verdicts_asked(known: Index, question: str) -> list[int]:
    """One word more, such as "after" or "not", may reverse the answer. So may their order."""
    readings = _readings(known, words_in(question, known.phrases, without=ASKING))

    def is_asked(wording: list[str]) -> bool:
        return len(wording) == len(readings) and all(map(contains, readings, wording))

    return [n for n, (_, wordings) in enumerate(known.verdicts) if any(map(is_asked, wordings))]


def _readings(known: Index, typed: list[str]) -> list[Reading]:
    return [_reading(known, word, is_last=word == typed[-1]) for word in typed]


def _reading(known: Index, word: str, *, is_last: bool) -> Reading:
    key, worth = stem(word), 100
    if key in known.lacking:
        return {}
    if key in everyday_stems():
        worth = TUNING.everyday
    elif key not in known.mentions and key not in known.synonyms:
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
    for slips in range(1, min((len(word) - 1) // 4, 2) + 1):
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
