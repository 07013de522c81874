"""The table that was laid out for tonight, as a game on screen."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from airsim import BadInput, Edition, Referee, saves
from airsim.game.definition import BOT, AnyGame
from rulebook.kit.actions import Change, Upload, upload_event
from rulebook.kit.demo import Demo
from rulebook.kit.play.compression import unstowed
from rulebook.kit.play.game import SPOT, Play
from rulebook.kit.play.seat import AnySession
from rulebook.kit.result import Prompt, Result
from rulebook.kit.taps import Button, Buttons
from rulebook.tools import tonight
from rulebook.tools.tonight.protocol import RunningGame, running, system_named
from rulebook.tools.tonight.records import GameRecord

_FLY = "fly "


class _OnScreen(Play):
    """Until a game of this very set-up has begun, it asks only who plays."""

    def __init__(self, name: str, record: GameRecord, now: RunningGame, start: AnySession) -> None:
        board = system_named(record.system).board
        assert board
        super().__init__(f"{name}-{record.system}", board, start.match.game, None)
        self._now, self._start = now, start

    def can_open(self, game: AnyGame) -> bool:
        return game.name == self.game.name

    def _show(self, referee: Referee, **inputs: Any) -> Result | Change:
        start, sides, action = self._start, self._now.sides, inputs["action"]
        if action.startswith(_FLY):
            mine = action.removeprefix(_FLY)
            seated = start.with_bots(
                {side: BOT for side in sides if mine in sides and side != mine}
            )
            file = Upload("tonight.json", saves.to_text(seated).encode())
            return Change(saved_game=upload_event([file]))
        is_begun = inputs["save"] and unstowed(inputs["save"]).match.seed == start.match.seed
        if is_begun or inputs["saved_game"]:
            return super()._show(referee, **inputs)
        ways = {f"Me, as the {name}": side for side, name in sides.items()}
        ways["Two of us, on this device"] = "both"
        return Result(
            Prompt(f"{self._now.title}, as you laid it out. Who plays?"),
            *self.board.views(referee.aside(), start.view(), None),
            Buttons("", *(Button(label, _FLY + who, wipes=True) for label, who in ways.items())),
            ruling="This game is apart from the one on your table, and does not change its score.",
            hide=[SPOT, "saved_game"],
        )


def play(name: str) -> Demo:
    """A demo that follows whatever is laid out on the reader's device."""

    def nothing_yet(referee: Referee) -> Result:
        """Fly tonight's set-up on screen."""
        return Result(ruling="Lay out tonight’s game first. Then it can be flown here.")

    def pick(edition: Edition, device: Mapping[str, str]) -> Demo:
        try:
            game = GameRecord.from_text(device.get(tonight.GAME, ""))
            return demo_of(game.as_laid_out()) if game.id else idle
        except BadInput:
            return idle

    @lru_cache(maxsize=1)
    def demo_of(game: GameRecord) -> Demo:
        now = running(Referee(), game)
        if not (now.is_laid_out and (start := now.session())):
            return idle
        demo = _OnScreen(name, game, now, start)
        demo.pick = pick
        return demo

    idle = Demo(name, nothing_yet, {}, is_kept=True)
    idle.pick = pick
    return idle
