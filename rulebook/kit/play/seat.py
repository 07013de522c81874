"""The results that any player sees, on his own device or at club night."""

from collections.abc import Iterable
from typing import Any

from airsim import Referee, words
from airsim.game.agenda import Outcome
from airsim.game.choices import Between
from airsim.game.session import Session
from airsim.game.umpire import Line, may_read
from rulebook.kit.controls import Control, Number
from rulebook.kit.play.board import Board
from rulebook.kit.play.draft import BACK, COMMIT, ActionDraft
from rulebook.kit.play.headline import told
from rulebook.kit.result import Prompt, Result, Rows, View
from rulebook.kit.taps import Button, Buttons

AnySession = Session[Any, Any]

# The input that holds a slider's value while a number is being chosen.
AMOUNT = "amount"


def deciding(
    referee: Referee,
    board: Board[Any],
    session: AnySession,
    seat: str,
    draft: ActionDraft,
    *more: View,
) -> Result:
    """A seat's turn to decide. Its why is all that it has learnt since it last did."""
    last = next((n for n in range(len(session.history))[::-1] if _mover(session, n) == seat), 0)
    retell(referee, session.lines(seat, since=last))
    seen = session.view(seat)
    laid = board.laid_cards(draft)
    chosen = "" if laid else " › ".join(draft.labels)
    before = session.frame(-1, seat).view if session.captions else seen
    result = Result(
        Prompt(draft.prompt.text),
        *board.arriving(referee.aside(), before, seen, draft),
        *board.offers(draft),
        Buttons("", *laid, style="rb-plan") if laid else None,
        bar(
            Button("Take back", BACK, "" if draft.pieces else "Nothing is chosen yet."),
            Button("Commit", COMMIT, "Finish choosing first." if draft.next else "", is_main=True),
        ),
        *more,
        ruling=chosen or told(board.news(seen, _untold(session, seat, last))),
        facts={"seat": seat, "topic": draft.prompt.topic, "draft": str(draft)},
        controls=_slider(draft),
    )
    if laid and draft.labels:  # The row of cards says this only to those who can see it.
        result.drawings[0].alt += f" Laid so far: {words.listed(draft.labels)}."
    return result


def bar(*buttons: Button, style: str = "") -> Buttons:
    """The row at the foot of the screen, which moves the game on."""
    return Buttons("", *buttons, style=f"rb-game-bar {style}")


def moment(
    referee: Referee,
    board: Board[Any],
    session: AnySession,
    number: int,
    viewer: str | None,
    *more: View,
) -> Result:
    """One frame of the game, as that viewer saw it."""
    frame = session.frame(number, viewer)
    before = session.frame(max(number - 1, 0), viewer)
    retell(referee, frame.lines)
    return Result(
        *board.arriving(referee.aside(), before.view, frame.view, None),
        *more,
        ruling=f"{frame.caption}. {board.headline(frame.view, frame.lines)}".strip(),
        facts={"frame": number},
    )


def ending(
    referee: Referee, board: Board[Any], session: AnySession, viewer: str | None, *more: View
) -> Result:
    outcome: Outcome = session.state.outcome
    retell(referee, session.frame(-1, viewer).lines)
    rows = ((i.reason, i.points, i.side if i.points else "") for i in outcome.score)
    points = {side: outcome.points(side) for side in session.state.sides}
    totals = ", ".join(f"{side} {total}" for side, total in points.items())
    verdict = f"Victory to the {outcome.winner}" if outcome.winner else "A draw"
    return Result(
        Rows("The score", ("For", "Points", "To the"), rows),
        *more,
        *board.views(referee.aside(), session.view(viewer), None),
        ruling=f"{outcome.reason} {verdict}{f': {totals}' if outcome.score else ''}.",
        facts={"winner": outcome.winner, "points": points},
    )


def retell(referee: Referee, lines: Iterable[Line]) -> None:
    """Make finished sentences the why."""
    for line in lines:
        referee.rule(line.rule).says("{line}", line=words.capitalised(str(line)))


def _untold(session: AnySession, seat: str, last: int) -> list[Line]:
    """A seat's secrets since its `last` move, and whatever no frame has shown yet."""
    untold: list[Line] = []
    for move in session.moves(last) if last else ():
        shown = move.stills[-1].lines if move.stills else 0
        if move.stills:
            untold = [line for line in (*untold, *move.lines[:shown]) if line.readers]
        untold += move.lines[shown:]
    return [line for line in untold if may_read(line, [seat])]


def _mover(session: AnySession, place: int) -> str:
    return session.history[place].move.seat


def _slider(draft: ActionDraft) -> dict[str, Control]:
    if not isinstance(asked := draft.next, Between):
        return {}
    step = 1 if asked.is_whole else 1.0
    slider = Number(
        asked.low,
        asked.high,
        draft.number,
        step,
        asked.unit,
        wording=asked.in_words,
        label=asked.label,
    )
    return {AMOUNT: slider}
