"""A game as a demo that is kept on the reader's device."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from airsim import BadInput, Edition, Referee, words
from airsim.game.definition import AnyGame
from airsim.game.registry import game_named
from rulebook.kit import rolling
from rulebook.kit.actions import Action, Change, Files, Held, Tap, Upload
from rulebook.kit.controls import Control, Text
from rulebook.kit.demo import Demo, Run
from rulebook.kit.play import screens, seat
from rulebook.kit.play.board import Board
from rulebook.kit.play.compression import from_file, stowed, unstowed
from rulebook.kit.play.guide import GuidedGame
from rulebook.kit.play.hot_seat import LOG, MENU, PAUSE, REPLAY, SHEETS, Sitting
from rulebook.kit.play.lobby import OWN_DICE, Lobby, balance_views
from rulebook.kit.play.screens import FRAME, VIEWER, Screens
from rulebook.kit.puzzles import debrief
from rulebook.kit.result import Result
from rulebook.kit.taps import Button

START, _UPLOAD, SPOT = "start", "saved_game", "spot"
# What has no place on a phone at club night, where the server keeps the game.
UNSEATED = frozenset({_UPLOAD, rolling.SEED, rolling.DICE, rolling.ROLL})
_FOR_PLAY = frozenset({_UPLOAD, SPOT})
_PROGRESS = (
    "save",
    "page",
    "seen",
    "holding",
    "pieces",
    "pending",
    "thrown",
    "lent",
    "paused",
    debrief.PAGE,
    FRAME,
    VIEWER,
)


@dataclass(frozen=True)
class _Seed(Text):
    """Blank until it is chosen or the game starts. Meanwhile the page shows the usual table."""

    def read(self, text: str, edition: Edition) -> str:
        usual = rolling.controls(rolling.USUAL_SEED)[rolling.SEED]
        return str(usual.read(text.strip() or usual.initial(edition), edition))


class Play(Demo):
    def __init__(
        self, name: str, board: Board[Any], game: AnyGame, guide: GuidedGame | None
    ) -> None:
        self.game, self.board, self.guide = game, board, guide
        held = (*Lobby.inputs_of(self.game), *_PROGRESS, seat.AMOUNT)
        controls: dict[str, Control] = {
            **dict.fromkeys(held, Held()),
            **debrief.CONTROLS,
            "action": Action(),
            SPOT: Tap(),
            _UPLOAD: Files(".json,.txt", label="Open a saved game", more=True),
        }
        super().__init__(name, self._show, controls, is_kept=True)
        self.controls[rolling.SEED] = _Seed(label="Seed", hint="New for each game", more=True)

    @property
    def summary(self) -> str:
        return f"Play {self.game.title}{', with a guide' if self.guide else ''}."

    def after(self, run: Run, name: str, event: str) -> dict[str, str]:
        """The button that starts a game gives it a seed of its own, unless one was chosen."""
        inputs = super().after(run, name, event)
        if inputs["action"] and not inputs[rolling.SEED].strip():
            inputs |= rolling.afresh()
        return inputs

    def can_open(self, game: AnyGame) -> bool:
        return game is self.game

    def _show(self, referee: Referee, **inputs: Any) -> Result | Change:
        action, spot, saved_game = (inputs.pop(name) for name in ("action", SPOT, _UPLOAD))
        if saved_game:
            return _changed(self._opened(saved_game))
        if action == screens.NEW:
            return Change(**dict.fromkeys(_PROGRESS, ""), seed="")
        if not inputs["save"] and not self.guide:
            return self._lobby(referee, action, inputs)
        at = self._sitting(referee, inputs)
        if answer := debrief.respond(referee, self.board, at.session, action, inputs, _FOR_PLAY):
            return answer
        if action == PAUSE:
            return Change(paused="" if inputs["paused"] else "yes")
        if action in (screens.RESUME, inputs["page"]) and action:
            return Change(page="")
        if action in (SHEETS, LOG):
            return Change(page=action)
        if action in (MENU, REPLAY):
            frame = min(at.seen, len(at.session.captions) - 1)
            return Change(page=action, frame=frame, lent=at.put_down().lent)
        if action or (spot and not inputs["page"]):
            after = at.tapped(spot) if spot else at.after(action)
            return _changed(after, inputs["save"] if after.session is at.session else "")
        page, is_paused = inputs["page"], bool(inputs["paused"])
        shown = Screens(Referee(at.session.match.edition), self.board, at, self.guide, is_paused)
        result = shown.page(page, inputs[FRAME], inputs[VIEWER])
        referee.why += shown.referee.why
        is_hidden = {_UPLOAD: page != MENU, SPOT: page or not at.wants_a_spot}
        result.hide |= {name for name, is_so in is_hidden.items() if is_so}
        return result

    def _lobby(self, referee: Referee, action: str, inputs: Mapping[str, str]) -> Result | Change:
        lobby = Lobby(referee, self.game, inputs)
        if action == START:
            has_own_dice = bool(words.read_switch(inputs[OWN_DICE]))
            return _changed(Sitting.at_the_latest(lobby.session(), has_own_dice=has_own_dice))
        seat.retell(referee, (line for line in lobby.start.umpire.lines() if not line.readers))
        return Result(
            *self.board.views(referee.aside(), lobby.match.view(lobby.start.state), None),
            seat.bar(Button("Start the game", START, is_main=True)),
            *balance_views(self.game, len(lobby.start.state.seats)),
            ruling="Choose who plays, then start. Each game is laid out and shuffled afresh.",
            facts={"game": self.game.name},
            controls=lobby.controls(),
            hide=[SPOT, rolling.DICE],
            style=screens.BEFORE,
        )

    def _sitting(self, referee: Referee, inputs: Mapping[str, str]) -> Sitting:
        if self.guide and not inputs["save"]:
            return Sitting.at_the_latest(self.guide.session(self.game, referee))
        return Sitting(
            unstowed(inputs["save"]),
            int(words.read_number(inputs["seen"]) or 0),
            inputs["holding"],
            inputs["pieces"],
            words.read_number(inputs[seat.AMOUNT]),
            bool(words.read_switch(inputs[OWN_DICE])),
            inputs["pending"],
            inputs["thrown"],
            inputs["lent"],
        )

    def _opened(self, files: tuple[Upload, ...]) -> Sitting:
        if len(files) > 1:
            raise BadInput("Open one saved game at a time.")
        try:
            session = from_file(files[0].content)
        except BadInput as error:
            raise BadInput(f"{files[0].name}: {error}") from None
        if not self.can_open(game := session.match.game):
            place = "on the page “Club scenarios”" if game.source else "in that chapter"
            raise BadInput(f"{files[0].name} is a game of {game.title}. Open it {place}.")
        at = Sitting.at_the_latest(session)
        # It must be fit to draw before it replaces the kept game.
        Screens(Referee(session.match.edition), self.board, at, self.guide).page()
        return at


def play(name: str, board: Board[Any], *, game: str = "", guide: GuidedGame | None = None) -> Play:
    """A game to play. `play("wings.dawn-patrol.play", …)` needs no `game`: its name says which."""
    return Play(name, board, game_named(game or name.removesuffix(".play")), guide)


def _changed(at: Sitting, save: str = "") -> Change:
    return Change(
        save=save or stowed(at.session),
        page="",
        debrief="",
        seen=at.seen,
        holding=at.holding,
        pieces=at.pieces,
        amount="" if at.amount is None else f"{at.amount:g}",
        pending=at.pending,
        thrown=at.thrown,
        lent=at.lent,
    )
