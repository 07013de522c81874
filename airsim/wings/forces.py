"""Who flies what: the options for numbers and types that the scenarios share."""

from collections.abc import Callable

from airsim.referee import Referee, per_edition
from airsim.wings.aircraft import Aircraft, Power, aircraft, aircraft_names
from airsim.wings.formation import Flight, scouts
from airsim.wings.options import Choices, Option
from airsim.wings.table import Side

Forces = tuple[Flight, Flight]

_SCOUTS = "wings.common.scout-forces"


def _types(power: Power, fits: Callable[[Aircraft], bool]) -> Callable[[Referee], tuple[str, ...]]:
    @per_edition
    def names(referee: Referee) -> tuple[str, ...]:
        models = (aircraft(referee, name) for name in aircraft_names(referee))
        return tuple(model.name for model in models if model.power is power and fits(model))

    return names


def _scout(power: Power, usual: str) -> Option:
    names = _types(power, lambda model: model.is_scout)
    return Option(f"{power.lower()}_scout", f"{power} scouts", names, usual, more=True)


def _two_seater(power: Power, usual: str) -> Option:
    return Option(
        f"{power.lower()}_two_seater",
        f"{power} two-seater",
        _types(power, lambda model: model.is_two_seater),
        usual,
        more=True,
        needs=("attacker", power),
    )


def _flight_sizes(referee: Referee) -> range:
    rule = referee.rule(_SCOUTS)
    return range(rule.count("fewest"), rule.count("most") + 1)


PLANES = Option(
    "planes",
    "Planes a side",
    _flight_sizes,
    lambda referee: referee.rule(_SCOUTS).count("usual"),
    scored=True,
)
SCOUT_TYPES = (_scout(Power.ALLIED, "Sopwith Camel"), _scout(Power.GERMAN, "Albatros D.Va"))
TWO_SEATER_TYPES = (
    _two_seater(Power.ALLIED, "Breguet 14 B2"),
    _two_seater(Power.GERMAN, "Rumpler C.IV"),
)


def power_of(choices: Choices, side: Side) -> Power:
    attacker = Power(choices.word("attacker"))
    return attacker if side is Side.ATTACKER else next(p for p in Power if p is not attacker)


def scout_of(choices: Choices, side: Side) -> str:
    """The type that a side picked under `SCOUT_TYPES`."""
    return choices.word(f"{power_of(choices, side).lower()}_scout")


def two_seater_of(choices: Choices) -> str:
    """The type that the attacker picked under `TWO_SEATER_TYPES`."""
    return choices.word(f"{power_of(choices, Side.ATTACKER).lower()}_two_seater")


def scout_forces(referee: Referee, choices: Choices) -> Forces:
    """Equal flights of scouts, from `PLANES` and `SCOUT_TYPES`."""
    attacker, defender = (
        scouts(referee, side, choices.count("planes"), model=scout_of(choices, side))
        for side in Side
    )
    return attacker, defender
