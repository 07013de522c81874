"""What goes on a printed sheet, as plain data. `rulebook.tools.handouts` lays it out.

A system offers its sheets as `FORMS`, in `rulebook.tools.<system>.handouts`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum

from airsim.catalogue import ids_in
from rulebook.kit.controls import Control
from rulebook.kit.drawing import Drawing
from rulebook.kit.result import Note, Rows


class Unit(StrEnum):
    """As CSS spells them."""

    CM = "cm"
    INCH = "in"


@dataclass(frozen=True)
class Title:
    """A chapter's, in a booklet."""

    text: str


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Prose:
    """A line of a chapter's Markdown, which keeps its bold and italics."""

    text: str
    is_speech: bool = False


@dataclass(frozen=True)
class Speech:
    """A club's briefing, which is plain text."""

    text: str


@dataclass(frozen=True)
class Rules:
    """Rules as the reader's edition has them. A brief one goes without its tables."""

    ids: Sequence[str]
    is_brief: bool = False


@dataclass(frozen=True)
class Boxes:
    """A row of boxes to cross off. Each may have a label in it."""

    title: str
    labels: Sequence[object]

    @classmethod
    def numbered(cls, title: str, count: int) -> Boxes:
        return cls(title, range(1, count + 1))


@dataclass(frozen=True)
class Blanks:
    """Lines to write on, side by side."""

    titles: Sequence[str]


@dataclass(frozen=True)
class Grid:
    """A table to fill in by hand. Each row gives its first few cells."""

    headings: Sequence[str]
    rows: Sequence[Sequence[object]]


@dataclass(frozen=True)
class TrueSize:
    """A drawing whose units are real ones. Its page gets a bar to check the printer by."""

    drawing: Drawing
    unit: Unit


class Group:
    """Blocks that stay together. With `across`, they stand side by side."""

    def __init__(self, *blocks: Block, across: bool = False) -> None:
        self.blocks, self.across = blocks, across


class Columns:
    """Blocks that flow down one column and on to the next. Three take smaller type."""

    def __init__(self, blocks: Iterable[Block], count: int = 2) -> None:
        self.blocks, self.count = tuple(blocks), count


Block = (
    Title | Heading | Prose | Rules | Boxes | Blanks | Grid | TrueSize | Group | Columns
    | Drawing | Speech | Note | Rows
)  # fmt: skip


class Page:
    """It starts a new side of paper, and runs on to more if it must."""

    def __init__(self, title: str, subtitle: str, *blocks: Block | None) -> None:
        self.title, self.subtitle = title, subtitle
        self.blocks = [block for block in blocks if block]


class Kind(StrEnum):
    BRIEFING = "briefing"
    SETUP = "set-up"
    REFERENCE = "reference"
    PLAYSHEET = "playsheet"
    TOOL = "tool"


@dataclass(frozen=True)
class Form:
    """A sheet on offer. `make` takes a referee and a value for each control, and gives pages.

    The `chapter` that it belongs to, by its path, links to it; a book without it has no such sheet.
    """

    kind: Kind
    id: str
    title: str
    make: Callable[..., Iterable[Page]]
    _: KW_ONLY
    chapter: str
    controls: Mapping[str, Control] = field(default_factory=dict)


def rules_of(system: str, listed: Mapping[str, str], count: int = 3) -> Columns:
    """A system's rules in columns. Each heading has a line of ids, as `ids_in` reads them."""
    return Columns(sections({title: ids_in(system, line) for title, line in listed.items()}), count)


def sections(rules: Mapping[str, Iterable[str]], prefix: str = "") -> list[Block]:
    """Rules under their headings. `prefix` goes in front of each id."""
    found = {title: [prefix + rule for rule in ids] for title, ids in rules.items()}
    return [block for title, ids in found.items() if ids for block in (Heading(title), Rules(ids))]
