"""What a page about the whole book knows of it: its chapters, and which demo uses which rule."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property

from airsim.formats.yaml_text import Outline
from rulebook.kit.demo import Demo, Inputs
from rulebook.kit.result import Link
from rulebook.kit.views.passages import Passage


@dataclass(frozen=True)
class ChapterInfo:
    """A chapter, with its demos, the rules that it shows or links to, and any club's file."""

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
        return list(self._users(rule_id, self._demos_near(rule_id)))

    def drills_on(self, rule_id: str) -> Iterator[str]:
        """Likewise, and one at a time, since finding what a demo uses may mean running it."""
        names = sorted(self._demos_near(rule_id), key=lambda name: not name.endswith(".drill"))
        return (name for name, use in self._users(rule_id, names) if use.is_drill)

    def _users(self, rule_id: str, names: Sequence[str]) -> Iterator[tuple[str, Use]]:
        return ((name, use) for name in names for use in self.uses(name) if rule_id in use.rules)

    def _demos_near(self, rule_id: str) -> list[str]:
        system, home = rule_id.partition(".")[0], self.homes.get(rule_id)
        paths = [
            p for p, c in self.chapters.items() if p.startswith(f"{system}/") or rule_id in c.rules
        ]
        paths.sort(key=lambda path: path != home)
        return [name for path in paths for name in self.chapters[path].demos]

    def has(self, demo: str) -> bool:
        return demo in self._paths

    def chapter_of(self, demo: str) -> str:
        return self._paths[demo]

    @cached_property
    def _paths(self) -> dict[str, str]:
        last_first = reversed([*self.chapters.items()])
        return {demo: path for path, chapter in last_first for demo in chapter.demos}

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
