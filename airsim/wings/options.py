"""What the players decide before a scenario is laid out, declared as data."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass

from airsim import words
from airsim.errors import BadInput, find
from airsim.figures import Kind
from airsim.game import options as game
from airsim.referee import Referee

Value = bool | int | str
Values = Iterable[Value] | Mapping[str, str] | Mapping[int, str]

_SWITCH = (False, True)


@dataclass(frozen=True, eq=False)
class Option:
    """One decision. With no `values` it is a switch, and with no `default` it is the first value.

    Values are numbers, words, or a mapping of either to labels. Give a function of the referee
    where they follow a rule's figures. `more` folds it away, and `needs` hides it unless another
    option has a value, as ("clouds", True). The scorer asks again for those that are `scored`.
    """

    name: str
    label: str
    values: Values | Callable[[Referee], Values] = _SWITCH
    default: Value | Callable[[Referee], Value] | None = None
    _: KW_ONLY
    more: bool = False
    scored: bool = False
    needs: tuple[str, Value] | None = None

    @property
    def is_switch(self) -> bool:
        return self.values is _SWITCH

    def labels(self, referee: Referee) -> dict[Value, str]:
        values = self.values(referee.aside()) if callable(self.values) else self.values
        if isinstance(values, Mapping):
            return {value: label for value, label in values.items()}  # noqa: C416
        return {value: words.capitalised(str(value)) for value in values}

    def usual(self, referee: Referee) -> Value:
        default = self.default(referee.aside()) if callable(self.default) else self.default
        values = self.labels(referee)
        return default if default is not None and default in values else next(iter(values))

    def checked(self, referee: Referee, given: object) -> Value:
        values = self.labels(referee)
        for value in values:
            if words.key(str(value)) == words.key(str(given)):
                return value
        allowed = words.listed(values, "or")
        raise BadInput(f"{self.label}: {words.quoted(given)} will not do: use {allowed}.")

    def in_a_game(self, referee: Referee) -> game.Option:
        """With its values settled under this edition, as the game protocol takes it."""
        labels, usual = self.labels(referee), self.usual(referee)
        if isinstance(usual, bool):
            kind = Kind(bool, self.label)
        elif isinstance(usual, int):
            kind = Kind(int, self.label, low=min(map(int, labels)), high=max(map(int, labels)))
        else:
            kind, usual = Kind(str, self.label, options=tuple(map(str, labels))), str(usual)
        return game.Option(
            self.name, usual, kind, labels=tuple(labels.items()), more=self.more, needs=self.needs
        )


@dataclass(frozen=True)
class Choices:
    """A value for every option of a scenario."""

    values: tuple[tuple[str, Value], ...] = ()

    @classmethod
    def from_given(
        cls, referee: Referee, options: Iterable[Option], given: Mapping[str, object]
    ) -> Choices:
        by_name = {option.name: option for option in options}
        given = {find("option", name, by_name): value for name, value in given.items()}
        return cls(
            tuple(
                (name, o.checked(referee, given[name]) if name in given else o.usual(referee))
                for name, o in by_name.items()
            )
        )

    def __getitem__(self, name: str) -> Value:
        return dict(self.values)[name]

    def __contains__(self, name: str) -> bool:
        return name in dict(self.values)

    def count(self, name: str) -> int:
        return int(self[name])

    def word(self, name: str) -> str:
        return str(self[name])

    def is_on(self, name: str) -> bool:
        return bool(self[name])

    def bears_on(self, option: Option) -> bool:
        return option.needs is None or self[option.needs[0]] == option.needs[1]


def up_to(rule_id: str, figure: str) -> Callable[[Referee], range]:
    """The values from none to one of a rule's figures."""
    return lambda referee: range(referee.rule(rule_id).count(figure) + 1)
