"""The ships, their damage, and what they are worth."""

from dataclasses import dataclass
from enum import StrEnum

from airsim.by_name import read_names
from airsim.frozen import replace
from airsim.referee import Referee, per_edition

FIGURES = "bismarck.convoy.card-changes"
VALUES = "bismarck.victory.allied-ships"


class Hull(StrEnum):
    """The two kinds of ship in the convoy."""

    FREIGHTER = "Freighter"
    DESTROYER = "Destroyer"


class ShipFate(StrEnum):
    """A ship's condition."""

    SOUND = "Undamaged"
    DAMAGED = "Damaged"
    SUNK = "sunk"


@dataclass(frozen=True)
class Ship:
    """One ship, with the damage that it has taken."""

    hull: Hull
    number: int = 1
    damage: int = 0
    fate: ShipFate = ShipFate.SOUND

    def __post_init__(self) -> None:
        read_names(self)

    def __str__(self) -> str:
        return f"{self.hull} {self.number}"

    @property
    def code(self) -> str:
        """As the log writes it: F1 or D8."""
        return f"{self.hull[0]}{self.number}"

    @property
    def is_afloat(self) -> bool:
        return self.fate is not ShipFate.SUNK

    def __repr__(self) -> str:
        return f"<Ship {self}: {self.damage} damage, {self.fate}>"


@dataclass(frozen=True)
class ShipCard:
    damaged: int
    sunk: int
    target_flak: int
    area_flak: int

    def fate_at(self, damage: int) -> ShipFate:
        if damage >= self.sunk:
            return ShipFate.SUNK
        return ShipFate.DAMAGED if damage >= self.damaged else ShipFate.SOUND


@per_edition
def ship_card(referee: Referee, hull: Hull) -> ShipCard:
    """A kind of ship's figures: the damage that makes it `damaged` or `sunk`, and its flak."""
    row = referee.rule(FIGURES).look_up("ships", hull.value)
    return ShipCard(*map(row.count, ("damaged", "sunk", "target_flak", "area_flak")))


@per_edition
def worth(referee: Referee, hull: Hull, fate: ShipFate) -> int:
    """The Allies' VP for a ship in this state."""
    row = referee.rule(VALUES).look_up("ships", hull.value)
    return 0 if fate is ShipFate.SOUND else row.count(fate.lower())


def sail(referee: Referee) -> tuple[Ship, ...]:
    """The convoy as it leaves Rabaul."""
    rule = referee.rule("bismarck.convoy.ships")
    freighters, destroyers = rule.count("freighters"), rule.count("destroyers")
    rule.says("The convoy has {f:Freighter} and {d:Destroyer}.", f=freighters, d=destroyers)
    counts = {Hull.FREIGHTER: freighters, Hull.DESTROYER: destroyers}
    return tuple(Ship(hull, n + 1) for hull, count in counts.items() for n in range(count))


def damage_ship(referee: Referee, ship: Ship, damage: int) -> Ship:
    """The ship after so much more damage, which may leave it Damaged or sunk."""
    if not damage:
        return ship
    card = ship_card(referee, ship.hull)
    total = min(ship.damage + damage, card.sunk)
    ship = replace(ship, damage=total, fate=card.fate_at(total))
    referee.rule(FIGURES).says(
        "{ship} is {fate}, with {total} of the {sunk} damage that would sink it."
        if ship.is_afloat
        else "{ship} has taken the {sunk} damage that sinks it.",
        ship=ship,
        total=total,
        sunk=card.sunk,
        fate=ship.fate,
    )
    return ship
