"""A committed action that waits for real dice and cards, one at a time."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from airsim import BadInput, words
from airsim.frozen import replace
from airsim.game.umpire import UMPIRE, Die
from rulebook.kit.play.seat import AnySession


@dataclass(frozen=True)
class Throwing:
    """`faces` have come up so far. With `is_shared`, two sides keep secrets at one device."""

    session: AnySession
    seat: str
    action: str
    faces: tuple[str, ...] = ()
    is_shared: bool = False

    @cached_property
    def after(self) -> AnySession:
        """The game once it is done, with the seed for any dice that are still wanted."""
        return self.session.act(self.seat, self.action, self.faces)

    @property
    def awaited(self) -> Die | None:
        return next((die for die in self._dice if not die.is_typed and self._is_asked(die)), None)

    @property
    def drawer(self) -> str | None:
        """The side whose secret the awaited die is, unless it is thrown in the open."""
        readers = (self.awaited and self.awaited.readers) or ()
        sides = {seat.side for seat in self.session.state.seats if seat.name in readers}
        return sides.pop() if len(sides) == 1 else None

    @property
    def why_no_way_back(self) -> str:
        """Which dice are wanted tells of the other side's plan, so the action must stand."""
        return "The move is made, and stands." if self.is_shared and not self.faces else ""

    def adding(self, face: str) -> Throwing:
        """With the awaited die, and the seed's for any before it that nobody is asked for."""
        assert self.awaited
        before = (die.value for die in self._dice[: self._dice.index(self.awaited)])
        thrown = replace(self, faces=(*before, face))
        try:
            _ = thrown.after
        except BadInput:
            # The engine would list what is left in the deck, and so what the other side holds.
            raise BadInput(f"{words.quoted(face)} cannot have come up. Look again.") from None
        return thrown

    def shortened(self) -> Throwing:
        """Without the last die that was asked for."""
        asked = [n for n, die in enumerate(self._dice) if die.is_typed and self._is_asked(die)]
        return replace(self, faces=self.faces[: asked[-2] + 1] if asked[1:] else ())

    @cached_property
    def _dice(self) -> list[Die]:
        return [die for move in self.after.moves(len(self.session.history)) for die in move.dice]

    def _is_asked(self, die: Die) -> bool:
        """What neither of two players may know is left to the seed."""
        return not self.is_shared or die.readers != (UMPIRE,)
