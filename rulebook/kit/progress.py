"""How a reader has done in the drills, rule by rule."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from airsim import BadInput

FORMAT = 1
SHELF = "progress"


@dataclass(frozen=True)
class Record:
    """A rule is due from when it is missed until a question on it is answered rightly."""

    right: int = 0
    wrong: int = 0
    is_due: bool = False


@dataclass(frozen=True)
class Progress:
    rules: Mapping[str, Record] = field(default_factory=dict)

    @classmethod
    def from_text(cls, text: str | bytes) -> Progress:
        try:
            data: Any = json.loads(text) if text else {"format": FORMAT, "progress": {}}
            if int(data["format"]) <= FORMAT:
                rules = data["progress"].items()
                return cls(
                    {
                        rule: Record(int(r["right"]), int(r["wrong"]), bool(r["is_due"]))
                        for rule, r in rules
                    }
                )
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
            raise BadInput("This is not a record of progress, or it is damaged.") from None
        raise BadInput("This record of progress is from a newer Rulebook.")

    @classmethod
    def salvaged(cls, text: str) -> tuple[Progress, str]:
        """The record or, if it cannot be read, a blank one and the reason."""
        try:
            return cls.from_text(text), ""
        except BadInput as error:
            return cls(), str(error)

    def __str__(self) -> str:
        rules = {rule: asdict(record) for rule, record in sorted(self.rules.items())}
        return json.dumps({"format": FORMAT, "progress": rules})

    @property
    def due(self) -> list[str]:
        return [rule for rule, record in self.rules.items() if record.is_due]

    def merged(self, other: Progress) -> Progress:
        """Each rule's longer record stands, so that importing a file twice counts nothing twice."""
        both = [*self.rules.items(), *other.rules.items()]
        return Progress(dict(sorted(both, key=lambda pair: pair[1].right + pair[1].wrong)))

    def after(self, rules: Iterable[str], *, is_right: bool) -> Progress:
        before = {rule: self.rules.get(rule, Record()) for rule in rules}
        now = {
            rule: Record(old.right + is_right, old.wrong + (not is_right), not is_right)
            for rule, old in before.items()
        }
        return Progress({**self.rules, **now})
