"""The ordinary move, the throttle and the turn template."""

from typing import Any

from airsim import Point, Pose, Referee, words
from airsim.airwar.aircraft import Agility, Side
from airsim.airwar.manoeuvres import Helm
from airsim.airwar.movement import FlownMove, half_moves, pivot_in_words, throttle_speeds
from airsim.airwar.planes import Plane, plane
from airsim.frozen import replace
from airsim.geometry import shortest_turn
from rulebook.kit.actions import Change, Tap
from rulebook.kit.controls import Control, Number
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result, Rows
from rulebook.kit.taps import Dropped, Spot
from rulebook.pictures.airwar import moves
from rulebook.pictures.airwar.template import turn_template

# A finger is not exact, so a dragged pivot goes in steps.
_STEP, _SHARPEST = 5, 90
# A plane that is let go this near to where it stood has only been turned.
_UNMOVED = 0.1
TEMPLATE_SPOT = Spot(0, 1.55, label="The Camel", piece="Camel")


def pivot_controls(first: int, second: int) -> dict[str, Control]:
    """Both pivots, starting at these degrees, and the `dragged` plane that sets them."""

    def slider(start: int, label: str) -> Number:
        stops = (-_SHARPEST, _SHARPEST, start, _STEP)
        return Number(*stops, wording=pivot_in_words, label=label, more=True)

    return {
        "first": slider(first, "First pivot"),
        "second": slider(second, "Second pivot"),
        "dragged": Tap(label="Fly toward"),
    }


def pivots_after_drag(plane: Plane, first: float, second: float, dragged: Point) -> Change:
    """Moving the plane at the end of its move sets the first pivot, and turning it the second."""
    middle, end = half_moves(plane.pose, plane.speed, first, second)
    if isinstance(dragged, Dropped) and dragged.distance_to(end.point) < _UNMOVED:
        return Change(second=_stepped(dragged.pose.heading - middle.heading))
    return Change(first=pivot_toward(Pose(*middle.point, plane.pose.heading), dragged))


def pivot_toward(pose: Pose, spot: Point) -> int:
    """The pivot that points the nose at a spot, or as near to it as a template goes."""
    return _stepped(pose.off_the_nose(spot))


def _stepped(turn: float) -> int:
    return max(-_SHARPEST, min(_SHARPEST, _STEP * round(shortest_turn(turn) / _STEP)))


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


def template(referee: Referee, agility: Agility, limit: float, pivot: int, may: bool) -> Result:
    """The turn template, with one grade shaded and one pivot tried."""
    tried = f"{pivot_in_words(pivot)} is {'allowed' if may else 'too sharp'}. " if pivot else ""
    return Result(
        turn_template(referee, agility, pivot),
        ruling=f"{tried}With {agility} Manoeuvre, pivot up to {limit:g}° after each half-move.",
        allowed=may,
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
