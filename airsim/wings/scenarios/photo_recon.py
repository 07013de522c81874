"""Scenario 3, Photo Reconnaissance."""

from functools import partial

from airsim.referee import Referee
from airsim.wings.camera import develop
from airsim.wings.debrief import Debrief, Event, Scoring
from airsim.wings.formation import Role
from airsim.wings.scenario import Scenario
from airsim.wings.scenarios import _two_seater as shared
from airsim.wings.scenarios._raids import over_target
from airsim.wings.table import Side
from airsim.wings.victory import Ending, Score, Scoresheet

_FORCES, _VP = "wings.photo-recon.forces", "wings.photo-recon.vp"

PASS = Event(
    "pass",
    "Pass over the target",
    lambda referee, _: referee.rule("wings.photo-recon.passes").count("film"),
)


def score_film(sheet: Scoresheet, passes: int, ending: Ending | None) -> None:
    """`ending` is the camera plane's. Film that does not get home is never developed."""
    referee = sheet.referee
    if passes:
        referee.rule("wings.photo-recon.bring-film-home").says(
            "The camera plane {ending}.", ending=ending or "is still over enemy ground"
        )
    if not passes:
        sheet.award(_VP, Side.DEFENDER, "no picture is taken", "defender")
    elif ending is not Ending.HOME_EDGE:
        is_down = ending is Ending.DESTROYED
        shared.award_failure(sheet, _VP, "the film is not home", is_printed_case=is_down)
    elif develop(referee, passes):
        sheet.award(_VP, Side.ATTACKER, "a good picture comes home", "attacker")
    else:
        sheet.award(_VP, Side.DEFENDER, "no picture comes out", "defender")


def _tally(referee: Referee, debrief: Debrief) -> Score:
    sheet, passes = Scoresheet(referee), debrief.count(PASS)
    score_film(sheet, passes, shared.ending_of(debrief, Role.CAMERA))
    return shared.close(sheet, debrief, is_job_done=passes > 0)


SCENARIO = Scenario(
    "photo-recon",
    "3",
    "Photo Reconnaissance",
    pitch="Fly straight, take the picture, and hope that it comes out.",
    options=shared.force_options(_FORCES, with_two_seaters=True),
    kit=shared.KIT,
    in_play=("passes", "bring-film-home"),
    borrows=("wings.common.overfly-straight", *shared.ON_TASK),
    forces=partial(shared.escorted, rule_id=_FORCES, role=Role.CAMERA),
    lay_out=over_target,
    scoring=Scoring(_tally, (PASS,), shared.exits),
)
