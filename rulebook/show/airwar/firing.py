"""A burst: its pool of dice, its hits and the best place to fire it from."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from airsim import Odds, Point, Pose, Referee, odds, words
from airsim.airwar.aircraft import Side
from airsim.airwar.firing import Shot, line_up
from airsim.airwar.gunnery import bursts_left, chances_to_down, expected_hits, hits_on
from airsim.airwar.planes import Attempt, Card, Plane, plane
from airsim.airwar.pool import roll_hits
from airsim.frozen import replace
from airsim.referee import per_edition
from rulebook.kit.actions import Change, Tap
from rulebook.kit.controls import Choice, Control, Number, RuleSwitch, Switch
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result
from rulebook.kit.taps import Position, Spot
from rulebook.kit.views.charts import Bars
from rulebook.pictures.airwar import sky
from rulebook.pictures.airwar.gunnery import heat_map, pool_picture
from rulebook.show.airwar.readings import both_ways

_SKY = Point(22, 16)
# A lane of sky for a shot from dead astern or dead ahead, and the firer's place in it.
_LANE, _GUNS = Point(18, 5), Pose(2, 2.5, 90)
TARGETS = {
    "level": "flew normally",
    "jink": "jinked",
    "dive": "failed a Power Dive",
    "stall": "is stalled",
}
FIRERS = {
    "sound": "is sound",
    "break": "tried a Break",
    "crippled": "is crippled",
    "both": "both of those",
}
POOL_CONTROLS: dict[str, Control] = {
    "target": Position(12, 6.5, 45, label="The Dr.1", heading_was="heading"),
    "firer": Position(11, 3, label="The Camel", heading_was="aim"),
    "his": Choice(TARGETS, "jink", label="The Dr.1"),
    "yours": Choice(FIRERS, label="The Camel"),
}
RANGE_CONTROLS: dict[str, Control] = {
    "range": Number(0, 14, default=8, step=0.5, unit="inch", limit=1000, more=True),
    "head_on": Switch(label="Head-on"),
    "dragged": Tap(label="Put the Dr.1 at"),
}
HEAT_CONTROLS: dict[str, Control] = {
    "seat": Spot(-2.8, -1.8, label="The Camel"),
    "his": Choice(TARGETS, label="The Dr.1"),
    "yours": Choice(FIRERS, label="The Camel"),
}
POOL_SWITCHES = {
    "halve_first": RuleSwitch(
        rule="airwar.firing.modifier-method",
        figure="halve_first",
        label="Halve before adding D10s",
        more=True,
    ),
    "per_gun": RuleSwitch(
        rule="airwar.firing.close-range",
        figure="per_gun",
        label="Bonus D10s are for each gun",
        more=True,
    ),
}
AMMUNITION_SWITCH = RuleSwitch(
    rule="airwar.firing.ammunition", figure="per_burst", label="Every burst costs a box"
)


def firer(referee: Referee, pose: Pose, state: str) -> Plane:
    """A Camel in one of the states of `FIRERS`."""
    card = Card.BREAK_LEFT if state in ("break", "both") else Card.NONE
    camel = plane(referee, Side.BRITISH, pose)
    return replace(camel, attempt=Attempt(card), is_crippled=state in ("crippled", "both"))


def target(referee: Referee, pose: Pose, state: str) -> Plane:
    """A Dr.1 in one of the states of `TARGETS`."""
    attempts = {"jink": Attempt(Card.JINK), "dive": Attempt(Card.POWER_DIVE, passed=False)}
    triplane = plane(referee, Side.GERMAN, pose)
    return replace(triplane, attempt=attempts.get(state, Attempt()), is_stalled=state == "stall")


def pool(referee: Referee, camel: Plane, triplane: Plane, shot: Shot, hits: int) -> Result:
    """The shot on a map, and its pool step by step."""
    return Result(
        sky.shot_map(referee, _SKY, camel, triplane, shot, hits),
        pool_picture(shot.tallies),
        ruling=shot.bar or f"Roll {shot.pool}. This time: {words.amount(hits, 'hit')}.",
        allowed=not shot.bar,
        facts={"pool": str(shot.pool), "hits": hits},
        odds={} if shot.bar else {"hits": odds(referee, roll_hits, shot.pool)},
        posed=lambda: sky.unmeasured(_SKY, camel, triplane),
    )


def in_line(referee: Referee, inches: float, head_on: bool) -> tuple[Plane, Plane]:
    """A sound Camel, and a Dr.1 that far off its nose."""
    # A hair's breadth apart at the least, so that there is still an ahead and a behind.
    ahead = _GUNS.moved(max(inches, 0.01), turn=180 * head_on)
    return plane(referee, Side.BRITISH, _GUNS), plane(referee, Side.GERMAN, ahead)


def range_after_drag(dragged: Point) -> Change:
    """To the nearest half inch."""
    return Change(range=f"{max(0, min(14, round(2 * (dragged.x - _GUNS.x)) / 2)):g}")


def burst(
    referee: Referee, camel: Plane, triplane: Plane, shot: Shot, hits: int, chances: Odds[int]
) -> Result:
    """The odds of each number of hits and, where there are D10s, how each switch changes them."""

    def two_or_more(other: Referee) -> Fraction:
        return odds(other, hits_on, camel, triplane).chance(lambda n: n >= 2)

    switches = POOL_SWITCHES.values() if shot.pool.d10 else ()
    average = f"The average is {float(chances.mean()):.1f}."
    lane = sky.lane_map(referee, _LANE, camel, triplane, shot)
    return Result(
        lane if triplane.pose.x < _LANE.x else None,
        Bars("Hits", chances, hits),
        *(both_ways(referee, switch, "Two hits or more", two_or_more) for switch in switches),
        ruling=shot.bar or f"{shot.pool} scores {words.amount(hits, 'hit')}. {average}",
        facts={"hits": hits},
        odds={"hits": chances},
        posed=lambda: sky.unmeasured(_LANE, camel, triplane),
    )


def heat(referee: Referee, camel: Plane, triplane: Plane, shot: Shot, average: float) -> Result:
    """The `average` hits of this shot, among those from all round the target."""
    astern = line_up(referee.aside(), camel.at(Pose(0, -1)), triplane).pool
    best = expected_hits(referee, astern)
    here = shot.bar or f"From here, {shot.pool} averages {average:.1f} hits."
    return Result(
        heat_map(referee, camel, triplane),
        ruling=f"{here} Close behind him is best, at {best:.1f}.",
        allowed=not shot.bar,
        facts={"best": round(best, 2), "here": round(average, 2)},
    )


def ammunition(referee: Referee, bursts: int) -> Result:
    """How many bursts there are, and the chance that all of them, head-on, bring a Dr.1 down."""
    return Result(
        both_ways(referee, AMMUNITION_SWITCH, "He goes down", _downs_him),
        ruling=f"Firing in every phase, you have {words.amount(bursts, 'burst')}.",
        facts={"bursts": bursts},
    )


@per_edition
def _downs_him(referee: Referee) -> Fraction:
    camel, triplane = plane(referee, Side.BRITISH), plane(referee, Side.GERMAN, Pose(0, 8, 180))
    dice = line_up(referee, camel, triplane).pool
    return chances_to_down(referee, triplane, dice, bursts_left(referee, camel))[-1]


def ask_pool(camel: Plane, yours: str, triplane: Plane, his: str, shot: Shot) -> Question:
    """What does the Camel roll?"""
    stopping_short = [(step.pool, after.rule) for step, after in pairwise(shot.tallies)]
    return Question(
        f"The range is {shot.ruler.length:g} inches. The Camel {FIRERS[yours]}, "
        f"and the Dr.1 {TARGETS[his]}. What does the Camel roll?",
        sky.unmeasured(_SKY, camel, triplane),
        answer=shot.pool,
        mistakes=[*stopping_short, (shot.pool.halved(), "airwar.firing.modifier-method")][-4:],
        revealed=filter(None, [pool_picture(shot.tallies)]),
    )


def ask_hits(d6s: Sequence[int], d10: int, hits: int) -> Question:
    """How many hits do these dice show?"""
    wrong = [[*d6s, d10].count(6), d6s.count(6), hits + 1]
    return Question(
        f"Your D6s show {words.listed(d6s)}, and your D10 shows {d10}. How many hits is that?",
        answer=hits,
        mistakes=dict.fromkeys(wrong, "airwar.firing.hit-number"),
    )
