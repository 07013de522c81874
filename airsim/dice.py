"""Dice and cards: first those typed in from the real table, then those of a seed."""

import hashlib
import re
from bisect import bisect
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import accumulate

from airsim import words
from airsim.errors import BadInput, find

MOST_TYPED = 500


@dataclass(frozen=True)
class Throw:
    """One die rolled or card drawn, with everything that it could have been.

    `faces` are all that the die or the whole deck has, which tells nothing of who holds what.
    """

    label: str
    value: str
    is_typed: bool
    options: tuple[str, ...]
    faces: tuple[str, ...]

    @property
    def is_card(self) -> bool:
        return self.label.startswith("Card")


def split_typed(text: str) -> list[str]:
    """The values in "3,5,1" or "3 5 1". A card's name may hold spaces, so cards need commas."""
    values: list[str] = []
    for part in re.split(r"[,;\n]", text):
        values += part.split() if re.fullmatch(r"[\d\s]*", part) else [part.strip()]
    return values


class Dice:
    """A seeded value depends only on the seed, its purpose and how often that purpose has come up.

    So changing one option or one die re-rolls nothing else, and there is no generator to store.
    """

    def __init__(self, seed: int, typed: Iterable[int | str] | str = ()) -> None:
        self.seed = seed
        self.throws: list[Throw] = []
        self._typed = split_typed(typed) if isinstance(typed, str) else list(map(str, typed))
        self._asked: dict[str, int] = {}
        if len(self._typed) > MOST_TYPED:
            raise BadInput(f"That is {len(self._typed)} dice; the limit is {MOST_TYPED}.")

    @property
    def is_used(self) -> bool:
        """Has anything been left to chance?"""
        return bool(self._asked)

    @property
    def left_over(self) -> list[str]:
        """Typed values that no rule asked for."""
        return self._typed[len(self.throws) :]

    def roll(self, sides: int, purpose: str) -> int:
        label = f"D{sides} for {purpose}"
        face = self.pick(sides, label) + 1
        if (typed := self._next_typed()) is not None:
            face = self._read_face(typed, sides, label)
        faces = tuple(str(face) for face in range(1, sides + 1))
        self.throws.append(Throw(label, str(face), typed is not None, faces, faces))
        return face

    def draw(self, deck: Mapping[str, int], purpose: str) -> str:
        """One card from a deck given as copies by name."""
        label = f"Card for {purpose}"
        names = tuple(name for name, copies in deck.items() if copies > 0)
        if not names:
            raise BadInput(f"{label}: the deck has run out.")
        ends = list(accumulate(deck[name] for name in names))
        card = names[bisect(ends, self.pick(ends[-1], label))]
        if (typed := self._next_typed()) is not None:
            try:
                card = find("card left in the deck", typed, names)
            except BadInput as error:
                raise BadInput(f"{label}: {error}") from None
        self.throws.append(Throw(label, card, typed is not None, names, tuple(deck)))
        return card

    def pick(self, count: int, purpose: str) -> int:
        """One of 0 to count - 1, from the seed alone."""
        self._asked[purpose] = self._asked.get(purpose, 0) + 1
        message = f"{self.seed}|{purpose}|{self._asked[purpose]}".encode()
        return int.from_bytes(hashlib.sha256(message).digest()) % count

    def _next_typed(self) -> str | None:
        used = len(self.throws)
        return self._typed[used] if used < len(self._typed) else None

    def _read_face(self, typed: str, sides: int, label: str) -> int:
        face = words.read_number(typed)
        if face == 0 and sides == 10:
            return 10
        if face is None or not face.is_integer() or not 1 <= face <= sides:
            raise BadInput(
                f"Die {len(self.throws) + 1} is the {label}, which cannot show "
                f"{words.quoted(typed)}: use a whole number from 1 to {sides}."
            )
        return int(face)
