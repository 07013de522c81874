"""How the campaigns on this device stand."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NoReturn

from airsim import BadInput, Referee
from airsim.bismarck import log, victory
from airsim.game.match import edition_from
from rulebook.kit import reader
from rulebook.kit.controls import Control
from rulebook.kit.guide import guide
from rulebook.kit.keeping import storage
from rulebook.kit.play.compression import unstowed
from rulebook.kit.result import Link, Links
from rulebook.kit.taps import Moves
from rulebook.tools import tonight
from rulebook.tools.bismarck import logbook
from rulebook.tools.tonight.page import StepPage
from rulebook.tools.tonight.protocol import Suggestion, TableSystem
from rulebook.tools.tonight.records import GameRecord

_LOG, _SOLITAIRE = tonight.CAMPAIGNS["bismarck"]
_NO_GAME = "A Bismarck Sea campaign takes several evenings, and is kept on its own page."


class BismarckSystem(TableSystem):
    def questions(self) -> Mapping[str, Control]:
        return {}

    def suggestions(
        self, referee: Referee, players: int, venue: Mapping[str, Any]
    ) -> Sequence[Suggestion]:
        return []

    def add_to_choices(self, page: StepPage, *, is_chosen: bool) -> None:
        """Those that have begun and, once this system is chosen, the way to begin the others."""
        kinds = (
            ("campaign log", "bismarck/log.ipynb", _told(page, _LOG, _logged)),
            ("solitaire game", "bismarck/games/solitaire.ipynb", _told(page, _SOLITAIRE, _played)),
        )
        for name, chapter, told in kinds:
            if chapter in guide().chapters and (told or is_chosen):
                title = f"Your Bismarck Sea {name}. {told}" if told else ""
                link = Link(f"Go on with the {name}" if told else f"Begin a {name}", chapter, "")
                page.views.append(Links(title, [link]))
        if is_chosen and not page.game.scenario:
            page.ruling = _NO_GAME
        page.facts["campaigns"] = {name: told for name, _, told in kinds if told}

    def running(self, referee: Referee, game: GameRecord) -> NoReturn:
        raise BadInput(_NO_GAME)

    def players_view(self, referee: Referee, briefing: object) -> NoReturn:
        raise BadInput(_NO_GAME)


def _told(page: StepPage, shelf: str, tell: Callable[[Referee, Mapping[str, str]], str]) -> str:
    """Under the reader's rules or, if it cannot follow them, those that it was kept under."""
    if not (record := reader.stored(shelf)):
        return ""
    try:
        inputs, then = storage.read(record)
        try:
            return tell(page.referee.aside(), inputs)
        except BadInput:
            return tell(Referee(edition_from(then)), inputs)
    except BadInput:
        return "It cannot be opened. Its own page says why."


def _logged(referee: Referee, inputs: Mapping[str, str]) -> str:
    entries = Moves(most=log.MOST_ENTRIES).read(inputs.get("entries", ""), referee.edition)
    return logbook.standing(referee, log.read_log(referee, entries)) if entries else ""


def _played(referee: Referee, inputs: Mapping[str, str]) -> str:
    if not inputs.get("save"):
        return ""
    session = unstowed(inputs["save"])
    if session.outcome:
        return f"It is over. {session.outcome.reason}"
    seen = session.view()
    net = victory.score(Referee(session.match.edition), seen.campaign).net
    when = f"turn {seen.turn}" if seen.turn else "before take-off"
    return f"{seen.campaign.title}, {when}: a net {net} VP."
