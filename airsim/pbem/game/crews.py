"""What the house rules add to each plane in play. Only its owner and the umpire may see it."""

from __future__ import annotations

from dataclasses import dataclass

from airsim import words
from airsim.frozen import replace
from airsim.pbem.airmen import Ability, Airman
from airsim.pbem.damage import Luck
from airsim.pbem.gunnery import Ammunition, StandingOrder
from airsim.pbem.plane_status import PlaneStatus
from airsim.pbem.plots import Plot, plan_of, plot_of
from airsim.referee import Referee, Ruling
from airsim.wings.basics import condition
from airsim.wings.basics.aircraft import Gun
from airsim.wings.basics.altitude import Height
from airsim.wings.basics.manoeuvres import Card, manoeuvre_deck
from airsim.wings.game.units import Plane

_SECRETS = (
    "pbem.ammunition.",
    "pbem.campaign.medal-use",
    "pbem.damage.second-wound",
    "pbem.damage.who-is-wounded",
    "pbem.damage.wound-",
    Ability.GOOD_IN_EVADING.rule,
)
_NO_LUCK_USED = Luck()


@dataclass(frozen=True)
class Station:
    """A man at his gun. `has_aimed` is for Perfect Aim, in this turn."""

    man: Airman
    gun: Gun
    ammunition: Ammunition
    has_aimed: bool = False


@dataclass(frozen=True)
class Blow:
    """Points that an enemy has dealt to this plane. He is not told them."""

    by: str
    points: int


@dataclass(frozen=True)
class Crew:
    """`plot` is set only where it has a zoom card. `earlier` is the height one card back."""

    saved_as = "Crew"

    stations: tuple[Station, ...]
    fire: StandingOrder = StandingOrder.AT_WILL
    plot: Plot = ()
    is_leaving: bool = False
    is_absent: bool = False
    earlier: Height | None = None
    luck: Luck = _NO_LUCK_USED
    blows: tuple[Blow, ...] = ()
    smoked_by: str = ""
    lit_by: str = ""

    @property
    def men(self) -> list[Airman]:
        return [station.man for station in self.stations]

    @property
    def pilot(self) -> Airman:
        return self.stations[0].man

    def at(self, gun: Gun) -> Station:
        return next(station for station in self.stations if station.gun is gun)

    def __str__(self) -> str:
        guns = (
            f"{station.gun} gun reloading"
            if station.ammunition.reloading
            else f"{words.amount(station.ammunition.shots, 'shot')} {station.gun}"
            for station in self.stations
        )
        abilities = (ability.replace("-", " ") for man in self.men for ability in man.abilities)
        return ", ".join((*guns, *abilities))


def crew_of(plane: Plane) -> Crew:
    crew = plane.part(Crew)
    assert crew
    return crew


def height_of(plane: Plane) -> Height:
    assert plane.height
    return plane.height


def at_height(plane: Plane, height: Height) -> Plane:
    return replace(plane, height=height, piece=replace(plane.piece, altitude=height.level))


def with_station(plane: Plane, station: Station) -> Plane:
    crew = crew_of(plane)
    stations = tuple(station if old.gun is station.gun else old for old in crew.stations)
    return plane.with_part(replace(crew, stations=stations))


def plotted(plane: Plane) -> Plot:
    return crew_of(plane).plot or plot_of(plane.plan)


def with_plot(plane: Plane, plot: Plot) -> Plane:
    return replace(plane, plan=plan_of(plot)).with_part(replace(crew_of(plane), plot=plot))


def slip_of(plane: Plane, turn: int = 0) -> PlaneStatus:
    crew = crew_of(plane)
    return PlaneStatus(
        turn,
        plane.name,
        plane.model,
        height_of(plane),
        plane.flown,
        plane.duties,
        crew.pilot.abilities,
        max(station.ammunition.reloading for station in crew.stations),
        bool(plane.condition.smoke),
    )


def is_violent(referee: Referee, plane: Plane) -> bool:
    """Was its last card steep, or an Immelmann?"""
    card = plane.flown[-1]
    return card is Card.IMMELMANN or manoeuvre_deck(referee, plane.model.deck).is_steep(card)


def is_secret(ruling: Ruling) -> bool:
    return condition.is_secret(ruling) or ruling.rule.startswith(_SECRETS)
