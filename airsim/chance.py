"""Steps of chance. Each can be played with dice, or list its outcomes for exact odds.

A step's outcomes are as coarse as its rule allows, since the odds run the rule once for each.
"""

import itertools
import math
import operator
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from airsim.dice import Dice
from airsim.errors import BadInput

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class Chance(Protocol[T_co]):
    def play(self, dice: Dice) -> T_co: ...

    def outcomes(self) -> Sequence[tuple[T_co, int]]:
        """Each outcome with its weight."""


def _merged(
    weighted: Iterable[tuple[T, int]], meaning: Callable[[T], Hashable]
) -> list[tuple[T, int]]:
    """One value to stand for all that mean the same, carrying their weight."""
    merged: dict[Hashable, tuple[T, int]] = {}
    for value, weight in weighted:
        first, so_far = merged.get(key := meaning(value), (value, 0))
        merged[key] = (first, so_far + weight)
    return [(value, weight) for value, weight in merged.values() if weight]


@dataclass(frozen=True)
class Roll:
    """One die. Faces with the same meaning count as one outcome."""

    sides: int
    purpose: str
    meaning: Callable[[int], Hashable]

    def play(self, dice: Dice) -> int:
        return dice.roll(self.sides, self.purpose)

    def outcomes(self) -> list[tuple[int, int]]:
        return _merged(((face, 1) for face in range(1, self.sides + 1)), self.meaning)


@dataclass(frozen=True)
class Pool:
    """A handful of dice, given by their sides, where only the total of their `score`s matters.

    A score may be a face's own value, or whether it hits.
    """

    sides: tuple[int, ...]
    purpose: str
    score: Callable[[int], int]

    def play(self, dice: Dice) -> tuple[int, ...]:
        # Each kind is numbered apart, so that one more D6 leaves the seeded D10s as they were.
        return tuple(
            dice.roll(sides, f"{self.purpose}, no. {self.sides[: place + 1].count(sides)}")
            for place, sides in enumerate(self.sides)
        )

    def outcomes(self) -> list[tuple[tuple[int, ...], int]]:
        throws: list[tuple[tuple[int, ...], int]] = [((), 1)]
        for sides in self.sides:
            grown = itertools.product(throws, Roll(sides, "", self.score).outcomes())
            throws = _merged(
                (((*faces, face), ways * more) for (faces, ways), (face, more) in grown),
                lambda faces: sum(map(self.score, faces)),
            )
        return throws


@dataclass(frozen=True)
class DifferentRolls:
    """A die for each purpose, repeats re-rolled. The odds take no account of their order."""

    sides: int
    purposes: tuple[str, ...]
    meaning: Callable[[int], Hashable]

    def __post_init__(self) -> None:
        if len(self.purposes) > (results := len(self._results())):
            raise BadInput(f"The table has {results} results, too few for {len(self.purposes)}.")

    def play(self, dice: Dice) -> tuple[tuple[int, ...], ...]:
        """For each purpose, every face rolled; the last one stands."""
        seen: set[Hashable] = set()
        rolls = []
        for purpose in self.purposes:
            faces = [dice.roll(self.sides, purpose)]
            while self.meaning(faces[-1]) in seen:
                faces.append(dice.roll(self.sides, f"{purpose}, re-rolled"))
            seen.add(self.meaning(faces[-1]))
            rolls.append(tuple(faces))
        return tuple(rolls)

    def outcomes(self) -> list[tuple[tuple[tuple[int, ...], ...], int]]:
        # A result that spans several faces makes later ones likelier, so add one die at a time.
        results = self._results()
        scale = math.factorial(self.sides)  # keeps every weight whole
        held: Counter[tuple[tuple[int, int], ...]] = Counter({(): 1})
        for _ in self.purposes:
            before, held = held, Counter()
            for (taken, weight), result in itertools.product(before.items(), results):
                if result not in taken:
                    free = self.sides - sum(faces for _, faces in taken)
                    held[tuple(sorted((*taken, result)))] += weight * result[1] * scale // free
        return [(tuple((face,) for face, _ in taken), weight) for taken, weight in held.items()]

    def _results(self) -> list[tuple[int, int]]:
        return Roll(self.sides, "", self.meaning).outcomes()


@dataclass(frozen=True)
class RollOff:
    """A die for each purpose, with ties rolled again. It gives their places, lowest roll first."""

    sides: int
    purposes: tuple[str, ...]

    def play(self, dice: Dice) -> tuple[int, ...]:
        return tuple(self._ranked(dice, range(len(self.purposes))))

    def outcomes(self) -> list[tuple[tuple[int, ...], int]]:
        return [(order, 1) for order in itertools.permutations(range(len(self.purposes)))]

    def _ranked(self, dice: Dice, level: Sequence[int]) -> list[int]:
        if len(level) < 2:
            return list(level)
        faces = {place: dice.roll(self.sides, self.purposes[place]) for place in level}
        ties = ([p for p in level if faces[p] == face] for face in sorted(set(faces.values())))
        return [place for tied in ties for place in self._ranked(dice, tied)]


@dataclass(frozen=True)
class Draw:
    """One card from a deck given as copies by name. Cards with one meaning are one outcome."""

    deck: Mapping[str, int]
    purpose: str
    meaning: Callable[[str], Hashable]

    def play(self, dice: Dice) -> str:
        return dice.draw(self.deck, self.purpose)

    def outcomes(self) -> list[tuple[str, int]]:
        # A card that has run out must not stand for others, or it would be drawn again.
        return _merged((+Counter(self.deck)).items(), self.meaning)


@dataclass(frozen=True)
class Hand:
    """A card for each purpose, none put back, where only some running totals matter.

    `scores` gives what a card adds to each total. All hands that reach any of the `limits` are one
    outcome. Of the rest, only the first total is sure to be right, and order is not counted.
    """

    deck: Mapping[str, int]
    purposes: tuple[str, ...]
    scores: Callable[[str], tuple[int, ...]]
    limits: tuple[int, ...]

    def __post_init__(self) -> None:
        if len(self.purposes) > (size := sum(self.deck.values())):
            raise BadInput(f"The deck has {size} cards, too few to draw {len(self.purposes)}.")

    def play(self, dice: Dice) -> tuple[str, ...]:
        left = dict(self.deck)
        hand = []
        for purpose in self.purposes:
            hand.append(dice.draw(left, purpose))
            left[hand[-1]] -= 1
        return tuple(hand)

    def outcomes(self) -> list[tuple[tuple[str, ...], int]]:
        size = len(self.purposes)
        hands: list[tuple[tuple[tuple[str, ...], tuple[int, ...]], int]]
        hands = [(((), (0,) * len(self.limits)), 1)]
        for cards, score in self._alike():
            grown = (
                (
                    ((*hand, *cards[:n]), self._added(totals, score, n)),
                    ways * math.comb(len(cards), n),
                )
                for (hand, totals), ways in hands
                for n in range(min(len(cards), size - len(hand)) + 1)
            )
            hands = _merged(grown, lambda held: (len(held[0]), held[1]))
        return [(hand, ways) for (hand, _), ways in hands if len(hand) == size]

    def _alike(self) -> list[tuple[list[str], tuple[int, ...]]]:
        """The cards grouped by score, less any later total whose limit is out of reach."""
        scored = [(name, self.scores(name)) for name in Counter(self.deck).elements()]
        most = map(sum, zip(*(score for _, score in scored), strict=True))
        matters = [n == 0 or total >= self.limits[n] for n, total in enumerate(most)]
        groups: dict[tuple[int, ...], list[str]] = {}
        for name, score in scored:
            groups.setdefault(tuple(map(operator.mul, score, matters)), []).append(name)
        return [(cards, score) for score, cards in groups.items()]

    def _added(self, totals: tuple[int, ...], score: tuple[int, ...], n: int) -> tuple[int, ...]:
        added = tuple(total + n * more for total, more in zip(totals, score, strict=True))
        return self.limits if any(map(operator.ge, added, self.limits)) else added


@dataclass(frozen=True)
class Streak:
    """How many cards, up to `most`, are drawn before one takes their `harm` to the `limit`."""

    deck: Mapping[str, int]
    purpose: str
    most: int
    harm: Callable[[str], int]
    limit: int

    def play(self, dice: Dice) -> int:
        left, total = Counter(self.deck), 0
        for streak in range(self.most):
            card = dice.draw(left, self.purpose)
            left[card] -= 1
            if (total := total + self.harm(card)) >= self.limit:
                return streak
        return self.most

    def outcomes(self) -> list[tuple[int, int]]:
        # A streak reaches n just when its first n cards, in whatever order, stay under the limit.
        size = sum(self.deck.values())
        hands = [Counter({0: 1}), *(Counter[int]() for _ in range(self.most))]
        for harm in map(self.harm, Counter(self.deck).elements()):
            for n in reversed(range(self.most)):
                for total, ways in hands[n].items():
                    if total + harm < self.limit:
                        hands[n + 1][total + harm] += ways
        orders = [
            safe.total() * math.factorial(n) * math.factorial(size - n)
            for n, safe in enumerate(hands)
        ]
        return _merged(enumerate(map(operator.sub, orders, [*orders[1:], 0])), int)


@dataclass(frozen=True)
class Pick(Generic[T]):
    """A free choice made on a player's behalf. No real die is asked for."""

    options: Sequence[T]
    purpose: str

    def play(self, dice: Dice) -> T:
        return self.options[dice.pick(len(self.options), self.purpose)]

    def outcomes(self) -> list[tuple[T, int]]:
        return [(option, 1) for option in self.options]
