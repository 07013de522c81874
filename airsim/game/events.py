"""What an umpire writes down as a game goes on."""

from __future__ import annotations

import re
from typing import NamedTuple

from airsim import words
from airsim.errors import BadInput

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
