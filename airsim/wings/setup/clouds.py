"""Cloudy Patrol: the weather, where the clouds go, and what they hide."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

from airsim import words
from airsim.display import Displayable
from airsim.errors import BadInput
from airsim.frozen import replace
from airsim.geometry import Point, Pose, Segment, Shape
from airsim.referee import Referee, per_edition
from airsim.wings.setup.pieces import Layout, Piece, PieceKind
from airsim.wings.setup.table import Side, Table

ACROSS, ALONG = 90, 0
_OBJECTIVES = (PieceKind.OBJECTIVE, PieceKind.TRAIN, PieceKind.BALLOON, PieceKind.GROUND_TARGET)


class Month(IntEnum):
    """The months, which count from 1."""

    JANUARY = 1
    FEBRUARY = 2
    MARCH = 3
    APRIL = 4
    MAY = 5
    JUNE = 6
    JULY = 7
    AUGUST = 8
    SEPTEMBER = 9
    OCTOBER = 10
    NOVEMBER = 11
    DECEMBER = 12


@dataclass(frozen=True)
class Quadrant:
    name: str
    area: Shape

    def __str__(self) -> str:
        return f"{self.name} quadrant"


@dataclass(frozen=True)
class Cloud:
    quadrant: Quadrant
    placed_by: Side
    piece: Piece


@dataclass(frozen=True)
class CloudCover(Displayable):
    """The day's clouds, over the `ground` that was laid out before them."""

    ground: Layout
    density: int
    clouds: tuple[Cloud, ...]

    @property
    def layout(self) -> Layout:
        return self.ground.adding(*(cloud.piece for cloud in self.clouds))

    def __repr__(self) -> str:
        return f"<CloudCover: density {self.density}, {words.amount(len(self.clouds), 'cloud')}>"


def place_clouds(referee: Referee, ground: Layout, month: Month | None = None) -> CloudCover:
    """Roll the weather, and put each cloud in a legal spot for the player who won it."""
    referee.rule("wings.cloudy-patrol.sequence").says("The clouds go down before the planes.")
    density = cloud_density(referee, month)
    clouds = []
    for quadrant in _roll_quadrants(referee, ground.table, density):
        side = who_places(referee, quadrant)
        if piece := _somewhere_legal(referee, ground, quadrant):
            clouds.append(Cloud(quadrant, side, piece))
    return CloudCover(ground, density, tuple(clouds))


def cloud_density(referee: Referee, month: Month | None = None) -> int:
    """How thick the cloud is today. With no month given, one is rolled if it is needed."""
    if month is not None and month not in list(Month):
        raise BadInput(f"There is no month {month!r}: use a number from 1 to {len(Month)}.")
    rule = referee.rule("wings.cloudy-patrol.density")
    face, row = rule.roll_on("table", "the cloud density")
    if row.word("density") == "by season":
        rule.says("A {face} leaves the density to the season.", face=face)
        return seasonal_density(referee, month)
    rule.says("A {face} gives density {density}.", face=face, density=row.count("density"))
    return row.count("density")


def seasonal_density(referee: Referee, month: Month | None) -> int:
    rule = referee.rule("wings.cloudy-patrol.season")
    month = Month(rule.roll_on("table", "the month")[0] if month is None else month)
    density = rule.look_up("table", month).count("density")
    rule.says("In {month} the density is {density}.", month=month.name.title(), density=density)
    return density


def cloudy_quadrants(
    referee: Referee, table: Table, month: Month | None = None
) -> tuple[Quadrant, ...]:
    """The quadrants that get a cloud: the smallest rule that settles how many there are."""
    return _roll_quadrants(referee, table, referee.call(cloud_density, month))


def quadrants(referee: Referee, table: Table) -> list[Quadrant]:
    """In reading order, from the north-west. They stretch a little to fill an odd table."""
    size = referee.rule("wings.cloudy-patrol.quadrants").length("size")
    columns, rows = (max(1, int(span // size)) for span in (table.width, table.depth))
    width, depth = table.width / columns, table.depth / rows
    return [
        Quadrant(
            f"{_band(row, rows, 'north', 'south')}-{_band(column, columns, 'west', 'east')}",
            Shape.box(
                column * width, (rows - row - 1) * depth, (column + 1) * width, (rows - row) * depth
            ),
        )
        for row in range(rows)
        for column in range(columns)
    ]


def who_places(referee: Referee, quadrant: Quadrant) -> Side:
    rule = referee.rule("wings.cloudy-patrol.who-places")
    attacker, defender = (
        rule.roll(6, f"the {side}, to place the {quadrant.name} cloud") for side in Side
    )
    winner = Side.ATTACKER if attacker > defender else Side.DEFENDER
    rule.says(
        "Attacker {attacker}, defender {defender}: the {winner} places the {name} cloud.",
        attacker=attacker,
        defender=defender,
        winner=winner,
        name=quadrant.name,
    )
    return winner


def cloud_at(referee: Referee, pose: Pose, name: str = "Cloud") -> Piece:
    size = referee.rule("wings.cloudy-patrol.who-places")
    return Piece(PieceKind.CLOUD, name, pose, size.length("length"), size.length("width"))


def move_cloud(referee: Referee, cover: CloudCover, pose: Pose) -> CloudCover:
    """Put the cloud of the quadrant under this spot there, or say why it cannot go."""
    rule = referee.rule("wings.cloudy-patrol.who-places")
    under = [q for q in quadrants(referee, cover.ground.table) if q.area.contains(pose.point)]
    if not under:
        raise rule.forbids("That spot is off the table.")
    cloud = next((cloud for cloud in cover.clouds if cloud.quadrant in under), None)
    if cloud is None:
        raise referee.rule("wings.cloudy-patrol.quadrants").forbids(
            "The {quadrant} has no cloud to place.", quadrant=under[0]
        )
    piece = cloud.piece.at(pose)
    if not cloud.quadrant.area.encloses(piece.base):
        raise rule.forbids("The cloud would stick out of the {quadrant}.", quadrant=cloud.quadrant)
    if covered := _objective_under(cover.ground, piece):
        raise referee.rule("wings.cloudy-patrol.objectives-clear").forbids(
            "The cloud would cover the {name}, which is an objective.", name=covered.name.lower()
        )
    rule.says(
        "The cloud is wholly inside the {quadrant}, so it may go there.", quadrant=cloud.quadrant
    )
    moved = (replace(other, piece=piece) if other is cloud else other for other in cover.clouds)
    return replace(cover, clouds=tuple(moved))


def is_in_cloud(point: Point, clouds: Iterable[Piece]) -> bool:
    return any(cloud.base.contains(point) for cloud in clouds)


def is_through_cloud(line: Segment, clouds: Iterable[Piece]) -> bool:
    return any(cloud.base.is_crossed_by(line) for cloud in clouds)


@per_edition
def _quadrants_of(referee: Referee, table: Table) -> tuple[Quadrant, ...]:
    return tuple(quadrants(referee, table))


def _roll_quadrants(referee: Referee, table: Table, density: int) -> tuple[Quadrant, ...]:
    rule = referee.rule("wings.cloudy-patrol.quadrants")
    cloudy = []
    for quadrant in _quadrants_of(referee, table):
        face = rule.roll(6, f"the {quadrant}", lambda face: face <= density)
        sky = "a cloud" if face <= density else "clear"
        rule.says("The {quadrant} rolls {face}: {sky}.", quadrant=quadrant, face=face, sky=sky)
        if face <= density:
            cloudy.append(quadrant)
    return tuple(cloudy)


def _somewhere_legal(referee: Referee, ground: Layout, quadrant: Quadrant) -> Piece | None:
    cloud = cloud_at(referee, Pose(0, 0), f"{quadrant.name.capitalize()} cloud")
    for heading in (ACROSS, ALONG):
        spots = _spots(quadrant, cloud.at(Pose(0, 0, heading)))
        first = referee.pick(range(len(spots)), f"the {quadrant}'s cloud") if spots else 0
        for x, y in spots[first:] + spots[:first]:
            if not _objective_under(ground, piece := cloud.at(Pose(x, y, heading))):
                return piece
    referee.rule("wings.cloudy-patrol.objectives-clear").says(
        "The {quadrant} has no legal spot, so its cloud is thrown away.", quadrant=quadrant
    )
    return None


def _spots(quadrant: Quadrant, cloud: Piece) -> list[tuple[int, int]]:
    """Where the cloud fits in the quadrant, in whole centimetres for the sake of the tape."""
    west, south, east, north = quadrant.area.bounds
    _, _, half_across, half_along = cloud.base.bounds
    return [
        (x, y)
        for x in range(math.ceil(west + half_across), math.floor(east - half_across) + 1)
        for y in range(math.ceil(south + half_along), math.floor(north - half_along) + 1)
    ]


def _objective_under(ground: Layout, cloud: Piece) -> Piece | None:
    objectives = (piece for piece in ground.pieces if piece.kind in _OBJECTIVES)
    return next((piece for piece in objectives if piece.base.overlaps(cloud.base)), None)


def _band(place: int, count: int, first: str, last: str) -> str:
    if place in (0, count - 1):
        return last if place else first
    return "middle" if count == 3 else f"middle {place}"
