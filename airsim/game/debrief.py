"""A finished game in review: the moments that mattered, and each side's luck.

It reads only what the game recorded, so a reopened save gives the same debrief.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Any, Generic, NamedTuple, TypeVar

from airsim.errors import BadInput
from airsim.game.agenda import State
from airsim.game.puzzle import Puzzle
from airsim.game.session import Session
from airsim.game.umpire import UMPIRE, Umpire

S = TypeVar("S", bound=State)

_FEWEST_MOMENTS, _MOST_MOMENTS = 2, 3


class Swing(NamedTuple):
    """Something that changed a game, how much, and the planes in it, the sufferer first."""

    weight: float
    text: str
    planes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Moment:
    """A `frame` of the replay, with its swings, the greatest first."""

    frame: int
    when: str
    swings: tuple[Swing, ...]

    @property
    def text(self) -> str:
        return " ".join(swing.text for swing in self.swings[:2])


class Gamble(NamedTuple):
    """One die or card: the chance of each score, and the score that fell."""

    chances: Mapping[int, Fraction]
    fell: int

    @classmethod
    def needing(cls, needs: int, sides: int, face: int) -> "Gamble":
        """A die that scores 1 on that number or more."""
        chance = Fraction(sum(side >= needs for side in range(1, sides + 1)), sides)
        return cls({0: 1 - chance, 1: chance}, int(face >= needs))

    @classmethod
    def from_deck(cls, cards: Iterable[tuple[int, int]], fell: int) -> "Gamble":
        """Given each card's score and its copies."""
        copies: dict[int, int] = defaultdict(int)
        for score, count in cards:
            copies[score] += count
        size = sum(copies.values())
        return cls({score: Fraction(count, size) for score, count in copies.items()}, fell)


@dataclass(frozen=True)
class Luck:
    """A side's run of one kind of `gambles`, where more is better.

    Such as "gunnery", thrown in units of "die" and scored in units of "hit".
    """

    side: str
    what: str
    thrown: str
    scored: str
    gambles: Sequence[Gamble]

    @property
    def fell(self) -> int:
        return sum(gamble.fell for gamble in self.gambles)

    @cached_property
    def expected(self) -> Fraction:
        return sum((n * p for one in self.gambles for n, p in one.chances.items()), Fraction())

    @property
    def is_good(self) -> bool:
        return self.fell > self.expected

    @cached_property
    def rarity(self) -> float:
        """The chance of a total at least this far to that side. Cards are taken as independent."""
        totals = {0: 1.0}
        for gamble in self.gambles:
            before, totals = totals, defaultdict(float)
            for score, chance in ((n, float(p)) for n, p in gamble.chances.items()):
                for total, so_far in before.items():
                    totals[total + score] += so_far * chance
        sign, fell = 1 if self.is_good else -1, self.fell
        return sum(chance for total, chance in totals.items() if sign * (total - fell) >= 0)


class Debrief(ABC, Generic[S]):
    """Each system says what swings its games, and which of its dice and cards are luck."""

    def __init__(self, session: Session[S, Any]) -> None:
        if not session.outcome:
            raise BadInput("The debrief comes once the game is over.")
        match = session.match
        self.session = session
        self.umpire: Umpire[Any] = Umpire(match.edition, match.game.rules, match.options)
        self._retries: dict[int, Puzzle | None] = {}

    @cached_property
    def states(self) -> list[S]:
        """One for each frame of the replay."""
        stills: list[Any] = [still for move in self.session.moves() for still in move.stills]
        return [still.state.value for still in stills]

    @cached_property
    def moments(self) -> list[Moment]:
        """The weightiest frames, in order. Two of one turn, or two alike, are a last resort."""
        found = [
            Moment(frame, self.when(frame), tuple(sorted(swings, reverse=True)))
            for frame, pair in enumerate(pairwise(self.states), 1)
            if (swings := list(self.swings(*pair)))
        ]
        found.sort(key=lambda one: (sum(s.weight for s in one.swings), one.frame), reverse=True)
        turns = {self.turn_of(self.states[one.frame]): one for one in reversed(found)}
        stories = {one.swings[0].text: one for one in reversed(found)}
        found.sort(key=lambda one: (one not in turns.values()) + (one not in stories.values()))
        if len(found) < _FEWEST_MOMENTS:
            found += self._closest_calls(found)[: _FEWEST_MOMENTS - len(found)]
        return sorted(found[:_MOST_MOMENTS], key=lambda one: one.frame)

    def _closest_calls(self, found: Sequence[Moment]) -> list[Moment]:
        """For a quiet game: the nearest that it came to a fight, in each of its other turns."""
        told, calls = {self.turn_of(self.states[one.frame]) for one in found}, []
        near = ((self.closest_call(state), frame) for frame, state in enumerate(self.states))
        for swing, frame in sorted(((s, f) for s, f in near if s and f), reverse=True):
            if (turn := self.turn_of(self.states[frame])) not in told:
                told.add(turn)
                calls.append(Moment(frame, self.when(frame), (swing,)))
        return calls

    @cached_property
    def luck(self) -> list[Luck]:
        return [run for run in self.runs_of_luck() if run.gambles]

    @cached_property
    def rules(self) -> list[str]:
        """The id of each rule that was applied, in the order met."""
        return list(dict.fromkeys(line.rule for line in self.session.lines(UMPIRE)))

    def retry(self, moment: Moment) -> Puzzle | None:
        """A player's choice that led to a moment, as he then saw it, if the system has puzzles."""
        if moment.frame not in self._retries:
            self._retries[moment.frame] = self.as_puzzle(moment)
        return self._retries[moment.frame]

    @property
    def players(self) -> Sequence[str]:
        """The seats whose choices may be tried again: anybody's, if bots had them all."""
        return self.session.players or [seat.name for seat in self.session.state.seats]

    def when(self, frame: int) -> str:
        return self.session.captions[frame].partition(":")[0]

    @abstractmethod
    def swings(self, before: S, after: S) -> Iterator[Swing]:
        """What mattered between one frame and the next."""

    @abstractmethod
    def turn_of(self, state: S) -> int: ...

    @abstractmethod
    def runs_of_luck(self) -> Iterator[Luck]: ...

    def closest_call(self, state: S) -> Swing | None:
        """The enemies who are nearest to each other. The nearer, the more it weighs."""
        return None

    def as_puzzle(self, moment: Moment) -> Puzzle | None:
        """It should put off its searching until it is asked for a goal or a verdict."""
        return None
