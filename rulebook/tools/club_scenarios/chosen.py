"""The demos of the page "Club scenarios", each for the scenario that the reader has chosen.

Each keeps its work under that scenario's name, so a game waits while another is looked at.
"""

from collections.abc import Callable, Mapping

from airsim import Referee
from airsim.wings.scenarios.scenario import Scenario
from rulebook.kit.demo import Demo
from rulebook.kit.result import Result
from rulebook.tools.club_scenarios import SHELF, parts
from rulebook.tools.club_scenarios.following import following
from rulebook.tools.club_scenarios.games import NoScenarioPlay
from rulebook.tools.club_scenarios.shelf import Shelf
from rulebook.tools.wings.setups import VIEWS, players_result

_NONE = "Choose a scenario at the top of this page."


def demo(name: str) -> Demo:
    part = name.rpartition(".")[2]
    recipe = parts.RECIPES[part]
    return _following(_idle(name, recipe.summary, has_code=part == "setup"), parts.demo)


def drill(name: str) -> Demo:
    return _following(_idle(name, "Test yourself."), parts.drill)


def play(name: str) -> Demo:
    saying = f"{_NONE} A saved game needs none: open it under “More options”."
    return _following(NoScenarioPlay(name, saying), parts.play)


def _idle(name: str, summary: str, *, has_code: bool = False) -> Demo:
    """A set-up still shows a players' link, whose reader need not have the scenario."""

    def show(referee: Referee, code: str = "") -> Result:
        return players_result(code) if code.strip() else Result(ruling=_NONE, hide=["code"])

    show.__doc__ = summary
    return Demo(name, show, {"code": VIEWS["code"]} if has_code else {}, is_kept=not has_code)


def _following(idle: Demo, make: Callable[[str, Scenario], Demo]) -> Demo:
    part = idle.name.rpartition(".")[2]
    return following(idle, _chosen_text, lambda one: make(f"{one.game.name}.{part}", one))


def _chosen_text(device: Mapping[str, str]) -> str:
    chosen = Shelf.from_text(device.get(SHELF, "")).chosen
    return chosen.text if chosen else ""
