"""The ordinary move, the throttle and the turn template."""

from typing import Any

from airsim import Pose, Referee, words
from airsim.airwar.aircraft import Agility, Side
from airsim.airwar.manoeuvres import Helm
from airsim.airwar.movement import FlownMove, pivot_in_words, throttle_speeds
from airsim.airwar.planes import Plane, plane
from airsim.frozen import replace
from rulebook.kit.controls import Choice, Control
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result, Rows
from rulebook.pictures.airwar import moves
from rulebook.pictures.airwar.template import turn_template


def pivot_sliders(most: int, first: int, second: int) -> dict[str, Control]:
    """Controls for both pivots, from hard left to hard right, starting at these degrees."""
    turns = {n: pivot_in_words(n) if n else "Straight" for n in range(-most, most + 1, 15)}
    return {
        "first": Choice(turns, first, slider=True, label="First pivot"),
        "second": Choice(turns, second, slider=True, label="Second pivot"),
    }


def camel_with(referee: Referee, speed: int | None = None, **ratings: Any) -> Plane:
    """A Camel at the foot of the picture, with some of its ratings changed."""
    camel = plane(referee, Side.BRITISH, Pose(10, 1.5), speed=speed)
    return replace(camel, ratings=replace(camel.ratings, **ratings))


def move(
    referee: Referee, camel: Plane, first: float, second: float, flight: FlownMove | None
) -> Result:
    """A move with these pivots: in red, if there is no `flight`."""
    return Result(
        moves.move_map(referee, camel, Helm(first, second), allowed=bool(flight)),
        ruling=referee.why[-1],
        allowed=bool(flight),
        facts={"heading": flight and flight.plane.pose.heading},
    )


def throttle(referee: Referee, speeds: range, wanted: int) -> Result:
    """The speeds on offer, and the referee's word on the one that is wanted."""
    return Result(
        Rows("This turn's choice", ("Slowest", "Fastest"), [(speeds[0], speeds[-1])]),
        ruling=referee.why[-1],
        allowed=wanted in speeds,
        facts={"slowest": speeds[0], "fastest": speeds[-1]},
    )


def reach(
    referee: Referee, camel: Plane, limit: float, tightest: FlownMove, throttle: bool, cards: bool
) -> Result:
    """Everywhere that the Camel can end, with or without its throttle and its cards."""
    aside = words.amount(round(tightest.plane.pose.x - camel.pose.x, 1), "inch")
    return Result(
        moves.reach_map(referee, camel, with_throttle=throttle, with_cards=cards),
        ruling=f"With no card he can end {aside} to either side, turned through {2 * limit:g}°.",
        facts={"turn": 2 * limit},
    )


def template(referee: Referee, agility: Agility, limit: float) -> Result:
    """The turn template, with one grade shaded."""
    return Result(
        turn_template(referee, agility),
        ruling=f"With {agility} Manoeuvre, pivot up to {limit:g}° after each half-move.",
        facts={"pivot": limit},
    )


def ask_fastest(referee: Referee, before: Plane, after: Plane) -> Question:
    """How fast can it go at full throttle?"""
    speed, power = before.speed, before.ratings.power
    uncapped = camel_with(referee, speed, power=power, max_speed=99)
    return Question(
        f"A Camel with {power} Power starts the turn at speed {speed}. How fast can it go now?",
        answer=after.speed,
        mistakes={
            throttle_speeds(referee, uncapped)[-1]: "airwar.movement.throttle-cap",
            before.ratings.max_speed: "airwar.movement.throttle-gain",
            speed + 1: "airwar.movement.throttle-gain",
        },
    )


def ask_tightest(agility: Agility, limit: float) -> Question:
    """How far can it turn in a phase, with two pivots of that `limit`?"""
    return Question(
        f"With {agility} Manoeuvre and no card, how far can you change heading in one phase?",
        answer=2 * limit,
        mistakes={limit: "airwar.movement.normal-move", 4 * limit: "airwar.movement.turn-limits"},
        unit="degree",
    )
