"""Who may fire at whom, what it costs, and the Fire segment."""

from collections.abc import Sequence
from dataclasses import dataclass

from airsim.airwar.damage import take_hits
from airsim.airwar.planes import Plane
from airsim.airwar.pool import BurstPool, PoolStep, build_pool, roll_hits
from airsim.airwar.sight import is_within
from airsim.display import Displayable
from airsim.errors import Illegal
from airsim.frozen import replace
from airsim.geometry import Arc, Segment
from airsim.referee import Referee

_AMMUNITION = "airwar.firing.ammunition"


@dataclass(frozen=True)
class Shot(Displayable):
    """A burst lined up. One that is not allowed has no tallies, and `bar` says why."""

    arc: Arc
    ruler: Segment
    tallies: tuple[PoolStep, ...] = ()
    bar: Illegal | None = None

    @property
    def pool(self) -> BurstPool:
        return self.tallies[-1].pool if self.tallies else BurstPool()

    def __repr__(self) -> str:
        return f"<Shot: {self.bar or self.pool}>"


def gun_arc(referee: Referee, firer: Plane) -> Arc:
    half = referee.rule("airwar.firing.arc").number("half")
    return Arc(firer.pose, 2 * half, referee.rule("airwar.firing.range").length("reach"))


def line_up(referee: Referee, firer: Plane, target: Plane) -> Shot:
    """Is there a shot, and with what dice?"""
    arc, ruler = gun_arc(referee, firer), Segment(firer.pose.point, target.pose.point)
    if bar := gun_bar(referee, firer):
        return Shot(arc, ruler, bar=bar)
    values = {"firer": firer, "target": target, "distance": ruler.length}
    if not is_within(arc, target):
        fault = "{target} is outside {firer}'s gun arc."
        return Shot(arc, ruler, bar=referee.rule("airwar.firing.arc").forbids(fault, **values))
    rule = referee.rule("airwar.firing.range")
    if ruler.length > arc.reach:
        fault = "{target} is {distance:inch} away, out of range."
        return Shot(arc, ruler, bar=rule.forbids(fault, **values))
    rule.says("{firer} has {target} in the arc, {distance:inch} away.", **values)
    return Shot(arc, ruler, build_pool(referee, firer, target))


def gun_bar(referee: Referee, firer: Plane) -> Illegal | None:
    """Why the plane cannot fire at anyone, if it cannot."""
    if not firer.ratings.guns:
        rule, fault = "airwar.damage.extra-gun", "{firer} has no gun left."
    elif not firer.ammunition and _needs_a_box(referee, firer):
        rule, fault = _AMMUNITION, "{firer} is out of ammunition."
    elif firer.is_stalled and referee.rule("airwar.hazards.stall-restrictions").is_on("no_firing"):
        rule, fault = "airwar.hazards.stall-restrictions", "{firer} is stalled, and cannot fire."
    else:
        return None
    return referee.rule(rule).forbids(fault, firer=firer)


def spend_ammunition(referee: Referee, firer: Plane) -> Plane:
    if bar := gun_bar(referee, firer):
        raise bar
    rule = referee.rule(_AMMUNITION)
    if not _needs_a_box(referee, firer):
        rule.says("{firer} has already paid for this turn's firing.", firer=firer)
        return firer
    rule.says("{firer} has {left:box} of ammunition left.", firer=firer, left=firer.ammunition - 1)
    return replace(firer, ammunition=firer.ammunition - 1, has_fired=True)


def fire_segment(
    referee: Referee, planes: Sequence[Plane], shots: Sequence[tuple[str, str]]
) -> tuple[Plane, ...]:
    """Resolve each firer and target, by name. Every burst is rolled before any damage counts."""
    named = {plane.name: plane for plane in planes}
    firers = [firer for firer, _ in shots]
    bursts = []
    for firer, target in shots:
        if firers.count(firer) > 1:
            raise referee.rule("airwar.firing.one-attack").forbids(
                "{firer} fires only once in a phase.", firer=firer
            )
        shot = line_up(referee, named[firer], named[target])
        if shot.bar:
            raise shot.bar
        bursts.append((target, roll_hits(referee, shot.pool, f"{firer}'s burst")))
        named[firer] = spend_ammunition(referee, named[firer])
    if len(bursts) > 1:
        referee.rule("airwar.sequence.fire-segment").says("Every burst is fired, so damage counts.")
    for target, hits in bursts:
        named[target] = take_hits(referee, named[target], hits)
    return tuple(named.values())


def _needs_a_box(referee: Referee, firer: Plane) -> bool:
    return not firer.has_fired or referee.rule(_AMMUNITION).is_on("per_burst")
