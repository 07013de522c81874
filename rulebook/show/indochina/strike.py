"""Choosing a weapon, and setting up the valley."""

from collections.abc import Mapping
from fractions import Fraction

from airsim import Odds, Referee
from airsim.indochina.flight import AttackRun
from airsim.indochina.game.valley import valley
from airsim.indochina.ground import Ground, Harm
from airsim.indochina.patterns import Box
from airsim.indochina.weapon_picker import weapon_of
from airsim.indochina.weapons import Impact, volleys_at
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result
from rulebook.kit.wording import percent
from rulebook.pictures.indochina.field import FieldMap, places
from rulebook.show.indochina.attacks import odds_table


def best_weapon(
    referee: Referee,
    ground: Ground,
    fates: Mapping[AttackRun, Odds[Harm]],
    stops: Mapping[AttackRun, Fraction],
) -> Result:
    """Each run's odds against the only squad, ranked by the chance that it `stops` it."""
    ranked = sorted(fates, key=stops.__getitem__, reverse=True)
    best = ranked[0]
    # For the why: the dice that it brings to bear when it falls true.
    volleys_at(referee, ground, best, Impact(best.aim, (Box(),)), ground.squads[0])
    return Result(
        odds_table("Best first", "Weapon", {weapon_of(run): fates[run] for run in ranked}),
        ruling=f"Best: {weapon_of(best).lower()}. "
        f"It suppresses or kills {percent(stops[best])} of the time.",
        facts={"best": weapon_of(best)},
    )


def set_up(referee: Referee, has_gun: bool) -> Result:
    """The valley as a strike begins, with the place of everything in it."""
    ground = valley(referee, has_gun=has_gun)
    return Result(
        FieldMap(ground, "The valley, with the Viet Minh where they start.").finish(),
        places(ground),
        ruling=f"The table is {ground.width:g} bases by {ground.depth:g}.",
        facts={"width": ground.width, "depth": ground.depth, "stands": len(ground.squads)},
    )


def ask_if_better(
    referee: Referee, ground: Ground, run: AttackRun, chance: Fraction, strafing: Fraction
) -> Question:
    """Has this run a better chance than strafing has?"""
    referee.rule("indochina.crossfire.hits").says(
        "Strafing suppresses or kills {a} of the time, and this {b}.",
        a=percent(strafing),
        b=percent(chance),
    )
    return Question.yes_or_no(
        f"A {run.plane}'s choice is “{weapon_of(run)}”. Is that likelier than "
        "plain strafing to suppress or kill this squad?",
        FieldMap(ground, "The target.").finish(),
        answer=chance > strafing,
        rule="indochina.crossfire.terrain",
    )


def ask_if_initiative_kept(harm: Harm, keeps: bool) -> Question:
    """Do the French go round again?"""
    return Question.yes_or_no(
        f"A pass leaves its only target {harm}. Do the French keep the initiative?",
        answer=keeps,
        rule="indochina.strike.initiative",
    )
