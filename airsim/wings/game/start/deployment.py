"""Putting the planes on the table, once the clouds and the ground are down."""

from collections.abc import Iterable
from dataclasses import dataclass

from airsim import words
from airsim.frozen import replace
from airsim.game.choices import Choice, Prompt, Spot
from airsim.game.umpire import Line
from airsim.geometry import Point
from airsim.wings.game.start.weather import LEAVE
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Question, Step, Umpire
from airsim.wings.game.units import Plane, Presence
from airsim.wings.setup.formation import Flight, Formation, deploy_at
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.table import Side

PLACE_FLIGHT = "place flight"


def flight_of(umpire: Umpire, sky: Sky, side: Side) -> Flight:
    models = tuple(plane.model.name for plane in sky.planes if plane.side is side)
    return Flight(side, models, Formation(umpire.options.word(f"{side}_formation")))


@dataclass(frozen=True)
class Deploy(Step):
    """The planes, and the rulings that placed them, are held back until the clouds are down."""

    saved_as = "Deploy"

    planes: tuple[Plane, ...]
    rulings: tuple[Line, ...]
    readers: tuple[str, ...] = ()

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        with umpire.about("", *self.readers):
            umpire.retell(self.rulings)
        sky = replace(sky, planes=self.planes)
        if sky.flying:
            umpire.show("The planes arrive", sky)
        return sky


@dataclass(frozen=True)
class TakeStations(Step):
    """A waiting flight goes where the set-up suggested, unless its player may move it."""

    saved_as = "TakeStations"

    side: Side

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        if umpire.options.is_on("place_planes"):
            return sky.next(PlaceFlight(sky.leader(self.side), self.side))
        return _stationed(sky, _suggested(sky, self.side))


@dataclass(frozen=True)
class PlaceFlight(Question):
    saved_as = "PlaceFlight"

    side: Side

    def prompt(self, umpire: Umpire, sky: Sky, seat: str) -> Prompt:
        leader, table = _suggested(sky, self.side)[0], sky.table
        depth = umpire.rule("wings.common.deployment").length("depth")
        south = 0 if self.side is Side.ATTACKER else table.depth - depth
        spot = Spot(
            (0, south, table.width, south + depth),
            lambda point: self._at(umpire, sky, point),
            (Choice(LEAVE, "Start in the middle", pose=leader.pose),),
            lambda point: [piece.pose for piece in self._at(umpire, sky, point)],
        )
        reach = words.amount(depth, "cm")
        text = f"Place {leader}, your leader, within {reach} of the {self.side.home} edge."
        return Prompt(text, spot, PLACE_FLIGHT, leader.name)

    def settle(self, umpire: Umpire, sky: Sky, action: str) -> Sky:
        point = Spot.point_in(action)
        pieces = self._at(umpire, sky, point) if point else _suggested(sky, self.side)
        sky = _stationed(sky, pieces)
        umpire.show(f"The {self.side} sets up", sky)
        return sky

    def _at(self, umpire: Umpire, sky: Sky, point: Point) -> tuple[Piece, ...]:
        return deploy_at(umpire, sky.table, flight_of(umpire, sky, self.side), point)


def _suggested(sky: Sky, side: Side) -> list[Piece]:
    return [plane.piece for plane in sky.planes if plane.side is side]


def _stationed(sky: Sky, pieces: Iterable[Piece]) -> Sky:
    placed = ((sky.plane(piece.name), piece.pose) for piece in pieces)
    return sky.with_planes(
        replace(plane, piece=plane.piece.at(pose), status=Presence.FLYING) for plane, pose in placed
    )
