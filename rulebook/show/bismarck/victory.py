"""Scores and grades."""

from airsim import Referee
from airsim.bismarck import victory
from airsim.bismarck.aircraft import Aircraft, Airworthiness
from airsim.bismarck.campaign import Campaign, open_campaign
from airsim.bismarck.convoy import damage_ship, ship_card
from airsim.bismarck.victory import Grades, Score
from rulebook.kit.controls import RuleSwitch
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result
from rulebook.pictures.bismarck import sea
from rulebook.pictures.bismarck.grades import caveat, ladder

TOP_BAND_SWITCH = RuleSwitch(
    rule="bismarck.victory.allied-grade",
    figure="top_band_first",
    label="The score in both top bands is Outstanding",
    more=True,
)


def grades(referee: Referee, earned: Grades) -> Result:
    """The victory table, with these grades picked out."""
    return Result(
        ladder(referee, earned.allied),
        ruling=f"{earned.allied} for the Allies, and {earned.japanese} for the Japanese.",
        facts={"allied": earned.allied, "japanese": earned.japanese},
    )


def campaign_with(
    referee: Referee, sunk: int, damaged: int, heavies: int, mediums: int
) -> Campaign:
    """Mission 3, with so many ships sunk and Damaged, and so many B-17s and B-25s Destroyed."""
    campaign = open_campaign(referee.aside(), 3)
    for place, ship in enumerate(campaign.convoy[: sunk + damaged]):
        card = ship_card(referee, ship.hull)
        blow = card.sunk if place < sunk else card.damaged
        campaign = campaign.with_ship(damage_ship(referee.aside(), ship, blow))
    for model, count in (("B-17", heavies), ("B-25", mediums)):
        names = [plane.name for plane in campaign.strike if plane.model.startswith(model)]
        campaign = campaign.with_condition(names[:count], Airworthiness.DESTROYED)
    return campaign


def tally(referee: Referee, campaign: Campaign, score: Score, earned: Grades) -> Result:
    """The convoy as it ends, with the score and its grade."""
    return Result(
        sea.convoy_map(referee, campaign.convoy),
        caveat(referee),
        ruling=f"That is a net {score.net} VP: {earned.allied}.",
        facts={"net": score.net, "allied": earned.allied},
    )


def ask_aircraft_vp(referee: Referee, plane: Aircraft, vp: int) -> Question:
    """What does the other side score for it?"""
    return Question(
        f"{plane} is {plane.condition}. What does the other side score?",
        answer=vp,
        mistakes=dict.fromkeys(range(4), referee.why[-1].rule),
        unit="VP",
    )


def ask_grade(referee: Referee, ours: int, theirs: int, earned: Grades) -> Question:
    """What is the Allies' grade, with those VP?"""
    return Question(
        f"The Allies have {ours} VP, and the Japanese {theirs}. What is the Allies' grade?",
        answer=earned.allied,
        mistakes=[
            (victory.grade(referee.aside(), ours).allied, "bismarck.victory.net-vp"),
            (earned.japanese, "bismarck.victory.japanese-grade"),
        ],
    )
