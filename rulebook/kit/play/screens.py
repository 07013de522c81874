"""What a sitting looks like at each point: a phase, a hand-over, a decision, the end."""

from dataclasses import dataclass
from typing import Any

from airsim import Referee, saves, words
from airsim.errors import find
from airsim.game.definition import BOT
from airsim.game.umpire import UMPIRE, Die
from rulebook.kit.controls import Choice
from rulebook.kit.play import seat, sitting
from rulebook.kit.play.board import Board
from rulebook.kit.play.draft import BACK
from rulebook.kit.play.guide import Guide
from rulebook.kit.play.sitting import Sitting
from rulebook.kit.result import Download, Note, Prompt, Result, View
from rulebook.kit.rules import RuleCards
from rulebook.kit.taps import Button, Buttons

MENU, REPLAY, RESUME, NEW = "menu", "replay", "resume", "new"
FRAME, VIEWER = "frame", "viewer"

_TO_MENU = Button("Save or restart", MENU)
_TO_REPLAY = Button("Replay", REPLAY)
_TO_GAME = Button("Back to the game", RESUME, is_main=True)


@dataclass(frozen=True)
class Screens:
    referee: Referee
    board: Board[Any]
    at: Sitting
    guide: Guide | None = None

    def now(self) -> Result:
        at = self.at
        if at.is_behind:
            return self._phase()
        if at.session.state.outcome:
            again = Buttons("", _TO_REPLAY, _TO_MENU, Button("New game", NEW, is_main=True))
            return seat.ending(self.referee, self.board, at.session, UMPIRE, again)
        if at.needs_hand_over:
            return self._hand_over()
        return self._real_die(at.awaited) if at.awaited else self._decision()

    def menu(self) -> Result:
        session = self.at.session
        name = f"{session.match.game.name}.json"
        return Result(
            Buttons("", Button("Give up this game", NEW), _TO_GAME),
            Download("Download this game", name, saves.to_text(session)),
            Note("The file opens on any device, and holds both sides' secrets."),
            ruling="This game is kept on this device, even through a reload.",
        )

    def replay(self, frame: str, viewer: str) -> Result:
        session = self.at.session
        is_open = self.at.viewer == UMPIRE or session.is_practice
        names = {side: words.capitalised(side) for side in session.state.sides}
        viewers = {UMPIRE: "Umpire", **names} if is_open else {}
        who = find("view", viewer or UMPIRE, viewers) if is_open else self.at.viewer
        frames = Choice(dict(enumerate(session.captions)), slider=True, label="Replay")
        number = int(str(frames.read(frame or "0", self.referee.edition)))
        result = seat.moment(self.referee, self.board, session, number, who, Buttons("", _TO_GAME))
        result.controls[FRAME] = frames
        if is_open:
            result.controls[VIEWER] = Choice(viewers, label="As seen by")
        return result

    def _phase(self) -> Result:
        at, session = self.at, self.at.session
        is_last = at.seen == len(session.captions) - 1 and (at.sides or session.state.outcome)
        steps = [Button("Carry on" if is_last else "Next", sitting.NEXT, is_main=True)]
        if not is_last:
            steps.insert(0, Button("Skip ahead" if at.sides else "Skip to the end", sitting.SKIP))
        # The last phases are stepped through like the others, with their secrets still kept.
        viewer = UMPIRE if not at.sides else at.sides[0] if len(at.sides) == 1 else None
        more: list[View] = [Buttons("", *steps, *([] if at.sides else [_TO_MENU]))]
        if self.guide and (rules := self.guide.new_rules(session, at.seen, viewer)):
            more += [Prompt(" ".join(self.guide.rules[r] for r in rules)), RuleCards(tuple(rules))]
        return seat.moment(self.referee, self.board, session, at.seen, viewer, *more)

    def _hand_over(self) -> Result:
        at, side = self.at, self.at.side_of(self.at.seat)
        return Result(
            *self.board.views(self.referee.aside(), at.session.view(None), None),
            Buttons("", _TO_MENU, Button(f"I am the {side}", sitting.TAKE, is_main=True)),
            ruling=f"Hand the device to the {side}, and look away.",
            facts={"hand_to": side},
        )

    def _real_die(self, die: Die) -> Result:
        faces = (Button(face, sitting.DIE + face, is_main=True) for face in die.options)
        return Result(
            *self.board.views(self.referee.aside(), self.at.session.view(self.at.seat), None),
            Buttons(die.label, *faces),
            Buttons("", Button("Take one back", BACK), Button("Roll the rest", sitting.ROLL_REST)),
            ruling=f"{die.label}: what came up?",
        )

    def _decision(self) -> Result:
        at, session = self.at, self.at.session
        can_undo = session.can_undo(at.holding if len(at.sides) > 1 else None)
        undo = Button("Undo", sitting.UNDO, "" if can_undo else "What has been revealed stands.")
        more: list[View] = [Buttons("", undo, _TO_REPLAY, _TO_MENU)]
        if self.guide:
            more.append(Prompt(self.guide.topics.get(at.draft.prompt.topic, "")))
        if session.is_practice and BOT in session.match.game.bots:
            more.insert(0, Buttons("", Button("What would a veteran do?", sitting.HINT)))
        return seat.deciding(self.referee, self.board, session, at.seat, at.draft, *more)
