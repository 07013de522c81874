"""What is kept: tonight's game, which is also a stand-in's file, and what the club remembers."""

from __future__ import annotations

import re
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum
from functools import lru_cache
from typing import Any, Self

from airsim import BadInput, Edition, words
from airsim.formats.envelope import Format
from airsim.frozen import replace
from airsim.game.match import edition_text
from airsim.game.packing import KIND, Unpacker, pack

Pairs = tuple[tuple[str, str], ...]

LONGEST_NAME, MOST_PLAYERS, MOST_EVENTS = 20, 40, 1500
# Too many to try them all against a table that the players can see.
_SEEDS = 10**14

GAME_FORMAT = Format("game for tonight", 500_000, mark="tonight")
CLUB_FORMAT = Format("list of players and past games", 1_000_000)


class Stage(StrEnum):
    CHOOSE = "Choose"
    LAY_OUT = "Lay out"
    BRIEF = "Brief"
    PLAY = "Play"
    FINISH = "Finish"


@dataclass(frozen=True)
class Stored:
    """Its fields' names are those in the record, and their defaults never change."""

    @classmethod
    def format(cls) -> Format:
        raise NotImplementedError

    @classmethod
    def from_text(cls, text: str | bytes) -> Self:
        return _read(cls, text) if text else cls()  # type: ignore[arg-type]

    def __str__(self) -> str:
        fields: Any = pack(self)
        del fields[KIND]
        return self.format().write(**fields) if fields else ""


@dataclass(frozen=True)
class Rolls:
    """The real dice given so far. The seed rolls no others until the umpire says that it may."""

    typed: tuple[str, ...] = ()
    is_rest_rolled: bool = False


@dataclass(frozen=True)
class GameRecord(Stored):
    """`source` is a club's file. `seats` pair each plane with its player.

    A game gets its `id`, `date`, `seed` and `edition` as it is laid out. `placings` are the
    players' answers about where things go, and `last_rolls` any dice that the score needs.
    `opened` is the part of the `step` that is in view. A new event goes in at `mending`, if that is
    set, and takes the place of the one there if it `is_replacing`.
    """

    system: str = ""
    scenario: str = ""
    source: str = ""
    options: Pairs = ()
    seats: Pairs = ()
    id: str = ""
    date: str = ""
    seed: str = ""
    edition: str = ""
    rolls: Rolls = Rolls()
    placings: tuple[str, ...] = ()
    events: tuple[str, ...] = ()
    last_rolls: Rolls = Rolls()
    is_over: bool = False
    step: Stage = Stage.CHOOSE
    opened: tuple[str, ...] = ()
    mending: int | None = None
    is_replacing: bool = False

    @classmethod
    def format(cls) -> Format:
        return GAME_FORMAT

    def __post_init__(self) -> None:
        if len(self.events) > MOST_EVENTS:
            raise BadInput(f"A game has room for {MOST_EVENTS:,} events.")
        if not re.fullmatch(r"[0-9]{0,15}", self.seed):
            raise BadInput("This game is damaged: its seed is not a number.")
        if self.id and not (self.seed and self.edition):
            raise BadInput("This game is damaged: its seed or its rules are missing.")
        try:
            if self.id:
                date.fromisoformat(self.date)
        except ValueError:
            raise BadInput(f"This game is damaged: {words.quoted(self.date)} is no date.") from None

    @property
    def seed_number(self) -> int:
        return int(self.seed or 0)

    def player_of(self, plane: str) -> str:
        return dict(self.seats).get(plane, "")

    def begun(self, edition: Edition) -> GameRecord:
        """A new game of the same scenario, with nothing rolled or logged."""
        return GameRecord(
            *(self.system, self.scenario, self.source, self.options, self.seats),
            id=secrets.token_hex(4),
            date=f"{datetime.now().astimezone():%Y-%m-%d}",
            seed=str(secrets.randbelow(_SEEDS)),
            edition=edition_text(edition),
            step=Stage.LAY_OUT,
        )

    def as_laid_out(self) -> GameRecord:
        """Without all that has happened since."""
        return replace(self.at(Stage.PLAY), events=(), last_rolls=Rolls(), is_over=False)

    def at(self, step: Stage, *opened: str) -> GameRecord:
        return replace(self, step=step, opened=opened, mending=None, is_replacing=False)

    def opening(self, *opened: str) -> GameRecord:
        return replace(self, opened=opened)

    def logging(self, event: object) -> GameRecord:
        """With one more event, at the end or where the log is being mended."""
        place = len(self.events) if self.mending is None else self.mending
        events = (*self.events[:place], str(event), *self.events[place + self.is_replacing :])
        return replace(self.at(self.step), events=events)

    def without(self, place: int) -> GameRecord:
        return replace(self.at(self.step), events=(*self.events[:place], *self.events[place + 1 :]))


@dataclass(frozen=True)
class PlayerResult:
    player: str
    side: str
    kills: int = 0


@dataclass(frozen=True)
class PastGame:
    """Sides go by their names. With no `winner`, it was a draw."""

    id: str
    date: str
    title: str
    points: tuple[tuple[str, int], ...]
    winner: str
    players: tuple[PlayerResult, ...]


@dataclass(frozen=True)
class ClubRecord(Stored):
    """`venue` has the answers about the table, the time and the cupboard."""

    regulars: tuple[str, ...] = ()
    present: tuple[str, ...] = ()
    system: str = ""
    venue: Pairs = ()
    past: tuple[PastGame, ...] = ()

    @classmethod
    def format(cls) -> Format:
        return CLUB_FORMAT

    def welcoming(self, typed: str) -> ClubRecord:
        """With these players here. Commas part their names."""
        regulars = {name.casefold(): name for name in self.regulars}
        come = [regulars.setdefault(name.casefold(), name) for name in _names_in(typed)]
        if len(regulars) > MOST_PLAYERS:
            raise BadInput(f"There is room for {MOST_PLAYERS} names. Forget some first.")
        present = dict.fromkeys((*self.present, *come))
        return replace(self, regulars=tuple(regulars.values()), present=tuple(present))

    def dismissing(self, name: str) -> ClubRecord:
        return replace(self, present=tuple(other for other in self.present if other != name))

    def recording(self, game: PastGame) -> ClubRecord:
        """In the place of any earlier result of the same game."""
        past = {one.id: one for one in (*self.past, game)}
        club = replace(self, past=tuple(past.values()))
        if len(str(club)) > CLUB_FORMAT.most_bytes:
            raise BadInput("There is no room for another past game. Download them and forget them.")
        return club


def paired(pairs: Pairs, changes: Iterable[tuple[str, str]]) -> Pairs:
    return tuple((dict(pairs) | dict(changes)).items())


def _names_in(typed: str) -> Iterable[str]:
    for part in re.split(r"[,;\n]", typed):
        # Some marks that cannot be printed would stop the result card from being drawn.
        name = " ".join("".join(c for c in word if c.isprintable()) for word in part.split())
        if len(name) > LONGEST_NAME:
            raise BadInput(
                f"{words.quoted(name)} is over {LONGEST_NAME} letters. Put commas between names."
            )
        if name.strip():
            yield name


@lru_cache(maxsize=8)
def _read(kind: Any, text: str | bytes) -> Any:
    form = kind.format()
    fields = {name: value for name, value in form.read(text).items() if name != form.mark}
    return Unpacker(()).unpack(fields, kind)
