"""Camels against Dr.1s, from one to four a side."""

from airsim.airwar.aircraft import Side
from airsim.airwar.game.bot import bot
from airsim.airwar.game.cadet import cadet
from airsim.airwar.game.state import Fight, SeatedPlane, Umpire, view
from airsim.airwar.game.turn import SAVED, NextPhase
from airsim.airwar.table import FORCES, deploy, usual_table
from airsim.catalogue import Rule, ids_in
from airsim.frozen import replace
from airsim.game.agenda import Seat
from airsim.game.definition import BOT, CADET, Game
from airsim.game.options import Option, folded, house_rule, number, reading, switch
from airsim.referee import Referee

COUNTS = {Side.BRITISH: "camels", Side.GERMAN: "triplanes"}
# The rules that can be read two ways, each with its switch.
_READINGS = {
    "wide_tailing": "sequence.tailing-position.each_side",
    "short_jink": "manoeuvres.jink-failure.stays_short",
    "free_break": "manoeuvres.break.either_way",
    "no_stalled_fire": "hazards.stall-restrictions.no_firing",
    "halve_first": "firing.modifier-method.halve_first",
    "bonus_per_gun": "firing.close-range.per_gun",
    "box_per_burst": "firing.ammunition.per_burst",
    "extra_per_hit": "damage.extra-roll.per_hit",
    "lose_all_guns": "damage.extra-gun.all_guns",
}
# The rules that a few games are sure to meet. The rarer ones have tests of their own.
_EVERYDAY = ids_in(
    "airwar",
    "aeroplanes: forces pilot-skill",
    "sequence: two-phases fire-segment speed-segment initiative-ties tailing-order tailing-copy",
    "movement: throttle-timing throttle-loss throttle-cap normal-move manoeuvre-speed-timing",
    "manoeuvres: dummy test jink power-dive sideslip barrel-roll break break-failure",
    "hazards: stall-trigger stall-drift stall-recovery overspeed-damage",
    "firing: range close-range frontal-shot evading-target crippled-firer ammunition",
    "damage: hits-to-dp destroyed crippled extra-roll extra-fuel extra-gun",
)


def options(referee: Referee) -> tuple[Option, ...]:
    forces = referee.edition.rule(FORCES)
    most, usual = forces.count("most"), min(forces.count("planes"), forces.count("most"))
    skill = referee.edition.rule("airwar.aeroplanes.pilot-skill")
    rarer = (
        *(_skill(skill, side) for side in Side),
        *(reading(referee, name, f"airwar.{figure}") for name, figure in _READINGS.items()),
    )
    return (
        *(number(name, f"{side.flies}s", usual, 1, most) for side, name in COUNTS.items()),
        house_rule(referee, "turns", "Turns", FORCES, "turns"),
        switch("seat_each", "A player for each plane"),
        *folded(rarer),
    )


def set_up(umpire: Umpire) -> Fight:
    chosen = umpire.options
    flyers = tuple(
        SeatedPlane(
            replace(plane, skill=chosen.count(skill_name(side))),
            plane.name if chosen.is_on("seat_each") else side.value,
        )
        for side, count in COUNTS.items()
        for plane in deploy(umpire, side, chosen.count(count))
    )
    seats = tuple({Seat(flyer.seat, flyer.plane.side.value): None for flyer in flyers})
    return Fight(seats=seats, table=usual_table(umpire), flyers=flyers).next(NextPhase())


def skill_name(side: Side) -> str:
    return f"{side.lower()}_skill"


def _skill(rule: Rule, side: Side) -> Option:
    kind = rule.figure("usual").kind
    label = f"{side} pilots' skill"
    return number(skill_name(side), label, rule.count("usual"), int(kind.low), int(kind.high))


GAME = Game(
    name="airwar.dogfight",
    title="AirWar: 1917 dogfight",
    rules=None,
    options=options,
    set_up=set_up,
    view=view,
    saved=SAVED,
    a_seat_each={"seat_each": True},
    bots={CADET: cadet, BOT: bot},
    enforces=_EVERYDAY,
)
