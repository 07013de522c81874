"""A chapter's tracker or scorer shows tonight's game, while that is of the same scenario."""

from collections.abc import Mapping
from functools import cache, partial
from typing import Any

from airsim import BadInput, Edition, Referee
from rulebook.kit.actions import Change
from rulebook.kit.demo import Demo
from rulebook.kit.keeping import storage
from rulebook.kit.result import Link, Links, Note, Result
from rulebook.tools import tonight
from rulebook.tools.tonight.records import GameRecord

WAY_THERE = Links("", [Link("Go to tonight’s game", tonight.PAGE, "")])


def giving_way(own: Demo, scenario: str, *, has_log: bool, has_score: bool) -> Demo:
    """The demo, which keeps its own screen while it holds a game of its own."""

    def show(referee: Referee, **inputs: Any) -> Result | Change:
        from rulebook.tools.tonight import umpire

        fill = partial(umpire.fill_part, has_log=has_log, has_score=has_score)
        result = umpire.answered(referee, inputs, fill)
        if isinstance(result, Result):
            result.details += [Note("This is tonight’s game: both pages keep one log."), WAY_THERE]
        return result

    @cache
    def view() -> Demo:
        from rulebook.tools.tonight import umpire

        show.__doc__ = own.summary
        demo = Demo(own.name, show, umpire.SHARED)
        demo.pick = pick
        return demo

    def pick(edition: Edition, device: Mapping[str, str]) -> Demo:
        is_shared = is_tonights(edition, device.get(tonight.GAME, ""), scenario)
        return view() if is_shared and not storage.has_entries(own, device) else own

    own.pick = pick
    return own


def is_tonights(edition: Edition, kept: str, scenario: str) -> bool:
    """Is this record a game of that scenario, with its table laid out?"""
    if not kept:
        return False
    from rulebook.tools.tonight.protocol import running

    try:
        game = GameRecord.from_text(kept)
        is_same = f"{game.system}.{game.scenario}" == scenario
        return is_same and bool(game.id) and running(Referee(edition), game).is_laid_out
    except BadInput:
        return False  # Tonight's own page says what is wrong.
