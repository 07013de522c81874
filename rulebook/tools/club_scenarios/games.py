"""A club's scenario as a game on screen.

For a draft, end a cell with `play("designer.play")`. It starts a game of whatever text another demo
puts on the shelf `TRIAL`, as by `flown=Held(shelf=TRIAL)` and `Change(flown=text)`.
"""

from collections.abc import Mapping
from typing import Any

from airsim import Edition, Referee, wings, words
from airsim.game.definition import AnyGame
from airsim.wings.scenarios.scenario import Scenario
from rulebook.kit.actions import Change, Held
from rulebook.kit.demo import Demo, Inputs, Run
from rulebook.kit.keeping import wipes
from rulebook.kit.play.compression import unstowed
from rulebook.kit.play.game import SPOT, START, Play
from rulebook.kit.result import Note, Result
from rulebook.pictures.wings.board import BOARD
from rulebook.tools.club_scenarios import TRIAL
from rulebook.tools.club_scenarios.following import following

_BEGUN = "game_of_draft"


class ClubPlay(Play):
    """It opens a game of any club's scenario, since a save carries its own."""

    def __init__(self, name: str, scenario: Scenario) -> None:
        super().__init__(name, BOARD, scenario.game, None)

    def run(self, edition: Edition, given: Inputs | None = None) -> Run:
        """A game that was kept may have had options which the file has since lost."""
        return super().run(edition, {n: t for n, t in (given or {}).items() if n in self.controls})

    def can_open(self, game: AnyGame) -> bool:
        return bool(game.source)

    def _show(self, referee: Referee, **inputs: Any) -> Result | Change:
        result = super()._show(referee, **inputs)
        if isinstance(result, Result) and inputs["save"]:
            game = unstowed(inputs["save"]).match.game
            if game.source != self.game.source:
                title = words.quoted(game.title)
                result.details.append(Note(f"This game follows {title} as it was when it began."))
        return result


class NoScenarioPlay(ClubPlay):
    """Until it is given a saved game, it has only this to say."""

    def __init__(self, name: str, saying: str) -> None:
        super().__init__(name, wings.scenario("dawn-patrol"))
        self._saying = saying

    @property
    def summary(self) -> str:
        return "Play a club’s scenario."

    def _lobby(self, referee: Referee, action: str, inputs: Mapping[str, str]) -> Result:
        return Result(ruling=self._saying, hide=[SPOT])


class _Trial(ClubPlay):
    """It starts at once, as the first side against a bot, and again when the draft changes."""

    def __init__(self, name: str, scenario: Scenario) -> None:
        super().__init__(name, scenario)
        self.own[_BEGUN] = self.controls[_BEGUN] = Held()

    def _show(self, referee: Referee, **inputs: Any) -> Result | Change:
        draft = wipes.digest({TRIAL: self.game.source})
        if inputs.pop(_BEGUN) != draft:
            return Change(**self.initial(referee.edition) | {_BEGUN: draft, "action": START})
        return super()._show(referee, **inputs)


def play(name: str) -> Demo:
    idle = NoScenarioPlay(name, "Press “Fly it”, and the game starts here.")
    return following(idle, lambda device: device.get(TRIAL, ""), lambda draft: _Trial(name, draft))
