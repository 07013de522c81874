"""Bomb runs, for any plane with a rack."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from airsim.referee import Referee
from airsim.wings import altitude, bombs
from airsim.wings.aircraft import Gun
from airsim.wings.altitude import Height
from airsim.wings.bombs import Rack
from airsim.wings.game.jobs import Job, is_crew_ready, last_move, target_in
from airsim.wings.game.rules import Umpire
from airsim.wings.game.sky import Sky
from airsim.wings.game.units import HasParts, Plane
from airsim.wings.game.view import View
from airsim.wings.manoeuvres import Card


@dataclass(frozen=True)
class Bombing(Job):
    """`rule` is the scenario's own for its runs."""

    kit = Rack
    verb = "bomb"

    rule: str

    def is_met(self, referee: Referee, game: Sky | View) -> bool:
        return hits_in(game) > 0

    def has_more(self, referee: Referee, plane: Plane) -> bool:
        return is_laden(plane)

    def is_ready(self, referee: Referee, plane: Plane, guns: Collection[Gun]) -> bool:
        return is_crew_ready(referee, plane, guns)

    def attempt(
        self, referee: Referee, sky: Sky, plane: Plane, guns: Collection[Gun]
    ) -> tuple[Rack, bool]:
        before, target = rack_of(plane), target_in(sky)
        is_ready = self.is_ready(referee, plane, guns)
        rack = bombs.bomb_run(
            referee, before, *last_move(referee, plane), target, is_ready=is_ready
        )
        if has_hit := rack.hits > before.hits:
            referee.rule(self.rule).says(
                "{plane} bombs the {target}, and has {n:run} left.",
                plane=plane,
                target=target.name.lower(),
                n=rack.runs,
            )
        return bombs.after_move(rack, plane.piece, target), has_hit


def rack_of(plane: HasParts) -> Rack:
    return plane.part(Rack) or Rack()


def is_laden(plane: HasParts) -> bool:
    return rack_of(plane).is_laden


def hits_in(game: Sky | View) -> int:
    return sum(rack_of(plane).hits for plane in game.planes)


def height_after(umpire: Umpire, plane: Plane, height: Height, flown: Sequence[Card]) -> Height:
    return altitude.height_after(umpire, plane.model, height, flown, is_laden=is_laden(plane))
