"""What a reader has ticked off on this device: puzzles solved, rules met in play, steps done."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from airsim import BadInput
from airsim.formats.envelope import Format

SOLVED, MET, STEPS = SHELVES = "puzzles-solved", "rules-met", "course-steps"
# The site's courses.js reads and writes this too.
FORMAT = Format("list of ticks", 1_000_000)


@dataclass(frozen=True)
class Ticks:
    """Each name, with a note of where it was first ticked. A tick is never taken away."""

    notes: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def from_text(cls, text: str) -> Ticks:
        notes = FORMAT.read(text).get("ticks") if text else {}
        if not (isinstance(notes, dict) and all(isinstance(n, str) for n in notes.values())):
            raise BadInput("This list of ticks is damaged.")
        return cls(notes)

    def __str__(self) -> str:
        return FORMAT.write(ticks=dict(sorted(self.notes.items())))

    def merged(self, other: Ticks) -> Ticks:
        return Ticks({**other.notes, **self.notes})


def ticked(text: str) -> Mapping[str, str]:
    """The notes by name, or none if the text cannot be read."""
    try:
        return Ticks.from_text(text).notes
    except BadInput:
        return {}


def with_ticks(text: str, names: Iterable[str], note: str = "") -> str:
    """The text to store. One that cannot be read, as from a newer Rulebook, is left as it is."""
    try:
        return str(Ticks.from_text(text).merged(Ticks(dict.fromkeys(names, note))))
    except BadInput:
        return text
