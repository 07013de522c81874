"""Scenario 4, Artillery Spotting."""

from functools import partial

from airsim.referee import Referee
from airsim.wings.debrief import Debrief, Event, Scoring
from airsim.wings.formation import Role
from airsim.wings.observing import Task, Watch, is_done
from airsim.wings.scenario import Scenario
from airsim.wings.scenarios import _two_seater as shared
from airsim.wings.scenarios._raids import over_target
from airsim.wings.table import Side
from airsim.wings.victory import Score, Scoresheet

_FORCES = "wings.artillery-spotting.forces"
_VP = "wings.artillery-spotting.attacker-vp"

CARD = Event("card", "Card in the longest run", most=30)


def score_shoot(sheet: Scoresheet, longest_run: int) -> None:
    rule = sheet.referee.rule(_VP)
    further = longest_run - sheet.referee.rule(Task.DIRECTING).count("cards")
    if further < 0:
        reason = "the guns are not directed"
        sheet.award("wings.artillery-spotting.defender-vp", Side.DEFENDER, reason)
    else:
        vp = min(rule.count("vp") + further * rule.count("further"), rule.count("most"))
        sheet.award(_VP, Side.ATTACKER, f"directing the guns, with a run of {longest_run}", vp)


def shoot_score(referee: Referee, longest_run: int) -> Score:
    """The VP for the guns alone."""
    sheet = Scoresheet(referee)
    score_shoot(sheet, longest_run)
    return sheet.score


def _tally(referee: Referee, debrief: Debrief) -> Score:
    sheet, watch = Scoresheet(referee), Watch(Task.DIRECTING, best=debrief.count(CARD))
    score_shoot(sheet, watch.best)
    return shared.close(sheet, debrief, is_job_done=is_done(referee, watch))


SCENARIO = Scenario(
    "artillery-spotting",
    "4",
    "Artillery Spotting",
    pitch="Circle the target, and talk the guns on to it.",
    options=shared.force_options(_FORCES, with_two_seaters=True),
    kit=shared.KIT,
    in_play=("directing",),
    borrows=("wings.long-recon.observation-arc", *shared.ON_TASK),
    forces=partial(shared.escorted, rule_id=_FORCES, role=Role.RADIO),
    lay_out=over_target,
    scoring=Scoring(_tally, (CARD,), shared.exits),
)
