"""What the late and the secret starts share."""

from collections.abc import Iterable
from dataclasses import dataclass

from airsim.wings.game.moving import Enter
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Step, Umpire
from airsim.wings.setup.formation import Flight
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.set_up import Waiting


def waiting(flight: Flight, how: str) -> list[Waiting]:
    return [Waiting(flyer.name, flyer.side, how) for flyer in flight.flyers]


def due(umpire: Umpire, sky: Sky, entries: Iterable[Piece], turn: int, how: str) -> Sky:
    """Tell these waiting planes where to come on, and for which turn."""
    for entry in entries:
        plane = sky.plane(entry.name)
        sky = sky.with_plane(
            plane.with_part(Waiting(plane.name, plane.side, how, turn, entry.pose))
        )
        if len(sky.seats_of(plane.side)) > 1:
            umpire.reveal()  # The other pilots have been told.
    return sky


@dataclass(frozen=True)
class Arrive(Step):
    """`Enter`, with a frame to show it and a word from the scenario's `rule`."""

    saved_as = "Arrive"

    rule: str

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        before = {plane.name for plane in sky.flying}
        sky = Enter().run(umpire, sky)
        if newcomers := [plane for plane in sky.flying if plane.name not in before]:
            umpire.rule(self.rule).says("Now on the table: {planes}.", planes=newcomers)
            umpire.show(f"Turn {sky.turn}: planes come on", sky)
        return sky
