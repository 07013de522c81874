"""Who flies each mission."""

from airsim import words
from airsim.bismarck.aircraft import Aircraft, Side
from airsim.bismarck.campaign import Campaign
from airsim.frozen import replace
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result
from rulebook.kit.taps import Button, Buttons
from rulebook.pictures.bismarck import sky


def carry_over(morning: Campaign, afternoon: Campaign) -> Result:
    """The morning's Allies, with those that stay behind faded, and buttons to mark the rest."""
    flying = [plane.name for plane in afternoon.aircraft if plane.side is Side.ALLIES]
    allies = (plane for plane in morning.aircraft if plane.side is Side.ALLIES)
    return Result(
        sky.sky_map(replace(plane, has_left=plane.name not in flying) for plane in allies),
        Buttons("Mark as Damaged", *(Button(name, name) for name in flying)),
        ruling=f"Mission {afternoon.mission} has {words.amount(len(afternoon.strike), 'bomber')} "
        f"and {words.amount(len(afternoon.fighters(Side.ALLIES)), 'escort')}.",
        facts={"flying": flying},
    )


def order_of_battle(campaign: Campaign) -> Result:
    """Both sides' aircraft, level by level."""
    strike, enemy = len(campaign.strike), len(campaign.fighters(Side.JAPANESE))
    return Result(
        sky.sky_map(campaign.aircraft),
        ruling=f"{campaign.title}: a strike of {strike}, against {words.amount(enemy, 'fighter')}.",
        facts={"strike": strike, "japanese": enemy},
    )


def ask_if_it_flies_again(plane: Aircraft, afternoon: Campaign) -> Question:
    """Does an aircraft from mission 3 fly mission 4?"""
    return Question.yes_or_no(
        f"{plane} ends mission 3 {plane.condition}, with {plane.hits} hits. Does it fly mission 4?",
        answer=any(other.name == plane.name for other in afternoon.strike),
        rule="bismarck.forces.mission-4",
    )


def ask_how_many_fly(morning: Campaign, hurt: int, afternoon: Campaign) -> Question:
    """How many of mission 1's bombers fly mission 2?"""
    return Question(
        f"Of {len(morning.strike)} bombers in mission 1, {hurt} came home Damaged, and the "
        "rest with a hit each. How many fly mission 2?",
        answer=len(afternoon.strike),
        mistakes={
            len(morning.strike): "bismarck.forces.losses-grounded",
            0: "bismarck.forces.hits-cleared",
        },
    )
