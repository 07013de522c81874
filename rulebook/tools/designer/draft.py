"""A scenario that is being written, mistakes and all: as a file, and as a record with its past."""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from airsim import BadInput, Edition
from airsim.formats import limits, yaml_text
from airsim.formats.envelope import Format
from airsim.formats.fields import DERIVED
from airsim.formats.yaml_text import Outline
from airsim.frozen import replace
from airsim.wings.scenarios import checking, reading
from airsim.wings.scenarios.schema import FORMAT, ScenarioFile
from airsim.wings.setup.table import Side

# A browser has about 5 MB for the whole book, so the oldest changes are forgotten past this.
_MOST_LETTERS = 200_000
_RECORD = Format("draft", 10 * _MOST_LETTERS)


class Version(NamedTuple):
    """The file's text, and the `place` in the designer at which the change was made."""

    text: str
    place: str


@dataclass(frozen=True)
class Draft:
    """`past` ends with the scenario as it stands, and `undone` starts with the next to redo.

    While a piece is dragged, the file that it would make is `in_hand`, and is not written.
    """

    past: tuple[Version, ...] = ()
    undone: tuple[Version, ...] = ()
    in_hand: ScenarioFile | None = None

    @classmethod
    def from_text(cls, text: str) -> Draft:
        match _RECORD.read(text) if text else {"past": [], "undone": []}:
            case {"past": list(past), "undone": list(undone)}:
                return cls(tuple(map(_version, past)), tuple(map(_version, undone)))
        raise BadInput("This draft is damaged.")

    @property
    def text(self) -> str:
        return self.past[-1].text

    @cached_property
    def file(self) -> ScenarioFile:
        return self.in_hand or file_from(self.text)

    def checked(self, edition: Edition) -> checking.Checked:
        if self.in_hand:
            data = _outline(self.file, self.file)
            return checking.checked_outline(data, self.text, edition, trials=1)
        return checking.checked(self.text, edition, is_tried=True)

    def changed_to(self, file: ScenarioFile, place: str) -> Draft:
        """Raises `BadInput` if the file would be past one of the format's limits."""
        file_from(text := text_of(file))
        if self.past and text == self.text:
            return self
        past = [*self.past, Version(text, place)]
        while sum(len(version.text) for version in past) > _MOST_LETTERS:
            past.pop(0)
        return Draft(tuple(past))

    def undo(self) -> Draft:
        return Draft(self.past[:-1], (*self.past[-1:], *self.undone))

    def redo(self) -> Draft:
        return Draft((*self.past, *self.undone[:1]), self.undone[1:])

    def __str__(self) -> str:
        record = {"format": _RECORD.version, "past": self.past, "undone": self.undone}
        return json.dumps(record, ensure_ascii=False)


def text_of(file: ScenarioFile) -> str:
    """As YAML, with only the keys that are not at their usual values."""
    outline = _outline(file, file)
    assert isinstance(outline, dict)
    return yaml_text.written({"format": str(FORMAT), **outline})


@lru_cache(maxsize=4)
def file_from(text: str) -> ScenarioFile:
    """What `text_of` was given. Unlike the loader, this adds nothing that the file implies."""
    limits.check_size(text, checking.MOST_BYTES, "scenario")
    reader = reading.reader_of(reading.outline_of(text))
    file = reader.read_as(ScenarioFile)
    if reader.mistakes:
        raise BadInput(reader.mistakes[0].message)
    if not file or len(file.sides) != len(Side):
        raise BadInput("This draft is damaged.")
    named = zip(Side, file.sides.items(), strict=True)
    return replace(file, sides={side: replace(entry, name=name) for side, (name, entry) in named})


def _outline(value: Any, file: ScenarioFile) -> Outline:
    if isinstance(value, Side):
        return file.sides[value].name
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        items = [_outline(item, file) for item in value]
        return items[0] if len(items) == 1 and isinstance(items[0], str) else items
    if isinstance(value, Mapping):
        return {str(_outline(k, file)): _outline(item, file) for k, item in value.items()}
    if dataclasses.is_dataclass(value):
        return {
            field.name.removesuffix("_"): _outline(held, file)
            for field in dataclasses.fields(value)
            if field.metadata != DERIVED and (held := getattr(value, field.name)) != _usual(field)
        }
    return str(value)


def _usual(field: dataclasses.Field[Any]) -> object:
    return (
        field.default if field.default_factory is dataclasses.MISSING else field.default_factory()
    )


def _version(data: object) -> Version:
    match data:
        case [str(text), str(place)]:
            return Version(text, place)
    raise BadInput("This draft is damaged.")
