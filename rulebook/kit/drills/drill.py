"""A drill: questions made by the engine, so that they never run out and follow the edition."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from airsim import BadInput, Edition, Referee, words
from airsim.errors import find
from rulebook.kit.actions import Action, Change, Held
from rulebook.kit.demo import Demo
from rulebook.kit.drills import progress
from rulebook.kit.drills.progress import Progress
from rulebook.kit.drills.question import Question
from rulebook.kit.guide import guide
from rulebook.kit.result import Note, Prompt, Result, View
from rulebook.kit.taps import Button, Buttons
from rulebook.kit.views.rules import RuleCards

Maker = Callable[[Referee], Question]

NEXT = "next"
_TRIES = 20
_UNRECORDED = "Your record cannot be read, so answers are not counted. See “Your progress”."


@dataclass(frozen=True)
class Posed:
    """A question as it is put, with the referee whose why explains the answer."""

    question: Question
    choices: list[str]
    referee: Referee

    def unanswered(self, note: View | None = None) -> Result:
        asked = self.question
        choices = Buttons("", *(Button(choice, choice) for choice in self.choices))
        facts = {"question": asked.text, "choices": self.choices}
        return Result(Prompt(asked.text), *asked.views, choices, note, facts=facts)

    def marked(self, referee: Referee, answer: str, onward: str = "Next question") -> Result:
        """Its why is added to the referee's. `onward` labels the button that sends `NEXT`."""
        referee.why += self.referee.why
        referee.stand_ins |= self.referee.stand_ins
        asked = self.question
        missed = asked.mistakes.get(answer)
        return Result(
            Prompt(asked.text),
            *asked.revealed,
            Buttons("", Button(onward, NEXT, is_main=True)),
            RuleCards((missed,)) if missed else None,
            ruling=verdict(asked, answer),
            allowed=not missed,
            facts={"question": asked.text, "answer": asked.answer, "missed": missed},
        )


class Drill(Demo):
    def __init__(self, name: str, makers: tuple[Maker, ...]) -> None:
        controls = {
            "question": Held("0"),
            "answer": Held(),
            "action": Action(),
            "record": Held(shelf=progress.SHELF),
        }
        super().__init__(name, self._show, controls, is_kept=True)
        self.makers = makers
        # Showing a question, marking it and moving on from it all pose it.
        self.posed = lru_cache(maxsize=4)(self.pose)
        # Each look ahead goes over most of the questions that the last one did.
        self._tested = lru_cache(maxsize=256)(lambda *which: self.posed(*which).question.rules)

    @property
    def summary(self) -> str:
        return "Test yourself."

    def pose(self, edition: Edition, number: int) -> Posed:
        """Question `number`, which is the same for everyone with this edition."""
        for attempt in range(_TRIES):
            referee = Referee(edition, seed=number * _TRIES + attempt)
            question = self.makers[number % len(self.makers)](referee)
            if question.mistakes:
                return Posed(question, question.choices(referee), referee)
        raise BadInput(f"{self.name}: under these rules, a question has no wrong answer to offer.")

    def question_on(self, rule: str, edition: Edition, *, after: int) -> int | None:
        """The number of the next question that tests a rule, if one comes soon."""
        later = range(after + 1, after + 1 + _TRIES * len(self.makers))
        return next((n for n in later if rule in self._tested(edition, n)), None)

    def _show(
        self, referee: Referee, question: str, answer: str, action: str, record: str
    ) -> Result | Change:
        if not (question.isdecimal() and len(question) < 10):
            raise BadInput(f"Question: {words.quoted(question)} will not do: use a whole number.")
        posed = self.posed(referee.edition, int(question))
        so_far, trouble = Progress.salvaged(record)
        if action == NEXT:
            return Change(question=self._next(referee.edition, int(question), so_far), answer="")
        if action and answer not in posed.choices:
            choice = find("answer", action, posed.choices)
            now = progress.after_answer(record, posed.question, choice)
            return Change(answer=choice, record=now)
        if answer in posed.choices:
            return posed.marked(referee, answer)
        return posed.unanswered(Note(_UNRECORDED) if trouble else None)

    def _next(self, edition: Edition, number: int, so_far: Progress) -> int:
        """The next in line or, if a rule that was missed comes up soon, skip ahead to that."""
        due = set(so_far.due)
        just_asked = due.intersection(self._tested(edition, number))
        if due and not just_asked:
            for later in range(number + 1, number + 1 + _TRIES):
                if due.intersection(self._tested(edition, later)):
                    return later
        return number + 1


def drill(name: str, *makers: Maker) -> Drill:
    """Questions from functions that each take a referee, set a scene with its `pick`, and rule."""
    if not makers:
        raise BadInput(f"{name} needs at least one function that makes a Question.")
    return Drill(name, makers)


def named(name: str) -> Drill:
    """One of the book's."""
    if not isinstance(found := guide().demo(name), Drill):
        raise BadInput(f"{words.quoted(name)} is not a drill.")
    return found


def verdict(question: Question, answer: str) -> str:
    if answer in question.mistakes:
        return f"You said “{answer}”, but it is “{question.answer}”. This is the rule to mind."
    return f"Right: “{answer}”."
