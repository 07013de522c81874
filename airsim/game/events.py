"""What an umpire writes down as a game goes on."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from airsim import words
from airsim.display import Displayable, data_frame
from airsim.errors import BadInput

if TYPE_CHECKING:
    from pandas import DataFrame

_WRITTEN = re.compile(r"(?:([^:]+):)?\s*([^\s()]+)([^()]*)(?:\(([^()]*)\))?")


class Event(NamedTuple):
    """As text, "A1: hit 2 fire (aimed, by D1)": `who`, `verb`, `what` and `how`.

    Readers' devices keep that text, so a verb never changes.
    """

    verb: str
    who: str = ""
    what: str = ""
    how: tuple[str, ...] = ()

    @classmethod
    def from_text(cls, text: str) -> Event:
        if not (found := _WRITTEN.fullmatch(" ".join(text.split()))):
            raise BadInput(f"{words.quoted(text)} is not an event: write one as A1: hit 2 fire.")
        who, verb, what, how = (part.strip() for part in found.groups(""))
        return cls(verb.casefold(), who, what, tuple(filter(None, map(str.strip, how.split(",")))))

    def detail(self, word: str) -> str:
        """What follows a word in `how`: "D1" for "by". Empty if it is not there."""
        return next((x.removeprefix(f"{word} ") for x in self.how if x.startswith(f"{word} ")), "")

    def __str__(self) -> str:
        parts = (self.who and f"{self.who}:", self.verb, self.what)
        return " ".join(filter(None, (*parts, f"({', '.join(self.how)})" if self.how else "")))


class Events(Displayable, tuple[Event, ...]):
    """What has happened in a game, in order."""

    def by_turn(self) -> Iterator[tuple[int, int, Event]]:
        """Each event with its turn and phase, but for those that only mark the time."""
        turn, phase = 1, 0
        for event in self:
            if event.verb == "turn":
                turn, phase = turn + 1, 0
            elif event.verb == "phase":
                phase += 1
            else:
                yield turn, phase, event

    def to_frame(self) -> DataFrame:
        """A pandas table of each event's `turn`, `phase`, `who`, `verb`, `what` and `how`."""
        rows = ((*when, e.who, e.verb, e.what, ", ".join(e.how)) for *when, e in self.by_turn())
        return data_frame(("turn", "phase", "who", "verb", "what", "how"), rows)

    def __repr__(self) -> str:
        return f"<Events: {len(self)} so far>"
