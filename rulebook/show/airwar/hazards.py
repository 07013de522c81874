"""Flying too fast, and too slowly."""

from collections.abc import Sequence
from fractions import Fraction

from airsim import Odds, Referee, odds, words
from airsim.airwar.firing import Shot
from airsim.airwar.gunnery import hits_on
from airsim.airwar.planes import Plane
from airsim.airwar.speed import overspeed_damage
from airsim.airwar.stalls import Recovery, drift
from rulebook.kit.controls import RuleSwitch
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result
from rulebook.kit.views.charts import Bars
from rulebook.pictures.airwar import sky
from rulebook.show.airwar.readings import both_ways

STALL_SWITCH = RuleSwitch(
    rule="airwar.hazards.stall-restrictions",
    figure="no_firing",
    label="A stalled machine cannot fire",
)


def overspeed(damage: int, chances: Odds[int]) -> Result:
    """The DP lost this time, among the odds."""
    hurt = f"You lose {damage} DP, and must roll for extra damage."
    return Result(
        Bars("DP lost in one phase", chances, damage),
        ruling=hurt if damage else "The wings hold.",
        allowed=not damage,
        facts={"damage": damage},
        odds={"damage": chances},
    )


def stall(
    referee: Referee, stalled: Plane, drifted: Plane, result: Recovery, chances: Odds[Recovery]
) -> Result:
    """Where the Camel drifted, and how its stall ended."""
    return Result(
        sky.drift_map(stalled, drifted, odds(referee, drift, stalled)),
        ruling=f"The Camel {'is ' * (result is Recovery.STALLED)}{result}.",
        allowed=result is Recovery.RECOVERS,
        facts={"result": result},
        odds={"result": chances},
    )


def stalled_shot(referee: Referee, camel: Plane, triplane: Plane, shot: Shot, hits: int) -> Result:
    """A burst from a stall, and its chance with the switch each way."""

    def any_hit(other: Referee) -> Fraction:
        return odds(other, hits_on, camel, triplane).chance()

    return Result(
        both_ways(referee, STALL_SWITCH, "At least one hit", any_hit),
        ruling=shot.bar or f"The Camel fires {shot.pool}, for {words.amount(hits, 'hit')}.",
        allowed=not shot.bar,
        facts={"hits": hits},
    )


def ask_if_stalled(speed: int, after: Plane) -> Question:
    """Does a Barrel Roll from that speed end in a stall?"""
    did = "brings off" if after.attempt.passed else "fails"
    return Question.yes_or_no(
        f"A Camel at speed {speed} {did} a Barrel Roll. Does it stall?",
        answer=after.is_stalled,
        rule="airwar.hazards.stall-trigger",
    )


def ask_dp_lost(referee: Referee, faces: Sequence[int], skill: int, points: int) -> Question:
    """How many DP do these overspeed dice cost?"""
    unskilled = overspeed_damage(Referee(referee.edition, dice=faces), len(faces))
    return Question(
        f"A pilot with skill {skill} rolls {words.listed(faces)} for overspeed. "
        "How many DP does he lose?",
        answer=points,
        mistakes={
            unskilled: "airwar.aeroplanes.pilot-skill",
            len(faces) - points: "airwar.hazards.overspeed-damage",
            faces.count(6): "airwar.hazards.overspeed-damage",
        },
    )
