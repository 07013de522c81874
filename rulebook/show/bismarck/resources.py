"""The cards turned for a mission's conditions, and bombing through cloud."""

from fractions import Fraction

from airsim import Odds, Referee, words
from airsim.bismarck.bombing import Salvo
from airsim.bismarck.cards import Border
from airsim.bismarck.convoy import Ship
from airsim.bismarck.log import card_effect
from airsim.bismarck.resources import Resource
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result, Rows
from rulebook.kit.views.charts import Bars
from rulebook.kit.wording import percent
from rulebook.pictures.bismarck import hands, runs


def resource_card(
    referee: Referee, resource: Resource, border: Border, effect: str, chances: Odds[Border]
) -> Result:
    """What this border means, over the meaning and the chance of each."""

    def row(colour: Border) -> tuple[str, str, str]:
        means = words.capitalised(card_effect(referee.aside(), resource, colour))
        return colour.title(), means, percent(chances.get(colour, Fraction()))

    return Result(
        hands.laid_out({resource.value: [hands.border_card(border)]}, turns_up=True),
        Rows("", ("Border", "Means", "Chance"), map(row, Border)),
        ruling=f"A {border} border: {effect}.",
        facts={"border": border, "effect": effect},
    )


def ship_damage(dropped: Salvo, ship: Ship, chances: Odds[int]) -> Result:
    """The damage of one run, among the odds."""
    damage = dropped.damage
    return Result(
        runs.bomb_run(ship, dropped.marks),
        Bars("Damage to the ship", chances, damage),
        ruling=f"This run does {damage} damage. The average is {float(chances.mean()):.1f}.",
        facts={"damage": damage},
        odds={"damage": chances},
    )


def ask_entry_turn(border: Border, turn: int) -> Question:
    """When does a late element appear?"""
    return Question(
        f"The card for Late Arrival has a {border} border. In which turn does the element appear?",
        answer=turn,
        mistakes={
            turn - 1: "bismarck.resources.late-arrival-entry",
            turn + 1: "bismarck.resources.late-arrival-delay",
        },
    )


def ask_if_cloudy(border: Border, is_cloudy: bool) -> Question:
    """Is the convoy under cloud?"""
    return Question.yes_or_no(
        f"The card for Clouds Over Target has a {border} border. Is the convoy under cloud?",
        answer=is_cloudy,
        rule="bismarck.resources.clouds-draw",
    )
