"""The campaign as it stands, and how one mission leads to the next."""

from collections.abc import Iterable
from dataclasses import dataclass

from airsim.bismarck import forces
from airsim.bismarck.aircraft import Aircraft, Airworthiness, Side
from airsim.bismarck.convoy import Ship, sail
from airsim.display import Displayable
from airsim.errors import find
from airsim.frozen import replace
from airsim.referee import Referee

DATES = {1: "2 March", 2: "2 March", 3: "3 March", 4: "3 March"}
LAST_MISSION = max(DATES)
SCHEDULE = "bismarck.missions.schedule"


@dataclass(frozen=True)
class Campaign(Displayable):
    """`aircraft` are both sides' in this mission, and `lost` those Destroyed in earlier ones."""

    mission: int
    convoy: tuple[Ship, ...]
    aircraft: tuple[Aircraft, ...]
    lost: tuple[Aircraft, ...] = ()
    is_cloudy: bool = False

    @property
    def title(self) -> str:
        return f"Mission {self.mission}, {DATES[self.mission]}"

    @property
    def strike(self) -> list[Aircraft]:
        """The bombers and Beaufighters that are still in the air."""
        return [plane for plane in self.aircraft if not plane.is_fighter and plane.is_flying]

    @property
    def destroyed(self) -> tuple[Aircraft, ...]:
        return (*self.lost, *(p for p in self.aircraft if p.condition is Airworthiness.DESTROYED))

    def fighters(self, side: Side, turn: int | None = None) -> list[Aircraft]:
        """Those that are there in that turn or, with none, that are still to be reckoned with."""
        flying = (p for p in self.aircraft if p.is_fighter and p.side is side and p.is_flying)
        return [plane for plane in flying if turn is None or plane.enters <= turn]

    def plane(self, name: str) -> Aircraft:
        known = {plane.name: plane for plane in self.aircraft}
        return known.get(name) or known[find("aircraft in this mission", name, known)]

    def ship(self, code: str) -> Ship:
        known = {ship.code: ship for ship in self.convoy}
        return known.get(code) or known[find("ship", code, known)]

    def with_planes(self, changed: Iterable[Aircraft]) -> "Campaign":
        new = {plane.name: plane for plane in changed}
        return replace(self, aircraft=tuple(new.get(old.name, old) for old in self.aircraft))

    def with_condition(self, names: Iterable[str], condition: Airworthiness) -> "Campaign":
        """The same, with those aircraft marked as Undamaged, Damaged or Destroyed."""
        return self.with_planes(replace(self.plane(name), condition=condition) for name in names)

    def with_ship(self, ship: Ship) -> "Campaign":
        place = (ship.hull, ship.number)
        convoy = (ship if (old.hull, old.number) == place else old for old in self.convoy)
        return replace(self, convoy=tuple(convoy))

    def __repr__(self) -> str:
        return f"<Campaign: {self.title}, {len(self.aircraft)} aircraft>"


def open_campaign(referee: Referee, mission: int = 1) -> Campaign:
    """The start of a mission, as it would be if nobody had come to any harm before it."""
    if mission not in DATES:
        raise referee.rule(SCHEDULE).forbids("There is no mission {n}.", n=mission)
    if mission > 1:
        return next_mission(referee, open_campaign(referee.aside(), mission - 1))
    return _briefed(referee, Campaign(1, sail(referee), ()))


def next_mission(referee: Referee, campaign: Campaign) -> Campaign:
    """The start of the following mission. Raises `Illegal` after the last."""
    if campaign.mission == LAST_MISSION:
        raise referee.rule(SCHEDULE).forbids("Mission {n} is the last.", n=LAST_MISSION)
    after = Campaign(campaign.mission + 1, campaign.convoy, campaign.aircraft, campaign.destroyed)
    return _briefed(referee, after)


def _briefed(referee: Referee, campaign: Campaign) -> Campaign:
    mission = campaign.mission
    referee.rule(SCHEDULE).says("Mission {n} is flown on {date}.", n=mission, date=DATES[mission])
    if DATES[mission] == DATES.get(mission - 1):
        allies = forces.second_strike(referee, mission, campaign.aircraft)
    else:
        allies = forces.first_strike(referee, mission)
    return replace(campaign, aircraft=(*allies, *forces.patrol(referee, mission)))
