"""Exact odds, found by running a rule once for each way that its dice can fall."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from numbers import Real
from operator import itemgetter
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from airsim.chance import Chance
from airsim.display import Displayable, Suggesting, data_frame
from airsim.edition import Edition
from airsim.errors import BadInput
from airsim.referee import Referee

if TYPE_CHECKING:
    from pandas import DataFrame

P = ParamSpec("P")
T = TypeVar("T")
U = TypeVar("U")

MOST_RUNS = 20_000
_LONGEST_REPR = 140

Outcomes = Sequence[tuple[Any, int]]


class TooManyOutcomes(BadInput):
    """The rule can go too many ways to count."""


class Odds(Displayable, Suggesting, Mapping[T, Fraction]):
    """Each outcome with its exact chance, as a mapping, in order where outcomes have one.

    >>> damage = odds(Referee(), airwar.overspeed_damage, 2)
    >>> damage
    Odds(0: 1/4, 1: 1/2, 2: 1/4)
    >>> damage.chance(lambda points: points >= 1), damage.mean()
    (Fraction(3, 4), Fraction(1, 1))
    """

    def __init__(
        self, chances: Iterable[tuple[T, Fraction]], stand_ins: Iterable[str] = ()
    ) -> None:
        self.stand_ins = tuple(stand_ins)
        merged: dict[Any, Fraction] = {}
        for outcome, chance in chances:
            so_far = merged.get(outcome)
            merged[outcome] = chance if so_far is None else so_far + chance
        self._chances: dict[T, Fraction] = dict(_in_order(list(merged.items())))

    def __getitem__(self, outcome: T) -> Fraction:
        return self._chances[outcome]

    def __iter__(self) -> Iterator[T]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def __repr__(self) -> str:
        names = (outcome if isinstance(outcome, Enum) else repr(outcome) for outcome in self)
        listed = ", ".join(f"{name}: {p}" for name, p in zip(names, self.values(), strict=True))
        return (
            f"Odds({listed})"
            if len(listed) <= _LONGEST_REPR
            else f"<Odds of {len(self):,} outcomes>"
        )

    def map(self, measure: Callable[[T], U]) -> Odds[U]:
        """The odds of `measure(outcome)`, with equal results merged."""
        measured = ((measure(outcome), p) for outcome, p in self._chances.items())
        return Odds(measured, self.stand_ins)

    def chance(self, test: Callable[[T], object] = bool) -> Fraction:
        """The chance of an outcome that passes the test or, with none, that is not 0 or False."""
        return sum((chance for outcome, chance in self.items() if test(outcome)), Fraction())

    def mean(self: Odds[int]) -> Fraction:
        """The average, where the outcomes are numbers."""
        if not all(isinstance(outcome, Real) for outcome in self):
            raise BadInput(
                "These outcomes are not numbers. Pick a number out of each with .map(…) first."
            )
        return sum((outcome * chance for outcome, chance in self.items()), Fraction())

    def to_frame(self) -> DataFrame:
        """A pandas table of each `outcome`, its `chance` as a float, and the `exact` fraction."""
        rows = ((outcome, float(chance), chance) for outcome, chance in self.items())
        return data_frame(("outcome", "chance", "exact"), rows)


def odds(
    referee: Referee, rule: Callable[Concatenate[Referee, P], T], *args: P.args, **kwargs: P.kwargs
) -> Odds[T]:
    """The exact odds of each result of `rule(referee, *args, **kwargs)`. No dice are used.

    The rule may be ours, or a function of your own that calls ours. Raises `BadInput` if it can go
    more than 20,000 ways.
    """
    if not callable(rule):
        raise BadInput("Give odds the rule itself, and then its arguments: odds(referee, rule, 2).")
    stand_ins: dict[str, None] = {}
    outcomes = _count(_Counter(referee.edition, {}, stand_ins), rule, args, kwargs)
    referee.stand_ins.update(stand_ins)
    total = sum(weight for _, weight in outcomes)
    return Odds(((outcome, Fraction(weight, total)) for outcome, weight in outcomes), stand_ins)


def _count(
    counter: _Counter, rule: Callable[..., T], args: tuple[Any, ...], kwargs: dict[str, Any]
) -> Outcomes:
    paths = []
    for _ in range(MOST_RUNS):
        paths.append((rule(counter, *args, **kwargs), *counter.chance_of_path()))
        if not counter.turn_to_next_path():
            return _merged(paths)
    raise TooManyOutcomes(
        f"{getattr(rule, '__name__', rule)} can go more than {MOST_RUNS:,} ways, too many to "
        "count. Take the odds of a smaller rule, or chain its parts with referee.call."
    )


def _merged(paths: Sequence[tuple[Any, int, int]]) -> Outcomes:
    """Whole weights over one denominator, which add up far faster than fractions."""
    scale = math.lcm(*{total for _, _, total in paths})
    weights: dict[Any, int] = defaultdict(int)
    for outcome, ways, total in paths:
        weights[outcome] += ways * (scale // total)
    shared = math.gcd(*weights.values())
    return _in_order([(outcome, weight // shared) for outcome, weight in weights.items()])


def _in_order(weighed: list[tuple[Any, U]]) -> list[tuple[Any, U]]:
    is_ordered = all(isinstance(outcome, int | float | Fraction) for outcome, _ in weighed)
    return sorted(weighed, key=itemgetter(0)) if is_ordered else weighed


@dataclass
class _Fork:
    outcomes: Outcomes
    total: int
    taken: int = 0


class _Counter(Referee):
    """Follows one path through a rule's steps of chance, then the next, like an odometer."""

    def __init__(
        self, edition: Edition, calls: dict[Hashable, Outcomes], stand_ins: dict[str, None]
    ) -> None:
        super().__init__(edition)
        self.stand_ins = stand_ins
        self._calls = calls
        self._path: list[_Fork] = []
        self._depth = 0

    def settle(self, step: Chance[T]) -> T:
        outcome: T = self._follow(step.outcomes)
        return outcome

    def call(
        self, rule: Callable[Concatenate[Referee, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def outcomes() -> Outcomes:
            key = (rule, args, tuple(kwargs.items()))
            if (known := self._calls.get(key)) is None:
                inner = _Counter(self.edition, self._calls, self.stand_ins)
                known = self._calls[key] = _count(inner, rule, args, kwargs)
            return known

        result: T = self._follow(outcomes)
        return result

    def chance_of_path(self) -> tuple[int, int]:
        """So many ways, out of so many."""
        ways = total = 1
        for fork in self._path:
            ways, total = ways * fork.outcomes[fork.taken][1], total * fork.total
        return ways, total

    def turn_to_next_path(self) -> bool:
        self._depth = 0
        self.why.clear()
        while self._path and self._path[-1].taken + 1 == len(self._path[-1].outcomes):
            self._path.pop()
        if self._path:
            self._path[-1].taken += 1
        return bool(self._path)

    def _follow(self, list_outcomes: Callable[[], Outcomes]) -> Any:
        if self._depth == len(self._path):
            if not (outcomes := list_outcomes()):
                raise BadInput("There are no odds to count: the deck has run out.")
            self._path.append(_Fork(outcomes, sum(weight for _, weight in outcomes)))
        fork = self._path[self._depth]
        self._depth += 1
        return fork.outcomes[fork.taken][0]
