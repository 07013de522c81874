"""Whole tools, each made in one call. The book finds these by name, as it does `demo`."""

from collections.abc import Sequence
from typing import Any

from airsim import BadInput, Referee, wings
from airsim.wings.mechanisms.aeg.playsheet import AEG
from airsim.wings.mechanisms.train.train import Cargo
from airsim.wings.scenarios.loader import all_scenarios
from airsim.wings.scenarios.scenario import Scenario
from rulebook.kit.actions import Change
from rulebook.kit.controls import Choice, RuleSwitch, Switch
from rulebook.kit.demo import Demo, demo
from rulebook.kit.result import Result
from rulebook.pictures.wings.missions.balloons import side_view
from rulebook.pictures.wings.missions.landing import shade_middle_third
from rulebook.show.missions.balloons import cards_so_far
from rulebook.tools.tonight.table_pages import TonightsSetUp, sharing_tonight
from rulebook.tools.wings.aeg_tracker import aeg_events_control, tracker_result
from rulebook.tools.wings.any_scenario import any_setup_controls, any_setup_result
from rulebook.tools.wings.balloon_tracker import (
    BALLOON_EVENTS,
    balloon_of,
    next_step,
    tracker_buttons,
)
from rulebook.tools.wings.scorer import scorer_controls, scorer_result
from rulebook.tools.wings.setups import SetUpDemo, setup_controls, setup_result
from rulebook.tools.wings.train_tracker import TRAIN_EVENTS, tracked_train


def setup_demo(
    name: str, scenario: Scenario | None = None, *, summary: str, **switches: RuleSwitch
) -> Demo:
    """A demo that lays out the table for a scenario or, given none, for whichever is chosen."""

    def set_up(referee: Referee, **inputs: Any) -> Result:
        if scenario is None:
            return any_setup_result(referee, **inputs)
        draw = shade_middle_third if "pick up" in scenario.file.words else None
        return setup_result(referee, scenario, draw=draw, **inputs)

    set_up.__doc__ = summary
    if scenario is None:
        return SetUpDemo(name, set_up, any_setup_controls() | switches)
    return TonightsSetUp(name, set_up, setup_controls(scenario) | switches, scenario)


def scorer_demo(name: str, scenario: Scenario, **switches: RuleSwitch) -> Demo:
    """A demo that scores the scenario from taps, and is kept on the reader's device."""

    def scorer(referee: Referee, **inputs: Any) -> Result:
        """Score a game played on a real table."""
        return scorer_result(referee, scenario, **inputs)

    own = Demo(name, scorer, scorer_controls(scenario) | switches, is_kept=True)
    return sharing_tonight(own, scenario)


def tracker_demo(name: str, scenario: Scenario) -> Demo:
    """A demo that follows the scenario's train, balloon or AEG through a game on a real table."""
    for piece, tracker in {"train": _train, "balloon": _balloon, AEG: _aeg}.items():
        if piece in scenario.file.words:
            return sharing_tonight(tracker(name, scenario), scenario)
    raise BadInput(f"{scenario.title} has no train, balloon or AEG to track.")


def fairness_demo(name: str) -> Demo:
    """A demo in which bots play whichever scenario is chosen."""
    from rulebook.tools.wings import fairness  # It is slow to load, and one chapter needs it.

    scenarios = Choice({each.id: str(each) for each in all_scenarios()})

    def is_it_fair(referee: Referee, scenario: str, **inputs: Any) -> Result | Change:
        """Have bots play a scenario, and count who wins."""
        return fairness.result(
            referee, wings.scenario(scenario), share={"scenario": scenario}, **inputs
        )

    return Demo(name, is_it_fair, {"scenario": scenarios, **fairness.CONTROLS})


def _train(name: str, scenario: Scenario) -> Demo:
    slide = RuleSwitch(rule="wings.train-busting.scrolling", label="Slide as printed", more=True)
    kind = Choice(Cargo, label="Kind of train")

    @demo(name, kept=True, load=kind, as_printed=slide, events=TRAIN_EVENTS)
    def tracker(referee: Referee, load: Cargo, events: Sequence[str]) -> Result:
        """Keep track of the train on a real table."""
        return tracked_train(referee, scenario, load, events)

    return tracker


def _aeg(name: str, scenario: Scenario) -> Demo:
    @demo(name, kept=True, events=aeg_events_control(scenario))
    def playsheet(referee: Referee, events: Sequence[str]) -> Result:
        """Track an AEG's damage through a game."""
        return tracker_result(referee, scenario, events)

    return playsheet


def _balloon(name: str, scenario: Scenario) -> Demo:
    @demo(
        name,
        kept=True,
        deck=Choice(["A", "B", "C", "D"], label="Hit from damage deck"),
        incendiary=Switch(label="Incendiary bullets"),
        aimed=Switch(label="An aimed shot", more=True),
        events=BALLOON_EVENTS,
    )
    def tracker(
        referee: Referee, deck: str, incendiary: bool, aimed: bool, events: Sequence[str]
    ) -> Result:
        """Follow a real table's balloon, hit by hit and turn by turn."""
        now = scenario.at_table(referee).after(*events)
        balloon, is_guns = balloon_of(now), deck in ("A", "B")
        is_aimed, is_incendiary = aimed and is_guns, incendiary and is_guns
        return Result(
            side_view(referee, balloon),
            *tracker_buttons(referee, now, deck, is_aimed=is_aimed, is_incendiary=is_incendiary),
            cards_so_far(balloon),
            ruling=next_step(referee, now),
            facts={
                "turn": now.sky.turn,
                "damage": balloon.points,
                "flames": balloon.flames,
                "observers": balloon.observers,
                "state": balloon.state,
                "draw": now.sky.owed_by(balloon.name),
            },
            hide=[] if is_guns else ["incendiary", "aimed"],
        )

    return tracker
