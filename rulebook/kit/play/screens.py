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
from rulebook.kit.play.hot_seat import LOG, MENU, REPLAY, SHEETS, Sitting
from rulebook.kit.puzzles.debrief import DEBRIEF
from rulebook.kit.result import Download, Note, Prompt, Result, Rows, View
from rulebook.kit.taps import Button, Buttons
from rulebook.kit.views.rules import RuleCards

RESUME, NEW = "resume", "new"
FRAME, VIEWER = "frame", "viewer"
# How the screen is laid out: for the lobby, for play, for a page to read, and for the end.
BEFORE, _PLAYING, _READING, _OVER = (
    f"rb-game rb-{name}" for name in ("before", "playing", "reading", "over")
)

_TO_GAME = seat.bar(Button("Back to the game", RESUME, is_main=True))
_MOST_LOGGED = 30


@dataclass(frozen=True)
class Screens:
    referee: Referee
    board: Board[Any]
    at: Sitting
    guide: GuidedGame | None = None
    is_paused: bool = False

    def page(self, name: str = "", frame: str = "", viewer: str = "") -> Result:
        """The game as it stands, or one of the pages that the tools turn to."""
        if name == REPLAY:
            result, style = self._replay(frame, viewer), _PLAYING
        elif name in (MENU, SHEETS, LOG):
            result, style = self._menu() if name == MENU else self._to_read(name), _READING
        elif self.at.session.state.outcome and not self.at.is_behind:
            result, style, name = self._end(), _OVER, ""
        else:
            result, style, name = self._now(), _PLAYING, ""
        result.buttons.insert(0, bars.tools(self.at, name))
        result.style = style
        return result

    @property
    def _onlooker(self) -> str | None:
        """Whose view the phases are shown from. The last keep their secrets like the others."""
        sides = self.at.sides
        return UMPIRE if not sides else sides[0] if len(sides) == 1 else None

    def _now(self) -> Result:
        at = self.at
        if at.is_behind:
            return self._phase()
        if at.session.state.outcome:
            return self._end()
        if at.hand_to:
            return self._hand_over()
        if at.throwing and (die := at.throwing.awaited):
            return self._real_die(die, at.throwing.drawer if at.is_shared else at.seat)
        return self._decision()

    def _end(self) -> Result:
        """New game is not in the bar, where a finger may still be tapping Next."""
        again = Buttons("", Button("New game", NEW, wipes=True))
        return seat.ending(
            self.referee, self.board, self.at.session, UMPIRE, again, seat.bar(DEBRIEF)
        )

    def _to_read(self, name: str) -> Result:
        """The playsheets or the log, which tell no more than the screen that they cover."""
        now = self._now()
        details = now.details if name == SHEETS else [self._log()]
        ruling = "The playsheets, as they stand." if name == SHEETS else "The game so far."
        return Result(*now.drawings, *details, _TO_GAME, ruling=ruling)

    def _log(self) -> Rows:
        at, session = self.at, self.at.session
        viewer = self._onlooker if at.is_behind else at.seat if at.is_choosing else at.viewer
        shown = range(len(session.captions))[: at.seen + 1][::-1]
        frames = (session.frame(number, viewer) for number in shown[:_MOST_LOGGED])
        rows = [(frame.caption, self.board.headline(frame.view, frame.lines)) for frame in frames]
        earlier = [("Earlier", "See the replay.")] if shown[_MOST_LOGGED:] else []
        return Rows("The log, latest first", (), (row for row in rows + earlier if row[1]))

    def _menu(self) -> Result:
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
            Buttons("", Button("Give up this game", NEW, wipes=True)),
            _TO_GAME,
            file,
            Note(note),
            ruling="This game is kept on this device, even through a reload.",
        )

    def _replay(self, frame: str, viewer: str) -> Result:
        at, session = self.at, self.at.session
        is_open = at.viewer == UMPIRE or (session.is_practice and not at.is_shared)
        names = {side: words.capitalised(side) for side in session.state.sides}
        viewers = {UMPIRE: "Umpire", **names} if is_open else {}
        who = find("view", viewer or UMPIRE, viewers) if is_open else self.at.viewer
        frames = Choice(dict(enumerate(session.captions)), slider=True, label="Replay")
        number = int(str(frames.read(frame or "0", self.referee.edition)))
        result = seat.moment(self.referee, self.board, session, number, who, _TO_GAME)
        result.controls[FRAME] = frames
        if is_open:
            result.controls[VIEWER] = Choice(viewers, label="As seen by")
        return result

    def _phase(self) -> Result:
        at, session, viewer = self.at, self.at.session, self._onlooker
        lesson: list[View] = []
        if self.guide and (rules := self.guide.new_rules(session, at.seen, viewer)):
            lesson = [Prompt(" ".join(self.guide.rules[r] for r in rules)), RuleCards(tuple(rules))]
        result = seat.moment(self.referee, self.board, session, at.seen, viewer, *lesson)
        bar = bars.stepping(at, result.ruling, is_paused=self.is_paused, must_wait=bool(lesson))
        result.buttons.append(bar)
        return result

    def _hand_over(self) -> Result:
        at = self.at
        return Result(
            *self.board.views(self.referee.aside(), at.session.view(None), None),
            bars.hand_over(at),
            bars.waiting(at),
            ruling=f"Hand the device to the {at.hand_to}, and look away.",
            facts={"hand_to": at.hand_to},
        )

    def _real_die(self, die: Die, viewer: str | None) -> Result:
        faces = (Button(face, hot_seat.DIE + face, is_main=True) for face in die.options)
        rest = Buttons("", Button("Roll the rest", hot_seat.ROLL_REST))
        return Result(
            *self.board.views(self.referee.aside(), self.at.session.view(viewer), None),
            Buttons("", *faces, style="rb-faces-asked"),
            rest,
            bars.waiting(self.at),
            ruling=f"{die.label}: what came up?",
        )

    def _decision(self) -> Result:
        at, session = self.at, self.at.session
        more: list[View] = []
        if self.guide:
            more.append(Prompt(self.guide.topics.get(at.draft.prompt.topic, "")))
        if session.is_practice and BOT in session.match.game.bots:
            hint = Button("What would a veteran do?", hot_seat.HINT)
            more.append(Buttons("", hint, style="rb-hint"))
        return seat.deciding(self.referee, self.board, session, at.seat, at.draft, *more)
