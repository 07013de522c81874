"""Find rules from the words that players use at the table."""

import difflib
import math
import re
import unicodedata
from collections.abc import Sequence

from airsim import words
from airsim.catalogue import Rule
from airsim.errors import BadInput

LONGEST_QUESTION = 300

_SMALL_WORDS = re.compile(
    "a|an|and|are|at|be|by|can|do|does|for|how|i|if|in|is|it|my|of|on|or|the|to|what|when|while"
)


def search(rules: Sequence[Rule], question: str) -> list[Rule]:
    """The rules that answer a question, best first. A rule's id finds that rule alone."""
    if len(question) > LONGEST_QUESTION:
        raise BadInput(f"Ask in at most {LONGEST_QUESTION} letters.")
    asked = words.key(question)
    if "." in asked and (by_id := [r for r in rules if f"{r.id}.".startswith(f"{asked}.")]):
        return by_id
    weights = [_weights(rule) for rule in rules]
    vocabulary = sorted({stem for weight in weights for stem in weight})
    scores = [0.0] * len(rules)
    for stem in dict.fromkeys(_stems(question)):
        for meant in difflib.get_close_matches(stem, vocabulary, n=1, cutoff=0.8):
            rarity = math.log(1 + len(rules) / sum(meant in weight for weight in weights))
            for place, weight in enumerate(weights):
                scores[place] += weight.get(meant, 0) * rarity
    ranked = sorted(zip(scores, rules, strict=True), key=lambda pair: -pair[0])
    return [rule for score, rule in ranked if score]


def _weights(rule: Rule) -> dict[str, float]:
    fields = ((rule.reason, 0.5), (rule.text, 1), (rule.id, 1.5), (" ".join(rule.terms), 2))
    return {stem: weight for text, weight in (*fields, (rule.title, 2)) for stem in _stems(text)}


def _stems(text: str) -> list[str]:
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
    found = re.findall(r"[^\W_]+", unaccented.casefold())
    return [_stem(word) for word in found if not _SMALL_WORDS.fullmatch(word)]


def _stem(word: str) -> str:
    """Enough that stop, stops and stopped are one word."""
    return re.sub(r"(.)\1$", r"\1", re.sub(r"(?<=...)(ing|ed|es|e|s)$", "", word))
