"""What a search can be narrowed to: one system, or the rules of tonight's scenario."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from airsim import BadInput, Edition, catalogue, words
from airsim.catalogue import Rule
from airsim.errors import unknown
from airsim.frozen import replace
from airsim.search.lexicon import ScenarioScope, is_among, lexicon
from airsim.search.ranking import search

if TYPE_CHECKING:
    from rulebook.book import Book
    from rulebook.chapter import Chapter


@dataclass(frozen=True)
class Scope:
    """A scenario has the path of its `chapter`. `own` are its rules, apart from the basics.

    `added` are the rules of clubs' scenarios that it takes in.
    """

    id: str
    title: str
    chapter: str = ""
    own: tuple[str, ...] = ()
    added: tuple[str, ...] = ()

    @property
    def system(self) -> str:
        return self.id.partition(".")[0]

    @property
    def rule_ids(self) -> list[str]:
        if not self.id:
            return [*catalogue.rule_ids(), *self.added]
        held = (*self.own, *lexicon(self.system).basics) if self.chapter else (self.system,)
        books = (rule for rule in catalogue.system(self.system).rules if is_among(rule, held))
        return [*books, *self.added]

    def rules(self, edition: Edition) -> list[Rule]:
        return list(map(edition.rule, self.rule_ids))

    def search(self, edition: Edition, question: str) -> list[Rule]:
        found = search(list(map(catalogue.entry, self.rule_ids)), question, self.own)
        return [edition.rule(rule.id) for rule in found]


EVERYTHING = Scope("", "Every rule")


def of_system(book: Book, system: str) -> Iterator[Scope]:
    """The whole system, then each of its scenarios that the book has."""
    yield _whole(system)
    yield from (_scope(book, scenario) for scenario in _scenarios(book, system))


def of_club(chapter: Chapter) -> Scope:
    """The scenario that a chapter was made from."""
    added = tuple(rule for rule in chapter.rule_ids if rule in catalogue.ADOPTED)
    name = chapter.path.removesuffix(".ipynb").replace("/", ".")
    return Scope(name, chapter.title or name, chapter.path, tuple(chapter.rules_in_force), added)


def everything_with(clubs: Iterable[Scope]) -> Scope:
    return replace(EVERYTHING, added=tuple(rule for scope in clubs for rule in scope.added))


def named(book: Book, name: str) -> Scope:
    """By a system's name, or by a scenario's id or number, with or without its system."""
    if (wanted := words.key(name).removeprefix("scenario-")) in catalogue.systems():
        return _whole(wanted)
    clubs = {scope.id: scope for scope in map(of_club, book.made.values())}
    for spelling in (wanted, f"wings.{wanted}", f"wings.club-{words.slug(name)}"):
        if spelling in clubs:
            return clubs[spelling]
    every = [scenario for system in catalogue.systems() for scenario in _scenarios(book, system)]
    match [scenario for scenario in every if wanted in _names(scenario)]:
        case [scenario]:
            return _scope(book, scenario)
        case []:
            short = (one.partition(".")[2] for one in (*(s.id for s in every), *clubs))
            raise unknown("scenario", name, [*short, *catalogue.systems()])
        case several:
            ids = words.listed((scenario.id for scenario in several), "or")
            raise BadInput(f"{words.quoted(name)} could be {ids}. Say which.")


def _whole(system: str) -> Scope:
    return Scope(system, f"All of {catalogue.system(system).title}")


def _scenarios(book: Book, system: str) -> list[ScenarioScope]:
    return [scenario for scenario in lexicon(system).scenarios if _path(scenario) in book.files]


def _names(scenario: ScenarioScope) -> set[str]:
    system, _, short = scenario.id.partition(".")
    names = filter(None, (short, words.key(scenario.number)))
    return {spelling for name in names for spelling in (name, f"{system}.{name}")}


def _path(scenario: ScenarioScope) -> str:
    return f"{scenario.id.replace('.', '/')}.ipynb"


def _scope(book: Book, scenario: ScenarioScope) -> Scope:
    chapter = book.chapter(_path(scenario))
    system = scenario.id.partition(".")[0]
    held, basics = (scenario.id, *scenario.adds, *chapter.rules_in_force), lexicon(system).basics
    own = (
        rule
        for rule in catalogue.system(system).rules
        if is_among(rule, held) and not is_among(rule, basics)
    )
    title = f"{scenario.number} {chapter.title}".strip()
    return Scope(scenario.id, title, chapter.path, tuple(own))
