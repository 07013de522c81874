"""The types of aircraft, and the guns that they carry."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from airsim.catalogue import PRINTING, entry
from airsim.display import Displayable
from airsim.errors import unknown
from airsim.figures import Row
from airsim.referee import Referee, per_edition

_RULE = "wings.basics.aircraft"


class Power(StrEnum):
    """Who a plane or a gun fights for."""

    ALLIED = "Allied"
    GERMAN = "German"


class Gun(StrEnum):
    """A plane's guns: the pilot fires the front one, and the observer the rear."""

    FRONT = "front"
    REAR = "rear"


@dataclass(frozen=True)
class Mount:
    """A gun as fitted: its damage deck, and its arc in degrees about the nose or the tail."""

    gun: Gun
    deck: str
    spread: float


@dataclass(frozen=True)
class Aircraft(Displayable):
    """A type's card. `deck` is its manoeuvre deck, and `guessed` names its stand-in figures."""

    name: str
    power: Power
    built: str
    deck: str
    mounts: tuple[Mount, ...]
    damage: int
    climb: int
    ceiling: int
    crew: int
    guessed: tuple[str, ...] = ()

    @property
    def is_scout(self) -> bool:
        return self.crew == 1

    @property
    def is_two_seater(self) -> bool:
        return self.crew == 2

    def mount(self, gun: Gun | str) -> Mount | None:
        """Its "front" or "rear" gun, if it has one."""
        return next((mount for mount in self.mounts if mount.gun == gun), None)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Aircraft {self.name}: deck {self.deck}, down at {self.damage} damage>"


def aircraft_names(referee: Referee) -> tuple[str, ...]:
    """Every type of aircraft in the edition."""
    return tuple(row.name for row in referee.rule(_RULE).table("types").rows)


def aircraft(referee: Referee, name: str) -> Aircraft:
    """A type by its name, or by any part of it that fits no other: Camel, DVII."""
    found = _aircraft(referee, name)
    note_guesses(referee, found, "deck", "guns", "damage")
    referee.rule(_RULE).says(
        "The {name} flies manoeuvre deck {deck}, and is down at {damage:damage}.",
        name=found.name,
        deck=found.deck,
        damage=found.damage,
    )
    return found


def note_guesses(referee: Referee, model: Aircraft, *figures: str) -> None:
    """Own up to those of the figures in use that are stand-ins."""
    if any(figure in model.guessed for figure in figures):
        referee.stand_ins[_RULE] = None


@per_edition
def _aircraft(referee: Referee, name: str) -> Aircraft:
    return _from_row(referee, _row_meant(referee.rule(_RULE).table("types").rows, name))


def variant_of(referee: Referee, like: str, name: str, changes: Mapping[str, str]) -> Aircraft:
    """A new type: an old one with other figures, typed as in an edition, in some columns."""
    cells = _row_meant(referee.rule(_RULE).table("types").rows, like).cells
    changed = {column: cells[column].changed_to(text) for column, text in changes.items()}
    return _from_row(referee, Row(name, {**cells, **changed}))


def _from_row(referee: Referee, row: Row) -> Aircraft:
    decks = row.word("guns").split("/")
    mounts = tuple(
        Mount(gun, deck, _spread(referee, row, gun))
        for gun, deck in zip(Gun, decks, strict=False)
        if deck != "none"
    )
    return Aircraft(
        name=row.name,
        power=Power(row.word("side")),
        built=row.word("built"),
        deck=row.word("deck"),
        mounts=mounts,
        damage=row.count("damage"),
        climb=row.count("climb"),
        ceiling=row.count("ceiling"),
        crew=row.count("crew"),
        guessed=tuple(column for column, cell in row.cells.items() if cell.is_stand_in),
    )


def _spread(referee: Referee, row: Row, gun: Gun) -> float:
    if isinstance(row.figure(f"{gun}_arc").value, str):
        return referee.rule(f"wings.basics.{gun}-arc").number("spread")
    return row.number(f"{gun}_arc")


def _row_meant(rows: tuple[Row, ...], name: str) -> Row:
    def bare(text: str) -> str:
        return re.sub(r"[\W_]", "", text.casefold())

    wanted = bare(name)
    for fits in (str.__eq__, str.endswith, str.__contains__):
        meant = [row for row in rows if wanted and fits(bare(row.name), wanted)]
        # A short name that users' files hold, such as SPAD, keeps its meaning as the book grows.
        for found in (meant, [row for row in meant if row.name not in _newcomers()]):
            if len(found) == 1:
                return found[0]
    long_words = {word for word in name.casefold().split() if len(word) > 3}
    akin = [row for row in rows if long_words & {*row.name.casefold().split()}]
    raise unknown("aircraft", name, (row.name for row in meant or akin or rows))


@cache
def _newcomers() -> set[str]:
    first, latest = (entry(_RULE, printing).tables["types"].rows for printing in (1, PRINTING))
    return {row.name for row in latest} - {row.name for row in first}
