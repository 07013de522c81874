"""The dice for a burst, built up one modifier at a time."""

from collections.abc import Iterator
from dataclasses import dataclass

from airsim.airwar.planes import Card, Plane
from airsim.airwar.sight import is_ahead
from airsim.referee import Referee

_GUN_DICE = "airwar.firing.gun-dice"


@dataclass(frozen=True)
class BurstPool:
    """The dice of one burst: so many D6s, and so many D10s."""

    d6: int = 0
    d10: int = 0

    @property
    def sides(self) -> tuple[int, ...]:
        return (6,) * self.d6 + (10,) * self.d10

    def halved(self) -> "BurstPool":
        return BurstPool((self.d6 + 1) // 2, (self.d10 + 1) // 2)

    def __str__(self) -> str:
        kinds = (f"{n}D{sides}" for n, sides in ((self.d6, 6), (self.d10, 10)) if n)
        return " + ".join(kinds) or "no dice"


@dataclass(frozen=True)
class Modifier:
    """It adds so many D10s or, with None, halves the pool."""

    rule: str
    reason: str
    d10: int | None = None


@dataclass(frozen=True)
class PoolStep:
    """The pool as it stands after one step."""

    rule: str
    reason: str
    pool: BurstPool


def build_pool(referee: Referee, firer: Plane, target: Plane) -> tuple[PoolStep, ...]:
    """Each step in turn, for a shot that is known to be allowed. The last pool is thrown."""
    rule, guns = referee.rule(_GUN_DICE), firer.ratings.guns
    pool = BurstPool(guns * rule.count("dice"))
    if guns > 1:
        referee.rule("airwar.firing.fixed-guns-grouped").says("The guns fire as one.")
    rule.says("With {guns:gun}, the pool starts at {pool}.", guns=guns, pool=pool)
    tallies = [PoolStep(_GUN_DICE, "The guns" if guns > 1 else "The one gun", pool)]
    for modifier in _in_order(referee, firer, target):
        before = pool
        pool = (
            pool.halved() if modifier.d10 is None else BurstPool(pool.d6, pool.d10 + modifier.d10)
        )
        rule_id = f"airwar.firing.{modifier.rule}"
        referee.rule(rule_id).says(
            "{reason}: {effect}, to {pool}.",
            reason=modifier.reason,
            effect="halve the dice" if modifier.d10 is None else f"add {modifier.d10}D10",
            pool=pool,
        )
        if modifier.d10 is None and before.d6 == 1:
            referee.rule("airwar.firing.minimum-die").says("The last D6 is never lost.")
        tallies.append(PoolStep(rule_id, modifier.reason, pool))
    return tuple(tallies)


def roll_hits(referee: Referee, pool: BurstPool, purpose: str = "the burst") -> int:
    """Throw a shot's `pool`, and count the hits."""
    rule = referee.rule("airwar.firing.hit-number")
    needs = rule.count("needs")
    faces = rule.roll_pool(pool.sides, purpose, lambda face: face >= needs)
    hits = sum(face >= needs for face in faces)
    if faces:
        rule.says("The dice show {faces}: {hits:hit}.", faces=faces, hits=hits)
    return hits


def _in_order(referee: Referee, firer: Plane, target: Plane) -> list[Modifier]:
    bonuses, halvings = list(_bonuses(referee, firer, target)), list(_halvings(firer, target))
    rule = referee.rule("airwar.firing.modifier-method")
    halve_first = rule.is_on("halve_first")
    if bonuses and halvings:
        rule.says("Bonus dice go in {when} the halving.", when="after" if halve_first else "before")
    return halvings + bonuses if halve_first else bonuses + halvings


def _bonuses(referee: Referee, firer: Plane, target: Plane) -> Iterator[Modifier]:
    close = referee.rule("airwar.firing.close-range")
    times = firer.ratings.guns if close.is_on("per_gun") else 1
    if firer.pose.point.distance_to(target.pose.point) <= close.length("reach"):
        yield Modifier("close-range", "Close range", close.count("dice") * times)
    botched = target.attempt.card is Card.POWER_DIVE and not target.attempt.passed
    if target.is_stalled or botched:
        dice = referee.rule("airwar.firing.vulnerable-target").count("dice") * times
        reason = "Target stalled" if target.is_stalled else "Target failed a dive"
        yield Modifier("vulnerable-target", reason, dice)


def _halvings(firer: Plane, target: Plane) -> Iterator[Modifier]:
    if is_ahead(firer, target):
        yield Modifier("frontal-shot", "Firing from ahead")
    theirs, ours = target.attempt.card, firer.attempt.card
    if target.attempt.passed and (theirs is Card.JINK or _is_violent(theirs)):
        yield Modifier("evading-target", f"Target's {theirs.manoeuvre}")
    if _is_violent(ours):
        yield Modifier("manoeuvring-firer", f"Firer's {ours.manoeuvre}")
    if firer.is_crippled:
        yield Modifier("crippled-firer", "Firer crippled")


def _is_violent(card: Card) -> bool:
    return card.is_break or card is Card.BARREL_ROLL
