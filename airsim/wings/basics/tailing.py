"""Sitting on an enemy's tail, and reading his next move."""

from collections.abc import Sequence

from airsim.geometry import TOUCHING, Segment
from airsim.referee import Referee
from airsim.wings.basics.condition import Condition
from airsim.wings.basics.firing import is_ahead, is_astern
from airsim.wings.basics.manoeuvres import Card
from airsim.wings.basics.plan_restrictions import BARS, Bar, Plan, Situation
from airsim.wings.basics.planning import legal_plans
from airsim.wings.basics.sight import in_the_way, is_clear, levels_apart
from airsim.wings.setup.pieces import Piece


def may_tail(referee: Referee, condition: Condition) -> bool:
    """Are the pilot and his plane fit to tail an enemy?"""
    faults = (
        (condition.pilot.is_novice, "novice", "A novice"),
        (condition.fire, "fire", "A burning plane"),
        (condition.smoke, "smoke", "A smoking plane"),
        (condition.pilot.wounds, "wounds", "A wounded pilot"),
    )
    for is_at_fault, rule, who in faults:
        if is_at_fault:
            referee.rule(f"wings.basics.{rule}").says("{who} cannot tail.", who=who)
            return False
    return True


def is_on_tail(
    referee: Referee,
    tailer: Piece,
    target: Piece,
    *,
    others: Sequence[Piece] = (),
    clouds: Sequence[Piece] = (),
) -> bool:
    """Is the tailer in position behind his target? It is tested before planning."""
    rule = referee.rule("wings.basics.tailing")
    line = Segment(tailer.peg, target.peg)
    levels = levels_apart(tailer, target)
    if line.length > rule.length("reach") + TOUCHING:
        verdict = "The pegs are {distance:cm} apart, too far to tail."
    elif not is_ahead(tailer, target):
        verdict = "The ruler does not pass through {tailer}'s front edge."
    elif not is_astern(target, tailer):
        verdict = "The ruler does not pass through {target}'s rear edge."
    elif levels and levels > rule.count("levels"):
        verdict = "{target} is too far above or below to tail."
    elif not is_clear(referee, line, in_the_way(tailer, target, others), clouds):
        verdict = "{tailer} has no clear line to {target}."
    else:
        rule.says("{tailer} is on {target}'s tail.", tailer=tailer, target=target)
        return True
    rule.says(verdict, distance=line.length, tailer=tailer, target=target)
    return False


def cards_shown(referee: Referee, plan: Sequence[Card]) -> Plan:
    """What the tailer sees of his target's plan."""
    rule = referee.rule("wings.basics.tailing-peek")
    shown = tuple(plan[: rule.count("cards")])
    rule.says("The tailer is shown {n:card} of the target's plan.", n=len(shown))
    return shown


def reorderings(
    referee: Referee, situation: Situation, plan: Sequence[Card], bars: tuple[Bar, ...] = BARS
) -> tuple[Plan, ...]:
    """The plans that a tailer may switch to, his own among them."""
    cards = sorted(plan)
    plans = tuple(one for one in legal_plans(referee, situation, bars) if sorted(one) == cards)
    referee.rule("wings.basics.tailing-peek").says("He may fly his cards in any legal order.")
    return plans
