"""All that tonight's page asks of a system.

A system joins by offering a `TableSystem` as `SYSTEM`, in `rulebook.tools.tonight.<system>`.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple

from airsim import Edition, Referee, catalogue, words
from airsim.dice import Throw
from airsim.errors import find
from airsim.game.agenda import Item
from airsim.game.match import edition_from
from airsim.game.options import Option
from airsim.game.session import Session
from rulebook.kit.controls import Control, Number
from rulebook.kit.drawing import BLUE, RED
from rulebook.kit.guide import guide
from rulebook.kit.paper import Page
from rulebook.kit.play.board import Board
from rulebook.tools.tonight.page import StepPage
from rulebook.tools.tonight.records import GameRecord, Pairs

ORDERS, TABLE, RULES = "Orders", "Table", "Rules"
TABLE_QUESTIONS: Mapping[str, Control] = {
    "length": Number(75, 300, 180, step=15, unit="cm", label="The table’s length"),
    "width": Number(60, 180, 120, step=15, unit="cm", label="Its width"),
    "minutes": Number(30, 240, 180, step=15, unit="minute", label="Time for one game"),
    "models": Number(2, 24, 12, label="Planes in the cupboard"),
}


class Suggestion(NamedTuple):
    """A scenario, with the `options` that seat everybody. It fits if it is `lacking` nothing."""

    id: str
    title: str
    needs: str
    lacking: tuple[str, ...] = ()
    options: Pairs = ()
    source: str = ""
    face: str = ""


class Cockpit(NamedTuple):
    """A place for one player, such as A1."""

    name: str
    side: str
    described: str


@dataclass(frozen=True)
class Standing:
    """How a game stands. `kills` are by cockpit, and `ending` says why it is over, if it is.

    `throws` are any dice that the score rests on, which are rolled from the game's `last_rolls`.
    `unclaimed` are the lost planes of which the umpire has yet to say who gets the kill.
    """

    items: Sequence[Item]
    winner: str | None
    ending: str = ""
    kills: Mapping[str, int] = field(default_factory=dict)
    story: Sequence[str] = ()
    throws: Sequence[Throw] = ()
    unclaimed: Sequence[str] = ()

    @classmethod
    def on_points(cls, items: Sequence[Item], sides: Iterable[str], **rest: Any) -> Standing:
        """Won by whichever of two sides has more."""
        points = {side: cls(items, None).points(side) for side in sides}
        winner = max(points, key=points.__getitem__) if len(set(points.values())) > 1 else None
        return cls(items, winner, **rest)

    def points(self, side: str) -> int:
        return sum(item.points for item in self.items if item.side == side)


class Tracker(ABC):
    """A game after some events. It passes over any that cannot have happened.

    `misfits` says why, by the event's place. A correction can make a later event one of them.
    """

    misfits: Mapping[int, str]

    @abstractmethod
    def fill(self, page: StepPage) -> None:
        """Add what is owed, and `page.logging` buttons. Open any part but "log" and "entry"."""

    @abstractmethod
    def told(self, event: str) -> str:
        """An event as a line of the log."""


class RunningGame(ABC):
    """A record, read by its system. Making one raises `BadInput` if it cannot be played."""

    record: GameRecord
    title: str
    # What to call each side, to follow "the".
    sides: Mapping[str, str]
    # Each side's, as on the system's maps.
    colours: Sequence[str] = (RED, BLUE)
    options: Sequence[Option]
    # The names of those that have no bearing on the set-up, and so may change at any time.
    free_options: Collection[str] = ()
    cockpits: Sequence[Cockpit]
    # The look-up's name for this scenario.
    scope: str
    # Says so, if the score is not the source's.
    whose_score = ""
    # The rules to print, if its options change the record's.
    edition: Edition | None = None

    @property
    @abstractmethod
    def is_laid_out(self) -> bool:
        """Are the dice all in, and the pieces all placed?"""

    def introduce(self, page: StepPage) -> None:  # noqa: B027
        """Add a word or a picture to the first step, once this scenario is chosen."""

    @abstractmethod
    def lay_out(self, page: StepPage) -> None:
        """Ask for the next of the record's `rolls` and `placings`, or else show the table."""

    @abstractmethod
    def briefings(self, cockpits: Sequence[str]) -> Iterable[object]:
        """JSON data for one player's link, with no secret that his side may not know.

        The first that makes a small enough code is used, so give any shorter ones after it.
        """

    @abstractmethod
    def pack(self) -> Iterable[Page]:
        """All that there is to print."""

    @abstractmethod
    def tracker(self, events: tuple[str, ...]) -> Tracker: ...

    @abstractmethod
    def standing(self) -> Standing:
        """After all its events. Count the umpire's too: "attacker: adjust +1" or "-1"."""

    def team(self, side: str) -> str:
        """A sentence that names a side's pieces and players."""
        named = (
            ", ".join(filter(None, (one.name, one.described, self.record.player_of(one.name))))
            for one in self.cockpits
            if one.side == side
        )
        return f"{words.capitalised(self.sides[side])}: {'; '.join(named)}."

    def session(self) -> Session[Any, Any] | None:
        """The same set-up as a game on screen, if it can be one."""
        return None


class PlayersView(ABC):
    """What one player's link holds. Making one raises `BadInput` if that is damaged."""

    title: str
    scope: str
    # His own secret playsheet after some events, if he has one.
    tracker: Callable[[tuple[str, ...]], Tracker] | None = None

    @abstractmethod
    def fill(self, page: StepPage, tab: str) -> None:
        """With the `ORDERS`, the `TABLE` or the `RULES`."""


class TableSystem(ABC):
    # Draws a game's `session`.
    board: Board[Any] | None = None

    @abstractmethod
    def questions(self) -> Mapping[str, Control]:
        """About the table, the time and the cupboard. Systems share an answer by its name."""

    @abstractmethod
    def suggestions(
        self, referee: Referee, players: int, venue: Mapping[str, Any]
    ) -> Sequence[Suggestion]:
        """Every scenario, given the value of each of its `questions`."""

    def add_to_choices(self, page: StepPage, *, is_chosen: bool) -> None:  # noqa: B027
        """Add to the first step, when this system is chosen or has one of the `CAMPAIGNS`."""

    @abstractmethod
    def running(self, referee: Referee, game: GameRecord) -> RunningGame: ...

    @abstractmethod
    def players_view(self, referee: Referee, briefing: object) -> PlayersView:
        """From one of a game's `briefings`."""


def system_names() -> list[str]:
    """Those of this book's systems that have joined."""
    folders = dict.fromkeys(path.partition("/")[0] for path in guide().chapters)
    return [name for name in folders if name in _joined()]


@cache
def _joined() -> set[str]:
    return {name for name in catalogue.systems() if find_spec(f"{__package__}.{name}")}


def system_named(name: str) -> TableSystem:
    module = import_module(f"{__package__}.{find('game', name, system_names())}")
    system: TableSystem = module.SYSTEM
    return system


def running(referee: Referee, game: GameRecord) -> RunningGame:
    """Under the rules that it was laid out by, or until then the referee's."""
    edition = edition_from(game.edition) if game.edition else referee.edition
    return system_named(game.system).running(Referee(edition), game)
