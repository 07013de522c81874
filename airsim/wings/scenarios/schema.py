"""The keys of a scenario's file. `docs/scenarios.md` explains each.

Text that stands for an amount is a number, an option's name or a figure's id: see `Values`.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from airsim.formats.fields import DERIVED
from airsim.wings.basics.aircraft import Power
from airsim.wings.basics.manoeuvres import Card
from airsim.wings.setup.formation import Role
from airsim.wings.setup.table import Edge, Side

FORMAT = 1
# The two ways to start that are not `like` one of the booklet's scenarios.
OWN_EDGE, AS_WRITTEN = "own edge", "as written"
BY_LOT, ALL, USUAL_REACH = "by lot", "all", "1 ruler"
# The word of the mechanisms that every club's file has.
CLUBS = "club's"
# Deeds that need no objective.
SURVIVOR, LAST_FLYING = "survivor", "last side flying"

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


class Whom(StrEnum):
    ENEMY = "enemy"
    OWN = "own side"


class Where(StrEnum):
    """An edge or a corner, as a side sees it from its own edge. Its player picks `ANY`."""

    OWN = "own"
    LEFT = "left"
    RIGHT = "right"
    ENEMY = "enemy"
    ANY = "any"
    SECRET = "secret"
    BY_LOT = BY_LOT

    def edge_for(self, side: Side) -> Edge:
        turns = (Where.OWN, Where.LEFT, Where.ENEMY, Where.RIGHT).index(self)
        return list(Edge)[(list(Edge).index(side.home) + turns) % len(Edge)]


class BookletStart(StrEnum):
    PATROL = "dawn patrol"
    STRAFING = "strafing"
    BALLOON_BUSTING = "balloon busting"
    PICK_UP = "pick-up"

    @property
    def way(self) -> str:
        return f"like {self}"


class Skill(StrEnum):
    MARKSMAN = "marksman"
    MECHANIC = "mechanic"


class OptionalRule(StrEnum):
    """Each is the name of a game's option."""

    ALTITUDE = "altitude"
    AIM = "aim"
    TAILING = "tailing"
    COLLISIONS = "collisions"
    BLIND_SPOT = "blind_spot"


class GroundKind(StrEnum):
    TARGET = "target"
    MACHINE_GUN = "machine gun"
    ARCHIE = "AA gun"
    TRENCH = "trench"
    BALLOON = "balloon"
    CLOUD = "cloud"
    ZONE = "zone"
    TRAIN = "train"
    GUARD_GUNS = "guard guns"
    HIDDEN_GUNS = "hidden guns"
    FACE_DOWN_TARGETS = "face-down targets"
    TROOPS = "troops"

    @property
    def is_booklet_group(self) -> bool:
        """Does one of the booklet's rules say how many there are, and where?"""
        return self.endswith("s")


class Placing(StrEnum):
    BY_PLAYER = "by player"
    BY_DIE = "by die"


class ObjectiveKind(StrEnum):
    BOMB = "bomb"
    STRAFE = "strafe"
    PHOTOGRAPH = "photograph"
    OBSERVE = "observe"
    DIRECT_GUNS = "direct guns"
    BURST = "burst"
    REACH = "reach"
    DAMAGE = "damage"
    PICK_UP = "pick up"
    BUST = "bust"


SHOT_AT = (ObjectiveKind.STRAFE, ObjectiveKind.BURST, ObjectiveKind.BUST, ObjectiveKind.DAMAGE)


class PassCard(StrEnum):
    STRAIGHT = "straight"
    STALL = "stall"
    ANY = "any"

    def fits(self, card: Card) -> bool:
        return self in (PassCard.ANY, card) or (self is PassCard.STALL and card.is_stall)


class RollTime(StrEnum):
    SET_UP = "at set-up"
    EACH_TURN = "each turn"


class BookletMechanism(StrEnum):
    CHATEAU_TABLE = "château table"
    TRAIN_TABLE = "train table"
    SCOUT_PAIRINGS = "scout pairings"
    PICK_UP_STORIES = "pick-up stories"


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
class AircraftEntry:
    """A club's own type: one in the book that it is `like`, with any of its figures changed."""

    like: str
    deck: str = ""
    guns: str = ""
    damage: str = ""
    crew: str = ""
    climb: str = ""
    ceiling: str = ""


@dataclass(frozen=True)
class StartEntry:
    """At an `edge`, in a `corner`, `at` a spot, or `like` one of the booklet's scenarios.

    With `within`, a player picks his spot in a strip so deep. A side that is `first` sets up before
    the ground is laid.
    """

    edge: Where | None = None
    corner: Where | None = None
    at: tuple[str, ...] = ()
    facing: str = ""
    within: str = ""
    secret: bool = False
    turn: str = "1"
    height: str = ""
    like: BookletStart | None = None
    first: bool = False

    @property
    def is_secret(self) -> bool:
        return self.secret or Where.SECRET in (self.edge, self.corner)

    @property
    def is_usual(self) -> bool:
        is_elsewhere = self.edge not in (None, Where.OWN) or self.corner or self.at or self.within
        return not (is_elsewhere or self.secret or self.turn != "1")


@dataclass(frozen=True)
class PlaneEntry(Conditional):
    """Only the first so many `carriers` carry anything. `bombs` is how many runs each can make."""

    type: str
    count: Sum = ("1",)
    less: Sum = ()
    bombs: Sum = ()
    carries: Role | None = None
    carriers: Sum = ()
    ace: bool = False
    skills: tuple[Skill, ...] = ()
    novice: bool = False
    start: StartEntry | None = None

    @property
    def role(self) -> Role | None:
        return Role.BOMBER if self.bombs else self.carries


@dataclass(frozen=True)
class SideEntry:
    """`name` is what the file calls it, unless that is just attacker or defender."""

    planes: tuple[PlaneEntry, ...] = ()
    start: StartEntry = StartEntry()
    briefing: str = ""
    power: Power | None = None
    novices_when: Conditions = ()
    name: str = field(default="", metadata=DERIVED)

    @property
    def way(self) -> str:
        """The word of the mechanism that starts it."""
        if self.start.like:
            return self.start.like.way
        is_usual = self.start.is_usual and not any(entry.start for entry in self.planes)
        return OWN_EDGE if is_usual else AS_WRITTEN


@dataclass(frozen=True)
class GroundEntry(Conditional):
    """A piece, or a group whose pieces take its name and a number."""

    kind: GroundKind
    side: Side = Side.DEFENDER
    count: int = 1
    at: tuple[str, ...] = ()
    from_edge: str = ""
    near: str = ""
    within: str = ""
    placed: Placing | None = None
    size: tuple[str, ...] = ()
    forward_when: Conditions = ()

    @property
    def placing(self) -> Placing | None:
        """None for a piece whose place is fixed, or is for the booklet to say."""
        is_open = self.near and not self.kind.is_booklet_group
        return self.placed or (Placing.BY_PLAYER if is_open else None)

    def names(self, name: str) -> list[str]:
        """Those of its pieces, given its own."""
        return [name] if self.count == 1 else [numbered(name, n + 1) for n in range(self.count)]


@dataclass(frozen=True)
class ObjectiveEntry:
    """If it is `secret`, its side picks one of the targets, and only that one counts."""

    do: ObjectiveKind
    target: tuple[str, ...]
    side: Side = Side.ATTACKER
    card: PassCard | None = None
    heights: tuple[int, ...] = ()
    secret: bool = False
    leave_by: Where = Where.OWN
    rule: str = ""


@dataclass(frozen=True)
class ScoreEntry(Conditional):
    """`vp` once, or `for_each` so many `per`. Any after the first may be worth `further`.

    `by` is the side whose deeds count.
    """

    to: Side
    vp: str
    for_each: str = ""
    if_: str = ""
    if_no: tuple[str, ...] = ()
    target: str = ""
    by: Side | None = None
    per: str = "1"
    further: str = ""
    at_most: str = ""
    rule: str = ""

    @property
    def deeds(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.for_each, self.if_, *self.if_no)))


@dataclass(frozen=True)
class ExitEntry:
    """What a plane is worth as it goes. Each side has the first entry `to` it that fits."""

    vp: str
    side: Side | None = None
    how: How | None = None
    type: str = ""
    if_: tuple[Circumstance, ...] = ()
    if_no: tuple[Circumstance, ...] = ()
    to: Whom = Whom.ENEMY
    rule: str = ""
    reason: str = ""


@dataclass(frozen=True)
class EndEntry:
    """The game ends once a side has done a deed `count` times, or has `lost` so many planes."""

    if_: str = ""
    target: str = ""
    count: int = 1
    lost: str = ""
    side: Side | None = None


@dataclass(frozen=True)
class RuleEntry:
    """A club's own rule, for the players to apply. Its `table` gives what each roll means."""

    text: str
    table: Mapping[str, str] = field(default_factory=dict)
    roll: RollTime | None = None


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
    """Once it is read, `sides` is keyed by `Side`. The first that was typed is the attacker."""

    title: str = ""
    format: int = FORMAT
    pitch: str = ""
    warning: str = ""
    table: TableEntry = TableEntry()
    always_cloudy: bool = False
    play_with: tuple[OptionalRule, ...] = ()
    aircraft: Mapping[str, AircraftEntry] = field(default_factory=dict)
    sides: Mapping[str, SideEntry] = field(default_factory=dict)
    ground: Mapping[str, GroundEntry] = field(default_factory=dict)
    objectives: tuple[ObjectiveEntry, ...] = ()
    score: tuple[ScoreEntry, ...] = ()
    exits: tuple[ExitEntry, ...] = ()
    turns: int | None = None
    ends: tuple[EndEntry, ...] = ()
    rules: Mapping[str, RuleEntry] = field(default_factory=dict)
    notes: tuple[NoteEntry, ...] = ()
    kit: tuple[Kit, ...] = ()
    options: Mapping[str, OptionEntry] = field(default_factory=dict)
    limits: tuple[LimitEntry, ...] = ()
    number: str = ""
    mechanisms: tuple[BookletMechanism, ...] = ()
    chapter: ChapterEntry = ChapterEntry()
    # What its own rules' ids start with, after the system's name. Empty for the booklet's.
    club_chapter: str = field(default="", metadata=DERIVED)
    # The rest of its objectives are implied by its points.
    written_objectives: int = field(default=0, metadata=DERIVED)

    @property
    def planes(self) -> list[PlaneEntry]:
        return [entry for side in self.sides.values() for entry in side.planes]

    @property
    def words(self) -> set[str]:
        """All that it says which may switch a mechanism on."""
        return {
            *self.mechanisms,
            *[CLUBS] * bool(self.club_chapter),
            *(side.way for side in self.sides.values()),
            *(word for entry in self.planes for word in (entry.type, entry.role) if word),
            *(entry.kind for entry in self.ground.values()),
            *(entry.do for entry in self.objectives),
        }

    def name_of(self, side: Side) -> str:
        """To follow "the"."""
        name = self.sides[side].name or side.value
        return {"allied": "Allies", "german": "Germans"}.get(name.casefold(), name)

    def club_rule(self, name: str) -> str:
        """The id of one of its `club_rules`, or nothing for one of the booklet's."""
        return self.club_chapter and f"wings.{self.club_chapter}.{name}"

    def asks_about(self, circumstance: Circumstance) -> bool:
        return any(circumstance in (*entry.if_, *entry.if_no) for entry in self.exits)

    def entry_of(self, piece: str) -> GroundEntry | None:
        """The ground that a piece is, or is one of."""
        return self.ground.get(piece) or self.ground.get(group_name(piece))

    def kind_of(self, piece: str) -> str:
        return entry.kind if (entry := self.entry_of(piece)) else ""


def numbered(group: str, number: int) -> str:
    """T3, or Gun 2."""
    return f"{group}{number}" if len(group) == 1 and group.isalpha() else f"{group} {number}"


def the(piece: str) -> str:
    """For a sentence: the shed and the target, but Hill 60 and the lines."""
    return f"the {piece.lower()}" if piece.isalpha() and piece[1:].islower() else piece


def is_among(piece: str, name: str) -> bool:
    """Is it the piece of that name, or one of the group of that name?"""
    return name in (piece, group_name(piece))


def group_name(piece: str) -> str:
    """T for T3, and Gun for Gun 2."""
    return piece.rstrip("0123456789").rstrip()
