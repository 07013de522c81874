"""One real plane's damage and counters, kept up from what happens at the table.

Readers' devices store the entries, so their words never change: "hit 2 fire", "aimed 3",
"burn 0", "jam front", "phase" and "turn". In a flight, the last two are for every plane, and the
rest are the first plane's unless they start with another's number, as "plane 2 hit 3".
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from airsim import words
from airsim.errors import BadInput, find
from airsim.referee import Referee
from airsim.wings.aircraft import Aircraft, Gun
from airsim.wings.condition import Condition, Duty, Hit, end_phase, start_turn
from airsim.wings.crew import Crewman, after_firing, may_fire
from airsim.wings.damage import DamageCard, Special
from airsim.wings.hits import burn, take_hit
from airsim.wings.planning import plan_length
from airsim.wings.tailing import may_tail

MOST_PLANES = 4
CLOCK = ("phase", "turn")


@dataclass(frozen=True)
class Logbook:
    """`duties` and `may_tail` are as this turn began. `draws` are the decks of fire cards owed."""

    model: Aircraft
    condition: Condition
    turn: int = 1
    phase: int = 1
    duties: tuple[Duty, ...] = ()
    draws: tuple[str, ...] = ()
    may_tail: bool = True


def logbook(
    referee: Referee, model: Aircraft, entries: Sequence[str] = (), *, is_novice: bool = False
) -> Logbook:
    """The log after these entries. Only the last of them is explained in the why."""
    log = Logbook(model, Condition(pilot=Crewman(is_novice=is_novice)), may_tail=not is_novice)
    earlier = referee.aside()
    for entry in entries[:-1]:
        log = after_entry(earlier, log, entry)
    referee.stand_ins.update(earlier.stand_ins)
    return after_entry(referee, log, entries[-1]) if entries else log


def flight_entry(number: int, entry: str) -> str:
    """One plane's entry, as its flight's log holds it."""
    return entry if number == 1 or entry in CLOCK else f"plane {number} {entry}"


def entries_of(number: int, entries: Sequence[str]) -> list[str]:
    """One plane's share of its flight's log."""
    own = []
    for entry in entries:
        marked = re.fullmatch(rf"(?i)plane\s+([1-{MOST_PLANES}])\s+(.+)", entry)
        owner, rest = (int(marked[1]), marked[2]) if marked else (1, entry)
        if owner == number or rest.casefold() in CLOCK:
            own.append(rest)
    return own


def after_entry(referee: Referee, log: Logbook, entry: str) -> Logbook:
    match entry.casefold().split():
        case ["hit" | "aimed" as how, *card] if card:
            hit = Hit(DamageCard.from_name(" ".join(card)), is_aimed=how == "aimed")
            return _hit(referee, log, hit)
        case ["burn", *card] if card:
            return _burnt(referee, log, DamageCard.from_name(" ".join(card)))
        case ["jam", gun]:
            return _jammed(referee, log, Gun(find("gun", gun, Gun)))
        case ["phase"]:
            return _next_phase(referee, log)
        case ["turn"]:
            return _new_turn(referee, log)
    raise BadInput(
        f"{words.quoted(entry)} is not something to log: "
        "try hit 2 fire, aimed 3, burn 0, jam front, phase or turn."
    )


def _hit(referee: Referee, log: Logbook, hit: Hit) -> Logbook:
    condition = take_hit(referee, log.model, log.condition, hit)
    if hit.card.is_jam:
        referee.rule("wings.basics.jam").says("Tell whoever fired that his gun has jammed.")
    return replace(log, condition=condition)


def _burnt(referee: Referee, log: Logbook, card: DamageCard) -> Logbook:
    if not log.draws:
        raise referee.rule("wings.basics.fire").forbids("No card is owed for a fire just now.")
    return replace(
        log, condition=burn(referee, log.model, log.condition, card), draws=log.draws[1:]
    )


def _jammed(referee: Referee, log: Logbook, gun: Gun) -> Logbook:
    if not log.model.mount(gun):
        raise referee.rule("wings.basics.aircraft").forbids(
            "The {model} has no {gun} gun.", model=log.model, gun=gun
        )
    man = log.condition.gunner(gun)
    if not may_fire(referee, man):
        raise referee.rule("wings.basics.jam").forbids("A gun that cannot fire cannot jam.")
    man = after_firing(referee, man, "the enemy", [DamageCard(0, Special.RED_JAM)])
    return replace(log, condition=log.condition.with_gunner(gun, man))


def _next_phase(referee: Referee, log: Logbook) -> Logbook:
    _check_fire_is_fed(referee, log)
    rule = referee.rule("wings.basics.turn")
    if log.phase >= plan_length(referee):
        raise rule.forbids("That was the turn's last phase, so start a new turn.")
    rule.says("Phase {phase} is over.", phase=log.phase)
    return replace(log, condition=end_phase(referee, log.condition), phase=log.phase + 1)


def _new_turn(referee: Referee, log: Logbook) -> Logbook:
    """Any phases that were not logged pass first, so a jam still runs its course."""
    _check_fire_is_fed(referee, log)
    condition = log.condition
    for _ in range(log.phase, plan_length(referee) + 1):
        condition = end_phase(referee, condition)
    referee.rule("wings.basics.turn").says("Turn {turn} begins.", turn=log.turn + 1)
    can_tail = may_tail(referee, condition)
    upkeep = start_turn(referee, condition)
    return Logbook(
        log.model, upkeep.condition, log.turn + 1, 1, upkeep.duties, upkeep.draws, can_tail
    )


def _check_fire_is_fed(referee: Referee, log: Logbook) -> None:
    if log.draws:
        raise referee.rule("wings.basics.fire").forbids("First log the card drawn for the fire.")
