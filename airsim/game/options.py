"""What players agree before a game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from airsim import words
from airsim.errors import BadInput, find
from airsim.figures import Figure, HasFigures, Kind, Status, Value
from airsim.frozen import replace
from airsim.referee import Referee


@dataclass(frozen=True)
class Option:
    """`kind` has its label and what it may hold, and `labels` any better names for its values.

    One with a `rule` sets that rule's `figure`. A page folds away those that are `more`, and hides
    one until the option that it `needs` has that value. A scorer asks for those that are `scored`.
    """

    name: str
    default: Value
    kind: Kind
    rule: str = ""
    figure: str = ""
    labels: tuple[tuple[Value, str], ...] = ()
    more: bool = False
    needs: tuple[str, Value] | None = None
    scored: bool = False

    def bears_on(self, chosen: Mapping[str, Value]) -> bool:
        return self.needs is None or chosen.get(self.needs[0]) == self.needs[1]

    @property
    def is_fixed(self) -> bool:
        """With only one value, there is nothing to ask."""
        return len(self.labels) == 1

    @property
    def values(self) -> Sequence[Value]:
        kind = self.kind
        if self.labels and kind.holds in (int, bool):
            return [value for value, _ in self.labels]
        if kind.holds is bool:
            return False, True
        return kind.options if kind.holds is str else range(int(kind.low), int(kind.high) + 1)

    def read(self, text: str) -> Value:
        """A value, typed as itself or by its label."""
        for value, label in self.labels:
            if words.key(text) in (words.key(str(value)), words.key(label)):
                return value
        try:
            value = self.kind.read(text)
        except BadInput as error:
            raise BadInput(f"{self.name}: {error}") from None
        if self.labels and value not in dict(self.labels):
            allowed = words.listed(dict(self.labels), "or")
            raise BadInput(f"{self.name}: {words.quoted(text)} will not do: use {allowed}.")
        return value


def switch(name: str, label: str, default: bool = False) -> Option:
    return Option(name, default, Kind(bool, label))


def number(name: str, label: str, default: int, low: int, high: int) -> Option:
    return Option(name, default, Kind(int, label, low=low, high=high))


def one_of(name: str, label: str, choices: Iterable[str], default: str = "") -> Option:
    listed = tuple(map(str, choices))
    return Option(name, default or listed[0], Kind(str, label, options=listed))


def labelled(
    name: str, label: str, labels: Mapping[str, str] | Mapping[int, str], default: Value = ""
) -> Option:
    """Words or whole numbers, each with its label. With no such `default`, it is the first."""
    pairs: tuple[tuple[Value, str], ...] = tuple(labels.items())
    values = [value for value, _ in pairs]
    if isinstance(values[0], int):
        kind = Kind(int, label, low=min(map(int, values)), high=max(map(int, values)))
    else:
        kind = Kind(str, label, options=tuple(map(str, values)))
    return Option(name, default if default in values else values[0], kind, labels=pairs)


def house_rule(referee: Referee, name: str, label: str, rule: str, figure: str) -> Option:
    """A figure of the edition, which one game may set for itself."""
    usual = referee.edition.rule(rule).figure(figure)
    kind = usual.kind
    shown = Kind(kind.holds, label, kind.unit, kind.low, kind.high, kind.options)
    return Option(name, usual.value, shown, rule, figure)


def reading(referee: Referee, name: str, reference: str) -> Option:
    """The switch of a rule that can be read two ways, given as `rule-id.figure`."""
    rule, _, figure = reference.rpartition(".")
    label = referee.edition.rule(rule).figure(figure).kind.label
    return house_rule(referee, name, label, rule, figure)


def folded(options: Iterable[Option]) -> tuple[Option, ...]:
    """These options, for a page to fold away."""
    return tuple(replace(option, more=True) for option in options)


class Settings(HasFigures):
    """Every option with its value, read like a rule's figures: `is_on`, `count` and `word`."""

    def __init__(self, options: Iterable[Option], chosen: Mapping[str, Value]) -> None:
        self.options = {option.name: option for option in options}
        self.values = {name: option.default for name, option in self.options.items()}
        for typed, value in chosen.items():
            option = self.options.get(typed) or self.options[find("option", typed, self.options)]
            is_usual = value == option.default and type(value) is type(option.default)
            self.values[option.name] = value if is_usual else option.read(str(value))

    def figure(self, name: str) -> Figure:
        return Figure(self.values[name], self.options[name].kind, Status.PRINTED)

    def is_on(self, name: str) -> bool:
        """A switch that the game does not offer is off."""
        return bool(self.values.get(name))

    @property
    def house_rules(self) -> tuple[tuple[str, str, str], ...]:
        """The rule, figure and value of each change that these settings make to the edition."""
        return tuple(
            (option.rule, option.figure, str(self.values[name]))
            for name, option in self.options.items()
            if option.rule and self.values[name] != option.default
        )
