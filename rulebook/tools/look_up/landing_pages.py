"""The pages behind the front page's doors: where to set up or play each system."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from airsim import Edition, catalogue, words
from rulebook.book import CONTENTS, Book
from rulebook.chapter import Chapter
from rulebook.kit.html import Html, tag
from rulebook.kit.keeping.my_games import mine_first
from rulebook.tools.look_up.links import Addresses
from rulebook.tools.look_up.pages import Listing

_SET_UP = re.compile(r"\.(set-?up|deployment|order-of-battle)\b")


class Purpose(Enum):
    SET_UP = auto()
    PLAY = auto()


@dataclass(frozen=True)
class LandingPage(Listing):
    """Found from the chapters themselves, so that it holds for a book of any systems."""

    aim: Purpose

    def html(self, edition: Edition, links: Addresses, systems: Sequence[str]) -> Html:
        book = links.book
        in_order = dict.fromkeys(_system(chapter) for chapter in book if chapter.demo_names)
        sections = (
            tag(
                "div",
                tag("h2", catalogue.system(system).title, id=f"ways-{system}"),
                tag("ul", (_way(links, *stop) for stop in self._stops(book, system))),
                data_system=system,
            )
            for system in mine_first(in_order, str)
            if system in systems
        )
        return tag("div", sections, class_="rb-listing rb-ways")

    def _stops(self, book: Book, system: str) -> list[tuple[Chapter, str]]:
        """Each with the demo to open at. Failing any, the system's first part of the book."""
        parts = [
            [c for c in part if _system(c) == system and book.with_annexes(c)[-1].demo_names]
            for part in book.parts.values()
        ]
        pages = (page for part in parts for c in part for page in book.with_annexes(c))
        found = [(page, demo) for page in pages if (demo := self._demo(page))]
        return found or [(chapter, "") for chapter in next(filter(None, parts))]

    def _demo(self, chapter: Chapter) -> str:
        if self.aim is Purpose.PLAY:
            games = [name for cell in chapter.cells for name in cell.names_given_to("play")]
            return games[-1] if games else ""  # A guided game comes before the whole one.
        return next(filter(_SET_UP.search, chapter.demo_names), "")


def _system(chapter: Chapter) -> str:
    return chapter.path.partition("/")[0]


def _way(links: Addresses, chapter: Chapter, demo: str) -> Html:
    """With the words that the contents page has for it."""
    contents = links.book.chapters[CONTENTS].prose
    listed = links.book.annexes.get(chapter.path, chapter.path)
    blurb = re.search(rf"\({re.escape(listed)}\): (.+)", contents)
    said = words.capitalised(blurb[1].replace("*", "")) if blurb else ""
    label = (tag("b", links.title(listed)), " ", said)
    anchor = f"demo-{demo}" if demo and "/games/" not in chapter.path else ""
    return tag("li", tag("a", label, href=links.to_chapter(chapter.path, anchor)))
