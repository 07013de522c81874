"""A zone to reach, and then an edge to leave by."""

from collections.abc import Iterator
from dataclasses import dataclass

from airsim import words
from airsim.errors import BadInput, find
from airsim.frozen import replace
from airsim.game.events import Event
from airsim.wings.bots.goals import Mission, homeward, toward
from airsim.wings.bots.strafer import by_any_edge
from airsim.wings.game.base_rules import plane_in
from airsim.wings.game.events import Offer, record
from airsim.wings.game.moving import Leave
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Step, TurnOrder, Umpire
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View
from airsim.wings.mechanisms.mechanism import Mechanism, Objective, piece_in, rules_of
from airsim.wings.scenarios.awards import Achievement
from airsim.wings.scenarios.schema import Where, the
from airsim.wings.scoring import Ending, Fate
from airsim.wings.setup.table import Edge

# A plane that leaves where it was told to names its edge: "A1: away north".
REACH, AWAY = "reach", "away"
# To a bot, in damage cards.
_ARRIVING = 8


@dataclass(frozen=True, kw_only=True)
class Reaching(Objective):
    word = REACH
    deeds = (REACH, "return")

    @property
    def edges(self) -> tuple[Edge, ...]:
        return tuple(Edge) if self.leave_by is Where.ANY else (self.leave_by.edge_for(self.side),)

    def reached_by(self, game: Sky | View, *targets: str) -> list[str]:
        own = {plane.name for plane in game.planes if plane.side is self.side}
        events = (e for e in game.events if e.verb == REACH and e.what in targets)
        return list(dict.fromkeys(event.who for event in events if event.who in own))

    def has_returned(self, sky: Sky, name: str) -> bool:
        edges = [event.what for event in sky.events if (event.verb, event.who) == (AWAY, name)]
        edges += [self.side.home] * (sky.plane(name).ending is Ending.HOME_EDGE)
        return any(edge.casefold() in self.edges for edge in edges)

    def is_met(self, umpire: Umpire, game: Sky | View) -> bool:
        return bool(self.reached_by(game, *self.live(game)))

    def is_unfinished(self, umpire: Umpire, sky: Sky) -> bool:
        return any(plane.side is self.side for plane in sky.flying)

    def has_work(self, umpire: Umpire, view: View, plane: Plane) -> bool:
        """A scout that has bigger planes to escort leaves it to them."""
        friends = (other for other in view.flying if other.side is self.side)
        return not plane.model.is_scout or all(other.model.is_scout for other in friends)

    def progress(self, umpire: Umpire, sky: Sky, target: str) -> Achievement:
        there = self.reached_by(sky, target)
        back = [name for name in there if self.has_returned(sky, name)]
        said = (
            f"{the(target)} reached by {words.listed(there)}"
            if there
            else f"{the(target)} not reached"
        )
        said += f", with {words.listed(back)} safely away" if back else ""
        return Achievement(dict(zip(self.deeds, (len(there), len(back)), strict=True)), said)

    def offers(self, sky: Sky, target: str) -> Iterator[Offer]:
        for plane in (plane for plane in sky.planes if plane.side is self.side):
            yield Offer(f"Reaches {the(target)}", plane.name, Event(REACH, plane.name, target))
            for edge in self.edges if target == self.targets[0] else ():
                if edge is not self.side.home:
                    yield Offer(
                        f"Leaves by the {edge} edge",
                        plane.name,
                        Event(AWAY, plane.name, edge.value),
                    )

    def mission(self, umpire: Umpire, view: View, plane: Plane) -> Mission:
        if plane.side is not self.side:
            runners = (other for other in view.flying if other.side is self.side)
            return Mission(
                quarry=tuple(other.name for other in runners if not other.model.is_scout)
            )
        if not self.has_work(umpire, view, plane):
            return Mission()
        ahead = [
            piece_in(view, t) for t in self.live(view) if plane.name not in self.reached_by(view, t)
        ]
        if not ahead:
            return (
                by_any_edge(view, plane) if self.edges[1:] else homeward(view.table, self.edges[0])
            )
        peg = plane.piece.peg
        zone = min(ahead, key=lambda piece: piece.base.distance_to(peg))
        closing = toward(zone.base.nearest_to(peg).toward(zone.peg, 0.5))
        return Mission(
            lambda legs: (
                _ARRIVING
                if any(zone.base.contains(leg.pose.point) for leg in legs)
                else closing(legs)
            ),
            fight=0.3,
        )


@dataclass(frozen=True)
class NoteArrivals(Step):
    saved_as = "NoteArrivals"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        for one, target in rules_of(umpire).aims(Reaching):
            zone, there = piece_in(sky, target).base, one.reached_by(sky, target)
            for plane in sky.flying:
                is_new = plane.side is one.side and plane.name not in there and not plane.ending
                if is_new and zone.contains(plane.piece.peg) and one.allows(umpire, plane):
                    sky = record(umpire, sky, Event(REACH, plane.name, target))
        return sky


class Zones(Mechanism):
    does = (Reaching,)

    def turn_order(self) -> TurnOrder:
        return super().turn_order().before(Leave, NoteArrivals())

    def at_edge(self, umpire: Umpire, sky: Sky, plane: Plane, edge: Edge) -> Sky:
        if edge is not plane.side.home and self._is_due_at(sky, plane, edge):
            return record(umpire, sky, Event(AWAY, plane.name, edge.value))
        return super().at_edge(umpire, sky, plane, edge)

    def apply(self, umpire: Umpire, sky: Sky, event: Event) -> Sky:
        if event.verb == AWAY and event.what:
            plane, edge = plane_in(sky, event), Edge(find("edge", event.what, Edge))
            sky = super().apply(umpire, sky, event)
            if (fate := (gone := sky.plane(plane.name)).fate) and self._is_due_at(sky, plane, edge):
                return sky.with_plane(replace(gone, fate=replace(fate, is_mission_done=True)))
            return sky
        if event.verb != REACH:
            return super().apply(umpire, sky, event)
        plane = plane_in(sky, event)
        zones = {target: one for one, target in self.aims(Reaching) if one.side is plane.side}
        if not (one := zones.get(event.what)):
            raise BadInput(f"{plane} is not here to reach {words.quoted(event.what)}.")
        if plane.name in one.reached_by(sky, event.what):
            raise umpire.rule(one.rule).forbids("{plane} has been there already.", plane=plane)
        umpire.rule(one.rule).says("{plane} reaches {zone}.", plane=plane, zone=the(event.what))
        return sky

    def fate(self, umpire: Umpire, sky: Sky, plane: Plane, ending: Ending) -> Fate:
        """Another edge is free only to a plane that was due there, and named it."""
        usual = super().fate(umpire, sky, plane, ending)
        is_astray = ending is Ending.OTHER_EDGE and any(
            o.side is plane.side for o, _ in self.aims(Reaching)
        )
        return replace(usual, is_mission_done=False) if is_astray else usual

    def _is_due_at(self, sky: Sky, plane: Plane, edge: Edge) -> bool:
        aims = self.aims(Reaching)
        return any(edge in one.edges and plane.name in one.reached_by(sky, t) for one, t in aims)
