"""The referee of a whole game, who also knows who may hear what."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from airsim import words
from airsim.display import Displayable, data_frame
from airsim.edition import Edition
from airsim.game.options import Settings
from airsim.referee import Referee, Ruling

if TYPE_CHECKING:
    from pandas import DataFrame

R = TypeVar("R")

Readers = tuple[str, ...] | None

# As a viewer, every secret at once. As a reader, what no seat may know.
UMPIRE = "umpire"


@dataclass(frozen=True)
class Line:
    """A ruling as a finished sentence, `about` a piece. With no `readers` it is public."""

    rule: str
    text: str
    about: str = ""
    readers: Readers = None

    def __str__(self) -> str:
        is_named = not self.about or self.text.startswith(self.about)
        return self.text if is_named else f"{self.about}: {self.text}"


class Lines(Displayable, tuple[Line, ...]):
    """A game's rulings, as one viewer heard them."""

    def to_frame(self) -> DataFrame:
        """A pandas table of each ruling's `rule`, the piece that it is `about`, and its `text`."""
        return data_frame(("rule", "about", "text"), ((x.rule, x.about, x.text) for x in self))

    def __repr__(self) -> str:
        return f"<Lines: {words.amount(len(self), 'ruling')}>"


@dataclass(frozen=True)
class Die:
    """A die rolled or a card drawn. `options` are all its faces, or the whole deck's cards."""

    label: str
    value: str
    is_typed: bool = False
    readers: Readers = None
    options: tuple[str, ...] = ()


def may_read(entry: Line | Die, seats: Collection[str]) -> bool:
    return entry.readers is None or any(reader in seats for reader in entry.readers)


class Umpire(Referee, Generic[R]):
    """Runs one action of a game that is played by these `rules` and `options`."""

    def __init__(
        self,
        edition: Edition,
        rules: R,
        options: Settings,
        seed: int = 0,
        dice: Iterable[int | str] | str = (),
    ) -> None:
        super().__init__(edition, seed=seed, dice=dice)
        self.rules = rules
        self.options = options
        self.shown: list[tuple[str, Any, int]] = []
        self.has_revealed = False
        self._asides: list[_Aside] = []
        self._open: list[_Aside] = []

    @classmethod
    def from_referee(cls, referee: Referee, rules: R, options: Settings) -> Umpire[R]:
        """An umpire who rolls that referee's dice, and adds to its why."""
        umpire = cls(referee.edition, rules, options)
        umpire.dice, umpire.why, umpire.stand_ins = referee.dice, referee.why, referee.stand_ins
        return umpire

    def aside(self) -> Umpire[R]:
        return Umpire(self.edition, self.rules, self.options, self.dice.seed)

    def about(
        self, name: str, *readers: str, only: Callable[[Ruling], bool] | None = None
    ) -> _Aside:
        """Mark the rulings of a `with` block as being about a piece.

        Given `readers`, the block's dice and rulings (or `only` some rulings) are theirs alone.
        """
        return _Aside(self, name, readers or None, only)

    def show(self, caption: str, state: object) -> None:
        """Keep this moment as a frame of the replay."""
        self.shown.append((caption, state, len(self.why)))
        self.reveal()

    def reveal(self) -> None:
        """Somebody has learnt something, so there is no going back. Dice do this by themselves."""
        self.has_revealed = True

    def hold_back(self) -> tuple[Line, ...]:
        """Unsay the rulings so far, to `retell` later. Only blocks that have ended mark them."""
        held = self.lines()
        self.why.clear()
        self.shown = [(caption, state, 0) for caption, state, _ in self.shown]
        for aside in (*self._asides, *self._open):
            aside.rulings = range(0)
        return held

    def retell(self, lines: Iterable[Line]) -> None:
        for line in lines:
            with self.about(line.about, *(line.readers or ())):
                self.rule(line.rule).says("{text}", text=line.text)

    def lines(self) -> tuple[Line, ...]:
        about = [""] * len(self.why)
        readers: list[Readers] = [None] * len(self.why)
        for aside in self._asides:  # Inner blocks end first, and have the last word.
            for place in aside.rulings:
                about[place] = about[place] or aside.name
                if not aside.only or aside.only(self.why[place]):
                    readers[place] = readers[place] or aside.readers
        return tuple(
            Line(ruling.rule, ruling.text, name, seats)
            for ruling, name, seats in zip(self.why, about, readers, strict=True)
        )

    def throws(self) -> tuple[Die, ...]:
        def readers(place: int) -> Readers:
            return next((a.readers for a in self._asides if a.readers and place in a.dice), None)

        return tuple(
            Die(throw.label, throw.value, throw.is_typed, readers(place), throw.faces)
            for place, throw in enumerate(self.dice.throws)
        )


class _Aside:
    def __init__(
        self,
        umpire: Umpire[Any],
        name: str,
        readers: Readers,
        only: Callable[[Ruling], bool] | None,
    ) -> None:
        self.name, self.readers, self.only = name, readers, only
        self._umpire = umpire

    def __enter__(self) -> _Aside:
        said, thrown = len(self._umpire.why), len(self._umpire.dice.throws)
        self.rulings, self.dice = range(said, said), range(thrown, thrown)
        self._umpire._open.append(self)
        return self

    def __exit__(self, *_: object) -> None:
        umpire = self._umpire
        umpire._open.pop()
        self.rulings = range(self.rulings.start, len(umpire.why))
        self.dice = range(self.dice.start, len(umpire.dice.throws))
        if self.rulings or self.dice:
            umpire._asides.append(self)
            del self._umpire
