"""The few things that a host must be able to put on screen for a reader to work."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from airsim.frozen import replace


class Look(StrEnum):
    SEGMENTS = "segments"
    MENU = "menu"
    SLIDER = "slider"
    PLAYER = "player"  # A slider that can also run by itself.
    SWITCH = "switch"
    TEXT = "text"
    LINES = "lines"
    FILES = "files"
    BUTTONS = "buttons"


class Zone(StrEnum):
    TOP = "top"
    MORE = "more"  # Folded away until asked for.
    BELOW = "below"  # Under the picture, where the next move is made.


@dataclass(frozen=True)
class FieldOption:
    """A value to pick or a button to press. `barred` says why it cannot be.

    A `face`, which is a CSS image, makes a card of the button.
    """

    value: str
    label: str
    barred: str = ""
    is_main: bool = False
    wipes: bool = False
    face: str = ""

    @property
    def classes(self) -> list[str]:
        """The style classes of its button."""
        look = ["rb-barred"] if self.barred else ["rb-main"] if self.is_main else []
        return look + ["rb-wipes"] * self.wipes + ["rb-card"] * bool(self.face)


@dataclass(frozen=True)
class Field:
    """Working it sends the event `(name, text)`: the option's value, or what was typed."""

    name: str
    look: Look
    label: str = ""
    value: str = ""
    options: tuple[FieldOption, ...] = ()
    zone: Zone = Zone.TOP
    hint: str = ""
    most_bytes: int = 0  # Of the files chosen at one time.
    style: str = ""  # A class of its own, for a row that has a set place on the screen.

    @property
    def classes(self) -> list[str]:
        """Its style classes, besides those of its look."""
        is_a_hand = not self.style and any(option.face for option in self.options)
        return ["rb-hand"] if is_a_hand else self.style.split()

    @property
    def shape(self) -> Field:
        """Without what changes in use. Fields of one shape can be shown by one widget."""
        options = tuple(FieldOption(o.value, o.label, face=o.face) for o in self.options)
        return replace(self, value="", options=options)
