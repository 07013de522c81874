"""Smoke and crash landings, and the same damage under both sets of rules."""

from collections.abc import Sequence

from airsim import Odds, Referee
from airsim.wings.basics.aircraft import Aircraft
from airsim.wings.basics.altitude import Height, climb_rate
from airsim.wings.basics.condition import Condition
from rulebook.kit.drawing import Drawing
from rulebook.kit.result import Result
from rulebook.kit.taps import Button, Buttons
from rulebook.pictures.wings.heights import climb_profile
from rulebook.show.pbem.scenes import side_by_side

_CARDS = ("3 crew", "5 crew", "1 smoke", "2 fire", "explosion")


def smoke_clears(referee: Referee, model: Aircraft, heights: Sequence[Height]) -> Result:
    """A smoking plane that stays up."""
    said = f"The smoke clears with you at {heights[-1]}."
    return Result(_sinking(referee, model, heights), ruling=said, allowed=True)


def crash_landing(
    referee: Referee,
    model: Aircraft,
    heights: Sequence[Height],
    chances: Odds[bool],
    *,
    is_alive: bool,
) -> Result:
    """A smoking plane that reaches the ground, and its pilot's roll."""
    return Result(
        _sinking(referee, model, heights),
        ruling=referee.why[-1],
        allowed=False,
        facts={"survives": is_alive},
        odds={"survives": chances},
    )


def both_ways(referee: Referee, by_email: Condition, boxed: Condition) -> Result:
    """One plane under each set of rules, with buttons that deal it more cards."""
    rules = ("pbem.damage.second-wound", "wings.basics.wounds")
    rows = [
        ("This plane", _state_of(by_email).capitalize(), _state_of(boxed).capitalize()),
        ("Wounds that kill", *(referee.rule(name).count("fatal") for name in rules)),
        ("A wound stops", "Fire after a steep card", "Aim and tailing"),
        ("Smoke costs", "Height, and tailing", "Tailing"),
    ]
    return Result(
        Buttons("Deal a card", *(Button(card.capitalize(), card) for card in _CARDS)),
        side_by_side("The two rule sets", rows),
        ruling=f"By email: {_state_of(by_email)}.",
        allowed=not by_email.is_down,
        facts={"down": by_email.is_down},
    )


def _sinking(referee: Referee, model: Aircraft, heights: Sequence[Height]) -> Drawing:
    turns = [f"turn {number}" for number in range(1, len(heights))]
    return climb_profile(heights, turns, climb_rate(referee, model), model.ceiling, is_whole=True)


def _state_of(plane: Condition) -> str:
    crew = (("pilot", plane.pilot), ("observer", plane.observer))
    wounds = (f"{who} wounds: {man.wounds}" for who, man in crew if man.wounds)
    marks = (*wounds, *["smoking"] * bool(plane.smoke), *["on fire"] * bool(plane.fire))
    return plane.loss or ", ".join(marks) or "unharmed"
