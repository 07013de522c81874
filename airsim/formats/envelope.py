"""The envelope of a stored format: its mark, its version, and the way up from older ones."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from airsim import words
from airsim.errors import BadInput
from airsim.formats import limits

Record = dict[str, Any]


@dataclass(frozen=True)
class Format:
    """A JSON object with its version under `mark`. `noun` is what messages call it.

    To change a format, add an upgrade. The first turns a record of version 1 into one of version
    2, and so on. Each works on plain data, and raises `BadInput` if that is not as it should be.
    """

    noun: str
    most_bytes: int
    mark: str = "format"
    upgrades: tuple[Callable[[Record], Record], ...] = ()

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def read(self, given: str | bytes, check: Callable[[Record], None] | None = None) -> Record:
        """The record in its latest shape, or `BadInput`. `check` sees it as it was written."""
        record = limits.from_json(given, self.most_bytes, self.noun)
        if not isinstance(record, dict) or type(version := record.get(self.mark)) is not int:
            raise BadInput(f"This is not a {self.noun}.")
        self.check_version(version)
        if check:
            check(record)
        for upgrade in self.upgrades[version - 1 :]:
            record = upgrade(record)
        return record

    def write(self, indent: int | None = None, /, **parts: object) -> str:
        return json.dumps({self.mark: self.version, **parts}, indent=indent)

    def check_version(self, version: int) -> None:
        if version > self.version:
            raise BadInput(f"This {self.noun} is from a newer Rulebook. Update yours to open it.")
        if version < 1:
            raise BadInput(f"This is not a {self.noun}.")

    def check_typed(self, version: str) -> None:
        """For the "format:" line of a file that a person may have typed."""
        if words.read_number(version) != self.version:
            raise BadInput(
                f"This {self.noun} is in format {words.quoted(version)}, and this Rulebook reads "
                f"format {self.version}. Correct the line, or install a newer Rulebook."
            )
