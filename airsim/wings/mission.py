"""What bombing, photographing and observing all ask of a plane."""

from dataclasses import dataclass

from airsim.referee import Referee


@dataclass(frozen=True)
class Readiness:
    """How a plane stands in a phase that it spends on its mission."""

    observer_wounds: int = 0
    is_using_guns: bool = False
    is_burning_or_smoking: bool = False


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
    return not (is_observer_out or plane.is_using_guns or plane.is_burning_or_smoking)


def is_straight_pass(referee: Referee, *, is_straight: bool, is_over_target: bool) -> bool:
    rule = referee.rule("wings.common.overfly-straight")
    if not is_straight:
        rule.says("The card was not a plain straight.")
    elif not is_over_target:
        rule.says("The plane did not cross the target.")
    else:
        rule.says("The plane flew straight over the target.")
    return is_straight and is_over_target
