"""What guards the balloon in Balloon Busting: scouts that come late, and guns that lie hidden."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from airsim.frozen import replace
from airsim.geometry import Point, Pose
from airsim.referee import Referee
from airsim.wings.basics.aircraft import Power
from airsim.wings.basics.firing import Shot
from airsim.wings.basics.ground import GroundWeapon, aa_machine_gun, ground_fire
from airsim.wings.mechanisms.balloons.incendiaries import flaming_onion, has_onions
from airsim.wings.setup.pieces import Piece, PieceKind, card, plane
from airsim.wings.setup.table import Side, Table

_WINGTIP_GAP = 1
# Where the umpire's guns go: this many centimetres from the balloon, and degrees out of true.
_RING, _SCATTER = range(14, 27), range(-20, 21, 5)


class Corner(StrEnum):
    """As the defender sees it, from the north edge."""

    LEFT = "left"
    RIGHT = "right"

    @property
    def compass(self) -> str:
        return "north-east" if self is Corner.LEFT else "north-west"


class GunType(StrEnum):
    ARCHIE = "Archie"
    ONION = "flaming onion"
    MACHINE_GUN = "machine gun"


@dataclass(frozen=True)
class HiddenGun:
    """Its `piece` is the face-down card, whose name gives nothing away."""

    piece: Piece
    type: GunType
    is_revealed: bool = False

    @property
    def face_up(self) -> Piece:
        return replace(self.piece, model=self.type.value)

    @property
    def seen(self) -> Piece:
        """What the attacker sees."""
        return self.face_up if self.is_revealed else self.piece


def enter(referee: Referee, table: Table, corners: Sequence[Corner]) -> tuple[Piece, ...]:
    """Each defender in the corner that his card names, with his tail on the edge."""
    rule = referee.rule("wings.balloon-busting.defender-entry")
    size = referee.rule("wings.basics.card")
    length, width = size.length("length"), size.length("width")
    furthest = math.sqrt(max(rule.length("reach") ** 2 - (length / 2) ** 2, 0))
    planes = []
    for place, corner in enumerate(corners):
        inset = math.floor(furthest) - corners[:place].count(corner) * (width + _WINGTIP_GAP)
        x = table.width - inset if corner is Corner.LEFT else inset
        pose = Pose(x, table.depth - length / 2, Side.ATTACKER.home.bearing)
        planes.append(plane(referee, Side.DEFENDER, pose, place + 1))
        rule.says(
            "As turn {turn} ends, {plane} comes on at the defender's {corner} corner.",
            turn=rule.count("turn"),
            plane=planes[-1],
            corner=corner,
        )
    return tuple(planes)


def roll_guns(referee: Referee, power: Power) -> tuple[GunType, ...]:
    """The guns that a defender of this power has in place of a scout."""
    rule = referee.rule("wings.balloon-busting.alternative-defence")
    guns = [GunType.ONION] * rule.count("onions")
    for n in range(1, rule.count("rolled") + 1):
        face, row = rule.roll_on("table", f"rolled gun {n}")
        rule.says("A roll of {face}: {gun}.", face=face, gun=row.word("gun"))
        guns.append(GunType(row.word("gun")))
    if not has_onions(referee, power):
        guns = [GunType.ARCHIE if gun is GunType.ONION else gun for gun in guns]
    return tuple(guns)


def hide_gun(referee: Referee, table: Table, gun: GunType, spot: Point, number: int) -> HiddenGun:
    if table.edge_crossed(spot):
        raise referee.rule("wings.balloon-busting.hidden-guns").forbids("That is off the table.")
    pose = Pose(*spot, Side.ATTACKER.home.bearing)
    return HiddenGun(
        card(referee, PieceKind.GUN, f"G{number}", pose, Side.DEFENDER, "face down"), gun
    )


def ring_of_guns(
    referee: Referee, table: Table, balloon: Piece, guns: Sequence[GunType]
) -> tuple[HiddenGun, ...]:
    """Lay the guns round the balloon, on the defender's behalf."""
    left, hidden = list(guns), []
    for n in range(len(guns)):
        # Shuffled, or the first card would always be the onion that is not rolled for.
        gun = left.pop(referee.pick(range(len(left)), "the next gun to lay"))
        bearing = 360 * (n + 0.5) / len(guns) + referee.pick(_SCATTER, f"gun {n + 1}'s bearing")
        x, y = Pose(*balloon.peg, bearing).offset(referee.pick(_RING, f"gun {n + 1}'s distance"))
        margin = referee.rule("wings.basics.card").length("length")
        spot = Point(round(x), round(min(y, table.depth - margin)))
        hidden.append(hide_gun(referee, table, gun, spot, n + 1))
    referee.rule("wings.balloon-busting.hidden-guns").says("{n:gun} lie face down.", n=len(guns))
    return tuple(hidden)


def open_fire(referee: Referee, gun: HiddenGun) -> HiddenGun:
    if not gun.is_revealed:
        referee.rule("wings.balloon-busting.hidden-guns").says(
            "{gun} fires, and is turned up: {type}.", gun=gun.piece, type=gun.type
        )
    return replace(gun, is_revealed=True)


def weapon_of(referee: Referee, gun: GunType) -> GroundWeapon | None:
    """What `ground.ground_fire` needs. Archie has none, since he fires by marker."""
    if gun is GunType.ARCHIE:
        return None
    return flaming_onion(referee) if gun is GunType.ONION else aa_machine_gun(referee)


def fire_at(
    referee: Referee, guns: Iterable[HiddenGun], target: Piece
) -> tuple[tuple[HiddenGun, ...], list[Shot]]:
    """Every gun that can hit the plane does. One that cannot says nothing, and so stays hidden."""
    after, shots = [], []
    for gun in guns:
        weapon = weapon_of(referee.aside(), gun.type)
        if weapon and ground_fire(referee.aside(), weapon, gun.piece, target).cards:
            gun = open_fire(referee, gun)
            shots.append(ground_fire(referee, weapon, gun.piece, target))
        after.append(gun)
    return tuple(after), shots
