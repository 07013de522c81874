"""One phase's move, chosen piece by piece in the steps of a turning template."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from airsim.airwar import manoeuvres, movement
from airsim.airwar.manoeuvres import Helm
from airsim.airwar.movement import FlownMove
from airsim.airwar.planes import LEFT, RIGHT, Attempt, Card, Plane
from airsim.frozen import replace
from airsim.game.choices import Choice, OneOf, Series
from airsim.referee import Referee

STEP = 15
_SIDES = {"left": LEFT, "right": RIGHT}


@dataclass(frozen=True)
class MoveChoices(Series):
    """A speed or a card, if there are any to choose from, and then two pivots or a side.

    Such as "8, -45, 15" or "Sideslip, left". A card is taken to come off. With no `cards`, the
    plane flies the attempt that it has already made.
    """

    referee: Referee
    plane: Plane
    speeds: tuple[int, ...] = ()
    cards: tuple[Card, ...] = ()
    step: int = STEP
    more_angles: tuple[int, ...] = ()

    def after(self, pieces: Sequence[str]) -> OneOf | None:
        if self._lead and not pieces:
            prefix = "Speed " if self.speeds else ""
            return OneOf(tuple(Choice(text, prefix + text) for text in self._lead))
        plane, helm = self.split(pieces)
        card = plane.attempt.card
        if card.is_slide:
            return None if helm else OneOf.from_texts(*_SIDES)
        if not card.has_pivots or len(helm) > 1:
            return None
        left, right = map(int, manoeuvres.pivots(self.referee, plane, plane.attempt))
        steps = range(-(-left // self.step) * self.step, right, self.step)
        angles = sorted({left, *steps, right, *self.more_angles})
        return OneOf(tuple(Choice(str(a), movement.pivot_in_words(a)) for a in angles))

    def asks(self, pieces: Sequence[str]) -> str:
        """What the next piece is."""
        if self._lead and not pieces:
            return "Speed" if self.speeds else "Card"
        plane, helm = self.split(pieces)
        if plane.attempt.card.is_slide:
            return "Side"
        return "Second pivot" if helm else "First pivot"

    def split(self, pieces: Sequence[str]) -> tuple[Plane, Sequence[str]]:
        """The plane with its speed or card, and the pieces that steer it."""
        if not (self._lead and pieces):
            return self.plane, pieces
        if self.speeds:
            return replace(self.plane, speed=int(pieces[0])), pieces[1:]
        return replace(self.plane, attempt=Attempt(Card(pieces[0]))), pieces[1:]

    def flown(self, pieces: Sequence[str]) -> FlownMove:
        """The move, with no turn for a pivot that is yet to be chosen."""
        plane, steering = self.split(pieces)
        if plane.attempt.card.is_slide:
            helm = Helm(side=_SIDES[steering[0]] if steering else RIGHT)
        else:
            first, second, *_ = (*map(int, steering), 0, 0)
            helm = Helm(first, second, gain=manoeuvres.dive_gains(self.referee)[0])
        self.referee.why.clear()
        return manoeuvres.fly(self.referee, plane, plane.attempt, helm)

    def every(self, pieces: tuple[str, ...] = ()) -> Iterator[tuple[str, ...]]:
        if (choices := self.after(pieces)) is None:
            yield pieces
        elif self.asks(pieces) == "First pivot":  # The second has the same limits.
            yield from ((*pieces, *pair) for pair in product(choices.open, repeat=2))
        else:
            for piece in choices.open:
                yield from self.every((*pieces, piece))

    @cached_property
    def _lead(self) -> tuple[str, ...]:
        return tuple(map(str, self.speeds or self.cards))
