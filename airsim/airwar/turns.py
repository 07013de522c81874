"""The order of play."""

from enum import StrEnum

from airsim.airwar.damage import burn_fuel
from airsim.airwar.planes import Plane
from airsim.frozen import replace
from airsim.referee import Referee

PHASES = 2


class TurnStage(StrEnum):
    THROTTLE = "Set the throttle"
    CARDS = "Lay cards face down"
    INITIATIVE = "Roll for initiative"
    TAILING = "Declare tails"
    REVEAL = "Turn the cards up"
    DRIFT = "Drift stalled machines"
    MOVE = "Roll and move, in order"
    FIRE = "Fire, then mark damage"
    SPEED = "Recover, change speed, test overspeed"

    @property
    def segment(self) -> str:
        if self in (TurnStage.FIRE, TurnStage.SPEED):
            return self.name.title()
        return "Move" if self in (TurnStage.REVEAL, TurnStage.DRIFT, TurnStage.MOVE) else "Prep"


def open_phase(referee: Referee, turn: int, phase: int) -> tuple[TurnStage, ...]:
    """The steps of phase 1 or 2 of a turn, in order."""
    referee.rule("airwar.sequence.two-phases").says(
        "Turn {turn}, phase {phase} of {phases}.", turn=turn, phase=phase, phases=PHASES
    )
    if phase == 1:
        referee.rule("airwar.sequence.prep-first-phase").says("Prep starts with the throttle.")
        return tuple(TurnStage)
    referee.rule("airwar.sequence.prep-second-phase").says("Prep has no throttle this time.")
    return tuple(stage for stage in TurnStage if stage is not TurnStage.THROTTLE)


def announce(referee: Referee, stage: TurnStage) -> None:
    rule = "move-segment" if stage.segment == "Move" else "segments"
    referee.rule(f"airwar.sequence.{rule}").says(
        "{segment} segment: {stage}.", segment=stage.segment, stage=stage.lower()
    )


def new_turn(referee: Referee, plane: Plane) -> Plane:
    """A leak runs down, and the next burst needs a fresh box."""
    return burn_fuel(referee, replace(plane, has_fired=False)) if plane.is_flying else plane
