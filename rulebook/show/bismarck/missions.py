"""The turns of a mission, and how many bombers to send at one ship."""

from collections.abc import Sequence
from fractions import Fraction

from airsim import Referee
from airsim.bismarck.aircraft import Aircraft
from airsim.bismarck.missions import SECOND_STRAFE, MissionStage, mission_stages
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result, Rows
from rulebook.kit.views.charts import Bars
from rulebook.kit.wording import odds_of
from rulebook.pictures.bismarck import sky

_LOCKED = "bismarck.missions.targets-locked"
_HAPPENS = {
    MissionStage.INGRESS: "Name ships; Area Flak",
    MissionStage.BOMBING: "Strafe, Target Flak, bomb",
    MissionStage.EGRESS: "Area Flak",
}


def overkill(referee: Referee, sunk: Sequence[Fraction]) -> Result:
    """`sunk` is the chance that the Freighter is sunk by no bombers, by one, and so on."""
    referee.rule(_LOCKED).says("A bomber whose ship has sunk may not switch.")
    rows = enumerate(map(odds_of, sunk[:-1]), start=1)
    return Result(
        Bars("Sunk by so many bombers", dict(enumerate(sunk[1:], start=1)), len(sunk) - 1),
        Rows("Leaving flak and fighters aside", ("Bomber", "Finds it sunk already"), rows),
        ruling=f"The chance of sinking the Freighter is {odds_of(sunk[-1])}.",
        facts={"sunk": round(float(sunk[-1]), 4)},
    )


def turn_track(referee: Referee, turn: int, stage: MissionStage) -> Result:
    """Every turn of a mission, with this one picked out."""
    notes = [_HAPPENS.get(each, "Fighters only") for each in mission_stages(referee)]
    where = "Over Target" if stage.is_over_target else "out of reach of the ships' guns"
    return Result(
        sky.turn_track(referee, turn, notes),
        ruling=f"Turn {turn} is {stage}, and you are {where}.",
        facts={"stage": stage},
    )


def ask_stage(turn: int, stage: MissionStage) -> Question:
    """Which stage is that turn?"""
    return Question(
        f"What is turn {turn} of a mission?",
        answer=stage.value,
        mistakes={each.value: "bismarck.missions.length" for each in MissionStage},
    )


def ask_if_it_attacks_again(plane: Aircraft, may: bool) -> Question:
    """May it go on to a second ship?"""
    return Question.yes_or_no(
        f"{plane} has strafed Freighter 1, and sunk it. May it go on to another ship?",
        answer=may,
        rule=SECOND_STRAFE if may else _LOCKED,
    )
