"""Flak: who has a shot, where and with how many dice, and what it does to the pilot."""

from dataclasses import dataclass
from enum import StrEnum

from airsim import words
from airsim.errors import Illegal
from airsim.indochina import sight
from airsim.indochina.aircraft import Aircraft, AttackStyle
from airsim.indochina.crossfire import D6, Shelter, Volley, roll_volley, sheltering
from airsim.indochina.flight import AttackRun, seen_from
from airsim.indochina.ground import TREES, Arm, Ground, Harm, Squad, Terrain
from airsim.indochina.napalm import check_not_trapped
from airsim.referee import Referee


@dataclass(frozen=True)
class FlakShot:
    """A squad's chance to fire, `ahead` bases past the target point."""

    squad: str
    ahead: float
    dice: int


class Pilot(StrEnum):
    """What comes of a shot."""

    FLIES_ON = "flies on"
    RATTLED = "is rattled"
    BREAKS_OFF = "breaks off the pass"
    GOES_HOME = "is damaged, and goes home"
    LIMPS_HOME = "is badly damaged, and goes home"


def arc_of(referee: Referee, arm: Arm) -> float:
    """Degrees to each side of the squad's facing."""
    return referee.rule("indochina.flak.arc").number(arm.name.lower())


def line_up(referee: Referee, ground: Ground, run: AttackRun, squad: Squad) -> FlakShot:
    """The squad's shot in this pass, or `Illegal` with the reason why it has none."""
    _check_position(referee, ground, squad)
    referee.rule("indochina.flak.firers").says("{squad} can fire flak.", squad=squad)
    ahead = _firing_point(referee, ground, run, squad)
    gap = abs(seen_from(run.aim, squad.pose.point).x)
    if not (dice := flak_dice(referee, squad.arm, gap, run.plane, run.attack)):
        raise referee.rule("indochina.flak.range-columns").forbids(
            "{squad} has no dice left, and so no shot.", squad=squad
        )
    return FlakShot(squad.name, ahead, dice)


def flak_shots(referee: Referee, ground: Ground, run: AttackRun) -> list[FlakShot]:
    """Every shot on offer, in the order that the aircraft reaches them."""
    shots = []
    for squad in ground.standing:
        try:
            shots.append(line_up(referee, ground, run, squad))
        except Illegal:
            continue
    return sorted(shots, key=lambda shot: shot.ahead)


def comes_first(referee: Referee, shot: FlakShot) -> bool:
    """Is the shot taken before the weapons are released?"""
    return shot.ahead <= 0 or referee.rule("indochina.flak.firing-point").is_on("all_first")


def flak_dice(referee: Referee, arm: Arm, gap: float, plane: Aircraft, attack: AttackStyle) -> int:
    """The dice for a firer that is `gap` bases from the flight path."""
    columns = referee.rule("indochina.flak.range-columns")
    dice = columns.look_up("table", arm).count("path" if gap <= columns.length("near") else "table")
    columns.says("{arm} at {gap:base} from the path: {dice:die}.", arm=arm, gap=gap, dice=dice)
    height = referee.rule("indochina.flak.high-or-diving")
    dives = attack is AttackStyle.BOMB_DIVE or (plane.is_dive_bomber and height.is_on("by_type"))
    if times := attack.is_high + dives if height.is_on("both") else attack.is_high or dives:
        dice -= (lost := times * height.count("dice"))
        height.says("A high or diving target takes off {lost:die}.", lost=lost)
    tough = referee.rule("indochina.flak.invader-corsair")
    if words.key(plane.name) in map(words.key, tough.word("types").split(",")):
        dice -= tough.count("dice")
        tough.says(
            "It loses {lost:die} against the {plane}.", plane=plane, lost=tough.count("dice")
        )
    return max(0, dice)


def fire_flak(referee: Referee, shot: FlakShot, plane: Aircraft) -> Pilot:
    """Take the shot and any morale test that follows, and give what the pilot does."""
    referee.rule("indochina.flak.no-group-fire").says("{squad} fires alone.", squad=shot.squad)
    harm = roll_volley(referee, Volley(shot.dice), f"the flak from {shot.squad}")
    return flak_result(referee, harm, plane)


def flak_result(referee: Referee, harm: Harm, plane: Aircraft) -> Pilot:
    """What the pilot does after a shot that has been rolled, with any morale test."""
    referee.rule("indochina.flak.result-levels").says(
        "The {plane} is {harm!s}.", plane=plane, harm=harm
    )
    match harm:
        case Harm.PINNED:
            referee.rule("indochina.flak.pinned-aim").says("The pilot takes a pin.")
            return Pilot.RATTLED
        case Harm.SUPPRESSED:
            referee.rule("indochina.flak.suppressed").says("It is damaged, and the pass is over.")
            return Pilot.BREAKS_OFF if keeps_nerve(referee, plane) else Pilot.GOES_HOME
        case Harm.KILLED:
            referee.rule("indochina.flak.killed").says("It is badly damaged: the mission is over.")
            return Pilot.LIMPS_HOME
    return Pilot.FLIES_ON


def keeps_nerve(referee: Referee, plane: Aircraft) -> bool:
    """Roll a damaged aircraft's morale: does the pilot stay?"""
    referee.rule("indochina.flak.suppressions-separate").says("Earlier damage does not count.")
    rule = referee.rule(f"indochina.flak.morale-{'navy' if plane.is_navy else 'other'}")
    face = rule.roll(D6, "the pilot's morale", lambda face: face > rule.count("fails"))
    stays = face > rule.count("fails")
    rule.says(
        "The pilot rolls {face} for morale, and {does}.",
        face=face,
        does="stays" if stays else "goes home",
    )
    return stays


def run_gauntlet(referee: Referee, shots: tuple[FlakShot, ...], plane: Aircraft) -> int | None:
    """Take these shots in order. It gives the pins scored, or None if the pass is stopped."""
    if not shots:
        return 0
    if (pins := referee.call(run_gauntlet, shots[:-1], plane)) is None:
        return None
    result = referee.call(fire_flak, shots[-1], plane)
    return {Pilot.FLIES_ON: pins, Pilot.RATTLED: pins + 1}.get(result)


def check_not_suppressed(referee: Referee, squad: Squad) -> None:
    if squad.harm >= Harm.SUPPRESSED:
        raise referee.rule("indochina.crossfire.states").forbids(
            "{squad} is {harm!s}, and cannot fire.", squad=squad, harm=squad.harm
        )


def _check_position(referee: Referee, ground: Ground, squad: Squad) -> None:
    check_not_suppressed(referee, squad)
    check_not_trapped(referee, ground, squad)
    rule, spot = referee.rule("indochina.flak.firing-position"), squad.pose.point
    features = ground.features_at(spot)
    if sheltering(referee, features, Shelter.ROOF):
        raise rule.forbids("{squad} is under a roof, and cannot fire flak.", squad=squad)
    for feature in features:
        is_overgrown = feature.terrain in (*TREES, Terrain.SCRUB)
        if is_overgrown and feature.depth_of(spot) > rule.length("edge"):
            raise rule.forbids(
                "{squad} is too deep in the {kind} to fire flak.", squad=squad, kind=feature.terrain
            )


def _firing_point(referee: Referee, ground: Ground, run: AttackRun, squad: Squad) -> float:
    eye, arc, is_high = squad.pose.point, arc_of(referee, squad.arm), run.attack.is_high
    hidden = sight.hidden_stretches(sight.obstacles(referee, ground, eye, is_high), eye, run.aim)
    if (ahead := sight.nearest_clear(ground, squad, arc, run.aim, hidden)) is not None:
        referee.rule("indochina.flak.firing-point").says(
            "Its nearest clear shot is {gap:base} {side} the target point."
            if ahead
            else "Its nearest clear shot is over the target point.",
            gap=round(abs(ahead), 1),
            side="past" if ahead > 0 else "short of",
        )
        return ahead
    if sight.nearest_clear(ground, squad, arc, run.aim, []) is None:
        raise referee.rule("indochina.flak.arc").forbids(
            "The flight path is outside the arc of {squad}.", squad=squad
        )
    raise referee.rule(sight.sight_rule(is_high)).forbids(
        "Terrain hides the flight path from {squad}.", squad=squad
    )
