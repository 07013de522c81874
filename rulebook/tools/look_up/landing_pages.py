"""The pages behind the front page's doors: where to learn, set up or play each system."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from airsim import Edition, catalogue, words
from rulebook.book import CONTENTS, Book
from rulebook.chapter import Chapter
from rulebook.kit.html import Html, tag
from rulebook.tools.look_up.links import Addresses
from rulebook.tools.look_up.pages import Listing

_SET_UP = re.compile(r"\.(set-?up|deployment|order-of-battle)\b")


class Purpose(Enum):
    LEARN = auto()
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
            (
                tag("h2", catalogue.system(system).title, id=f"ways-{system}"),
                tag("ul", (_way(links, *stop) for stop in self._stops(book, system))),
            )
            for system in in_order
            if system in systems
        )
        return tag("div", sections, class_="rb-listing rb-ways")

    def _stops(self, book: Book, system: str) -> list[tuple[Chapter, str]]:
        """Each with the demo to open at. Failing any, the system's first part of the book."""
        parts = [
            [chapter for chapter in part if _system(chapter) == system and chapter.demo_names]
            for part in book.parts.values()
        ]
        found = [(c, demo) for part in parts for c in part if (demo := self._demo(c))]
        return found or [(chapter, "") for chapter in next(filter(None, parts))]

    def _demo(self, chapter: Chapter) -> str:
        if self.aim is Purpose.PLAY:
            games = [name for cell in chapter.cells for name in cell.names_given_to("play")]
            return games[-1] if games else ""  # A guided game comes before the whole one.
        if self.aim is Purpose.SET_UP:
            return next(filter(_SET_UP.search, chapter.demo_names), "")
        return ""


def _system(chapter: Chapter) -> str:
    return chapter.path.partition("/")[0]


def _way(links: Addresses, chapter: Chapter, demo: str) -> Html:
    """With the words that the contents page has for it."""
    contents = links.book.chapters[CONTENTS].prose
    blurb = re.search(rf"\({re.escape(chapter.path)}\): (.+)", contents)
    said = words.capitalised(blurb[1].replace("*", "")) if blurb else ""
    label = (tag("b", links.title(chapter.path)), " ", said)
    return tag("li", tag("a", label, href=links.to_chapter(chapter.path, demo and f"demo-{demo}")))
