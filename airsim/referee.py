"""The referee looks rules up, rolls the dice, and keeps the reasons for every ruling."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

from airsim import chance, words
from airsim.catalogue import Rule
from airsim.dice import Dice
from airsim.display import Displayable, data_frame
from airsim.edition import Edition
from airsim.errors import Illegal
from airsim.figures import Figure, HasFigures, Lookup, Row, Status

if TYPE_CHECKING:
    from pandas import DataFrame

P = ParamSpec("P")
T = TypeVar("T")

_THE_BOOK = Edition()
_MOST_REMEMBERED = 1024


@dataclass(frozen=True)
class Ruling:
    """One line of the why. It becomes a sentence only when read, which simulations never do."""

    rule: str
    template: str
    values: Mapping[str, object]

    @property
    def text(self) -> str:
        return words.sentence(self.template, self.values)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Ruling {self.rule}: {self}>"


class Why(Displayable, list[Ruling]):
    """A referee's rulings so far, oldest first."""

    def to_frame(self) -> DataFrame:
        """A pandas table of each ruling's `rule` and `text`."""
        return data_frame(("rule", "text"), ((ruling.rule, ruling.text) for ruling in self))

    def __repr__(self) -> str:
        return f"<Why: {words.amount(len(self), 'ruling')}>"


class Referee:
    """Holds the edition, the dice and the log. Typed `dice` are used first, then the seed.

    One seed always gives the same rolls. `why` lists the rulings so far.

    >>> referee = Referee(dice=[4])
    >>> wings.cloud_density(referee)
    3
    >>> print(*referee.why)
    A 4 gives density 3.
    """

    def __init__(
        self, edition: Edition | None = None, *, seed: int = 0, dice: Iterable[int | str] | str = ()
    ) -> None:
        self.edition = edition or _THE_BOOK
        self.dice = Dice(seed, dice)
        self.why = Why()
        self.stand_ins: dict[str, None] = {}

    def rule(self, rule_id: str) -> RuleInPlay:
        """A rule by its id, with its text, its figures (`.count(name)`) and its `.table(name)`."""
        return RuleInPlay(self, self.edition.rule(rule_id))

    def call(
        self, rule: Callable[Concatenate[Referee, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Apply a pure sub-rule. The odds count it as one step, with equal results merged."""
        return rule(self, *args, **kwargs)

    def aside(self) -> Referee:
        """A referee for a what-if, whose rulings and dice are not this one's."""
        return Referee(self.edition, seed=self.dice.seed)

    def forget(self) -> None:
        """Drop the rulings and the dice so far, where they would give a secret away."""
        self.dice, self.why, self.stand_ins = Dice(0), Why(), {}

    def settle(self, step: chance.Chance[T]) -> T:
        return step.play(self.dice)

    def pick(self, options: Sequence[T], purpose: str) -> T:
        """Choose on a player's behalf, where the rules leave it free."""
        return self.settle(chance.Pick(options, purpose))

    def __repr__(self) -> str:
        return f"<Referee: {words.amount(len(self.why), 'ruling')} so far>"


class RuleInPlay(HasFigures):
    """A rule in the referee's hands: its figures, its dice and its voice."""

    def __init__(self, referee: Referee, rule: Rule) -> None:
        self._referee = referee
        self._rule = rule

    def figure(self, name: str) -> Figure:
        figure = self._rule.figure(name)
        self._note(figure.is_stand_in)
        return figure

    def table(self, name: str) -> Lookup:
        return self._rule.tables[name]

    def look_up(self, table: str, key: int | str) -> Row:
        """A table's row, by face or by name."""
        lookup = self.table(table)
        row = lookup.row_for(key) if isinstance(key, int) else lookup.row_named(key)
        self._note(row.is_stand_in)
        return row

    def says(self, template: str, /, **values: object) -> None:
        """Add a line to the why. See `words.sentence` for the template."""
        self._note(self._rule.status is Status.STAND_IN and not self._rule.is_clubs)
        self._referee.why.append(Ruling(self._rule.id, template, values))

    def forbids(self, template: str, /, **values: object) -> Illegal:
        """The error to raise for something that this rule does not allow."""
        self.says(template, **values)
        return Illegal(self._referee.why[-1].text, self._rule.id)

    def roll(self, sides: int, purpose: str, meaning: Callable[[int], Hashable] = int) -> int:
        """Roll a die. Give the `meaning` of a face where several faces mean the same."""
        return self._referee.settle(chance.Roll(sides, purpose, meaning))

    def roll_pool(
        self, sides: Iterable[int], purpose: str, score: Callable[[int], int] = int
    ) -> tuple[int, ...]:
        """Roll several dice. The odds are right only for the total of the faces' scores."""
        return self._referee.settle(chance.Pool(tuple(sides), purpose, score))

    def roll_on(self, table: str, purpose: str) -> tuple[int, Row]:
        lookup = self.table(table)
        face = self.roll(lookup.die, purpose, lambda face: lookup.row_for(face).name)
        return face, self.look_up(table, face)

    def roll_different(self, table: str, purposes: Iterable[str]) -> tuple[tuple[int, ...], ...]:
        """A different row for each purpose: every face rolled for it, of which the last stands."""
        lookup = self.table(table)
        return self._referee.settle(
            chance.DifferentRolls(lookup.die, tuple(purposes), lambda n: lookup.row_for(n).name)
        )

    def draw(
        self, deck: Mapping[str, int], purpose: str, meaning: Callable[[str], Hashable] = str
    ) -> str:
        """Draw a card from a deck given as copies by name."""
        return self._referee.settle(chance.Draw(deck, purpose, meaning))

    def _note(self, is_stand_in: bool) -> None:
        if is_stand_in:
            self._referee.stand_ins[self._rule.id] = None

    def _repr_html_(self) -> str:
        return self._rule._repr_html_()

    def __repr__(self) -> str:
        return repr(self._rule)


def per_edition(
    derive: Callable[Concatenate[Referee, P], T],
) -> Callable[Concatenate[Referee, P], T]:
    """Work a value out once for each edition. It must be frozen, and need no dice or rulings."""
    editions: WeakKeyDictionary[Edition, dict[Hashable, tuple[T, dict[str, None]]]]
    editions = WeakKeyDictionary()

    @wraps(derive)
    def recall(referee: Referee, /, *args: P.args, **kwargs: P.kwargs) -> T:
        known = editions.get(referee.edition)
        if known is None or len(known) > _MOST_REMEMBERED:
            known = editions[referee.edition] = {}
        key = (args, *kwargs.items())
        if (found := known.get(key)) is None:
            aside = referee.aside()
            found = known[key] = (derive(aside, *args, **kwargs), aside.stand_ins)
        referee.stand_ins.update(found[1])
        return found[0]

    return recall
