"""A puzzle: a position, a goal, and the few plans that meet it. Each system supplies themes."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from itertools import islice
from typing import Generic, TypeVar

from airsim.errors import BadInput
from airsim.game.choices import Series
from airsim.game.match import derived_seed
from airsim.referee import Referee, per_edition

P = TypeVar("P", bound="SetPuzzle")

EACH_RANK = 3
_MOST_IN_1000 = (100, 60, 35, 20)
# So many positions are searched for one of just the right difficulty. Then a harder one will do.
_FUSSY_SEARCHES = 2
_MOST_POSITIONS = 2000
_BEST_ONE_IN, _BEST_FEW = 20, 3
# In damage cards or hits: a plan this near to the best is as good.
_AS_GOOD = 0.02


class Rank(IntEnum):
    """How hard a puzzle is."""

    CADET = 0
    PILOT = 1
    VETERAN = 2
    ACE = 3

    @classmethod
    def of(cls, number: int) -> "Rank":
        return cls(min((number - 1) // EACH_RANK, cls.ACE))

    def most_answers(self, plans: int) -> int:
        """How many of so many legal plans may work."""
        return max(1, plans * _MOST_IN_1000[self] // 1000)


@dataclass(frozen=True)
class Verdict:
    """Whether a plan meets the goal, why, and the rule that decided it."""

    is_right: bool
    reason: str
    rule: str


class Puzzle(ABC):
    """A plan is text that its `choices` build. `rule` is the one that says what a plan is."""

    choices: Series
    rule: str

    @property
    @abstractmethod
    def goal(self) -> str: ...

    @property
    @abstractmethod
    def plans(self) -> tuple[str, ...]:
        """Every legal one."""

    @abstractmethod
    def judge(self, plan: str) -> Verdict:
        """The verdict on a plan. Raises `BadInput` or `Illegal` if it cannot be flown."""

    @abstractmethod
    def search(self) -> Iterator[str]:
        """Try every legal plan, and give those that work."""

    @cached_property
    def answers(self) -> tuple[str, ...]:
        return tuple(self.search())


class SetPuzzle(Puzzle):
    """One that a theme makes. `straight` is the plan that does nothing."""

    goal: str = ""
    plans: tuple[str, ...] = ()
    straight: str


@dataclass(frozen=True)
class Theme(Generic[P]):
    """`lay_out` picks a position with the referee's seed, or gives None for a poor one."""

    name: str
    title: str
    lay_out: Callable[[Referee, Rank], P | None]

    def puzzle(self, referee: Referee, number: int) -> P:
        """Puzzle `number`, from 1, which is the same for everyone with this edition.

        Raises `BadInput` if the edition leaves this theme no position with few answers.
        """
        if found := _find(referee, self, number):
            return found
        raise BadInput(f"Under these rules, we can find no puzzle of the kind “{self.title}”.")


@per_edition
def _find(referee: Referee, theme: Theme[P], number: int) -> P | None:
    rank, searches = Rank.of(number), 0
    picker = Referee(referee.edition, seed=derived_seed(number, theme.name))
    easiest: P | None = None
    for _ in range(_MOST_POSITIONS):
        if easiest and searches >= _FUSSY_SEARCHES:
            break
        if not (puzzle := theme.lay_out(picker, rank)):
            continue
        if puzzle.straight in puzzle.plans and puzzle.judge(puzzle.straight).is_right:
            continue
        most = rank.most_answers(len(puzzle.plans))
        answers, searches = tuple(islice(puzzle.search(), most + 1)), searches + 1
        if not 0 < len(answers) <= most:
            continue
        puzzle.answers = answers
        if rank is Rank.ACE or 3 * len(answers) > most:
            return puzzle
        easiest = max(easiest or puzzle, puzzle, key=lambda p: len(p.answers) / len(p.plans))
    return easiest


class SecondTry(Puzzle):
    """A choice from a real game. The plans of most `worth`, by what its player knew, are right."""

    noun = "plan"

    @property
    @abstractmethod
    def worth(self) -> Mapping[str, float]:
        """Of every legal plan."""

    @abstractmethod
    def prospects(self, plan: str) -> str:
        """What a plan promised, in a sentence."""

    @property
    @abstractmethod
    def played(self) -> tuple[str, str]:
        """The plan that was really flown, as text and in words."""

    @property
    def plans(self) -> tuple[str, ...]:
        return tuple(self.worth)

    @property
    def goal(self) -> str:
        (plan, told), best = self.played, len(self.answers)
        flew = f"You flew {told}, which a veteran ranks {self._place(plan)} of {len(self.plans)}."
        if best == len(self.plans):
            return f"You flew {told}. From what you knew, no other {self.noun} was any better."
        if self._is_right(plan):
            return f"{flew} It was sound. Can you match it?"
        return f"{flew} Find {'the best' if best == 1 else f'one of the best {best}'}."

    def judge(self, plan: str) -> Verdict:
        plan = self.choices.read(plan)
        reason = f"A veteran ranks it {self._place(plan)}. {self.prospects(plan)}"
        return Verdict(self._is_right(plan), reason, self.rule)

    def search(self) -> Iterator[str]:
        return filter(self._is_right, sorted(self.plans, key=lambda plan: -self.worth[plan]))

    @cached_property
    def _pass_mark(self) -> float:
        """The least worth in the best twentieth, leaving out any tie that runs on past it."""
        ranked = sorted(self.worth.values(), reverse=True)
        mark = ranked[: max(len(ranked) // _BEST_ONE_IN, _BEST_FEW) + 1][-1]
        above = [worth for worth in ranked if worth > mark]
        return min([ranked[0] - _AS_GOOD, *above])

    def _is_right(self, plan: str) -> bool:
        return self.worth[plan] >= self._pass_mark

    def _place(self, plan: str) -> str:
        worth = self.worth[plan]
        return f"no. {1 + sum(other > worth for other in self.worth.values())}"
