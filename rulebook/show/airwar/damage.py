"""What hits do to a plane."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from airsim import Pose, Referee, odds, words
from airsim.airwar.damage import Extra, ExtraDamage, apply_extra_damage
from airsim.airwar.gunnery import aftermath
from airsim.airwar.planes import Plane
from airsim.airwar.pool import BurstPool
from airsim.errors import find
from rulebook.kit.controls import RuleSwitch
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result
from rulebook.kit.taps import Button, Buttons
from rulebook.kit.views.charts import Bars
from rulebook.kit.wording import odds_of
from rulebook.pictures.airwar import rosters
from rulebook.show.airwar.readings import both_ways

# The target's place, by where that puts a firer at the origin.
SEATS = {
    "close behind": Pose(0, 1),
    "far behind": Pose(0, 9),
    "close ahead": Pose(0, 1, 180),
    "far ahead": Pose(0, 9, 180),
}
EXTRA_DAMAGE_SWITCHES = {
    "per_hit": RuleSwitch(
        rule="airwar.damage.extra-roll", figure="per_hit", label="Roll extra damage for every hit"
    ),
    "all_guns": RuleSwitch(
        rule="airwar.damage.extra-gun", figure="all_guns", label="A gun hit takes out every gun"
    ),
}
_HITS = "1234"


def kill_chances(pool: BurstPool, chances: Sequence[Fraction]) -> Result:
    """The chance that the target is down after each burst."""
    bursts = len(chances)
    return Result(
        Bars("Down by burst number", dict(enumerate(chances, start=1)), bursts),
        ruling=f"With {words.amount(bursts, 'burst')} of {pool}, a kill is {odds_of(chances[-1])}.",
        facts={"pool": str(pool)},
        odds={"down": {True: chances[-1], False: 1 - chances[-1]}},
    )


def hits_tapped(bursts: Sequence[str]) -> list[int]:
    """The hits of each burst, from the buttons under `battle_damage`."""
    return [int(find("number of hits", hits, _HITS)) for hits in bursts]


def battle_damage(fresh: Plane, now: Plane) -> Result:
    """A plane's ratings beside those that it began with, and buttons for another burst."""
    barred = "" if now.is_flying else "It is down already."
    return Result(
        Buttons("Hits in the next burst", *(Button(hits, hits, barred) for hits in _HITS)),
        rosters.ratings_table((fresh, now), ("New", "Now")),
        ruling=rosters.summary(now),
        facts={"damage": now.damage, "crippled": now.is_crippled, "fate": now.fate},
    )


def extra_damage(referee: Referee, before: Plane, hits: int, after: Plane) -> Result:
    """What one burst broke, and how each switch changes the odds."""

    def chance(test: Callable[[Plane], bool]) -> Callable[[Referee], Fraction]:
        return lambda other: odds(other, aftermath, before, hits).chance(test)

    per_hit, all_guns = EXTRA_DAMAGE_SWITCHES.values()
    return Result(
        both_ways(referee, per_hit, "It goes down", chance(lambda p: p.is_lost)),
        both_ways(referee, all_guns, "It is left unarmed", chance(lambda p: not p.ratings.guns)),
        ruling=referee.why[-1],
        facts={"fate": after.fate, "guns": after.ratings.guns},
    )


def ask_state(lost: int, hits: int, after: Plane) -> Question:
    """Is it shot down, crippled or only holed?"""
    states = {"Shot down": after.is_lost, "Crippled": after.is_crippled, "Only holed": True}
    missed = "airwar.damage.destroyed" if after.is_lost else "airwar.damage.crippled"
    return Question(
        f"A Camel has lost {lost} DP, and takes {words.amount(hits, 'hit')}. "
        "Extra damage aside, what is it now?",
        answer=next(state for state, is_so in states.items() if is_so),
        mistakes=dict.fromkeys(states, missed),
    )


def ask_new_max(referee: Referee, lost: int, fresh: Plane, holed: Plane, after: Plane) -> Question:
    """What is its Max, once it is holed and its engine is hit?"""
    engine_only = apply_extra_damage(referee.aside(), fresh, ExtraDamage(Extra.ENGINE_SPEED))
    return Question(
        f"A sound {fresh.side.flies} loses {lost} DP, and its extra damage is “engine speed”. "
        "What is its Max now?",
        answer=after.ratings.max_speed,
        mistakes={
            holed.ratings.max_speed: "airwar.damage.extra-engine-speed",
            engine_only.ratings.max_speed: "airwar.damage.crippled-speed",
            fresh.ratings.max_speed - lost - 1: "airwar.damage.crippled",
        },
    )
