"""Napalm: the drop, the flight from it, and how long it burns."""

from collections.abc import Mapping
from fractions import Fraction

from airsim import Odds, Referee
from airsim.indochina.aircraft import Load
from airsim.indochina.flight import AttackRun
from airsim.indochina.ground import Ground, Harm
from airsim.indochina.napalm import tp_boxes
from airsim.indochina.weapons import Impact
from rulebook.kit.controls import Choice, Control
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result
from rulebook.kit.views.charts import Bars
from rulebook.pictures.indochina.attacks import attack_map
from rulebook.show.indochina import sandbox
from rulebook.show.indochina.attacks import attack_result


def _marked_boxes(referee: Referee) -> dict[int, str]:
    return {n: f"Box {name}" for n, (name, _) in enumerate(tp_boxes(referee))}


NAPALM_CONTROLS: dict[str, Control] = {
    **sandbox.controls("6,4;7.5,4;5,2", "trench"),
    "pins": sandbox.any_pins(),
    "tp_box": Choice(_marked_boxes, label="On the target point", more=True),
    "plane": sandbox.any_aircraft(more=True),
}


def napalm_run(
    referee: Referee, before: Ground, run: AttackRun, impact: Impact, after: Ground
) -> Result:
    """The flames on the map, and where the squads ran to."""
    views = (
        attack_map(referee, before, run, impact, after),
        sandbox.caveat(referee, run.plane, run.attack, Load.NAPALM),
    )
    return attack_result(referee, before, run, after, *views, title="The odds, with the aftermath")


def burning(is_out: bool, chances: Odds[bool], lasts: Mapping[int, Fraction]) -> Result:
    """One roll for a fire, and the chance that it `lasts` through so many initiatives."""
    return Result(
        Bars("Still alight after so many initiatives", lasts),
        ruling="This time the fire goes out." if is_out else "This time the fire burns on.",
        facts={"out": is_out},
        odds={"out": chances},
    )


def ask_aftermath(before: Harm, face: int, after: Harm) -> Question:
    """How does a squad end up, once it has run from the flames?"""
    return Question(
        f"The dice leave a regular squad {before}, and it runs from the flames. If it needs a die, "
        f"it rolls {face}. How does it end up?",
        answer=str(after),
        mistakes={str(other): f"indochina.napalm.aftermath-{before}" for other in Harm},
    )


def ask_if_out(wet: bool, face: int, is_out: bool) -> Question:
    """Does that roll put the fire out?"""
    return Question.yes_or_no(
        f"A fire {'touches a stream' if wet else 'burns on dry ground'}, and you roll {face}. "
        "Is it out?",
        answer=is_out,
        rule="indochina.napalm.burn-out-wet" if wet else "indochina.napalm.burn-out",
    )
