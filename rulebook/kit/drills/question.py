"""One drill question: a situation, the engine's answer, and the mistakes that people make."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from airsim import Referee, catalogue, words
from rulebook.kit import wording
from rulebook.kit.result import View


class Question:
    """`mistakes` gives each wrong choice with the rule that it misses.

    A mistake that happens to give the right answer is dropped, so they can be worked out blindly.
    `views` go with the question, and `revealed` replaces them once it is answered.
    """

    def __init__(
        self,
        text: str,
        *views: View,
        answer: object,
        mistakes: Mapping[Any, str] | Iterable[tuple[object, str]],
        unit: str = "",
        revealed: Iterable[View] = (),
    ) -> None:
        def named(choice: object) -> str:
            if isinstance(choice, int | float) and not isinstance(choice, bool):
                return words.amount(choice, unit)
            return words.capitalised(wording.shown(choice))

        pairs = list(mistakes.items() if isinstance(mistakes, Mapping) else mistakes)
        self.text, self.views, self.revealed = text, views, tuple(revealed) or views
        self.answer = named(answer)
        self.mistakes: dict[str, str] = {}
        for choice, rule_id in pairs:
            if named(choice) != self.answer:
                self.mistakes.setdefault(named(choice), catalogue.entry(rule_id).id)
        self._values = {named(value): value for value in (answer, *(c for c, _ in pairs))}

    @classmethod
    def yes_or_no(
        cls, text: str, *views: View, answer: object, rule: str, revealed: Iterable[View] = ()
    ) -> Question:
        mistakes = {not answer: rule}
        return cls(text, *views, answer=bool(answer), mistakes=mistakes, revealed=revealed)

    @property
    def rules(self) -> list[str]:
        return list(dict.fromkeys(self.mistakes.values()))

    def choices(self, referee: Referee) -> list[str]:
        """In an order that gives nothing away."""
        numbers = {n: v for n, v in self._values.items() if isinstance(v, int | float)}
        if len(numbers) < len(self._values):
            return sorted(self._values, key=lambda n: referee.aside().dice.pick(1 << 30, n))
        is_yes_or_no = all(isinstance(value, bool) for value in numbers.values())
        return sorted(numbers, key=numbers.__getitem__, reverse=is_yes_or_no)
