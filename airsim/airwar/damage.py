"""Losing DP, being crippled, and the extra-damage table."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from airsim.airwar.planes import Fate, Plane
from airsim.frozen import replace
from airsim.referee import Referee, RuleInPlay

_EXTRA = "airwar.damage.extra-roll"


class Extra(StrEnum):
    NOTHING = "nothing"
    FUEL_LEAK = "fuel leak"
    GUN = "gun"
    BOMB_RELEASE = "bomb release"
    ENGINE_SPEED = "engine speed"
    ENGINE_POWER = "engine power"
    STRUTS = "struts"
    PILOT = "pilot"


@dataclass(frozen=True)
class ExtraDamage:
    """A result from the table, such as "struts", with any D6 that it goes on to roll."""

    extra: Extra
    d6: int = 0


def extra_damage(referee: Referee, plane: Plane) -> Plane:
    """Roll once for extra damage, and give the plane as that leaves it."""
    return apply_extra_damage(referee, plane, roll_harm(referee, plane.name))


def take_hits(
    referee: Referee,
    plane: Plane,
    hits: int,
    extra: Callable[[Referee, Plane], Plane] = extra_damage,
) -> Plane:
    """The plane after one burst's hits. `extra` is the rule for its extra damage."""
    if not (hits and plane.is_flying):
        return plane
    rule = referee.rule("airwar.damage.hits-to-dp")
    points = hits * rule.count("points")
    rule.says("{plane} takes {hits:hit}, for {points} DP.", plane=plane, hits=hits, points=points)
    plane = lose_dp(referee, plane, points)
    for _ in range(hits if referee.rule(_EXTRA).is_on("per_hit") else 1):
        if plane.is_flying:
            plane = referee.call(extra, plane)
    return plane


def lose_dp(referee: Referee, plane: Plane, points: int, end: Fate = Fate.SHOT_DOWN) -> Plane:
    """The plane after losing so many DP, which may cripple it or bring it down."""
    damage, dp = min(plane.damage + points, plane.ratings.dp), plane.ratings.dp
    plane = replace(plane, damage=damage)
    if damage == dp:
        _rule(referee, "destroyed").says("{plane} has no DP left, and goes down.", plane=plane)
        return replace(plane, fate=end)
    rule = _rule(referee, "crippled")
    if plane.is_crippled or damage * 100 < dp * rule.count("share"):
        return plane
    rule.says("{plane} has lost {n} of {dp} DP, and is crippled.", plane=plane, n=damage, dp=dp)
    plane = _less_agile(referee, _rule(referee, "crippled-agility"), plane)
    return replace(_slower(referee, _rule(referee, "crippled-speed"), plane), is_crippled=True)


def roll_harm(referee: Referee, name: str) -> ExtraDamage:
    rule = referee.rule(_EXTRA)
    face, row = rule.roll_on("table", f"{name}'s extra damage")
    extra = Extra(row.word("result"))
    rule.says("The roll for extra damage is {face}: {extra}.", face=face, extra=extra)
    if extra is Extra.FUEL_LEAK:
        return ExtraDamage(extra, rule.roll(6, f"{name}'s turns of fuel"))
    if extra is Extra.ENGINE_POWER:
        fails = _rule(referee, "extra-engine-lost").count("fails")
        return ExtraDamage(extra, rule.roll(6, f"{name}'s engine", lambda face: face >= fails))
    return ExtraDamage(extra)


def apply_extra_damage(referee: Referee, plane: Plane, harm: ExtraDamage) -> Plane:
    """The plane after a result that has already been rolled."""
    match harm.extra:
        case Extra.NOTHING:
            _rule(referee, "extra-none").says("There are only holes in the canvas.")
        case Extra.FUEL_LEAK:
            return _leak(referee, plane, harm.d6)
        case Extra.GUN:
            return _lose_gun(referee, plane)
        case Extra.BOMB_RELEASE:
            _rule(referee, "extra-bomb-release").says("With no bombs aboard, no harm is done.")
        case Extra.ENGINE_SPEED:
            return _slower(referee, _rule(referee, "extra-engine-speed"), plane)
        case Extra.ENGINE_POWER:
            return _lose_power(referee, plane, harm.d6)
        case Extra.STRUTS:
            return _less_agile(referee, _rule(referee, "extra-struts"), plane)
        case Extra.PILOT:
            return _wound(referee, plane)
    return plane


def burn_fuel(referee: Referee, plane: Plane) -> Plane:
    """Count a leak down, as a new turn starts."""
    if plane.fuel is None or plane.is_dry:
        return plane
    if not plane.fuel:
        _rule(referee, "extra-fuel-expired").says("{plane}'s tanks run dry.", plane=plane)
        return replace(plane, is_dry=True)
    return _leak(referee, plane, plane.fuel - 1)


def _leak(referee: Referee, plane: Plane, turns: int) -> Plane:
    turns = turns if plane.fuel is None else min(turns, plane.fuel)
    if not plane.is_dry:
        _rule(referee, "extra-fuel").says(
            "{plane} has this turn" + (" and {turns} more" if turns else "") + " to get home.",
            plane=plane,
            turns=turns,
        )
    return replace(plane, fuel=turns)


def _lose_gun(referee: Referee, plane: Plane) -> Plane:
    rule = _rule(referee, "extra-gun")
    guns = 0 if rule.is_on("all_guns") else max(0, plane.ratings.guns - 1)
    rule.says("{plane} is left with {guns:gun}.", plane=plane, guns=guns)
    return replace(plane, ratings=replace(plane.ratings, guns=guns))


def _lose_power(referee: Referee, plane: Plane, face: int) -> Plane:
    rule = _rule(referee, "extra-engine-power")
    power = plane.ratings.power.lowered(rule.count("grades"))
    if not plane.ratings.power.rung:
        rule = _rule(referee, "floors")
    rule.says("{plane}'s Power is now {power}.", plane=plane, power=power)
    plane = replace(plane, ratings=replace(plane.ratings, power=power))
    rule = _rule(referee, "extra-engine-lost")
    if face < rule.count("fails"):
        rule.says("On a {face}, the engine keeps running.", face=face)
        return plane
    rule.says("On a {face} the engine stops, and {plane} crashes.", face=face, plane=plane)
    return replace(plane, fate=Fate.ENGINE_FAILED)


def _wound(referee: Referee, plane: Plane) -> Plane:
    plane = replace(plane, wounds=plane.wounds + 1)
    rule = _rule(referee, "second-wound")
    if plane.wounds < rule.count("wounds"):
        _rule(referee, "extra-crew").says("{plane}'s pilot is wounded, but flies on.", plane=plane)
        return plane
    rule.says("{plane}'s pilot is killed.", plane=plane)
    return replace(plane, fate=Fate.PILOT_KILLED)


def _less_agile(referee: Referee, rule: RuleInPlay, plane: Plane) -> Plane:
    agility = plane.ratings.agility.lowered(rule.count("grades"))
    if not plane.ratings.agility.rung:
        rule = referee.rule("airwar.aeroplanes.manoeuvre-ladder")
        rule.says("{plane}'s Manoeuvre is already the lowest there is.", plane=plane)
        _rule(referee, "floors").says("It gets no worse.")
        return plane
    rule.says("{plane}'s Manoeuvre is now {agility}.", plane=plane, agility=agility)
    return replace(plane, ratings=replace(plane.ratings, agility=agility))


def _slower(referee: Referee, rule: RuleInPlay, plane: Plane) -> Plane:
    top = plane.ratings.max_speed - rule.count("loss")
    if top < plane.ratings.min_speed:
        rule, top = _rule(referee, "floors"), plane.ratings.min_speed
    rule.says("{plane}'s Max is now {top}.", plane=plane, top=top)
    return replace(plane, ratings=replace(plane.ratings, max_speed=top))


def _rule(referee: Referee, name: str) -> RuleInPlay:
    return referee.rule(f"airwar.damage.{name}")
