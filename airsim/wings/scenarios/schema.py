"""The keys of a scenario's file. `docs/scenarios.md` explains each.

Text that stands for an amount is a number, an option's name or a figure's id: see `Values`.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from airsim.wings.basics.aircraft import Power
from airsim.wings.setup.formation import Role
from airsim.wings.setup.table import Side

FORMAT = 1
OWN_EDGE = "own edge"

# Amounts to add up.
Sum = tuple[str, ...]
# Alternatives. Each is a switch that is on, or names that all have these values.
Conditions = tuple[str | Mapping[str, str], ...]


class Kit(StrEnum):
    """What a scenario needs beyond scouts, their decks, a ruler, dice and damage deck A."""

    TWO_SEATER = "two-seater"
    AEG = "AEG G.IV"
    BALLOON = "balloon"
    TRAIN = "train"
    TARGET = "target card"
    GROUND_CARDS = "ground cards"
    CLOUDS = "clouds"
    B_DECK = "damage deck B"
    C_DECK = "damage deck C"
    D_DECK = "damage deck D"


class How(StrEnum):
    """The ways of going that an exit clause may cover."""

    DESTROYED = "destroyed"
    LEAVES = "leaves"
    OWN_EDGE = "own edge"
    OTHER_EDGE = "other edge"


class Circumstance(StrEnum):
    """What may be true as a plane goes."""

    OBJECTIVE_MET = "objective met"
    BOMBS = "bombs aboard"
    SMOKE = "smoke or fire"
    SCOUT = "scout"
    TWO_SEATER_LEFT = "two-seater left"


@dataclass(frozen=True, kw_only=True)
class Conditional:
    when: Conditions = ()
    unless: Conditions = ()


@dataclass(frozen=True)
class TableEntry:
    width: str = "common.long-table.width"
    depth: str = "common.long-table.depth"


@dataclass(frozen=True)
class OptionEntry:
    """With neither `up_to` nor `choices`, it is a switch."""

    label: str
    up_to: str = ""
    choices: Mapping[str, str] = field(default_factory=dict)
    default: str = ""
    more: bool = False
    needs: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class LimitEntry:
    total: Sum
    at_most: Sum
    text: str


@dataclass(frozen=True)
class PlaneEntry(Conditional):
    """Only the first so many `carriers` carry anything. A bomber has bombs for so many `runs`."""

    type: str
    count: Sum = ("1",)
    less: Sum = ()
    carries: Role | None = None
    carriers: Sum = ()
    runs: Sum = ()


@dataclass(frozen=True)
class StartEntry:
    """A side that is `first` sets up before the ground is laid."""

    at: str = OWN_EDGE
    first: bool = False


@dataclass(frozen=True)
class SideEntry:
    planes: tuple[PlaneEntry, ...]
    start: StartEntry = StartEntry()
    name: str = ""
    power: Power | None = None
    novices_when: Conditions = ()


@dataclass(frozen=True)
class GroundEntry(Conditional):
    """A piece, or a group whose pieces take its name and a number."""

    kind: str
    side: Side = Side.DEFENDER
    from_edge: str = ""
    at: tuple[str, ...] = ()
    near: str = ""
    forward_when: Conditions = ()


@dataclass(frozen=True)
class ObjectiveEntry:
    do: str
    target: tuple[str, ...]
    side: Side = Side.ATTACKER
    rule: str = ""


@dataclass(frozen=True)
class ScoreEntry(Conditional):
    """`vp` once, or `for_each` so many `per`. Any after the first may be worth `further`."""

    to: Side
    vp: str
    for_each: str = ""
    if_: str = ""
    if_no: tuple[str, ...] = ()
    target: str = ""
    per: str = "1"
    further: str = ""
    at_most: str = ""
    rule: str = ""

    @property
    def deeds(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.for_each, self.if_, *self.if_no)))


@dataclass(frozen=True)
class ExitEntry:
    """What a plane concedes as it goes. The first entry that fits it is used."""

    vp: str
    side: Side | None = None
    how: How | None = None
    type: str = ""
    if_: tuple[Circumstance, ...] = ()
    if_no: tuple[Circumstance, ...] = ()
    rule: str = ""
    reason: str = ""


@dataclass(frozen=True)
class NoteEntry(Conditional):
    """With a `rule` it goes into the why, and otherwise on the set-up's sheet."""

    text: str
    rule: str = ""


@dataclass(frozen=True)
class ChapterEntry:
    """A scenario's place in the catalogue. Each line is a chapter, or "chapter: rule rule".

    Its special rules are its own chapter's and those that it `borrows`. `in_play` names those of
    its own that bear on the flying, a briefing omits the `unbriefed`, and its game `enforces` some.
    """

    borrows: tuple[str, ...] = ()
    in_play: tuple[str, ...] = ()
    unbriefed: tuple[str, ...] = ()
    enforces: tuple[str, ...] = ()


@dataclass(frozen=True)
class ScenarioFile:
    title: str
    sides: Mapping[str, SideEntry]
    format: int = FORMAT
    number: str = ""
    pitch: str = ""
    warning: str = ""
    kit: tuple[Kit, ...] = ()
    table: TableEntry = TableEntry()
    always_cloudy: bool = False
    mechanisms: tuple[str, ...] = ()
    options: Mapping[str, OptionEntry] = field(default_factory=dict)
    limits: tuple[LimitEntry, ...] = ()
    ground: Mapping[str, GroundEntry] = field(default_factory=dict)
    objectives: tuple[ObjectiveEntry, ...] = ()
    score: tuple[ScoreEntry, ...] = ()
    exits: tuple[ExitEntry, ...] = ()
    notes: tuple[NoteEntry, ...] = ()
    chapter: ChapterEntry = ChapterEntry()

    @property
    def planes(self) -> list[PlaneEntry]:
        return [entry for side in self.sides.values() for entry in side.planes]

    @property
    def words(self) -> set[str]:
        """All that it says which may switch a mechanism on."""
        return {
            *self.mechanisms,
            *(side.start.at for side in self.sides.values()),
            *(word for entry in self.planes for word in (entry.type, entry.carries) if word),
            *(entry.kind for entry in self.ground.values()),
            *(entry.do for entry in self.objectives),
        }

    def asks_about(self, circumstance: Circumstance) -> bool:
        return any(circumstance in (*entry.if_, *entry.if_no) for entry in self.exits)

    def kind_of(self, piece: str) -> str:
        """The kind of ground that a piece is, or is one of."""
        entry = self.ground.get(piece) or self.ground.get(group_name(piece))
        return entry.kind if entry else ""


def group_name(piece: str) -> str:
    """T for T3, and Gun for Gun 2."""
    return piece.rstrip("0123456789").rstrip()
