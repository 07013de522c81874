"""A demo that is made afresh for whichever scenario the reader's device holds."""

from collections.abc import Callable, Mapping

from airsim import BadInput, Edition
from airsim.wings.scenarios.scenario import Scenario
from rulebook.kit.demo import Demo
from rulebook.tools.club_scenarios.opening import opened


def following(
    idle: Demo, text_on: Callable[[Mapping[str, str]], str], make: Callable[[Scenario], Demo]
) -> Demo:
    """`idle`, which gives way to what `make` gives while the device has a scenario that plays."""
    made: dict[str, Callable[[Edition, Mapping[str, str]], Demo]] = {}

    def pick(edition: Edition, device: Mapping[str, str]) -> Demo:
        try:
            # Each time, since a saved game may have brought another version of its rules.
            scenario = opened(text := text_on(device), edition)
        except BadInput:
            return idle
        if text not in made:
            own = make(scenario)
            made[text] = own.pick or (lambda edition, device: own)  # It may give way in its turn.
        demo = made[text](edition, device)
        demo.pick = pick
        return demo

    idle.pick = pick
    return idle
