"""What a demo gives back."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from rulebook.kit import wording
from rulebook.kit.controls import Control
from rulebook.kit.drawing import Drawing
from rulebook.kit.html import Html
from rulebook.kit.taps import Buttons
from rulebook.kit.views.rules import RuleCards


class Rows:
    """A small table. Keep it to three or four short columns, for a phone's sake."""

    def __init__(
        self, title: str, headings: Sequence[str], rows: Iterable[Iterable[object]]
    ) -> None:
        self.title = title
        self.headings = tuple(headings)
        self.rows = [tuple(map(wording.shown, row)) for row in rows]


@dataclass(frozen=True)
class Note:
    """A line or two of plain text."""

    text: str


@dataclass(frozen=True)
class Prompt:
    """A question or an instruction, shown above everything else."""

    text: str


@dataclass(frozen=True)
class Copy:
    """Text to take away, with a button that copies it."""

    title: str
    text: str


@dataclass(frozen=True)
class Printout:
    """An HTML document to print. `contents` names its parts.

    The `preview` of a long one is only its start, and `whole` makes the rest when it is asked for.
    """

    title: str
    filename: str
    preview: str
    contents: tuple[str, ...]
    whole: Callable[[], str] | None = None

    @property
    def document(self) -> str:
        return self.whole() if self.whole else self.preview

    def make(self) -> bytes:
        return self.document.encode()


@dataclass(frozen=True)
class Download:
    label: str
    filename: str
    content: str | bytes


@dataclass(frozen=True)
class SlowDownload:
    """On the site, it is not made until the reader asks for it."""

    label: str
    filename: str
    make: Callable[[], bytes]


@dataclass(frozen=True)
class Markup:
    """What is already laid out, with the same as plain text."""

    html: Html
    text: str


@dataclass(frozen=True)
class SiteLink:
    """Opens a page that only the site has, so other hosts leave it out."""

    label: str
    address: str


@dataclass(frozen=True)
class Link:
    """To a place in a chapter, which is given by its path in the book. A `picture` makes a card."""

    label: str
    chapter: str
    anchor: str
    picture: Html | None = None
    note: str = ""


@dataclass(frozen=True)
class Links:
    title: str
    links: Sequence[Link]


Detail = (
    Links | Markup | Rows | Note | Copy | Download | SlowDownload | Printout | RuleCards | SiteLink
)
View = Drawing | Buttons | Prompt | Detail


class Result:
    """A one-sentence `ruling`, with views of it. The why is the referee's, and is added for you.

    `allowed` colours the ruling as a yes or a no. `facts` are for scripts and tests. `hide` names
    controls that have no bearing just now. `share` replaces the inputs that a link would hold,
    where those would give a secret away. `controls` stand in on screen for `Held` inputs whose
    choices depend on another input. `posed` draws the situation without its answer, for a lesson
    to show until the result is revealed. `again` names an `Again` control, which the host works as
    soon as it has shown this result: so a long job is done in batches, and blocks nothing.
    `style` gives the whole demo classes, for a layout of its own.
    """

    def __init__(
        self,
        *views: View | None,
        ruling: object = "",
        allowed: bool | None = None,
        facts: Mapping[str, object] | None = None,
        odds: Mapping[str, Mapping[Any, Fraction]] | None = None,
        hide: Iterable[str] = (),
        share: Mapping[str, str] | None = None,
        controls: Mapping[str, Control] | None = None,
        posed: Callable[[], Drawing] | None = None,
        again: str = "",
        style: str = "",
    ) -> None:
        self.drawings = [view for view in views if isinstance(view, Drawing)]
        self.buttons = [view for view in views if isinstance(view, Buttons)]
        self.details = [view for view in views if isinstance(view, Detail)]
        self.prompt = " ".join(view.text for view in views if isinstance(view, Prompt))
        self.ruling = str(ruling)
        self.allowed = allowed
        self.facts = dict(facts or {})
        self.odds = dict(odds or {})
        self.hide = frozenset(hide)
        self.share = share
        self.controls = dict(controls or {})
        self.posed = posed
        self.again = again
        self.style = style

    def asking(self, prompt: str) -> Result:
        """The same, under another prompt."""
        result = copy.copy(self)
        result.prompt = prompt
        return result
