"""Which weapon? Everything that one aircraft could do to one target."""

from collections.abc import Iterator

from airsim.geometry import Pose
from airsim.indochina.aircraft import BOMBS, Aircraft, AttackStyle, Load, attacks_with, carries
from airsim.indochina.flight import AttackRun
from airsim.indochina.rockets import salvo_sizes
from airsim.referee import Referee


def attack_runs(referee: Referee, plane: Aircraft, aim: Pose, pins: int = 0) -> Iterator[AttackRun]:
    """Every run that an aircraft could make: each load in each way, and full salvoes."""
    yield AttackRun(plane, AttackStyle.STRAFE, aim, pins)
    for load in Load:
        carried = carries(referee, plane, load)
        salvo = max(salvo_sizes(referee, carried), default=0) if load is Load.ROCKETS else 0
        if salvo if load is Load.ROCKETS else carried:
            for attack in attacks_with(plane, load):
                yield AttackRun(
                    plane, attack, aim, pins, salvo, load if load in BOMBS else Load.MEDIUM
                )


def weapon_of(run: AttackRun) -> str:
    if run.attack.uses_bombs:
        return f"{run.bomb.name.capitalize()} bomb, {run.attack.split()[0]}"
    return run.attack.capitalize()
