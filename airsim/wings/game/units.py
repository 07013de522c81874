"""Planes and ground units in play."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import Self, TypeVar

from airsim.display import Displayable
from airsim.frozen import replace
from airsim.wings.basics.aircraft import Aircraft
from airsim.wings.basics.altitude import Height
from airsim.wings.basics.archie import Archie
from airsim.wings.basics.condition import Condition, Duty
from airsim.wings.basics.crew import Crewman
from airsim.wings.basics.damage import DamageCard
from airsim.wings.basics.ground import GroundWeapon
from airsim.wings.basics.plan_restrictions import Plan
from airsim.wings.scoring import Ending, Fate
from airsim.wings.setup.formation import Role
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.table import Side

T = TypeVar("T")

_UNHURT = Condition()
_FRESH_CREW = Crewman()


@dataclass(frozen=True, kw_only=True)
class HasParts:
    """`parts` are a scenario's own frozen values, such as a bomb load.

    There is at most one of a class or, if the class has a `name`, one of each name.
    """

    parts: tuple[object, ...] = ()

    def part(self, kind: type[T]) -> T | None:
        return next((part for part in self.parts if isinstance(part, kind)), None)

    def all(self, kind: type[T]) -> list[T]:
        return [part for part in self.parts if isinstance(part, kind)]

    def named(self, kind: type[T], name: str) -> T | None:
        return next((part for part in self.all(kind) if _key(part)[1] == name), None)

    def with_part(self, part: object) -> Self:
        return replace(self, parts=(*(p for p in self.parts if _key(p) != _key(part)), part))

    def without_part(self, kind: type) -> Self:
        return replace(self, parts=tuple(part for part in self.parts if type(part) is not kind))


def _key(part: object) -> tuple[type, str]:
    return type(part), getattr(part, "name", "")


class Presence(StrEnum):
    WAITING = "waiting to enter"
    FLYING = "flying"
    GONE = "gone"


@dataclass(frozen=True)
class Plane(Displayable, HasParts):
    """`flown` is its last few cards, and `came_from` its piece before the latest.

    `peek` is what it has seen of the plan of the plane that it is `tailing`. A plane that
    `is_on_task` neither fires nor unjams in this phase. `gone_at` is a turn and a phase.
    """

    piece: Piece
    model: Aircraft
    side: Side
    seat: str
    role: Role | None = None
    status: Presence = Presence.FLYING
    condition: Condition = _UNHURT
    height: Height | None = None
    duties: tuple[Duty, ...] = ()
    plan: Plan = ()
    flown: Plan = ()
    came_from: Piece | None = None
    tailing: str = ""
    peek: Plan = ()
    is_on_task: bool = False
    ending: Ending | None = None
    fate: Fate | None = None
    gone_at: tuple[int, int] | None = None

    @property
    def name(self) -> str:
        return self.piece.name

    def __str__(self) -> str:
        return self.piece.name

    def __repr__(self) -> str:
        return f"<Plane {self.name}: {self.model}, {self.status}>"


@dataclass(frozen=True)
class Post:
    """A ground unit, with small arms, an Archie or neither. A hidden one shows only its back."""

    piece: Piece
    side: Side
    weapon: GroundWeapon | None = None
    archie: Archie | None = None
    gunner: Crewman = _FRESH_CREW
    cards: tuple[DamageCard, ...] = ()
    is_hidden: bool = False
    is_neutralised: bool = False

    @property
    def name(self) -> str:
        return self.piece.name

    def __str__(self) -> str:
        return self.piece.name
