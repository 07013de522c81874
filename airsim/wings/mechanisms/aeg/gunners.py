"""The AEG's two gunners: their shots, their jams, and the one who aims the bombs."""

from collections.abc import Collection, Sequence

from airsim.frozen import replace
from airsim.referee import Referee
from airsim.wings.basics import crew
from airsim.wings.basics.aircraft import Gun
from airsim.wings.basics.firing import Shot, is_astern, is_in_blind_spot, line_up
from airsim.wings.basics.sight import levels_apart
from airsim.wings.mechanisms.aeg.playsheet import CrewSeat, Playsheet, aeg_type, is_disabled
from airsim.wings.mechanisms.jobs import readiness
from airsim.wings.setup.pieces import Piece

SEATS = {Gun.FRONT: CrewSeat.NOSE, Gun.REAR: CrewSeat.REAR}


def aeg_shot(
    referee: Referee,
    aeg: Piece,
    target: Piece,
    gun: Gun,
    *,
    clouds: Sequence[Piece] = (),
    others: Sequence[Piece] = (),
) -> Shot:
    """Measure one gunner's shot. Altitude counts if both pieces have one."""
    mount = aeg_type(referee).mount(gun)
    rule = referee.rule("wings.aeg.arcs")
    if mount is None:
        raise rule.forbids("The AEG has no {gun} gun in this edition.", gun=gun)
    rule.says("The {seat} covers {spread:degree}.", seat=SEATS[gun], spread=mount.spread)
    shot = line_up(referee, aeg, target, clouds=clouds, others=others, mount=mount)
    if gun is Gun.REAR and shot.cards and is_astern(aeg, target):
        return replace(shot, cards=_past_the_tail(referee, aeg, target, shot.cards))
    return shot


def may_fire(referee: Referee, sheet: Playsheet, gun: Gun, *, after_steep: bool = False) -> bool:
    seat = SEATS[gun]
    if is_disabled(referee, sheet, seat):
        referee.rule(seat.rule).says("The {seat} is out of action.", seat=seat)
        return False
    return crew.may_fire(referee, replace(sheet.man(seat), wounds=0), after_steep=after_steep)


def jam(referee: Referee, sheet: Playsheet, gun: Gun) -> Playsheet:
    seat = SEATS[gun]
    man = sheet.man(seat)
    counters = crew.jam_length(referee, replace(man, wounds=0))
    if man.wounds:
        counters += referee.rule(seat.rule).count("longer_jam")
    referee.rule(seat.rule if man.wounds else "wings.basics.jam").says(
        "The {seat} takes {n:jam counter}.", seat=seat, n=counters
    )
    return sheet.with_man(seat, replace(man, jam=counters))


def may_bomb(referee: Referee, sheet: Playsheet, guns_in_use: Collection[Gun] = ()) -> bool:
    """Can the crew bomb in this phase? Every fault is named, not just the first."""
    faults = (
        (is_disabled(referee, sheet, CrewSeat.PILOT), "pilot-wounds", "The pilot has given up."),
        (
            is_disabled(referee, sheet, CrewSeat.NOSE),
            "bomb-aimer",
            "The nose gunner is out of action.",
        ),
        (Gun.FRONT in guns_in_use, "bomb-aimer", "The nose gunner is busy with his gun."),
    )
    for is_at_fault, rule, why in faults:
        if is_at_fault:
            referee.rule(f"wings.aeg.{rule}").says(why)
    is_fit = not any(is_at_fault for is_at_fault, _, _ in faults)
    runs = referee.rule("wings.aeg-raid.runs")
    usual = readiness.Readiness(0, Gun.REAR in guns_in_use, sheet.is_burning_or_smoking)
    if runs.is_on("strict"):
        return readiness.is_ready(referee, usual) and is_fit
    if usual.is_burning_or_smoking:
        runs.says("Smoke or fire on an engine does not stop the AEG bombing.")
    if usual.is_using_guns:
        runs.says("The rear gunner has no part in the bombing, and may fire.")
    return is_fit


def _past_the_tail(referee: Referee, aeg: Piece, target: Piece, cards: int) -> int:
    if aeg.altitude is None or target.altitude is None:
        rule = referee.rule("wings.aeg.blind-spot-flat")
        if cards > (most := rule.count("cards")):
            rule.says("The tail is in the way, so the shot deals only {n:card}.", n=most)
        return min(cards, most)
    rule = referee.rule("wings.aeg.blind-spot-altitude")
    if levels_apart(aeg, target):
        rule.says("{target} is astern, but at another level, clear of the tail.", target=target)
    elif is_in_blind_spot(referee.aside(), aeg, target):
        rule.says("{target} is close astern at the same level, hidden by the tail.", target=target)
        return 0
    else:
        rule.says("{target} is astern, but beyond the blind spot.", target=target)
    return cards
