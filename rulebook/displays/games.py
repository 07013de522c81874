"""Any game: its options, its table, its score, and how it came out between bots."""

from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from typing import Any

from airsim import Referee, catalogue, words
from airsim.game.agenda import Item, Outcome
from airsim.game.choices import Between, Choices, OneOf, Prompt, Series
from airsim.game.events import Events
from airsim.game.match import Match
from airsim.game.record import Frame
from airsim.game.session import Session
from airsim.game.umpire import UMPIRE
from airsim.simulate import Tally
from airsim.wings.game.view import View as WingsView
from rulebook.displays.parts import Part, bar, listing, options_table, parts_of
from rulebook.kit.html import table
from rulebook.kit.play.board import Board
from rulebook.kit.result import Note, Rows
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings.playing.phases import draw_trail

# With more, as when the bots finish a game, only the last are told.
_MOST_FRAMES = 6


@parts_of.register(Match)
def _match(match: Match[Any, Any]) -> Iterator[Part]:
    yield f"{match.game.title}, with seed {match.seed}"
    yield Note(f"Its bots are called {words.listed(match.game.bots)}.")
    yield options_table(match.options.options.values(), match.options.values.values())


@parts_of.register(Session)
def _session(game: Session[Any, Any]) -> Iterator[Part]:
    board, referee = _board(game.match), Referee(game.match.edition)
    frames = [game.frame(number, game.viewer) for number in _latest_frames(game)]
    yield game.match.game.title + (f", as the {game.viewer} sees it" if game.viewer else "")
    seen = game.view(game.viewer)
    for view in board.views(referee, seen, None):
        if isinstance(view, TableMap) and isinstance(seen, WingsView):
            for frame in frames:
                for plane in frame.view.planes:
                    draw_trail(view, referee, frame.view, plane)
        yield view
    if isinstance(seen, WingsView):
        yield Rows("", ("Plane", "Plan"), _plans(seen))
    told = ((frame.caption, board.headline(frame.view, frame.lines)) for frame in frames)
    yield Rows("What has just happened", (), (row for row in told if row[1]))
    if game.outcome:
        yield from _outcome(game.outcome)
    elif game.deciding:
        yield from (_next_move(game, seat) for seat in game.deciding)
    else:
        yield Note("The bots have every seat. Ask .watch() for their next move.")


@parts_of.register(Frame)
def _frame(frame: Frame[Any]) -> Iterator[Part]:
    board = _board(frame.match)
    yield frame.caption
    yield from board.views(Referee(frame.match.edition), frame.view, None)
    yield Note(board.headline(frame.view, frame.lines))


@parts_of.register
def _prompt(prompt: Prompt) -> Iterator[Part]:
    yield prompt.text
    yield Note(f"Answer with {_answers(prompt.choices)}.")


@parts_of.register
def _outcome(outcome: Outcome) -> Iterator[Part]:
    yield outcome.reason
    yield score_rows(outcome.score)


@parts_of.register
def _events(events: Events) -> Iterator[Part]:
    rows = (map(str, row) for row in events.by_turn())
    yield listing("The events", ("Turn", "Phase", "Event"), rows)


@parts_of.register
def _tally(tally: Tally) -> Iterator[Part]:
    def row(name: str, count: int) -> tuple[object, ...]:
        low, high = tally.interval(count)
        share = count / tally.games
        return name, f"{count:,}", bar(share), f"{share:.0%}", f"{low:.0%} to {high:.0%}"

    turns = words.amount(round(tally.mean_turns, 1), "turn")
    yield f"{tally.game}: {words.amount(tally.games, 'game')}, of {turns} on average"
    wins = (row(f"{words.capitalised(s)} ({tally.bots[s]})", n) for s, n in tally.wins.items())
    yield table(("", "Won", "", "Rate", "95% interval"), (*wins, row("Drawn", tally.draws)))
    if met := [row(words.capitalised(name), n) for name, n in tally.objectives.items()]:
        yield table(("Objective", "Met", "", "Rate", "95% interval"), met)
    if tally.turn_limit:
        yield Note(f"{tally.turn_limit:,} reached the turn limit, and went by the score so far.")


def score_rows(items: Iterable[Item]) -> Rows:
    rows = (
        (item.reason, words.capitalised(item.side), item.points, catalogue.entry(item.rule).title)
        for item in items
    )
    return Rows("", ("For", "To", "Points", "Rule"), rows)


def _board(match: Match[Any, Any]) -> Board[Any]:
    system = match.game.name.partition(".")[0]
    board: Board[Any] = import_module(f"rulebook.displays.{system}").BOARD
    return board


def _latest_frames(game: Session[Any, Any]) -> Sequence[int]:
    """Those since a player last acted or, with bots alone, those of the last move."""
    count = 0
    for entry in reversed(game.history):
        count += len(entry.captions)
        if entry.move.seat in game.players or not game.players:
            break
    return range(-min(count, _MOST_FRAMES), 0)


def _plans(seen: WingsView) -> Iterator[tuple[str, str]]:
    """Once the first is laid, and until the cards are turned."""
    if seen.phase or not any(plane.has_planned for plane in seen.flying):
        return
    for plane in seen.flying:
        laid = ", ".join(plane.own.plan) if plane.own else "Face down"
        yield plane.name, laid if plane.has_planned else "Still to plan"


def _next_move(game: Session[Any, Any], seat: str) -> Note:
    """A seat's question may hold a secret, so others learn only which plane is being planned."""
    prompt, answer = game.prompt(seat), f'.act("{seat}", "…")'
    if prompt.topic == "plan" and prompt.about:
        asked = f" to plan {prompt.about}. Each plane takes its own {answer}"
    elif game.viewer in (seat, UMPIRE):
        asked = f". {prompt.text} Answer with {answer}"
    else:
        asked = f" to decide. Answer with {answer}"
    return Note(f'Waiting for {seat}{asked}, and .prompt("{seat}") shows the choices.')


def _answers(choices: Choices | None) -> str:
    match choices:
        case OneOf():
            return words.listed(map(words.quoted, choices.open), "or")
        case Between(low, high):
            return f"a number from {words.number(low)} to {words.amount(high, choices.unit)}"
        case Series():
            first = _answers(choices.after(()))
            return f"its parts in order, with commas between. The first is {first}"
        case None:
            return "nothing"
    return words.listed(
        ("a spot, such as “30 45”", *(f"“{c.text}”" for c in choices.instead)), "or"
    )
