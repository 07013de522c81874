"""How a reader has done in the drills, rule by rule."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from datetime import date, datetime, timedelta
from typing import Any

from airsim import BadInput, catalogue
from airsim.formats.envelope import Format
from rulebook.kit.drills.question import Question

SHELF = "progress"
MOST_BYTES = 1_000_000

_MOST_ANSWERS = 10**9
_LONG_AGO = "2000-01-01"


def _with_days(stored: dict[str, Any]) -> dict[str, Any]:
    """Version 1 had no dates, so whatever was due comes back at once."""
    rules = stored.get("progress")
    for record in rules.values() if isinstance(rules, dict) else ():
        if isinstance(record, dict):
            record["back_on"] = _LONG_AGO if record.get("is_due") else ""
    return stored


# courses.js reads `back_on` too.
FORMAT = Format("record of progress", MOST_BYTES, upgrades=(_with_days,))


def today() -> date:
    return datetime.now().astimezone().date()


@dataclass(frozen=True)
class Record:
    """A rule is due from when it is missed until a question on it is answered rightly.

    Even so it comes `back_on` the next day, until it is got right on that day or a later one.
    """

    right: int = 0
    wrong: int = 0
    is_due: bool = False
    back_on: str = ""

    @classmethod
    def from_data(cls, data: object) -> Record:
        match data:
            case {
                "right": int(right),
                "wrong": int(wrong),
                "is_due": bool(is_due),
                "back_on": str(day),
            } if all(0 <= count < _MOST_ANSWERS for count in (right, wrong)) and re.fullmatch(
                r"(\d{4}-\d\d-\d\d)?", day
            ):
                return cls(right, wrong, is_due, day)
        raise BadInput("This record of progress is damaged.")

    @property
    def is_back(self) -> bool:
        return "" < self.back_on <= str(today())

    def after(self, *, is_right: bool) -> Record:
        if is_right:
            return Record(self.right + 1, self.wrong, False, "" if self.is_back else self.back_on)
        return Record(self.right, self.wrong + 1, True, str(today() + timedelta(days=1)))


@dataclass(frozen=True)
class Progress:
    rules: Mapping[str, Record] = field(default_factory=dict)

    @classmethod
    def from_text(cls, text: str | bytes) -> Progress:
        if not text:
            return cls()
        match FORMAT.read(text):
            case {"progress": dict(rules)}:
                return cls({rule: Record.from_data(data) for rule, data in rules.items()})
        raise BadInput("This is not a record of progress.")

    @classmethod
    def salvaged(cls, text: str) -> tuple[Progress, str]:
        """The record or, if it cannot be read, a blank one and the reason."""
        try:
            return cls.from_text(text), ""
        except BadInput as error:
            return cls(), str(error)

    def __str__(self) -> str:
        rules = {rule: asdict(record) for rule, record in sorted(self.rules.items())}
        return FORMAT.write(progress=rules)

    @property
    def due(self) -> list[str]:
        return [rule for rule, record in self.rules.items() if record.is_due]

    @property
    def back_today(self) -> list[str]:
        """The rules that were missed on an earlier day, and not got right on a day since."""
        return [rule for rule, record in self.rules.items() if record.is_back]

    @property
    def answers(self) -> int:
        return sum(record.right + record.wrong for record in self.rules.values())

    def merged(self, other: Progress) -> Progress:
        """Each rule's longer record stands, so that importing a file twice counts nothing twice."""
        both = [*self.rules.items(), *other.rules.items()]
        return Progress(dict(sorted(both, key=lambda pair: pair[1].right + pair[1].wrong)))

    def after(self, rules: Iterable[str], *, is_right: bool) -> Progress:
        now = {rule: self.rules.get(rule, Record()).after(is_right=is_right) for rule in rules}
        return Progress({**self.rules, **now})


def after_answer(record: str, question: Question, choice: str) -> str:
    """The text to store. One that cannot be read is left, for the reader to rescue or clear."""
    so_far, trouble = Progress.salvaged(record)
    missed = question.mistakes.get(choice)
    tested = [missed] if missed else question.rules
    return record if trouble else str(so_far.after(tested, is_right=not missed))


def is_known(rule: str) -> bool:
    """Is it this book's, or of a club's scenario that has been opened?"""
    system = rule.partition(".")[0]
    is_ours = system in catalogue.systems() and rule in catalogue.system(system).rules
    return is_ours or rule in catalogue.ADOPTED
