"""What gunfire comes to in the long run: the questions that players ask of the odds."""

from dataclasses import replace

from airsim.airwar.damage import extra_damage, take_hits
from airsim.airwar.firing import gun_bar, spend_ammunition
from airsim.airwar.planes import Plane
from airsim.airwar.pool import Pool, roll_hits
from airsim.airwar.turns import PHASES, new_turn
from airsim.odds import odds
from airsim.referee import Referee, per_edition


@per_edition
def expected_hits(referee: Referee, pool: Pool) -> float:
    return float(odds(referee, roll_hits, pool).mean())


def bursts_to_down(referee: Referee, target: Plane, pool: Pool, most: int) -> int | None:
    """Which of up to `most` like bursts downs the target, if any does.

    Only the gunfire counts, and not what a leak or overspeed might do between bursts.
    """
    after = _under_fire(referee, target, pool, most)
    return after if isinstance(after, int) else None


def bursts_in_the_belts(referee: Referee, firer: Plane) -> int:
    """How long a plane can go on firing in every phase."""
    bursts = 0
    while not gun_bar(referee.aside(), firer):
        firer, bursts = spend_ammunition(referee, firer), bursts + 1
        if bursts % PHASES == 0:
            firer = new_turn(referee, firer)
    return bursts


def _under_fire(referee: Referee, target: Plane, pool: Pool, bursts: int) -> Plane | int:
    """The target after so many bursts, or the number of the one that downed it."""
    if not bursts:
        return target
    before = referee.call(_under_fire, target, pool, bursts - 1)
    if isinstance(before, int):
        return before
    return referee.call(_burst, before, pool) or bursts


def _burst(referee: Referee, target: Plane, pool: Pool) -> Plane | None:
    after = take_hits(referee, target, referee.call(roll_hits, pool), _mortal_damage)
    return after if after.is_flying else None


def _mortal_damage(referee: Referee, plane: Plane) -> Plane:
    # Forgetting whatever cannot down a plane leaves a dozen states to count, not thousands.
    after = extra_damage(referee, plane)
    return replace(plane, wounds=after.wounds, fate=after.fate)
