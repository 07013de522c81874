"""What bombing, photographing and observing all ask of a plane."""

from dataclasses import dataclass

from airsim.referee import Referee
from airsim.wings.basics.flying import arrow_crosses, moved
from airsim.wings.basics.manoeuvres import Card, Manoeuvre
from airsim.wings.setup.pieces import Piece


@dataclass(frozen=True)
class Readiness:
    """How a plane stands in a phase that it spends on its mission."""

    observer_wounds: int = 0
    is_using_guns: bool = False
    is_burning_or_smoking: bool = False
    pilot_wounds: int = 0


def is_pilot_fit(referee: Referee, wounds: int) -> bool:
    """Can a pilot with so many wounds still carry out a mission?"""
    rule = referee.rule("wings.basics.wounds")
    if wounds < rule.count("disabled"):
        return True
    rule.says("With {n:wound} the pilot gives up the mission.", n=wounds)
    return False


def is_ready(referee: Referee, plane: Readiness) -> bool:
    """Can the crew do the job in this phase? Every fault is named, not just the first."""
    observer = referee.rule("wings.common.observer-fit")
    is_observer_out = plane.observer_wounds >= observer.count("wounds")
    if plane.observer_wounds:
        fitness = "is out of action" if is_observer_out else "can still work"
        observer.says(
            "With {n:wound} the observer {fitness}.", n=plane.observer_wounds, fitness=fitness
        )
    if plane.is_using_guns:
        referee.rule("wings.common.no-guns-on-task").says(
            "A gun fired or was unjammed in this phase."
        )
    if plane.is_burning_or_smoking:
        referee.rule("wings.common.no-fire-or-smoke").says("The plane is burning or smoking.")
    is_hindered = is_observer_out or plane.is_using_guns or plane.is_burning_or_smoking
    return is_pilot_fit(referee, plane.pilot_wounds) and not is_hindered


def is_straight_pass(referee: Referee, *, is_straight: bool, is_over_target: bool) -> bool:
    """Does a card count as a pass over the target? The referee says what is amiss."""
    rule = referee.rule("wings.common.overfly-straight")
    if not is_straight:
        rule.says("The card was not a plain straight.")
    elif not is_over_target:
        rule.says("The plane did not cross the target.")
    else:
        rule.says("The plane flew straight over the target.")
    return is_straight and is_over_target


def is_over(plane: Piece, target: Piece) -> bool:
    return plane.base.meets(target.base)


def overflies(plane: Piece, card: Manoeuvre, target: Piece) -> bool:
    """Would the card's arrow cross the target, or leave the base on it? No ruling: for bots."""
    after = plane.at(moved(plane.pose, card))
    return arrow_crosses(plane, card, target.base) or is_over(after, target)


def makes_pass(
    referee: Referee,
    plane: Piece,
    card: Manoeuvre,
    target: Piece,
    *,
    has_cleared: bool = True,
    on_any_card: bool = False,
) -> bool:
    """Is this card, flown from where the plane now stands, a pass over the target?

    `has_cleared` is false from one pass until the plane ends a phase that is not `is_over` it.
    """
    if not has_cleared:
        referee.rule("wings.common.overfly-straight").says(
            "The plane has not been clear of the target since its last pass."
        )
        return False
    if on_any_card:
        is_pass = overflies(plane, card, target)
        referee.rule("wings.common.overfly-straight").says(
            "The plane flew over the target." if is_pass else "The plane did not cross the target."
        )
        return is_pass
    return is_straight_pass(
        referee,
        is_straight=card.card is Card.STRAIGHT,
        is_over_target=overflies(plane, card, target),
    )
