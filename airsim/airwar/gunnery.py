"""What gunfire comes to in the long run: the questions that players ask of the odds."""

from fractions import Fraction
from itertools import accumulate

from airsim.airwar.damage import extra_damage, take_hits
from airsim.airwar.firing import gun_bar, line_up, spend_ammunition
from airsim.airwar.planes import Plane
from airsim.airwar.pool import BurstPool, roll_hits
from airsim.airwar.turns import PHASES, new_turn
from airsim.frozen import replace
from airsim.odds import odds
from airsim.referee import Referee, per_edition


def hits_on(referee: Referee, firer: Plane, target: Plane) -> int:
    """The hits of one burst: none, if there is no shot."""
    return roll_hits(referee, line_up(referee, firer, target).pool)


@per_edition
def expected_hits(referee: Referee, pool: BurstPool) -> float:
    return float(odds(referee, roll_hits, pool).mean())


def aftermath(referee: Referee, target: Plane, hits: int) -> Plane:
    """The target after a burst, minding only whether it still flies and what guns it has."""
    return take_hits(referee, target, hits, _mortal_or_disarming)


def chances_to_down(referee: Referee, target: Plane, pool: BurstPool, most: int) -> list[Fraction]:
    """The chance that the target is down after one burst, after two, and so on.

    Only the gunfire counts, and not what a leak or overspeed might do between bursts.
    """
    ends = odds(referee, _under_fire, target, pool, most)
    return list(accumulate(ends.get(burst, Fraction()) for burst in range(1, most + 1)))


def bursts_left(referee: Referee, firer: Plane) -> int:
    """How many bursts a plane's ammunition allows, if it fires in every phase."""
    bursts = 0
    while not gun_bar(referee.aside(), firer):
        firer, bursts = spend_ammunition(referee, firer), bursts + 1
        if bursts % PHASES == 0:
            firer = new_turn(referee, firer)
    return bursts


def _under_fire(referee: Referee, target: Plane, pool: BurstPool, bursts: int) -> Plane | int:
    """The target after so many bursts, or the number of the one that downed it."""
    if not bursts:
        return target
    before = referee.call(_under_fire, target, pool, bursts - 1)
    if isinstance(before, int):
        return before
    return referee.call(_burst, before, pool) or bursts


def _burst(referee: Referee, target: Plane, pool: BurstPool) -> Plane | None:
    after = take_hits(referee, target, referee.call(roll_hits, pool), _mortal)
    return after if after.is_flying else None


# Forgetting the damage that has no bearing leaves a dozen states to count, and not thousands.
def _mortal(referee: Referee, plane: Plane) -> Plane:
    after = extra_damage(referee, plane)
    return replace(plane, wounds=after.wounds, fate=after.fate)


def _mortal_or_disarming(referee: Referee, plane: Plane) -> Plane:
    after = extra_damage(referee, plane)
    ratings = replace(plane.ratings, guns=after.ratings.guns)
    return replace(plane, wounds=after.wounds, fate=after.fate, ratings=ratings)
