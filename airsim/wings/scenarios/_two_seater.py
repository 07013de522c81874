"""What the scenarios with one specially equipped two-seater have in common."""

from collections.abc import Sequence
from dataclasses import replace

from airsim.referee import Referee
from airsim.wings.aircraft import aircraft
from airsim.wings.debrief import AWAY, DOWN, HOME, Debrief, Exit, usual_exits
from airsim.wings.forces import SCOUT_TYPES, TWO_SEATER_TYPES, Forces, scout_of, two_seater_of
from airsim.wings.formation import Flight, Flyer, Role
from airsim.wings.mission import score_plane
from airsim.wings.options import Choices, Option, up_to
from airsim.wings.scenario import Kit
from airsim.wings.table import Side
from airsim.wings.victory import Ending, Score, Scoresheet

KIT = (Kit.TWO_SEATER, Kit.TARGET, Kit.B_DECK)
ON_TASK = (
    "wings.common.observer-fit",
    "wings.common.no-guns-on-task",
    "wings.common.no-fire-or-smoke",
    "wings.common.defender-free-exit",
)


def force_options(rule_id: str, *, with_two_seaters: bool = False) -> tuple[Option, ...]:
    extra = up_to(rule_id, "extra")
    options = [Option("scouts", "Extra scouts", extra, scored=True)]
    if with_two_seaters:
        options.append(Option("two_seaters", "Extra two-seaters", extra, scored=True))
    return (*options, *SCOUT_TYPES, *TWO_SEATER_TYPES)


def escorted(referee: Referee, choices: Choices, rule_id: str, role: Role) -> Forces:
    """The two-seater with the `role` leads. Any other has none."""
    rule = referee.rule(rule_id)
    spares = choices.count("two_seaters") if "two_seaters" in choices else 0
    added = spares + choices.count("scouts")
    if added > rule.count("extra"):
        raise rule.forbids("The attacker may add {most:plane} in all.", most=rule.count("extra"))
    can_be_printed = "as_printed" in referee.edition.rule(rule_id).figures
    is_matched = not (can_be_printed and rule.is_on("as_printed"))
    escorts = rule.count("scouts") + choices.count("scouts")
    defenders = rule.count("defenders") + added * is_matched
    rule.says(
        "The attacker has {two_seaters:two-seater} and {escorts:scout}, against {defenders:scout}.",
        two_seaters=1 + spares,
        escorts=escorts,
        defenders=defenders,
    )
    models = (two_seater_of(choices),) * (1 + spares)
    models += (scout_of(choices, Side.ATTACKER),) * escorts
    return (
        Flight(Side.ATTACKER, models, roles=(role,)),
        Flight(Side.DEFENDER, (scout_of(choices, Side.DEFENDER),) * defenders),
    )


def exits(flyer: Flyer) -> Sequence[Exit]:
    return (DOWN, HOME, AWAY) if flyer.role else usual_exits(flyer)


def ending_of(debrief: Debrief, role: Role) -> Ending | None:
    """How the mission's own plane finished, unless it is still flying."""
    return next((fate.ending for fate in debrief.fates if fate.role is role), None)


def close(sheet: Scoresheet, debrief: Debrief, *, is_job_done: bool) -> Score:
    """Score the planes. Their order tells whether a two-seater was still up as each one left."""
    aside = sheet.referee.aside()
    still_up = {f.name for f in debrief.flyers if aircraft(aside, f.model).is_two_seater}
    for fate in debrief.fates:
        still_up.discard(fate.name)
        is_done = is_job_done and (fate.is_mission_done or fate.role is not None)
        judged = replace(fate, is_mission_done=is_done, is_two_seater_on_table=bool(still_up))
        score_plane(sheet, judged)
    return sheet.close()


def award_failure(sheet: Scoresheet, rule_id: str, reason: str, *, is_printed_case: bool) -> None:
    """Pay the defender in a case that the booklet names, or in any if the club has so ruled."""
    is_paid = is_printed_case or not sheet.referee.rule(rule_id).is_on("as_printed")
    sheet.award(rule_id, Side.DEFENDER, reason, "defender" if is_paid else 0)
