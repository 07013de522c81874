"""The scenarios on the reader's device, for pages that a book without Wings of War has too."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import TYPE_CHECKING

from airsim import BadInput, catalogue
from airsim.frozen import replace
from rulebook.kit import reader
from rulebook.kit.demo import Demo
from rulebook.kit.guide import Guide, Use, guided_by
from rulebook.kit.guide import guide as books_guide
from rulebook.tools.club_scenarios import SHELF

if TYPE_CHECKING:
    from airsim.wings.scenarios.scenario import Scenario


def scenarios() -> Iterator[Scenario]:
    """Those that can be read. The page "Club scenarios" says what is wrong with any other."""
    if not ((stored := reader.stored(SHELF)) and "wings" in catalogue.systems()):
        return
    from rulebook.tools.club_scenarios.opening import opened
    from rulebook.tools.club_scenarios.shelf import Shelf

    with suppress(BadInput):
        for kept in Shelf.from_text(stored).scenarios:
            with suppress(BadInput):
                yield opened(kept.text, reader.edition(), is_saved=True)


@contextmanager
def included() -> Iterator[None]:
    """Meanwhile, the book's guide has them too."""
    with guided_by(added_to(books_guide())):
        yield


def added_to(guide: Guide) -> Guide:
    """With a chapter and a lesson for each, and with the rules of the book's own club scenarios."""
    for text in filter(None, (chapter.scenario for chapter in guide.chapters.values())):
        from airsim.wings.scenarios import loader

        loader.from_text(text, reader.built_in(), is_saved=True)
    return _added_to(guide, kept) if (kept := tuple(scenarios())) else guide


@lru_cache(maxsize=1)
def _added_to(guide: Guide, kept: tuple[Scenario, ...]) -> Guide:
    from rulebook.tools.club_scenarios.chapters import chapter_of

    chapters = [page for one in map(chapter_of, kept) for page in (one, *one.annexes)]
    homes = {name: chapter for chapter in chapters for name in chapter.demo_names}

    def demo(name: str) -> Demo:
        return homes[name].demo(name) if name in homes else guide.demo(name)

    def uses(name: str) -> Sequence[Use]:
        if name not in homes:
            return guide.uses(name)
        return [Use(homes[name].rule_ids, {}, is_drill=True)] if name.endswith(".drill") else []

    return replace(
        guide,
        chapters={**guide.chapters, **{chapter.path: chapter.info for chapter in chapters}},
        lessons={**guide.lessons, **{n: one for c in chapters for n, one in c.lessons.items()}},
        demo=demo,
        uses=uses,
    )
