"""How a reader has done in the drills, rule by rule."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field

from airsim import BadInput
from airsim.formats.envelope import Format

SHELF = "progress"
MOST_BYTES = 1_000_000

_MOST_ANSWERS = 10**9
FORMAT = Format("record of progress", MOST_BYTES)


@dataclass(frozen=True)
class Record:
    """A rule is due from when it is missed until a question on it is answered rightly."""

    right: int = 0
    wrong: int = 0
    is_due: bool = False

    @classmethod
    def from_data(cls, data: object) -> Record:
        match data:
            case {"right": int(right), "wrong": int(wrong), "is_due": bool(is_due)} if all(
                0 <= count < _MOST_ANSWERS for count in (right, wrong)
            ):
                return cls(right, wrong, is_due)
        raise BadInput("This record of progress is damaged.")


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
