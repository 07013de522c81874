"""A burst: its pool of dice, its hits and the best place to fire it from."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from airsim import Odds, Point, Pose, Referee, odds, words
from airsim.airwar.aircraft import Side
from airsim.airwar.firing import Shot, line_up
from airsim.airwar.gunnery import bursts_left, chances_to_down, hits_on
from airsim.airwar.planes import Attempt, Card, Plane, plane
from airsim.airwar.pool import roll_hits
from airsim.frozen import replace
from rulebook.kit.controls import Choice, Control, Number, RuleSwitch
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result
from rulebook.kit.taps import Spot
from rulebook.kit.views.charts import Bars
from rulebook.pictures.airwar import sky
from rulebook.pictures.airwar.gunnery import heat_map, pool_picture
from rulebook.show.airwar.readings import both_ways

_SKY = Point(22, 16)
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
    "target": Spot(12, 6.5, label="The Dr.1"),
    "firer": Spot(11, 3, label="The Camel"),
    "heading": Number(0, 345, default=45, step=15, unit="degree", label="The Dr.1's heading"),
    "his": Choice(TARGETS, "jink", label="The Dr.1"),
    "yours": Choice(FIRERS, label="The Camel"),
    "aim": Number(0, 345, step=15, unit="degree", label="The Camel's heading", more=True),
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
        sky.shot_map(referee, _SKY, camel, triplane, shot),
        pool_picture(shot.tallies),
        ruling=shot.bar or f"Roll {shot.pool}. This time: {words.amount(hits, 'hit')}.",
        allowed=not shot.bar,
        facts={"pool": str(shot.pool), "hits": hits},
        odds={} if shot.bar else {"hits": odds(referee, roll_hits, shot.pool)},
        posed=lambda: sky.unmeasured(_SKY, camel, triplane),
    )


def burst(
    referee: Referee, camel: Plane, triplane: Plane, shot: Shot, hits: int, chances: Odds[int]
) -> Result:
    """The odds of each number of hits and, where there are D10s, how each switch changes them."""

    def two_or_more(other: Referee) -> Fraction:
        return odds(other, hits_on, camel, triplane).chance(lambda n: n >= 2)

    switches = POOL_SWITCHES.values() if shot.pool.d10 else ()
    average = f"The average is {float(chances.mean()):.1f}."
    return Result(
        Bars("Hits", chances, hits),
        *(both_ways(referee, switch, "Two hits or more", two_or_more) for switch in switches),
        ruling=shot.bar or f"{shot.pool} scores {words.amount(hits, 'hit')}. {average}",
        facts={"hits": hits},
        odds={"hits": chances},
    )


def heat(referee: Referee, camel: Plane, triplane: Plane, best: float) -> Result:
    """The average hits from all round the target. `best` is that from close behind."""
    return Result(
        heat_map(referee, camel, triplane),
        ruling=f"Close behind him is best, at {best:.1f} hits a burst.",
        facts={"best": round(best, 2)},
    )


def ammunition(referee: Referee, bursts: int) -> Result:
    """How many bursts there are, and the chance that all of them, head-on, bring a Dr.1 down."""

    def downs_him(other: Referee) -> Fraction:
        camel, triplane = plane(other, Side.BRITISH), plane(other, Side.GERMAN, Pose(0, 8, 180))
        dice = line_up(other, camel, triplane).pool
        return chances_to_down(other, triplane, dice, bursts_left(other, camel))[-1]

    return Result(
        both_ways(referee, AMMUNITION_SWITCH, "He goes down", downs_him),
        ruling=f"Firing in every phase, you have {words.amount(bursts, 'burst')}.",
        facts={"bursts": bursts},
    )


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
