"""Controls for a demo that carries state: what it holds, and what is done to it just once."""

from __future__ import annotations

import base64
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from airsim import BadInput, Edition
from airsim.formats import limits
from airsim.frozen import replace
from rulebook.kit.controls import Control
from rulebook.kit.fields import Field, Look
from rulebook.kit.taps import ADD, AT, Dropped, Spot

LARGEST_UPLOAD = 5_000_000
# Between the name of a `FieldSet` and that of one of its parts.
PART = ":"


class Change:
    """Returned by a demo in place of a result: set these inputs, and run again."""

    def __init__(self, **inputs: object) -> None:
        self.inputs = {name: str(value) for name, value in inputs.items()}


@dataclass(frozen=True)
class Held(Control):
    """Text that only the demo changes. Demos that name the same `shelf` share it, on the device."""

    default: str = ""
    shelf: str = ""

    def initial(self, edition: Edition) -> str:
        return self.default

    def read(self, text: str, edition: Edition) -> str:
        return text

    def fields(self, name: str, text: str, edition: Edition) -> list[Field]:
        return []


class Once:
    """A control that is empty again after the run that it set off."""


@dataclass(frozen=True)
class Action(Once, Held):
    """The move of the button just pressed, or nothing. The result offers the buttons."""

    def after(self, text: str, event: str) -> str:
        return event.removeprefix(ADD)


@dataclass(frozen=True)
class Again(Once, Control):
    """Whether this run is one that the last result asked for, to do its next batch of work."""

    def initial(self, edition: Edition) -> str:
        return ""

    def read(self, text: str, edition: Edition) -> bool:
        return bool(text)

    def fields(self, name: str, text: str, edition: Edition) -> list[Field]:
        return []


@dataclass(frozen=True)
class Filled(Once, Held):
    """The part of a `FieldSet` that was just worked, as "part:text", or nothing."""


@dataclass(frozen=True)
class FieldSet(Held):
    """As many fields as a result needs, which it gives as the stand-in for a `Filled` control."""

    parts: Mapping[str, Control] = field(default_factory=dict)

    def fields(self, name: str, text: str, edition: Edition) -> list[Field]:
        return [
            shown
            for part, control in self.parts.items()
            for shown in control.fields(f"{name}{PART}{part}", control.initial(edition), edition)
        ]


@dataclass(frozen=True)
class Tap(Once, Spot):
    """Where the picture was just tapped, or where a piece with a grip was `Dropped`, or None."""

    x: float = 0
    y: float = 0

    def initial(self, edition: Edition) -> str:
        return ""

    def read(self, text: str, edition: Edition) -> object:
        if AT in text:
            return Dropped.from_event(text)
        return super().read(text, edition) if text else None

    def after(self, text: str, event: str) -> str:
        return event.removeprefix(ADD)


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes


@dataclass(frozen=True)
class Files(Once, Control):
    """The files just chosen. `accept` lists their endings, as ".json,.txt"."""

    accept: str = ""
    most_bytes: int = LARGEST_UPLOAD

    def initial(self, edition: Edition) -> str:
        return ""

    def read(self, text: str, edition: Edition) -> tuple[Upload, ...]:
        try:
            chosen = [(str(name), data, int(size)) for name, data, size in json.loads(text or "[]")]
            # A browser sends only the size of a file that is too big.
            sizes = (max(size, len(data.rstrip("=")) * 3 // 4) for _, data, size in chosen)
            if sum(sizes) <= self.most_bytes:
                return tuple(
                    Upload(limits.storable(name), base64.b64decode(data))
                    for name, data, _ in chosen
                )
        except (ValueError, TypeError, AttributeError, OverflowError, RecursionError):
            raise BadInput("Choose a file with the page's button.") from None
        raise BadInput(f"That is too big: the limit is {self.most_bytes // 1_000_000} MB in all.")

    def fields(self, name: str, text: str, edition: Edition) -> list[Field]:
        (chooser,) = self._field(name, Look.FILES, "", hint=self.accept)
        return [replace(chooser, most_bytes=self.most_bytes)]


def upload_event(files: Iterable[Upload]) -> str:
    """What a host sends for chosen files: each one's name, content and size."""
    return json.dumps(
        [(f.name, base64.b64encode(f.content).decode(), len(f.content)) for f in files]
    )
