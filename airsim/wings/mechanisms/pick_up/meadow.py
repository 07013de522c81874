"""Pick-up's table: the troops that guard the way to the meadow, and the secret starts."""

import itertools
import math
from collections.abc import Iterable, Sequence

from airsim.geometry import Point, Pose, Shape
from airsim.referee import Referee
from airsim.wings.basics.ground import Band, GroundWeapon
from airsim.wings.mechanisms.ground_fire import targets
from airsim.wings.mechanisms.ground_fire.targets import GroundTarget, TargetType
from airsim.wings.setup.formation import Flight, form_up_at_edge
from airsim.wings.setup.pieces import Piece, PieceKind, card
from airsim.wings.setup.table import Side, Table

MEADOW = "Meadow"

_SETUP, _TROOPS = "wings.pick-up.setup", "wings.pick-up.ground-troops"
# Spots this far apart, in whole centimetres for the tape, never overlap two cards.
_SPOT_SPACING = 10


def middle_third(table: Table) -> Shape:
    return Shape.box(0, table.depth / 3, table.width, table.depth * 2 / 3)


def place_troops(referee: Referee, table: Table, placed: Sequence[Piece], spot: Point) -> Piece:
    """The next base, if it may go there."""
    count, rule = referee.rule(_TROOPS), referee.rule(_SETUP)
    if len(placed) >= count.count("bases"):
        raise count.forbids("The defender has only {n:base} of troops.", n=count.count("bases"))
    name = f"T{len(placed) + 1}"
    base = card(referee, PieceKind.GROUND_TARGET, name, Pose(*spot, 90), Side.DEFENDER)
    if not middle_third(table).contains(spot):
        raise rule.forbids("Troops must stand in the middle third of the table.")
    if not table.outline.encloses(base.base):
        raise rule.forbids("That base would hang over the edge.")
    if under := [other.name for other in placed if other.base.overlaps(base.base)]:
        raise rule.forbids("That base would lie on top of {under}.", under=under)
    return base


def scatter_troops(referee: Referee, table: Table) -> tuple[Piece, ...]:
    """A legal spot for every base, on the defender's behalf."""
    _, south, east, north = middle_third(table).bounds
    across = range(_SPOT_SPACING, int(east) - _SPOT_SPACING + 1, _SPOT_SPACING)
    along = range(math.ceil(south), int(north) + 1, _SPOT_SPACING)
    spots = list(itertools.starmap(Point, itertools.product(across, along)))
    placed: list[Piece] = []
    for number in range(1, referee.rule(_TROOPS).count("bases") + 1):
        spots.remove(spot := referee.pick(spots, f"troop base {number}"))
        placed.append(place_troops(referee, table, placed, spot))
    referee.rule(_SETUP).says("The defender has {n:base} in the middle third.", n=len(placed))
    return tuple(placed)


def reveal_troops(
    referee: Referee, troops: Iterable[GroundTarget], attackers: Sequence[Piece]
) -> tuple[GroundTarget, ...]:
    """After each card, find out what is in every base that an attacker has come near."""
    return targets.turn_up(referee, troops, attackers, _TROOPS)


def weapon_of(referee: Referee, troops: GroundTarget) -> GroundWeapon | None:
    """Here even a soft target shoots back."""
    if troops.type is not TargetType.SUPPLY_COLUMN or troops.is_neutralised:
        return targets.weapon_of(referee, troops)
    rule = referee.rule(_TROOPS)
    rifles = Band(rule.length("soft_reach"), rule.count("soft_cards"))
    return GroundWeapon(_TROOPS, rule.word("soft_deck"), (rifles,), can_jam=False)


def enter_at(referee: Referee, table: Table, flight: Flight, across: float) -> tuple[Piece, ...]:
    """A flight at its own edge, with its leader so far from the west edge if the rest then fit."""
    depth = referee.rule("wings.common.deployment").length("depth")
    middle = table.in_from(flight.side.home, depth)
    planes = form_up_at_edge(referee, flight, Pose(across, middle.y, middle.heading), depth)
    wests, _, easts, _ = zip(*(plane.base.bounds for plane in planes), strict=True)
    slide = max(0, -min(wests)) - max(0, max(easts) - table.width)
    referee.rule(_SETUP).says(
        "The {side} starts {across:cm} from the west edge"
        + (", having slid in to fit." if slide else "."),
        side=flight.side,
        across=across + slide,
    )
    return tuple(plane.shifted(90, slide) for plane in planes)
