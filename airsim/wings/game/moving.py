"""Everyone flies a card at once; some hit the ground, each other or the edge."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

from airsim.frozen import replace
from airsim.geometry import Pose
from airsim.wings import altitude, condition, flying
from airsim.wings.condition import Loss
from airsim.wings.game.rules import Step, Umpire
from airsim.wings.game.sky import Sky
from airsim.wings.game.units import Plane, Status
from airsim.wings.game.wounding import deal_to
from airsim.wings.manoeuvres import Card, manoeuvre
from airsim.wings.setup import Waiting
from airsim.wings.table import Edge
from airsim.wings.victory import Ending

# As far back as any rule looks: an overdive, or a pick-up's stalls.
_CARDS_KEPT = 3


@dataclass(frozen=True)
class Enter(Step):
    """Planes that were waiting for this turn come on, before planning."""

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        waiting = ((p, p.part(Waiting)) for p in sky.planes if p.status is Status.WAITING)
        return sky.with_planes(
            entered(umpire, plane, wait.entry)
            for plane, wait in waiting
            if wait and wait.entry and wait.turn == sky.turn
        )


def entered(umpire: Umpire, plane: Plane, pose: Pose) -> Plane:
    umpire.reveal()
    return replace(plane.without_part(Waiting), piece=plane.piece.at(pose), status=Status.FLYING)


@dataclass(frozen=True)
class Fly(Step):
    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        umpire.reveal()
        fly, place = umpire.rules.fly, sky.phase - 1
        return sky.with_planes([fly(umpire, sky, plane, plane.plan[place]) for plane in sky.flying])


def fly(umpire: Umpire, sky: Sky, plane: Plane, card: Card) -> Plane:
    piece = flying.fly(umpire, plane.piece, manoeuvre(umpire, plane.model.deck, card))
    flown = (*plane.flown, card)[-_CARDS_KEPT:]
    plane = replace(plane, piece=piece, flown=flown, came_from=plane.piece)
    if plane.height is None:
        return plane
    with umpire.about(plane.name):
        height = umpire.rules.height_after(umpire, plane, plane.height, flown)
        plane = replace(plane, height=height, piece=replace(piece, altitude=height.level))
        if altitude.has_crashed(umpire, height):
            wreck = condition.lost(umpire, plane.condition, Loss.CRASHED)
            return replace(plane, condition=wreck, ending=Ending.DESTROYED)
    return plane


@dataclass(frozen=True)
class Leave(Step):
    """Take off the planes that are past an edge, and any whose `ending` has been set."""

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        for plane in sky.flying:
            if not plane.ending and (edge := flying.edge_left_by(umpire, sky.table, plane.piece)):
                sky = sky.with_plane(umpire.rules.at_edge(umpire, sky, plane, edge))
        return take_off(umpire, sky, [plane for plane in sky.flying if plane.ending])


def at_edge(umpire: Umpire, sky: Sky, plane: Plane, edge: Edge) -> Plane:
    return replace(plane, ending=Ending.HOME_EDGE if edge is plane.side.home else Ending.OTHER_EDGE)


def take_off(umpire: Umpire, sky: Sky, planes: Iterable[Plane]) -> Sky:
    """Planes go together, so each one's fate is judged with the others already gone."""
    gone = [replace(plane, status=Status.GONE, gone_at=(sky.turn, sky.phase)) for plane in planes]
    if not gone:
        return sky
    sky = sky.with_planes(gone)
    return sky.with_planes(
        replace(plane, fate=umpire.rules.fate(umpire, sky, plane, plane.ending))
        for plane in gone
        if plane.ending
    )


@dataclass(frozen=True)
class Collide(Step):
    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        if not umpire.options.is_on("collisions"):
            return sky
        level = altitude.Height(1)
        for one, other in combinations(sky.flying, 2):
            heights = (one.height or level, other.height or level)
            decks = altitude.collision(umpire, one.piece, other.piece, heights)
            sky = deal_to(umpire, sky, one.name, decks, f"hitting {other}")
            sky = deal_to(umpire, sky, other.name, decks, f"hitting {one}")
        return sky
