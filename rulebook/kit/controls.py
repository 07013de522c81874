"""A demo's inputs. Each is held as text, so an address, a terminal and a widget all agree."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from enum import Enum
from functools import lru_cache
from typing import Any

from airsim import BadInput, Edition, Referee, words
from airsim.figures import Kind
from rulebook.kit import wording
from rulebook.kit.fields import Field, FieldOption, Look, Zone

_MOST_SEGMENTS = 7
_SEGMENT_LETTERS = 32

Options = Iterable[Any] | Mapping[Any, str]


@dataclass(frozen=True)
class Control(ABC):
    """`more` folds it under "More options". A change to any input in `cleared_by` resets it."""

    _: KW_ONLY
    label: str = ""
    more: bool = False
    cleared_by: tuple[str, ...] = ()

    @abstractmethod
    def initial(self, edition: Edition) -> str: ...

    @abstractmethod
    def read(self, text: str, edition: Edition) -> object:
        """The value that the demo's function is given."""

    @abstractmethod
    def fields(self, name: str, text: str, edition: Edition) -> list[Field]: ...

    def after(self, text: str, event: str) -> str:
        """The text once the reader has worked one of this control's fields."""
        return event

    def upgraded(self, name: str, given: Mapping[str, str], edition: Edition) -> Mapping[str, str]:
        """The inputs, with any that a reader stored in an earlier format brought up to date."""
        return given

    def title(self, name: str) -> str:
        return self.label or wording.label(name)

    def _field(
        self, name: str, look: Look, value: str, options: Iterable[FieldOption] = (), hint: str = ""
    ) -> list[Field]:
        zone = Zone.MORE if self.more else Zone.TOP
        return [Field(name, look, self.title(name), value, tuple(options), zone, hint)]


@dataclass(frozen=True)
class Choice(Control):
    """One of an enum, a list, or a mapping of values to labels; or a function that gives one."""

    options: Options | Callable[[Referee], Options]
    default: object = None
    slider: bool = False

    def initial(self, edition: Edition) -> str:
        default = self.default(Referee(edition)) if callable(self.default) else self.default
        # A club's edition can take the usual choice off a list that follows the rules.
        is_gone = callable(self.options) and default not in self._labels(edition)
        return _token(next(iter(self._labels(edition))) if default is None or is_gone else default)

    def read(self, text: str, edition: Edition) -> object:
        labels = self._labels(edition)
        wanted = _bare(text)
        for spellings in (map(_token, labels), labels.values()):
            for value, spelling in zip(labels, spellings, strict=True):
                if _bare(spelling) == wanted:
                    return value
        tokens = [_token(value) for value in labels]
        is_a_run = len(tokens) > 4 and tokens == [str(n + 1) for n in range(len(tokens))]
        allowed = f"1 to {len(tokens)}" if is_a_run else words.listed(tokens, "or")
        raise BadInput(f"{words.quoted(text)} will not do: use {allowed}.")

    def fields(self, name: str, text: str, edition: Edition) -> list[Field]:
        options = [
            FieldOption(_token(value), label) for value, label in self._labels(edition).items()
        ]
        look = Look.SLIDER if self.slider else Look.SEGMENTS if _fit(options) else Look.MENU
        return self._field(name, look, _token(self.read(text, edition)), options)

    def _labels(self, edition: Edition) -> Mapping[Any, str]:
        options = self.options
        if not isinstance(options, Iterable):
            options = options(Referee(edition))
        if isinstance(options, Mapping):
            return options
        return {value: words.capitalised(wording.shown(value)) for value in options}


@dataclass(frozen=True)
class Number(Control):
    """`high` ends the slider, and a typed value may go on to `limit`. `play` adds a play button.

    `wording` labels each stop, in place of its number and unit.
    """

    low: float
    high: float
    default: float | None = None
    step: float = 1
    unit: str = ""
    limit: float | None = None
    play: bool = False
    wording: Callable[[float], str] | None = None

    def initial(self, edition: Edition) -> str:
        return f"{self.low if self.default is None else self.default:g}"

    def read(self, text: str, edition: Edition) -> float:
        holds = int if isinstance(self.step, int) else float
        value = Kind(holds, "", self.unit, self.low, self.limit or self.high).read(text)
        return holds(value)

    def fields(self, name: str, text: str, edition: Edition) -> list[Field]:
        value = self.read(text, edition)
        steps = range(round((self.high - self.low) / self.step) + 1)
        stops = sorted({value, *(round(self.low + n * self.step, 6) for n in steps)})
        options = [FieldOption(f"{stop:g}", self._label(stop)) for stop in stops]
        look = Look.PLAYER if self.play else Look.SEGMENTS if _fit(options) else Look.SLIDER
        return self._field(name, look, f"{value:g}", options)

    def _label(self, stop: float) -> str:
        if self.wording:
            return words.capitalised(self.wording(stop))
        return words.amount(stop, self.unit)


@dataclass(frozen=True)
class Switch(Control):
    default: bool = False

    def initial(self, edition: Edition) -> str:
        return _token(self.default)

    def read(self, text: str, edition: Edition) -> bool:
        if (is_on := words.read_switch(text)) is None:
            raise BadInput(f"{words.quoted(text)} will not do: use true or false.")
        return is_on

    def fields(self, name: str, text: str, edition: Edition) -> list[Field]:
        return self._field(name, Look.SWITCH, _token(self.read(text, edition)))


@dataclass(frozen=True)
class RuleSwitch(Switch):
    """Flips a rule's switch for this demo alone. The function sees it only through its referee."""

    _: KW_ONLY
    rule: str
    figure: str = "as_printed"

    def initial(self, edition: Edition) -> str:
        return _token(edition.rule(self.rule).is_on(self.figure))

    def applied(self, text: str, edition: Edition) -> Edition:
        if _token(self.read(text, edition)) == self.initial(edition):
            return edition
        return switched(edition, self.rule, self.figure, text)


@lru_cache(maxsize=16)
def switched(edition: Edition, rule_id: str, figure: str, text: str) -> Edition:
    """The same edition each time, so that what has been worked out for it is kept."""
    return edition.changed({rule_id: {figure: text}})


@dataclass(frozen=True)
class Text(Control):
    default: str = ""
    hint: str = ""
    limit: int = 2000
    lines: bool = False

    def initial(self, edition: Edition) -> str:
        return self.default

    def read(self, text: str, edition: Edition) -> str:
        if len(text) > self.limit:
            raise BadInput(f"That is {len(text):,} characters; the limit is {self.limit:,}.")
        return text

    def fields(self, name: str, text: str, edition: Edition) -> list[Field]:
        return self._field(name, Look.LINES if self.lines else Look.TEXT, text, hint=self.hint)


@dataclass(frozen=True)
class LaidOutFields(Text):
    """Stands in for a `Filled` control, with a page's fields in the page's own order."""

    shown: tuple[Field, ...] = ()

    def fields(self, name: str, text: str, edition: Edition) -> list[Field]:
        return list(self.shown)


def _token(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return str(value.value if isinstance(value, Enum) else value)


def _bare(text: str) -> str:
    return words.key(text).replace("-x-", "x")


def _fit(options: list[FieldOption]) -> bool:
    """Will they all go on one line of a phone?"""
    letters = sum(len(option.label) for option in options)
    return len(options) <= _MOST_SEGMENTS and letters <= _SEGMENT_LETTERS
