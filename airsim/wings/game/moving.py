"""Everyone flies a card at once; some hit the ground, each other or the edge."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

from airsim.frozen import replace
from airsim.game.events import Event
from airsim.geometry import Pose
from airsim.wings.basics import altitude, condition, flying
from airsim.wings.basics.condition import Loss
from airsim.wings.basics.manoeuvres import Card, manoeuvre
from airsim.wings.game.events import EXITS, record
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Step, Umpire
from airsim.wings.game.units import Plane, Presence
from airsim.wings.game.wounding import deal_to
from airsim.wings.scoring import Ending
from airsim.wings.setup.set_up import Waiting

# As far back as any rule looks: an overdive, or a pick-up's stalls.
_CARDS_KEPT = 3


@dataclass(frozen=True)
class Enter(Step):
    """Planes that were waiting for this turn come on, before planning."""

    saved_as = "Enter"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        waiting = ((p, p.part(Waiting)) for p in sky.planes if p.status is Presence.WAITING)
        return sky.with_planes(
            entered(umpire, plane, wait.entry)
            for plane, wait in waiting
            if wait and wait.entry and wait.turn == sky.turn
        )


def entered(umpire: Umpire, plane: Plane, pose: Pose) -> Plane:
    umpire.reveal()
    return replace(plane.without_part(Waiting), piece=plane.piece.at(pose), status=Presence.FLYING)


@dataclass(frozen=True)
class Fly(Step):
    saved_as = "Fly"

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

    saved_as = "Leave"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        for plane in sky.flying:
            if not plane.ending and (edge := flying.edge_left_by(umpire, sky.table, plane.piece)):
                sky = umpire.rules.at_edge(umpire, sky, plane, edge)
        going = [plane for plane in sky.flying if plane.ending]
        return take_off(umpire, sky, going) if going else sky


def take_off(umpire: Umpire, sky: Sky, planes: Iterable[Plane]) -> Sky:
    """Remove planes, each by its `ending`. A scout goes after those that it escorts."""
    for plane in sorted(planes, key=lambda plane: plane.model.is_scout):
        verb = next(verb for verb, ending in EXITS.items() if ending is plane.ending)
        sky = record(umpire, sky.with_plane(plane), Event(verb, plane.name))
    return sky


def clear_wrecks(umpire: Umpire, sky: Sky) -> Sky:
    down = [replace(p, ending=Ending.DESTROYED) for p in sky.flying if p.condition.loss]
    return take_off(umpire, sky, down) if down else sky


@dataclass(frozen=True)
class Collide(Step):
    saved_as = "Collide"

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
