"""An AEG's playsheet, as the parts of a plane in play."""

from dataclasses import dataclass

from airsim import words
from airsim.frozen import replace
from airsim.wings.basics.crew import Crewman
from airsim.wings.game.units import Plane
from airsim.wings.mechanisms.aeg.playsheet import CrewSeat, Engine, Playsheet, Wing
from airsim.wings.mechanisms.bombing.laden import rack_of


@dataclass(frozen=True)
class Engines:
    """In the order of `Wing`."""

    saved_as = "Engines"

    each: tuple[Engine, ...]
    owes_straight: bool = False
    owes_tank_card: bool = False

    def __str__(self) -> str:
        faults = zip(Wing, map(_faults, self.each), strict=True)
        told = (f"{wing} engine {words.listed(found)}" for wing, found in faults if found)
        return ", ".join(told) or "both engines sound"


@dataclass(frozen=True)
class AegCrew:
    """In the order of `CrewSeat`."""

    saved_as = "Crew"

    each: tuple[Crewman, ...]

    def __str__(self) -> str:
        hurt = [
            (seat, man.wounds) for seat, man in zip(CrewSeat, self.each, strict=True) if man.wounds
        ]
        return ", ".join(f"{seat} has {words.amount(n, 'wound')}" for seat, n in hurt) or "crew fit"


def sheet_of(plane: Plane) -> Playsheet | None:
    """None for any other type."""
    if not ((engines := plane.part(Engines)) and (crew := plane.part(AegCrew))):
        return None
    return Playsheet(
        rack_of(plane),
        plane.condition,
        crew.each,
        engines.each,
        engines.owes_straight,
        engines.owes_tank_card,
    )


def with_sheet(plane: Plane, sheet: Playsheet) -> Plane:
    """Its condition mirrors the sheet, so that its jams, smoke and fire show like any plane's."""
    condition = replace(
        sheet.airframe,
        pilot=replace(sheet.man(CrewSeat.PILOT), jam=sheet.man(CrewSeat.NOSE).jam),
        observer=sheet.man(CrewSeat.REAR),
        smoke=max(engine.smoke for engine in sheet.engines),
        fire=max(engine.fire for engine in sheet.engines),
    )
    plane = replace(plane, condition=condition).with_part(sheet.rack)
    engines = Engines(sheet.engines, sheet.owes_straight, sheet.owes_tank_card)
    return plane.with_part(engines).with_part(AegCrew(sheet.crew))


def _faults(engine: Engine) -> list[str]:
    faults = {
        "stopped" if engine.is_stopped else "hit": engine.hits,
        "smoking": engine.smoke,
        "on fire": engine.fire,
    }
    return [fault for fault, count in faults.items() if count]
