"""The Strafing scenario's ground targets: laying them out, turning them up and shooting at them."""

import itertools
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from airsim.errors import Illegal
from airsim.frozen import replace
from airsim.geometry import TOUCHING, Point, Pose, tidy
from airsim.referee import Referee
from airsim.wings.basics import ground
from airsim.wings.basics.damage import DamageCard
from airsim.wings.basics.firing import Shot
from airsim.wings.setup.pieces import Piece, PieceKind, card
from airsim.wings.setup.table import Edge, Side, Table

_RULE = "wings.strafing.target-placement"
_TYPE = "wings.strafing.target-type"
# Targets dropped at random usually leave no room for the last, so a grid is shaken instead.
_SHAKES = 8
_NUDGES = tuple(itertools.product(range(-5, 6), repeat=2))


class TargetType(StrEnum):
    SUPPLY_COLUMN = "supply column"
    TRENCH = "trench"
    MACHINE_GUN = "machine gun"


@dataclass(frozen=True)
class GroundTarget:
    """It has no `type` until it is turned up. `cards` are all that it has drawn."""

    piece: Piece
    type: TargetType | None = None
    cards: tuple[DamageCard, ...] = ()
    is_neutralised: bool = False


def place_target(referee: Referee, table: Table, placed: Sequence[Piece], spot: Point) -> Piece:
    """The next target, if it may go there."""
    rule = referee.rule(_RULE)
    if len(placed) >= rule.count("targets"):
        raise rule.forbids("All {n:target} are already down.", n=rule.count("targets"))
    edge = min(Edge, key=lambda edge: table.distance_from(edge, spot))
    if (gap := table.distance_from(edge, spot)) < rule.length("from_edge") - TOUCHING:
        raise rule.forbids(
            "That is {gap:cm} from the {edge} edge, and a target needs {least:cm}."
            if gap >= 0
            else "That is off the table.",
            gap=gap,
            edge=edge,
            least=rule.length("from_edge"),
        )
    nearest = min(placed, key=lambda other: other.peg.distance_to(spot), default=None)
    if nearest and (gap := nearest.peg.distance_to(spot)) < rule.length("spacing") - TOUCHING:
        raise rule.forbids(
            "That is {gap:cm} from {other}, and a target needs {least:cm}.",
            gap=gap,
            other=nearest,
            least=rule.length("spacing"),
        )
    name = f"T{len(placed) + 1}"
    return card(referee, PieceKind.GROUND_TARGET, name, Pose(*spot, 90), Side.DEFENDER)


def lay_out(
    referee: Referee, table: Table, spots: Iterable[Point]
) -> tuple[tuple[Piece, ...], Illegal | None]:
    """A target on each spot that can take one, and the refusal of the last spot if it cannot."""
    placed: list[Piece] = []
    refusal = None
    for spot in spots:
        try:
            placed.append(place_target(referee.aside(), table, placed, spot))
            refusal = None
        except Illegal as error:
            refusal = error
    rule = referee.rule(_RULE)
    if refusal:
        rule.says("{fault}", fault=refusal)
    rule.says(
        "The defender has laid {n} of {all:target}.", n=len(placed), all=rule.count("targets")
    )
    return tuple(placed), refusal


def grid(referee: Referee, table: Table) -> tuple[Point, ...]:
    """The most spots that fit in rows and columns, spread as widely as the edges allow."""
    rule = referee.rule(_RULE)
    margin, spacing = rule.length("from_edge"), rule.length("spacing")

    def stops(side: float) -> list[float]:
        room = side - 2 * margin
        gaps = math.floor((room + TOUCHING) / spacing)
        return [tidy(margin + room * n / max(gaps, 1)) for n in range(gaps + 1)]

    return tuple(Point(x, y) for y in stops(table.depth)[::-1] for x in stops(table.width))


def room_left(referee: Referee, table: Table, placed: Sequence[Piece]) -> list[Point]:
    """Spots where another target could go, searched to the nearest centimetre."""
    rule = referee.rule(_RULE)
    margin, spacing = rule.length("from_edge"), rule.length("spacing") - TOUCHING

    def stops(side: float) -> list[float]:
        return [margin, *range(math.ceil(margin), math.ceil(side - margin)), tidy(side - margin)]

    spots = list(itertools.product(stops(table.width), stops(table.depth)))
    for peg in (other.peg for other in placed):
        spots = [spot for spot in spots if math.dist(spot, peg) >= spacing]
    return list(itertools.starmap(Point, spots))


def scatter(referee: Referee, table: Table) -> tuple[Piece, ...]:
    """A legal lay-out, on the defender's behalf."""
    rule = referee.rule(_RULE)
    wanted, margin = rule.count("targets"), rule.length("from_edge")
    spots = list(grid(referee, table))
    if len(spots) < wanted:
        raise rule.forbids("This table has room for only {n:target} in rows.", n=len(spots))
    while len(spots) > wanted:
        spots.remove(referee.pick(spots, "the empty spot"))
    for _, n in itertools.product(range(_SHAKES), range(wanted)):
        east, north = referee.pick(_NUDGES, f"target {n + 1}")
        spot = Point(round(spots[n].x + east), round(spots[n].y + north))
        is_inside = all(table.distance_from(edge, spot) >= margin for edge in Edge)
        gaps = (spot.distance_to(other) for other in (*spots[:n], *spots[n + 1 :]))
        if is_inside and min(gaps, default=math.inf) >= rule.length("spacing"):
            spots[n] = spot
    return lay_out(referee, table, spots)[0]


def target_type(referee: Referee, name: str, rule_id: str = _TYPE) -> TargetType:
    """Roll for what the face-down target of that name turns out to be."""
    rule = referee.rule(rule_id)
    face, row = rule.roll_on("table", f"target {name}")
    rule.says("{name} rolls {face}: a {type}.", name=name, face=face, type=row.word("target"))
    return TargetType(row.word("target"))


def reveal(
    referee: Referee,
    targets: Iterable[GroundTarget],
    attackers: Sequence[Piece],
    *,
    at_set_up: bool = False,
) -> tuple[GroundTarget, ...]:
    """After each card, turn up every target that an attacker has come near."""
    rule = referee.rule(_TYPE)
    if at_set_up and not rule.is_on("as_printed"):
        rule.says("Nothing is turned up until the first card has been flown.")
        return tuple(targets)
    return turn_up(referee, targets, attackers, _TYPE)


def turn_up(
    referee: Referee, targets: Iterable[GroundTarget], attackers: Sequence[Piece], rule_id: str
) -> tuple[GroundTarget, ...]:
    """Roll for each target within the rule's reach of an attacker, on the rule's own table."""
    reach = referee.rule(rule_id).length("reach") + TOUCHING
    return tuple(
        replace(target, type=target_type(referee, target.piece.name, rule_id))
        if target.type is None
        and any(plane.base.distance_to(target.piece.peg) <= reach for plane in attackers)
        else target
        for target in targets
    )


def weapon_of(referee: Referee, target: GroundTarget) -> ground.GroundWeapon | None:
    """What it fires with, if it can fire at all."""
    if target.is_neutralised or target.type in (None, TargetType.SUPPLY_COLUMN):
        return None
    return (ground.trench if target.type is TargetType.TRENCH else ground.aa_machine_gun)(referee)


def fire_at(referee: Referee, targets: Iterable[GroundTarget], plane: Piece) -> list[Shot]:
    """The shot of every target that can hit this plane."""
    armed = ((weapon_of(referee, target), target.piece) for target in targets)
    shots = (ground.ground_fire(referee, weapon, post, plane) for weapon, post in armed if weapon)
    return [shot for shot in shots if shot.cards]
