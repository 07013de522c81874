"""What a sitting looks like at each point: a phase, a hand-over, a decision, the end."""

from dataclasses import dataclass
from typing import Any

from airsim import Referee, saves, words
from airsim.errors import find
from airsim.game.definition import BOT
from airsim.game.umpire import UMPIRE, Die
from rulebook.kit.controls import Choice
from rulebook.kit.drawing import Drawing
from rulebook.kit.play import bars, hot_seat, seat
from rulebook.kit.play.board import Board
from rulebook.kit.play.compression import stowed
from rulebook.kit.play.guide import GuidedGame
from rulebook.kit.play.hot_seat import MENU, REPLAY, Sitting
from rulebook.kit.result import Download, Note, Prompt, Result, View
from rulebook.kit.taps import Button, Buttons
from rulebook.kit.views.rules import RuleCards

RESUME, NEW = "resume", "new"
FRAME, VIEWER = "frame", "viewer"

_TO_GAME = Button("Back to the game", RESUME, is_main=True)


@dataclass(frozen=True)
class Screens:
    referee: Referee
    board: Board[Any]
    at: Sitting
    guide: GuidedGame | None = None

    def now(self) -> Result:
        at = self.at
        if at.is_behind:
            return self._phase()
        if at.session.state.outcome:
            again = Buttons("", Button("New game", NEW, is_main=True, wipes=True))
            return seat.ending(
                self.referee, self.board, at.session, UMPIRE, *self._with_bars(again)
            )
        if at.hand_to:
            return self._hand_over()
        if at.throwing and (die := at.throwing.awaited):
            return self._real_die(die, at.throwing.drawer if at.is_shared else at.seat)
        return self._decision()

    def menu(self) -> Result:
        at, name = self.at, self.at.session.match.game.name
        if at.is_shared and not at.session.state.outcome:
            file = Download("Download this game", f"{name}.txt", stowed(at.session))
            note = "The file opens on any device. It is sealed, so that a look shows no secret."
        else:
            file = Download("Download this game", f"{name}.json", saves.to_text(at.session))
            note = "The file opens on any device, and holds both sides' secrets."
        views = self.board.views(self.referee.aside(), at.session.view(at.viewer), None)
        return Result(
            *(view for view in views if isinstance(view, Drawing)),
            Buttons("", Button("Give up this game", NEW, wipes=True), _TO_GAME),
            bars.below(at, MENU),
            file,
            Note(note),
            ruling="This game is kept on this device, even through a reload.",
        )

    def replay(self, frame: str, viewer: str) -> Result:
        at, session = self.at, self.at.session
        is_open = at.viewer == UMPIRE or (session.is_practice and not at.is_shared)
        names = {side: words.capitalised(side) for side in session.state.sides}
        viewers = {UMPIRE: "Umpire", **names} if is_open else {}
        who = find("view", viewer or UMPIRE, viewers) if is_open else self.at.viewer
        frames = Choice(dict(enumerate(session.captions)), slider=True, label="Replay")
        number = int(str(frames.read(frame or "0", self.referee.edition)))
        rows = Buttons("", _TO_GAME), bars.below(at, REPLAY)
        result = seat.moment(self.referee, self.board, session, number, who, *rows)
        result.controls[FRAME] = frames
        if is_open:
            result.controls[VIEWER] = Choice(viewers, label="As seen by")
        return result

    def _phase(self) -> Result:
        at, session = self.at, self.at.session
        # The last phases are stepped through like the others, with their secrets still kept.
        viewer = UMPIRE if not at.sides else at.sides[0] if len(at.sides) == 1 else None
        more: list[View] = [*self._with_bars()]
        if self.guide and (rules := self.guide.new_rules(session, at.seen, viewer)):
            more += [Prompt(" ".join(self.guide.rules[r] for r in rules)), RuleCards(tuple(rules))]
        return seat.moment(self.referee, self.board, session, at.seen, viewer, *more)

    def _hand_over(self) -> Result:
        at = self.at
        return Result(
            *self.board.views(self.referee.aside(), at.session.view(None), None),
            *self._with_bars(),
            ruling=f"Hand the device to the {at.hand_to}, and look away.",
            facts={"hand_to": at.hand_to},
        )

    def _real_die(self, die: Die, viewer: str | None) -> Result:
        faces = (Button(face, hot_seat.DIE + face, is_main=True) for face in die.options)
        rest = Buttons("", Button("Roll the rest", hot_seat.ROLL_REST))
        return Result(
            *self.board.views(self.referee.aside(), self.at.session.view(viewer), None),
            *self._with_bars(Buttons(die.label, *faces), rest),
            ruling=f"{die.label}: what came up?",
        )

    def _decision(self) -> Result:
        at, session = self.at, self.at.session
        more: list[View] = [bars.below(at)]
        if self.guide:
            more.append(Prompt(self.guide.topics.get(at.draft.prompt.topic, "")))
        if session.is_practice and BOT in session.match.game.bots:
            more.insert(0, Buttons("", Button("What would a veteran do?", hot_seat.HINT)))
        return seat.deciding(
            self.referee, self.board, session, at.seat, at.draft, *more, bars=bars.above(at)
        )

    def _with_bars(self, *rows: Buttons) -> list[Buttons]:
        """These rows, between the bars that every screen has."""
        return [*bars.above(self.at), *rows, bars.below(self.at)]
