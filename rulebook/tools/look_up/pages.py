"""What the notebooks of "Look it up" show. None gives a rule an anchor: chapters own those."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from airsim import Edition, Referee, catalogue, words
from airsim.catalogue import Rule
from airsim.figures import Status
from airsim.search.lexicon import Term, glossary
from airsim.search.ranking import LONGEST_QUESTION
from rulebook.book import Book
from rulebook.kit import reader
from rulebook.kit.controls import Choice, Text
from rulebook.kit.demo import Demo
from rulebook.kit.html import Html, join, tag
from rulebook.kit.keeping.my_games import mine_first
from rulebook.kit.result import Markup, Result
from rulebook.kit.views import redraw
from rulebook.kit.views.errata import erratum, is_doubtful
from rulebook.kit.views.rules import MEANINGS, badge
from rulebook.tools.club_scenarios import kept
from rulebook.tools.club_scenarios.chapters import chapter_of
from rulebook.tools.club_scenarios.searching import onward_to_page
from rulebook.tools.look_up import answers, scopes
from rulebook.tools.look_up.links import Addresses


class _Playing(Choice):
    """A club's scenario may have been removed since it was picked."""

    def read(self, text: str, edition: Edition) -> object:
        is_gone = ".club-" in text and text not in self._labels(edition)
        return super().read("" if is_gone else text, edition)


class LookUp(Demo):
    """The search box. The site puts its own in this one's place, which needs no engine."""

    def __init__(self) -> None:
        book = Book.open()
        narrower = (s for system in catalogue.systems() for s in scopes.of_system(book, system))
        self._narrower = list(narrower)
        self._links = Addresses(book, book.homes)
        controls = {
            "question": Text(hint="can I bomb while smoking", limit=LONGEST_QUESTION),
            "scope": _Playing(lambda _: {s.id: s.title for s in self._now()}, label="Playing"),
        }
        super().__init__("look-up", self._answer, controls, is_kept=True)

    def _now(self) -> list[scopes.Scope]:
        """With the scenarios that the device keeps."""
        clubs = [scopes.of_club(chapter_of(scenario)) for scenario in kept.scenarios()]
        return [scopes.everything_with(clubs), *self._narrower, *clubs]

    def _answer(self, referee: Referee, question: str, scope: str) -> Result:
        """Look up a rule."""
        if not question.strip():
            return Result(ruling="Ask as you would at the table, and press Enter.")
        chosen, edition = next(s for s in self._now() if s.id == scope), referee.edition
        if not (found := chosen.search(edition, question)):
            return Result(ruling=answers.nothing_for(question))
        found = mine_first(found, lambda rule: rule.system)
        links = self._links if chosen.added else self._links.preferring(chosen.chapter)

        def onward(rule_id: str) -> Html:
            return onward_to_page(rule_id) if rule_id in chosen.added else links.onward(rule_id)

        html = answers.as_html(found, question, edition, onward)
        return Result(Markup(html, answers.as_text(found, question)), facts={"best": found[0].id})


class Listing(ABC):
    """A page made from the catalogue."""

    @abstractmethod
    def html(self, edition: Edition, links: Addresses, systems: Sequence[str]) -> Html: ...

    @property
    def folder(self) -> str:
        """Where in the book its notebook is."""
        return ""

    def _repr_html_(self) -> str:
        book = Book.open()
        links = Addresses(book, book.homes, folder=self.folder)
        return str(self.html(reader.edition(), links, catalogue.systems()))


@dataclass(frozen=True)
class Glossary(Listing):
    """Every system's words, a system at a time."""

    def html(self, edition: Edition, links: Addresses, systems: Sequence[str]) -> Html:
        def entry(term: Term) -> Html:
            return join(tag("dt", term.word), tag("dd", meaning(term, links)))

        in_order = (*(chapter.path.partition("/")[0] for chapter in links.book), *systems)
        titles = {s: catalogue.system(s).title for s in in_order if s in systems and glossary(s)}
        sections = (
            (tag("h2", title, id=f"words-{s}"), tag("dl", map(entry, glossary(s))))
            for s, title in titles.items()
        )
        jumps = _jumps((f"words-{system}", title) for system, title in titles.items())
        return tag("div", len(titles) > 1 and jumps, sections, class_="rb-listing")


@dataclass(frozen=True)
class Errata(Listing):
    """Every rule, ruling or figure of a system that is not simply printed, by chapter."""

    system: str

    @property
    def folder(self) -> str:
        return self.system

    def html(self, edition: Edition, links: Addresses, systems: Sequence[str]) -> Html:
        def entry(rule: Rule) -> Html:
            return redraw.marked(erratum, edition, rule.id, links.to_rule(rule.id))

        doubtful = list(filter(is_doubtful, catalogue.system(self.system).rules.values()))
        chapters: dict[str, list[Rule]] = {chapter.path: [] for chapter in links.book}
        for rule in doubtful:
            chapters.setdefault(links.homes.get(rule.id, ""), []).append(rule)
        headed = {
            f"errata-{words.key(links.title(path))}": (links.title(path), rules)
            for path, rules in chapters.items()
            if rules
        }
        sections = (
            (tag("h2", title, id=anchor), map(entry, rules))
            for anchor, (title, rules) in headed.items()
        )
        jumps = _jumps((anchor, title) for anchor, (title, _) in headed.items())
        return tag("div", _key(doubtful), jumps, sections, class_="rb-listing")


def meaning(term: Term, links: Addresses) -> Html:
    title = catalogue.entry(term.rule).title
    return join(term.means, " ", tag("a", f"Rule: {title}", href=links.to_rule(term.rule)))


def _jumps(places: Iterable[tuple[str, str]]) -> Html:
    return tag("p", (tag("a", title, href=f"#{at}") for at, title in places), class_="rb-jumps")


def _key(rules: list[Rule]) -> Html:
    counts = Counter(rule.status for rule in rules)
    meanings = MEANINGS | {Status.PRINTED: "The source says so, but for our ruling or a figure."}
    return join(
        tag("p", badge(status), f"{words.amount(counts[status], 'rule')}. {meanings[status]}")
        for status in Status
        if counts[status]
    )
