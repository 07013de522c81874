"""The two fighters, and the grades that they are rated in."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from airsim.referee import Referee, per_edition


class Side(StrEnum):
    """The British fly Camels from the south edge, and the Germans Dr.1s from the north."""

    BRITISH = "British"
    GERMAN = "German"

    @property
    def enemy(self) -> "Side":
        return Side.GERMAN if self is Side.BRITISH else Side.BRITISH

    @property
    def flies(self) -> str:
        return "Camel" if self is Side.BRITISH else "Dr.1"


class Grade(StrEnum):
    """A ladder whose rungs are listed from the bottom."""

    @property
    def rung(self) -> int:
        return list(type(self)).index(self)

    def lowered(self, grades: int) -> Self:
        return list(type(self))[max(0, self.rung - grades)]


class Agility(Grade):
    """The Manoeuvre rating, named apart from the manoeuvres on the cards."""

    LOW = "Low"
    MEDIUM = "Medium"
    HIGH = "High"
    EXTREME = "Extreme"


class Power(Grade):
    """The Power rating: how much speed the throttle can add in a turn."""

    LOW = "Low"
    MEDIUM = "Medium"
    HIGH = "High"


@dataclass(frozen=True)
class Ratings:
    min_speed: int
    max_speed: int
    agility: Agility
    power: Power
    dp: int
    guns: int
    is_normal_only: bool = False


_RULES = {
    Side.BRITISH: "airwar.aeroplanes.sopwith-camel",
    Side.GERMAN: "airwar.aeroplanes.fokker-dr1",
}


def ratings(referee: Referee, side: Side) -> Ratings:
    """The ratings of a side's new fighter: its speeds, Manoeuvre, Power, DP and guns."""
    found = _ratings(referee, side)
    referee.rule(_RULES[side]).says(
        "A {model} is safe from speed {low} to {high}, and has {dp} DP.",
        model=side.flies,
        low=found.min_speed,
        high=found.max_speed,
        dp=found.dp,
    )
    referee.rule("airwar.aeroplanes.ratings").says(
        "It has {agility} Manoeuvre, {power} Power and {guns:gun}.",
        agility=found.agility,
        power=found.power,
        guns=found.guns,
    )
    return found


@per_edition
def _ratings(referee: Referee, side: Side) -> Ratings:
    rule = referee.rule(_RULES[side])
    return Ratings(
        min_speed=rule.count("min"),
        max_speed=max(rule.count("min"), rule.count("max")),
        agility=Agility(rule.word("manoeuvre")),
        power=Power(rule.word("power")),
        dp=rule.count("dp"),
        guns=rule.count("guns"),
        is_normal_only=rule.is_on("normal_only"),
    )
