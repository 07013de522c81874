"""Rockets: a salvo, and the score of each."""

from collections.abc import Sequence

from airsim import Odds, Referee, words
from airsim.frozen import replace
from airsim.indochina.aircraft import Aircraft, Load, aircraft_named
from airsim.indochina.crossfire import Volley
from airsim.indochina.flight import AttackRun
from airsim.indochina.ground import Ground
from airsim.indochina.rockets import box_dice, grid, salvo_sizes
from airsim.indochina.weapons import Impact
from rulebook.kit.controls import Choice, Control, RuleSwitch, Switch
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result
from rulebook.kit.views.charts import Bars
from rulebook.pictures.indochina.attacks import attack_map, scatter_map
from rulebook.show.indochina import sandbox
from rulebook.show.indochina.attacks import attack_result

SALVO_CONTROLS: dict[str, Control] = {
    **sandbox.controls("6,4;7,5.5", "open"),
    "salvo": Choice(
        lambda referee: salvo_sizes(referee, 8),
        lambda referee: salvo_sizes(referee, 8)[:2][-1],
        label="Rockets",
    ),
    "guns": Switch(label="With the guns"),
    "pins": sandbox.any_pins(),
    "plane": sandbox.any_aircraft(more=True),
}
ROCKET_CONTROLS: dict[str, Control] = {
    "pins": sandbox.any_pins(),
    "strafing": Switch(label="With the guns"),
    "navy": Switch(label="A navy pilot"),
    "until_clear": RuleSwitch(
        rule="indochina.rockets.one-pin",
        figure="until_clear",
        label="Re-throw until clear",
        more=True,
    ),
    "rethrow_first": RuleSwitch(
        rule="indochina.rockets.tracer-correction",
        figure="rethrow_first",
        label="Re-throw before correcting",
        more=True,
    ),
}


def bearcat(referee: Referee, is_navy: bool) -> Aircraft:
    """A Bearcat, with a pilot from either service."""
    return replace(aircraft_named(referee, "Bearcat"), is_navy=is_navy)


def rocket_run(
    referee: Referee, before: Ground, run: AttackRun, impact: Impact, after: Ground
) -> Result:
    """Each rocket in its box on the map."""
    views = (
        attack_map(referee, before, run, impact, after),
        sandbox.caveat(referee, run.plane, run.attack, Load.ROCKETS, run.salvo),
    )
    return attack_result(referee, before, run, after, *views)


def rocket(referee: Referee, score: int, scores: Odds[int]) -> Result:
    """One rocket's score and its box, with the odds of each."""
    boxes = dict(grid(referee))
    return Result(
        scatter_map("Where it lands", scores.map(boxes.__getitem__), boxes.values()),
        Bars("Score", scores, score),
        ruling=f"It scores {score}, and falls {boxes[score]}.",
        facts={"score": score},
        odds={"score": scores},
    )


def ask_rocket_score(faces: Sequence[int], score: int) -> Question:
    """What do these dice score, with tracer?"""
    return Question(
        f"An unpinned pilot fires rockets with his guns. One throws {words.listed(faces)}. "
        "What is its score?",
        answer=score,
        mistakes={sum(faces) + n: "indochina.rockets.tracer-correction" for n in (-1, 0, 1)},
    )


def ask_rocket_dice(referee: Referee, one: int, other: int, volley: Volley) -> Question:
    """How many dice attack a squad that lies across two boxes, with so many rockets in each?"""
    aside = referee.aside()
    return Question(
        f"A squad in the open lies across two boxes. One takes {words.amount(one, 'rocket')}, "
        f"and the other {other}. How many dice attack it?",
        answer=volley.dice,
        mistakes=[
            (box_dice(aside, one + other), "indochina.rockets.straddling"),
            (box_dice(aside, one) + box_dice(aside, other), "indochina.rockets.straddling"),
            (box_dice(aside, 1) * max(one, other), "indochina.rockets.fire-dice"),
        ],
    )
