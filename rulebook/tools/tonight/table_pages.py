"""A scenario's own set-up, trackers and scorer show tonight's game, while it is of that scenario.

The rest of tonight's page is loaded only then.
"""

from collections.abc import Mapping

from airsim import Edition, Referee
from airsim.game.match import edition_from
from airsim.wings.mechanisms.aeg.playsheet import AEG
from airsim.wings.scenarios.scenario import Scenario
from rulebook.kit.actions import Held
from rulebook.kit.controls import Control
from rulebook.kit.demo import Demo, Inputs, Run
from rulebook.kit.result import Result
from rulebook.tools import tonight
from rulebook.tools.tonight.page import StepPage
from rulebook.tools.tonight.records import ClubRecord, GameRecord
from rulebook.tools.tonight.shared_log import WAY_THERE, giving_way, is_tonights
from rulebook.tools.wings.setups import SetUpDemo, Show
from rulebook.tools.wings.table_code import to_code

_GAME = "tonights_game"
_TRACKED = ("train", "balloon", AEG)


class TonightsSetUp(SetUpDemo):
    """It shows tonight's table, unless a link has asked for another."""

    def __init__(
        self, name: str, show: Show, controls: Mapping[str, Control], scenario: Scenario
    ) -> None:
        super().__init__(name, show, controls, **{_GAME: Held(shelf=tonight.GAME)})
        self._scenario = scenario

    def run(self, edition: Edition, given: Inputs | None = None) -> Run:
        usual = super().run(edition, given)
        kept = usual.inputs[_GAME]
        if usual.own_changes or not is_tonights(edition, kept, self._scenario.game.name):
            return usual
        from rulebook.tools.tonight.wings.game import WingsGame

        game = GameRecord.from_text(kept)
        now = WingsGame(referee := Referee(edition_from(game.edition)), game)
        now.lay_out(page := StepPage(referee, game, ClubRecord()))
        result = Result(
            *page.views,
            WAY_THERE,
            ruling="This is the table that you laid out for tonight.",
            facts=page.facts,
            hide=self.own,
            share={"code": to_code(now.laying.sheet())},
        )
        return Run(self, edition, usual.inputs, referee, result)


def sharing_tonight(own: Demo, scenario: Scenario) -> Demo:
    """A tracker or scorer that gives way to tonight's log, unless it holds a game of its own."""
    is_scorer = own.name.endswith(".scorer")
    has_tracker = scenario.is_clubs or not scenario.file.words.isdisjoint(_TRACKED)
    has_log = not (is_scorer and has_tracker)  # A page needs only one.
    return giving_way(own, scenario.game.name, has_log=has_log, has_score=is_scorer)
