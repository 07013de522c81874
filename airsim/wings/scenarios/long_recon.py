"""Scenario 5, Long Reconnaissance."""

from functools import partial

from airsim.referee import Referee
from airsim.wings.debrief import Debrief, Event, Scoring
from airsim.wings.formation import Role
from airsim.wings.scenario import Scenario
from airsim.wings.scenarios import _two_seater as shared
from airsim.wings.scenarios._raids import over_target
from airsim.wings.table import Side
from airsim.wings.victory import Ending, Score, Scoresheet

_FORCES, _VP = "wings.long-recon.forces", "wings.long-recon.vp"

OBSERVED = Event("observed", "Objective observed")
KILLED = Event("killed", "Observer killed")


def score_report(
    sheet: Scoresheet, ending: Ending | None, *, has_observed: bool, is_observer_alive: bool
) -> None:
    """`ending` is the two-seater's, or None while it flies."""
    if not has_observed:
        sheet.award(_VP, Side.DEFENDER, "the objective is not observed", "defender")
    elif ending is Ending.HOME_EDGE and is_observer_alive:
        sheet.award(_VP, Side.ATTACKER, "the observer brings his report home", "attacker")
    else:
        reason = "the report is not home" if is_observer_alive else "the observer is dead"
        shared.award_failure(sheet, _VP, reason, is_printed_case=ending is Ending.DESTROYED)


def _tally(referee: Referee, debrief: Debrief) -> Score:
    sheet, has_observed = Scoresheet(referee), bool(debrief.count(OBSERVED))
    score_report(
        sheet,
        shared.ending_of(debrief, Role.OBSERVER),
        has_observed=has_observed,
        is_observer_alive=not debrief.count(KILLED),
    )
    return shared.close(sheet, debrief, is_job_done=has_observed)


SCENARIO = Scenario(
    "long-recon",
    "5",
    "Long Reconnaissance",
    pitch="Take a long look, and bring the observer home alive.",
    options=shared.force_options(_FORCES),
    kit=shared.KIT,
    in_play=("observation-arc", "observing"),
    borrows=shared.ON_TASK,
    forces=partial(shared.escorted, rule_id=_FORCES, role=Role.OBSERVER),
    lay_out=over_target,
    scoring=Scoring(_tally, (OBSERVED, KILLED), shared.exits),
)
