"""What a page about the whole book knows of it: its chapters, and which demo uses which rule."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from airsim.formats.yaml_text import Outline
from rulebook.kit.demo import Demo, Inputs
from rulebook.kit.result import Link
from rulebook.kit.views.passages import Passage


@dataclass(frozen=True)
class ChapterInfo:
    """A chapter, with the rules and demos that it shows, and any club's `scenario` behind it."""

    title: str
    rules: Sequence[str]
    demos: Sequence[str]
    passages: Sequence[Passage] = ()
    scenario: str = ""


@dataclass(frozen=True)
class Use:
    """The rules that a drill tests, or those whose figures a demo reads, given these inputs."""

    rules: Sequence[str]
    inputs: Inputs
    has_odds: bool = False
    is_drill: bool = False


@dataclass(frozen=True, eq=False)
class Guide:
    """`chapters` are by path, and `homes` gives a rule's. `demo` and `uses` take a demo's name."""

    chapters: Mapping[str, ChapterInfo]
    homes: Mapping[str, str]
    demo: Callable[[str], Demo]
    uses: Callable[[str], Sequence[Use]]
    lessons: Mapping[str, Outline] = field(default_factory=dict)

    def users_of(self, rule_id: str) -> list[tuple[str, Use]]:
        """The demos and drills that a rule bears on, those of its own chapter first."""
        system, home = rule_id.partition(".")[0], self.homes.get(rule_id)
        paths = [
            p for p, c in self.chapters.items() if p.startswith(f"{system}/") or rule_id in c.rules
        ]
        return [
            (name, use)
            for path in sorted(paths, key=lambda path: path != home)
            for name in self.chapters[path].demos
            for use in self.uses(name)
            if rule_id in use.rules
        ]

    def chapter_of(self, demo: str) -> str:
        return next(path for path, chapter in self.chapters.items() if demo in chapter.demos)

    def link_to(self, demo: str, label: str) -> Link:
        """Labelled with its chapter's title too."""
        path = self.chapter_of(demo)
        return Link(f"{self.chapters[path].title}: {label}", path, f"demo-{demo}")


_guides: list[Callable[[], Guide]] = []


def guide() -> Guide:
    """The guide to the book that is being read."""
    return _guides[-1]()


def fall_back_on(make: Callable[[], Guide]) -> None:
    _guides.insert(0, make)


@contextmanager
def guided_by(chosen: Guide) -> Iterator[None]:
    _guides.append(lambda: chosen)
    try:
        yield
    finally:
        _guides.pop()
