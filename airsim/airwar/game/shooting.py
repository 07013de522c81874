"""The Fire segment: every target is named, and then every burst is rolled."""

from dataclasses import dataclass

from airsim.airwar import firing
from airsim.airwar.game.state import Fight, PlaneQuestion, SeatedPlane, Step, Umpire, barring
from airsim.airwar.turns import TurnStage, announce
from airsim.game.choices import Choice, OneOf, Prompt

TARGET = "target"
HOLD = "hold fire"


@dataclass(frozen=True)
class Targets(Step):
    """Only those with a shot are asked."""

    saved_as = "Targets"

    def run(self, umpire: Umpire, fight: Fight) -> Fight:
        def has_shot(flyer: SeatedPlane) -> bool:
            enemies = fight.enemies_of(flyer.plane)
            return any(
                not firing.line_up(umpire.aside(), flyer.plane, e.plane).bar for e in enemies
            )

        asked = [PickTarget(flyer.seat, flyer.name) for flyer in fight.flying if has_shot(flyer)]
        return fight.next(*asked, Bursts()) if asked else fight


@dataclass(frozen=True)
class PickTarget(PlaneQuestion):
    saved_as = "Aim"

    def prompt(self, umpire: Umpire, fight: Fight, seat: str) -> Prompt:
        plane = fight.flyer(self.name).plane

        def choice(enemy: SeatedPlane) -> Choice:
            shot = firing.line_up(umpire.aside(), plane, enemy.plane)
            label = enemy.name if shot.bar else f"{enemy.name}: {shot.pool}"
            return Choice(enemy.name, label, barring(shot.bar))

        choices = (*map(choice, fight.enemies_of(plane)), Choice(HOLD))
        return Prompt(f"Whom does {plane} fire at?", OneOf(choices), TARGET, self.name)

    def settle(self, umpire: Umpire, fight: Fight, action: str) -> Fight:
        return fight if action == HOLD else fight.marking(self.name, target=action)


@dataclass(frozen=True)
class Bursts(Step):
    saved_as = "Bursts"

    def run(self, umpire: Umpire, fight: Fight) -> Fight:
        if shots := [(flyer.name, flyer.target) for flyer in fight.flying if flyer.target]:
            announce(umpire, TurnStage.FIRE)
            fight = fight.with_planes(firing.fire_segment(umpire, fight.planes, shots))
            umpire.show(f"Turn {fight.turn}, phase {fight.phase}: firing", fight)
        return fight
