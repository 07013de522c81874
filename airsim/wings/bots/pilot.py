"""The real bot. It searches its plans for the best shots, the best position and its mission."""

from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter

from airsim.game.choices import OneOf, Prompt, Series
from airsim.wings.basics.altitude import Height
from airsim.wings.basics.condition import Duty
from airsim.wings.basics.manoeuvres import manoeuvre_deck
from airsim.wings.basics.plan_restrictions import Plan
from airsim.wings.bots.cadet import has_way_out
from airsim.wings.bots.dogfight import Dogfight
from airsim.wings.bots.goals import Leg, homeward
from airsim.wings.bots.tracks import Track, is_on, legal_tracks, placed, pose_of, tracks_of
from airsim.wings.game.secret_plans import Plans, plan_in
from airsim.wings.game.steps import Umpire
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View

# It picks among so many plans that are nearly as good as the best, to be harder to read.
_RIVALS = 3
_GETTING_HOME = 10
# Adding this and taking it away drops the last bits, which could order two plans differently in a
# browser. It is far quicker than `round`.
_ROUNDING = 2.0**32


@dataclass(slots=True)
class Candidate:
    """A plan so far. Its `promise` is its `worth` with the position that it ends in."""

    promise: float
    worth: float
    track: Track
    height: Height | None
    legs: tuple[Leg, ...] = ()
    has_left: bool = False


def plan(umpire: Umpire, view: View, prompt: Prompt) -> str:
    plane = view.own(prompt.about)
    plans = prompt.choices if isinstance(prompt.choices, Plans) else Plans.of(umpire, view, plane)
    tracks = legal_tracks(umpire, plans.situation, plans.bars)
    return Series.text_of(best_plan(umpire, view, plane, tracks))


def reorder(umpire: Umpire, view: View, prompt: Prompt) -> str:
    plane = view.own(prompt.about)
    orders = (
        map(plan_in, prompt.choices.open) if isinstance(prompt.choices, OneOf) else [plane.plan]
    )
    tracks = tracks_of(manoeuvre_deck(umpire, plane.model.deck), orders)
    return Series.text_of(best_plan(umpire, view, plane, tracks))


def best_plan(umpire: Umpire, view: View, plane: Plane, tracks: Track) -> Plan:
    search = PlanSearch(umpire, view, plane)
    shortlist = search.dogfight.tactics.plans  # A course to an objective needs them all.
    flights = [] if search.mission.worth else search.safest(search.flights(tracks, shortlist))
    if not flights:
        every = search.flights(tracks, None)
        flights = search.safest(every) or every[:1]
    if not flights:
        return tracks.ends[0].plan  # Nothing can keep it on the table.
    return umpire.pick(flights, "a plan").track.ends[0].plan


class PlanSearch:
    """What each of a plane's plans is worth, by its seat's view."""

    def __init__(self, umpire: Umpire, view: View, plane: Plane) -> None:
        self.umpire, self.view, self.plane = umpire, view, plane
        self.mission = (
            homeward(view.table, plane.side.home)
            if Duty.GO_HOME in plane.duties
            else umpire.rules.mission(umpire, view, plane)
        )
        self.dogfight = Dogfight(umpire, view, plane, self.mission)
        self.origin, self.heading = placed(plane.piece.pose)

    def flights(self, tracks: Track, shortlist: int | None) -> list[Candidate]:
        """The whole plans that stay in the game or leave it as they should, best first."""
        flights, finished = [Candidate(0, 0, tracks, self.plane.height)], []
        while flights:
            longer = _best_first([*self._onward(flights[:shortlist])])
            finished += [f for f in longer if f.has_left or not f.track.onward]
            flights = [f for f in longer if f.track.onward and not f.has_left]
        return _best_first(finished)

    def safest(self, flights: list[Candidate]) -> list[Candidate]:
        """The best few that do not end in a corner."""
        safe: list[Candidate] = []
        nearly = self.dogfight.tactics.nearly
        for flight in flights:
            if len(safe) == _RIVALS or (safe and flight.promise < safe[0].promise - nearly):
                break
            if self.is_safe(flight):
                safe.append(flight)
        return safe

    def is_safe(self, flight: Candidate) -> bool:
        track = flight.track
        spot, facing = self.origin + self.heading * track.spot, self.heading * track.facing
        return (
            flight.has_left
            or self._is_making_for_exit(spot, facing)
            or has_way_out(
                self.umpire, self.view, self.plane, track.plan, spot, facing, flight.height
            )
        )

    def _onward(self, flights: list[Candidate]) -> Iterator[Candidate]:
        """Each of these with one more card."""
        umpire, plane, mission, table = self.umpire, self.plane, self.mission, self.view.table
        origin, heading, dogfight = self.origin, self.heading, self.dogfight
        phase = len(flights[0].track.plan)
        for flight, track in [(one, track) for one in flights for track in one.track.onward]:
            spot, facing = origin + heading * track.spot, heading * track.facing
            height, legs, level, climbed = flight.height, flight.legs, 0, 0.0
            if height:
                height = umpire.rules.height_after(umpire, plane, height, plane.flown + track.plan)
                if height.is_on_ground:
                    continue
                level, climbed = height.level, height.counters / plane.model.climb
            if not is_on(table, spot):
                if mission.exits and table.edge_crossed(pose_of(spot, 1).point) in mission.exits:
                    worth = flight.worth + _GETTING_HOME
                    yield Candidate(worth, worth, track, height, has_left=True)
                continue
            worth = flight.worth + dogfight.shots(phase, spot, facing, level)
            if mission.worth:
                legs = (*legs, Leg(track.plan[-1], pose_of(spot, facing), height))
                worth += mission.worth(legs)
            promise = worth + dogfight.position(spot, facing, level + climbed)
            yield Candidate(promise + _ROUNDING - _ROUNDING, worth, track, height, legs)

    def _is_making_for_exit(self, spot: complex, facing: complex) -> bool:
        """Would flying straight on take it out by an edge that it may use?"""
        table = self.view.table
        if not self.mission.exits:
            return False
        while is_on(table, spot, -1):
            spot += facing
        return table.edge_crossed(pose_of(spot, 1).point) in self.mission.exits


def _best_first(flights: list[Candidate]) -> list[Candidate]:
    return sorted(flights, key=attrgetter("promise"), reverse=True)
