"""How players talk about a system, from its `look-up.yaml` and `glossary.yaml`, if it has them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from airsim import catalogue
from airsim.catalogue import Entry, Rule
from airsim.figures import Status

_GROUNDS = {
    Status.INTERPRETED: ", by ruling",
    Status.AMENDED: ", by ruling",
    Status.STAND_IN: ", by a stand-in rule",
}


@dataclass(frozen=True)
class YesOrNo:
    """A yes or no, for a question in one of its `wordings`. The switch `unless` flips it."""

    ask: str
    wordings: Sequence[str]
    rule: str
    answer: bool
    unless: str = ""

    def said(self, rule: Rule) -> str:
        """The answer under an edition's version of the rule, and what it rests on."""
        switch = rule.figure(self.unless) if self.unless else None
        word = "Yes" if self.answer != bool(switch and switch.value) else "No"
        if switch and switch.is_clubs:
            return f"{word}, by the club's ruling."
        return f"{word}{_GROUNDS.get(rule.status, '')}."


@dataclass(frozen=True)
class ScenarioScope:
    """`id` is its chapter's. It `adds` rules that its chapter does not show, by id or chapter."""

    id: str
    number: str = ""
    adds: tuple[str, ...] = ()


@dataclass(frozen=True)
class Term:
    """A word of the glossary. One that is `everyday` is not marked in the chapters' prose."""

    word: str
    means: str
    rule: str
    also: tuple[str, ...] = ()
    everyday: bool = False


@dataclass(frozen=True)
class Lexicon:
    """`basics` hold in every scenario. The words in a line of `synonyms` find one another.

    Each of the `phrases` is read as the word given for it, since "on fire" is not "fire on".
    `talk` is how players speak of a rule, by its id. The book has nothing on the `lacking` words.
    """

    basics: tuple[str, ...]
    scenarios: tuple[ScenarioScope, ...]
    synonyms: tuple[str, ...]
    phrases: dict[str, str]
    talk: dict[str, str]
    lacking: str
    verdicts: tuple[YesOrNo, ...]


@cache
def lexicon(system: str) -> Lexicon:
    data = _read(system, "look-up.yaml")

    def ids(names: list[str]) -> tuple[str, ...]:
        return tuple(f"{system}.{name}" for name in names)

    return Lexicon(
        ids(data.get("basics", [])),
        tuple(
            ScenarioScope(
                f"{system}.{name}", str(entry.get("number", "")), ids(entry.get("adds", []))
            )
            for name, entry in data.get("scenarios", {}).items()
        ),
        tuple(data.get("synonyms", ())),
        dict(data.get("phrases", {})),
        {catalogue.entry(f"{system}.{k}").id: text for k, text in data.get("talk", {}).items()},
        data.get("lacking", ""),
        tuple(YesOrNo(**_tied(system, entry)) for entry in data.get("verdicts", ())),
    )


@cache
def glossary(system: str) -> tuple[Term, ...]:
    terms = (
        Term(word, **{**_tied(system, entry), "also": tuple(entry.get("also", ()))})
        for word, entry in _read(system, "glossary.yaml").items()
    )
    return tuple(sorted(terms, key=lambda term: term.word.casefold()))


def is_among(rule_id: str, names: tuple[str, ...]) -> bool:
    """Is the rule named, by its own id or by its chapter's?"""
    return f"{rule_id}.".startswith(tuple(f"{name}." for name in names))


def _tied(system: str, entry: Entry) -> Entry:
    return {**entry, "rule": catalogue.entry(f"{system}.{entry['rule']}").id}


def _read(system: str, name: str) -> Entry:
    path = catalogue.HOME / system / name
    return catalogue.read_yaml(path) if path.exists() else {}
