"""The few sentences that say what came of a move, out of all the rulings that led to it."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from airsim import words
from airsim.game.umpire import Line


@dataclass(frozen=True)
class Routine:
    """The rulings that only show the working. All others are news, so a new rule is never missed.

    `rules` are rule ids, or whole sections such as "wings.basics", and `but` are the exceptions
    within those. A ruling that holds one of the `phrases` is routine under any rule. The rules in
    `totals` keep a running count, of which only the latest for each piece is news.
    """

    rules: frozenset[str] = frozenset()
    but: frozenset[str] = frozenset()
    phrases: tuple[str, ...] = ()
    totals: frozenset[str] = frozenset()

    def news_in(self, lines: Iterable[Line]) -> list[Line]:
        news: dict[Hashable, Line] = {}
        for place, line in enumerate(lines):
            if not self._covers(line):
                news[(line.rule, _subject(line)) if line.rule in self.totals else place] = line
        return list(news.values())

    def _covers(self, line: Line) -> bool:
        is_listed = line.rule in self.rules or line.rule.rpartition(".")[0] in self.rules
        is_worded = any(phrase in line.text for phrase in self.phrases)
        return is_worded or (is_listed and line.rule not in self.but)


def ids(parent: str, names: str) -> frozenset[str]:
    """`ids("wings", "victory common.game-end")` is those two, in full."""
    return frozenset(f"{parent}.{name}" for name in names.split())


def told(lines: Iterable[Line]) -> str:
    """As one paragraph, with all that is about a piece together, and its name given once."""
    topics: dict[Hashable, list[Line]] = defaultdict(list)
    for place, line in enumerate(lines):
        topics[line.about or place].append(line)
    sentences = []
    for first, *rest in topics.values():
        sentences += [str(first), *dict.fromkeys(line.text for line in rest)]
    return " ".join(map(words.capitalised, sentences))


def _subject(line: Line) -> str:
    """The piece or, where none is marked, the opening words but for any card."""
    return line.about or " ".join(re.sub("“.*?”", "", line.text).split()[:2])
