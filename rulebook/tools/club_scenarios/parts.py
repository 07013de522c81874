"""Every demo that follows from a club's scenario. The last word of a demo's name says which it is.

`demo("wings.club-quince-hill.setup", SCENARIO)` is for a chapter that was made from a file.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from airsim import Referee
from airsim.wings.scenarios.scenario import Scenario
from rulebook.kit.actions import Change
from rulebook.kit.controls import Choice, Control
from rulebook.kit.demo import Demo
from rulebook.kit.drills.drill import Drill
from rulebook.kit.paper import Kind
from rulebook.kit.result import Result
from rulebook.tools.club_scenarios import reading, teaching
from rulebook.tools.club_scenarios.games import ClubPlay
from rulebook.tools.handouts import forms
from rulebook.tools.tonight.table_pages import TonightsSetUp, sharing_tonight
from rulebook.tools.wings import fairness
from rulebook.tools.wings.handouts.scenarios import forms_of
from rulebook.tools.wings.scenario_tracker import tracker_controls, tracker_result
from rulebook.tools.wings.scorer import scorer_controls, scorer_result
from rulebook.tools.wings.setups import setup_controls, setup_result

_SHEETS = {Kind.BRIEFING: "Briefings", Kind.SETUP: "Set-up sheets"}


@dataclass(frozen=True)
class DemoRecipe:
    """`show` takes a referee, the scenario, and a value for each of the `controls`."""

    summary: str
    show: Callable[..., Result | Change]
    controls: Callable[[Scenario], Mapping[str, Control]] = lambda scenario: {}
    is_kept: bool = False


def _sheet_controls(scenario: Scenario) -> dict[str, Control]:
    controls = {name: c for form in forms_of(scenario) for name, c in form.controls.items()}
    return {"sheet": Choice(_SHEETS)} | controls


def _sheets(referee: Referee, scenario: Scenario, /, sheet: Kind, **values: Any) -> Result:
    form = next(form for form in forms_of(scenario) if form.kind is sheet)
    result = forms.filled(referee, form, "wings", {name: values[name] for name in form.controls})
    result.hide |= values.keys() - form.controls.keys()
    return result


RECIPES = {
    "story": DemoRecipe("Read the briefings.", reading.story),
    "rules": DemoRecipe("Read the scenario’s rules.", reading.all_rules),
    "setup": DemoRecipe("Lay out the table.", setup_result, setup_controls),
    "tables": DemoRecipe("Roll on the club’s tables.", reading.rolled, reading.table_controls),
    "sheets": DemoRecipe("Print briefings and set-up sheets.", _sheets, _sheet_controls),
    "tracker": DemoRecipe("Track a real table’s damage.", tracker_result, tracker_controls, True),
    "scorer": DemoRecipe("Score a game on a real table.", scorer_result, scorer_controls, True),
    "fair": DemoRecipe(
        "Have bots play it, and count who wins.", fairness.result, lambda _: fairness.CONTROLS
    ),
}


def demo(name: str, scenario: Scenario) -> Demo:
    recipe = RECIPES[name.rpartition(".")[2]]

    def show(referee: Referee, **inputs: Any) -> Result | Change:
        return recipe.show(referee, scenario, **inputs)

    show.__doc__ = recipe.summary
    if recipe.show is setup_result:
        return TonightsSetUp(name, show, recipe.controls(scenario), scenario)
    made = Demo(name, show, recipe.controls(scenario), recipe.is_kept)
    return sharing_tonight(made, scenario) if recipe.is_kept else made


def drill(name: str, scenario: Scenario) -> Demo:
    return Drill(name, (partial(teaching.what_is_the_score, scenario),))


def play(name: str, scenario: Scenario) -> Demo:
    return ClubPlay(name, scenario)
