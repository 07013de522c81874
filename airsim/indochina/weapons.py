"""Any weapon, from its release to the state of each squad beneath it."""

from dataclasses import dataclass

from airsim.frozen import replace
from airsim.geometry import Pose
from airsim.indochina import bombing, napalm, rockets, strafing
from airsim.indochina.aircraft import AttackStyle
from airsim.indochina.crossfire import Volley, after_harm, roll_volley
from airsim.indochina.flight import AttackRun, pins_felt
from airsim.indochina.ground import Ground, Harm, Squad
from airsim.indochina.patterns import Box
from airsim.referee import Referee


@dataclass(frozen=True)
class Impact:
    """The target point after any error, and the box of each rocket."""

    at: Pose
    rockets: tuple[Box, ...] = ()


def deliver(referee: Referee, ground: Ground, run: AttackRun) -> tuple[Impact, Ground]:
    """Fly the attack, and give where the weapons fell and the ground as they leave it."""
    impact, after = release(referee, run), ground
    for squad in ground.standing:
        volleys = volleys_at(referee, ground, run, impact, squad)
        harm = _suffer(referee, ground, run, squad, volleys)
        after = after.with_squad(replace(squad, harm=harm))
    if run.attack is AttackStyle.NAPALM:
        after = napalm.set_alight(referee, after, impact.at, run.tp_box)
    return impact, after


def squad_fate(referee: Referee, ground: Ground, run: AttackRun, squad: Squad) -> Harm:
    """The `Harm` that the attack leaves one squad with. It is quick enough for exact odds."""
    return _suffer(referee, ground, run, squad, referee.call(dice_on, ground, run, squad))


def dice_on(referee: Referee, ground: Ground, run: AttackRun, squad: Squad) -> tuple[Volley, ...]:
    """Release the weapons, and see what this squad must face: nothing, if they miss it."""
    return volleys_at(referee, ground, run, release(referee, run, squad), squad)


def release(referee: Referee, run: AttackRun, watched: Squad | None = None) -> Impact:
    """Where the weapons fall. With a squad `watched`, rockets that miss it are not kept."""
    attack = run.attack
    if attack is AttackStyle.STRAFE:
        referee.rule("indochina.strafing.zone").says("The guns beat a strip along the path.")
        return Impact(run.aim)
    pins = pins_felt(referee, run.plane, run.pins)
    if attack.uses_bombs:
        return Impact(bombing.bomb_error(referee, attack, pins).pose(run.aim))
    referee.rule("indochina.flight.box-scale").says("Each box of the pattern is one base square.")
    if attack is AttackStyle.NAPALM:
        referee.rule("indochina.napalm.low-level").says("The napalm goes in at low level.")
        referee.rule(napalm.PATTERN).says("Its pattern lies along the flight path.")
        return Impact(napalm.delivery_error(referee, pins).pose(run.aim))
    referee.rule("indochina.rockets.delivery").says("The pilot fires {attack}.", attack=attack)
    referee.rule("indochina.rockets.salvo-size").says("The salvo is {n:rocket}.", n=run.salvo)
    if attack.uses_guns:
        referee.rule("indochina.rockets.combined-attack").says("Both strike at the same moment.")
    boxes = rockets.boxes_under(referee, run.aim, watched)
    return Impact(run.aim, referee.call(rockets.salvo, run.salvo, pins, attack.uses_guns, boxes))


def volleys_at(
    referee: Referee, ground: Ground, run: AttackRun, impact: Impact, squad: Squad
) -> tuple[Volley, ...]:
    volleys = []
    if run.attack.uses_guns:
        volleys.append(referee.call(strafing.strafing_volley, ground, run, squad))
    if run.attack.uses_rockets:
        volleys.append(rockets.rocket_volley(referee, ground, impact.at, impact.rockets, squad))
    if run.attack.uses_bombs:
        volleys.append(bombing.bomb_volley(referee, ground, impact.at.point, run.bomb, squad))
    if run.attack is AttackStyle.NAPALM:
        volleys.append(napalm.napalm_volley(referee, ground, impact.at, run.tp_box, squad))
    return tuple(filter(None, volleys))


def _suffer(
    referee: Referee, ground: Ground, run: AttackRun, squad: Squad, volleys: tuple[Volley, ...]
) -> Harm:
    if not volleys:
        return squad.harm
    weapons = ["attack"] if len(volleys) == 1 else ["gunfire", "salvo"]
    worst = max(
        referee.call(roll_volley, volley, f"the {weapon} on {squad}")
        for weapon, volley in zip(weapons, volleys, strict=True)
    )
    if len(volleys) > 1:
        referee.rule("indochina.rockets.worse-result-only").says(
            "Only the worse result counts: {harm!s}.", harm=worst
        )
    struck = replace(squad, harm=after_harm(referee, squad.harm, worst))
    if run.attack is AttackStyle.NAPALM and napalm.must_flee(referee, ground, struck):
        return napalm.napalm_aftermath(referee, struck)
    return struck.harm
