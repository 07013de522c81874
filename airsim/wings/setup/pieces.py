"""What stands on the table."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from airsim import words
from airsim.display import Displayable
from airsim.errors import find
from airsim.frozen import replace
from airsim.geometry import Point, Pose, Shape
from airsim.referee import Referee
from airsim.wings.setup.table import Side, Table


class PieceKind(StrEnum):
    PLANE = "plane"
    CLOUD = "cloud"
    OBJECTIVE = "objective"
    TRAIN = "train"
    BALLOON = "balloon"
    GROUND_TARGET = "ground-target"
    GUN = "gun"
    ZONE = "zone"


@dataclass(frozen=True)
class Piece(Displayable):
    """`name` is short enough for a map ("A1"); `model` says what to put there ("two-seater")."""

    kind: PieceKind
    name: str
    pose: Pose
    length: float
    width: float
    side: Side | None = None
    model: str = ""
    altitude: int | None = None

    @property
    def peg(self) -> Point:
        return self.pose.point

    @cached_property
    def base(self) -> Shape:
        outline = Shape.oval if self.kind is PieceKind.CLOUD else Shape.rectangle
        return outline(self.pose, self.length, self.width)

    def at(self, pose: Pose) -> Piece:
        return replace(self, pose=pose)

    def shifted(self, bearing: float, distance: float) -> Piece:
        return self.at(self.pose.shifted(bearing, distance))

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        x, y, heading = map(words.number, (*self.peg, self.pose.heading))
        return f"<Piece {self.name}: {self.model or self.kind} at {x}, {y}, heading {heading}>"


@dataclass(frozen=True)
class Layout(Displayable):
    """A table with its pieces."""

    table: Table
    pieces: tuple[Piece, ...] = ()

    def all(self, kind: PieceKind) -> tuple[Piece, ...]:
        return tuple(piece for piece in self.pieces if piece.kind is kind)

    def adding(self, *pieces: Piece) -> Layout:
        return replace(self, pieces=(*self.pieces, *pieces))

    def __repr__(self) -> str:
        return f"<Layout: {words.amount(len(self.pieces), 'piece')} on {self.table}>"


def card(
    referee: Referee,
    kind: PieceKind,
    name: str,
    pose: Pose,
    side: Side | None = None,
    model: str = "",
) -> Piece:
    """A piece the size of a card."""
    size = referee.rule("wings.basics.card")
    return Piece(kind, name, pose, size.length("length"), size.length("width"), side, model)


def call_sign(side: Side, number: int) -> str:
    return f"{side[0].upper()}{number}"


def plane(
    referee: Referee,
    side: Side,
    pose: Pose,
    number: int = 1,
    model: str = "scout",
    *,
    altitude: int | None = None,
) -> Piece:
    """A plane, named for its side and number: A1 leads the attackers."""
    side = Side(find("side", side, Side))
    piece = card(referee, PieceKind.PLANE, call_sign(side, number), pose, side, model)
    return piece if altitude is None else replace(piece, altitude=altitude)


def gun_card(referee: Referee, name: str, pose: Pose) -> Piece:
    """One of the defender's guns on the ground."""
    return card(referee, PieceKind.GUN, name, pose, Side.DEFENDER)


def objective(referee: Referee, table: Table, name: str = "Target") -> Piece:
    """A mission's target, in its usual place."""
    rule = referee.rule("wings.common.target-position")
    distance = rule.length("distance")
    rule.says(
        "The {name} is midway across, {distance:cm} from the defender's edge.",
        name=name.lower(),
        distance=distance,
    )
    pose = table.in_from(Side.DEFENDER.home, distance).moved(turn=-90)
    return card(referee, PieceKind.OBJECTIVE, name, pose)
