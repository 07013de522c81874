"""The aircraft, what they carry, and the ways in which they attack."""

from dataclasses import dataclass
from enum import StrEnum

from airsim import words
from airsim.display import Displayable
from airsim.referee import Referee

LOADS = "indochina.flight.weapons-load"


class Load(StrEnum):
    """What an aircraft can carry, besides its guns."""

    ROCKETS = "rockets"
    NAPALM = "napalm"
    LIGHT = "light bombs"
    MEDIUM = "medium bombs"
    HEAVY = "heavy bombs"
    FLECHETTE = "flechette bombs"


BOMBS = (Load.LIGHT, Load.MEDIUM, Load.HEAVY, Load.FLECHETTE)


class AttackStyle(StrEnum):
    """How a pass is flown, and with which weapon."""

    STRAFE = "strafing"
    ROCKETS_HIGH = "rockets in a dive"
    ROCKETS_LOW = "rockets with guns"
    NAPALM = "napalm"
    BOMB_LOW = "low bombing"
    BOMB_HIGH = "high bombing"
    BOMB_DIVE = "dive bombing"

    @property
    def is_high(self) -> bool:
        return self in (AttackStyle.ROCKETS_HIGH, AttackStyle.BOMB_HIGH, AttackStyle.BOMB_DIVE)

    @property
    def uses_guns(self) -> bool:
        return self in (AttackStyle.STRAFE, AttackStyle.ROCKETS_LOW)

    @property
    def uses_rockets(self) -> bool:
        return self in (AttackStyle.ROCKETS_HIGH, AttackStyle.ROCKETS_LOW)

    @property
    def uses_bombs(self) -> bool:
        return self in (AttackStyle.BOMB_LOW, AttackStyle.BOMB_HIGH, AttackStyle.BOMB_DIVE)


@dataclass(frozen=True)
class Aircraft(Displayable):
    name: str
    is_navy: bool
    guns: int
    is_dive_bomber: bool

    def __str__(self) -> str:
        return self.name


def aircraft_names(referee: Referee) -> list[str]:
    """Every type that `aircraft_named` knows."""
    return [row.name for row in referee.rule(LOADS).table("aircraft").rows]


def aircraft_named(referee: Referee, name: str) -> Aircraft:
    """The aircraft of that type, such as "Bearcat". Raises `BadInput` if there is none."""
    row = referee.rule(LOADS).look_up("aircraft", name)
    return Aircraft(row.name, row.word("service") == "navy", row.count("guns"), row.is_on("dives"))


def carries(referee: Referee, plane: Aircraft, load: Load) -> int:
    """How many it takes on a sortie. A club's aircraft with no line of loads has only its guns."""
    rule = referee.rule(LOADS)
    if all(words.key(row.name) != words.key(plane.name) for row in rule.table("loads").rows):
        return 0
    column = {Load.ROCKETS: "rockets", Load.NAPALM: "napalm", Load.HEAVY: "heavy"}
    return rule.look_up("loads", plane.name).count(column.get(load, "bombs"))


def attacks_with(plane: Aircraft, load: Load) -> tuple[AttackStyle, ...]:
    """The ways in which this aircraft can deliver that load."""
    if load is Load.ROCKETS:
        return AttackStyle.ROCKETS_LOW, AttackStyle.ROCKETS_HIGH
    if load is Load.NAPALM:
        return (AttackStyle.NAPALM,)
    return (
        AttackStyle.BOMB_LOW,
        AttackStyle.BOMB_HIGH,
        *[AttackStyle.BOMB_DIVE] * plane.is_dive_bomber,
    )
