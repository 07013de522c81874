"""What a search reads: each word of a system's rules, and how strongly it points to each rule.

Weights are whole numbers, so that a browser adds them up to exactly the same scores.
"""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from airsim import catalogue
from airsim.catalogue import Rule
from airsim.search.everyday import EVERYDAY
from airsim.search.lexicon import is_among, lexicon

# These patterns go to the browser too, so they keep to what JavaScript also understands.
IGNORED = "[\u0300-\u036f]|['’]s\\b|['’]"
WORD = "[a-z0-9]+"
SMALL_WORD = (
    "^(a|about|am|an|and|are|as|at|be|been|but|by|can|could|did|do|does|for|from|get|gets|got|had"
    "|happens?|has|have|he|her|him|his|how|i|if|im|in|is|it|its|ive|just|may|me|my|now|of|on|or"
    "|our|she|should|so|someone|that|the|their|them|there|they|this|to|us|was|we|were|what|when"
    "|while|will|with|work|works|would|you|your)$"
)
# All that can be left out of "Can I still bomb while I'm smoking?" with no change to its answer.
ASKING = (
    "^(a|allowed|am|an|are|can|could|do|does|i|if|im|is|it"
    "|may|my|ok|still|the|to|we|while|with|you)$"
)
# Each in turn is replaced by its first group: enough that stop, stops and stopped are one word.
ENDINGS = ("^(.{2,}[^s])s$", "^(.{3,})(?:ing|ed)$", "^(.{3,})(?:ie|e|y|i)$", r"^(.*([a-z]))\2$")

_IGNORED, _WORD, *_ENDINGS = map(re.compile, (IGNORED, WORD, *ENDINGS))

# As in Okapi BM25: how soon repeats stop counting, and how much a long text is marked down.
_SATURATION, _LENGTH_PENALTY = 1.5, 0.6
_PAIR_WEIGHT, _TALK_WEIGHT = 0.4, 1.2


@dataclass(frozen=True)
class Index:
    """`mentions` has a key for each stem, and for each pair of stems that stand side by side."""

    mentions: dict[str, dict[int, float]]
    ids: list[str]
    basics: list[int]
    spellings: list[str]
    synonyms: dict[str, list[str]]
    phrases: dict[str, str]
    lacking: list[str]
    verdicts: list[tuple[int, list[list[str]]]]
    system_size: int

    def weights(self, key: str) -> dict[int, int]:
        """How strongly a key points to each rule, by the rule's place in `ids`."""
        if not (counts := self.mentions.get(key)):
            return {}
        rarity = math.log(1 + self.system_size / len(counts)) * (_PAIR_WEIGHT if " " in key else 1)
        return {place: round(100 * rarity * n / (n + _SATURATION)) for place, n in counts.items()}

    def as_data(self) -> dict[str, object]:
        """For the browser, with every weight worked out."""
        data = dict(vars(self))
        return {"weights": {key: self.weights(key) for key in data.pop("mentions")}} | data


def words_in(text: str, phrases: dict[str, str], without: str = SMALL_WORD) -> list[str]:
    plain = _IGNORED.sub("", unicodedata.normalize("NFD", text).lower())
    spaced = f" {' '.join(_WORD.findall(plain))} "
    for phrase, word in phrases.items():
        if phrase in spaced:
            spaced = spaced.replace(f" {phrase} ", f" {word} ")
    return [word for word in spaced.split() if not _matches(without, word)]


@cache
def stem(word: str) -> str:
    for ending in _ENDINGS:
        if found := ending.match(word):
            word = found[1]
    return word


@cache
def index(system: str) -> Index:
    """It is made from the catalogue, so no edition changes the order of the answers."""
    return index_of(list(catalogue.system(system).rules.values()), system)


def index_of(rules: Sequence[Rule], system: str) -> Index:
    """Of a system's rules, or of a few that a club has added to it, which are weighed alike."""
    talk, whole = lexicon(system), catalogue.system(system).rules.values()
    ids = [rule.id for rule in rules]
    usual_length = sum(len(_wording(rule)) for rule in whole) / len(whole)
    spellings: set[str] = set()
    mentions: dict[str, dict[int, float]] = defaultdict(dict)
    for place, rule in enumerate(rules):
        spoken = ((part, _TALK_WEIGHT) for part in talk.talk.get(rule.id, "").split(","))
        for text, weight in (*_fields(rule, len(_wording(rule)) / usual_length), *spoken):
            spellings.update(found := words_in(text, talk.phrases))
            stems = list(map(stem, found))
            for key in (*stems, *map(" ".join, pairwise(stems))):
                counts = mentions[key]
                counts[place] = counts.get(place, 0) + weight
    synonyms: dict[str, list[str]] = defaultdict(list)
    for line in talk.synonyms:
        spellings.update(found := words_in(line, {}))
        for word in found:
            synonyms[stem(word)] += (stem(other) for other in found if stem(other) != stem(word))
    settled = (verdict for verdict in talk.verdicts if verdict.rule in ids)
    return Index(
        dict(mentions),
        ids,
        [place for place, rule_id in enumerate(ids) if is_among(rule_id, talk.basics)],
        sorted(spellings, key=lambda word: (len(word), word)),
        dict(synonyms),
        talk.phrases,
        list(map(stem, words_in(talk.lacking, {}))),
        [
            (ids.index(v.rule), [list(map(stem, words_in(w, {}, ASKING))) for w in v.wordings])
            for v in settled
        ],
        len(whole),
    )


@cache
def everyday_stems() -> frozenset[str]:
    return frozenset(map(stem, EVERYDAY))


@cache
def _matches(pattern: str, word: str) -> bool:
    return bool(re.match(pattern, word))


def _wording(rule: Rule) -> str:
    """Players ask about edge cases, so our ruling counts for as much as the text."""
    return f"{rule.text} {rule.ruling}".strip()


def _fields(rule: Rule, length: float) -> Iterator[tuple[str, float]]:
    """Each text of a rule, with what one mention in it is worth."""

    units = {name: figure.kind.unit for name, figure in rule.figures.items()}

    def with_units(template: str) -> str:
        return re.sub(r"\{(.+?)\}", lambda field: units.get(field[1], ""), template)

    yield rule.title, 2.5
    yield from ((term, 2) for term in rule.terms)
    yield rule.id.partition(".")[2], 1
    yield with_units(_wording(rule)), 1 / (1 - _LENGTH_PENALTY + _LENGTH_PENALTY * length)
    yield with_units(f"{rule.reason} {rule.printed}"), 0.2
    for table in rule.tables.values():
        cells = (cell.value for row in table.rows for cell in row.cells.values())
        labels = (kind.label for kind in table.columns.values())
        names = (*labels, *(row.name for row in table.rows if not table.die), *cells)
        yield " ".join(dict.fromkeys(name for name in names if isinstance(name, str))), 0.4
