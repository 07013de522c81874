"""The way from a reference page to a rule in its chapter, and to the demo that tries it."""

from __future__ import annotations

import posixpath
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from airsim.frozen import replace
from rulebook.chapter import DEMO_MAKERS
from rulebook.kit.html import Html, tag

if TYPE_CHECKING:
    from rulebook.book import Book


@dataclass(frozen=True)
class Addresses:
    """Pages end in `suffix`, and addresses start from `folder`."""

    book: Book
    homes: Mapping[str, str]
    suffix: str = ".ipynb"
    folder: str = ""

    def seen_from(self, path: str) -> Addresses:
        return replace(self, folder=posixpath.dirname(path))

    def preferring(self, path: str) -> Addresses:
        """Leading to this chapter, for every rule that it shows."""
        shown = self.book.chapters[path].rule_ids if path else ()
        return replace(self, homes={**self.homes, **dict.fromkeys(shown, path)})

    def title(self, path: str) -> str:
        chapter = self.book.chapters.get(path)
        return (chapter and chapter.title) or "Other rules"

    def to_rule(self, rule_id: str) -> str | None:
        return self._address(rule_id, rule_id) if rule_id in self.homes else None

    def onward(self, rule_id: str) -> Html:
        """The links under an answer."""
        home, demo = self.homes.get(rule_id), self._demo(rule_id)
        return tag(
            "p",
            home and tag("a", f"Read it in “{self.title(home)}”", href=self.to_rule(rule_id)),
            demo and tag("a", "Try it", href=self._address(rule_id, f"demo-{demo}")),
            class_="rb-onward",
        )

    def to_chapter(self, path: str, anchor: str = "") -> str:
        page = path.removesuffix(".ipynb") + self.suffix
        return posixpath.relpath(f"/{page}", f"/{self.folder}") + (anchor and f"#{anchor}")

    def _address(self, rule_id: str, anchor: str) -> str:
        return self.to_chapter(self.homes[rule_id], anchor)

    def _demo(self, rule_id: str) -> str | None:
        """A chapter shows each rule below the demo that tries it."""
        chapter, latest = self.book.chapters.get(self.homes.get(rule_id, "")), None
        for cell in chapter.cells if chapter else ():
            latest = next(iter(cell.names_given_to(*DEMO_MAKERS)), latest)
            if latest and f'"{rule_id}"' in cell.source:
                break
        return latest
