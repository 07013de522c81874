"""Who moves when: initiative, the steps of a phase, and tailing."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

from airsim import Odds, Point, Referee, odds, words
from airsim.airwar.planes import Plane
from airsim.airwar.tailing import tailing_arc
from airsim.airwar.turns import TurnStage
from rulebook.kit.controls import Control, RuleSwitch
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result, Rows
from rulebook.kit.taps import Position
from rulebook.kit.views.charts import Bars
from rulebook.pictures.airwar import sky
from rulebook.show.airwar.readings import both_ways

_SKY = Point(24, 17)
_WEDGE_SWITCH = RuleSwitch(
    rule="airwar.sequence.tailing-position",
    figure="each_side",
    label="The tailing angle is to each side",
)
TAILING_CONTROLS: dict[str, Control] = {
    "quarry": Position(13.5, 11, 330, label="The Dr.1", heading_was="heading"),
    "tailer": Position(12, 2, label="The Camel"),
    "wide": _WEDGE_SWITCH,
}


def first_to_move(order: Sequence[Plane], orders: Odds[tuple[Plane, ...]]) -> Result:
    """Which type moves first this time, among the odds."""
    first, chances = order[0].side.flies, orders.map(lambda each: each[0].side.flies)
    return Result(
        Bars("Who has to move first", dict(sorted(chances.items())), first),
        ruling=f"The {first} moves first.",
        facts={"first": first},
        odds={"first": chances},
    )


def steps(stages: Sequence[TurnStage]) -> Result:
    """The steps of a phase, each with its segment."""
    return Result(
        Rows("", ("Segment", "Step"), ((stage.segment, stage) for stage in stages)),
        ruling=f"To begin, {stages[0].lower()}.",
        facts={"steps": list(stages)},
    )


def tailing(
    referee: Referee,
    camel: Plane,
    triplane: Plane,
    may: bool,
    kept_up: bool,
    rule: Callable[[Referee, Plane, Plane], bool],
) -> Result:
    """The tailing wedge, and the odds of the `rule` that says whether the Camel kept up."""

    def follows(other: Referee) -> Fraction:
        return odds(other, rule, camel, triplane).chance()

    sequel = f" It {'follows' if kept_up else 'fails to follow'} him into the Break." if may else ""
    return Result(
        sky.pursuit_map(_SKY, camel, triplane, tailing_arc(referee, camel), allowed=may),
        both_ways(referee, _WEDGE_SWITCH, "Follows the Break", follows),
        ruling=f"{referee.why[0]}{sequel}",
        allowed=may,
        facts={"may_tail": may, "follows": kept_up},
        posed=lambda: sky.unmeasured(_SKY, camel, triplane),
    )


def tangle(rolled: Sequence[str], tails: Mapping[str, str], order: Sequence[str]) -> Result:
    """The order of movement, beside the order that the dice gave."""
    rows = ((name, tails.get(name, ""), rolled.index(name) + 1) for name in order)
    return Result(
        Rows("In order of movement", ("Plane", "Wants to tail", "Place by the dice"), rows),
        ruling=f"The order is {words.listed(order, 'then')}.",
        facts={"order": order},
    )


def ask_who_is_first(
    speeds: Sequence[int], faces: Sequence[int], numbers: Sequence[int], order: Sequence[Plane]
) -> Question:
    """Which moves first? The Camel's speed, roll and number come before the Dr.1's."""
    missed = "order" if list(numbers) == list(faces) else "speed-penalty"
    missed = "ties" if len(set(numbers)) == 1 else missed
    return Question(
        f"A Camel at speed {speeds[0]} rolls {faces[0]} for initiative, and a Dr.1 at speed "
        f"{speeds[1]} rolls {faces[1]}. Which moves first?",
        answer=order[0],
        mistakes={order[1]: f"airwar.sequence.initiative-{missed}"},
    )


def ask_if_tailing(referee: Referee, camel: Plane, triplane: Plane, may: bool) -> Question:
    """May the Camel tail?"""
    apart = camel.pose.point.distance_to(triplane.pose.point)
    return Question.yes_or_no(
        f"They are {apart:.0f} inches apart. May the Camel tail?",
        sky.unmeasured(_SKY, camel, triplane),
        answer=may,
        rule="airwar.sequence.tailing-position",
        revealed=[sky.pursuit_map(_SKY, camel, triplane, tailing_arc(referee, camel), allowed=may)],
    )
