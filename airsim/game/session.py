"""A game in hand: its history, its bots, undo and replay. Every change gives a new session."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from airsim import words
from airsim.dice import split_typed
from airsim.display import Displayable, Suggesting
from airsim.errors import BadInput, find
from airsim.frozen import replace
from airsim.game.agenda import Outcome, State
from airsim.game.choices import Prompt
from airsim.game.definition import AnyBot
from airsim.game.events import Events
from airsim.game.match import Applied, Match, Typed
from airsim.game.packing import Packed
from airsim.game.record import Frame, HistoryEntry, Move, Still
from airsim.game.umpire import UMPIRE, Die, Line, Lines, may_read

S = TypeVar("S", bound=State)
V = TypeVar("V")


@dataclass(frozen=True)
class Session(Displayable, Suggesting, Generic[S, V]):
    """A game in play. Begin with `Session.start`; every action gives a new session.

    Its display shows only what everyone may know: for more, ask `seen_by`. The session itself holds
    every secret, so send a player only `view`, `prompt`, `lines` and `frame`.

    >>> match = Match("wings.dawn-patrol", {"planes": 1}, seed=7)
    >>> game = Session.start(match, bots={"defender": "bot"})
    >>> game = game.act("attacker", "left, right, stall")
    >>> game
    <Session of wings.dawn-patrol: Turn 1, phase 3, waiting for attacker>
    >>> game.view("attacker").plane("A1").piece.pose.heading
    0.0
    """

    match: Match[S, V]
    state: S
    history: tuple[HistoryEntry, ...]
    bots: tuple[tuple[str, AnyBot], ...] = ()
    is_practice: bool = False
    past: tuple[Packed[S], ...] = ()  # The state before each move that can be undone.
    viewer: str | None = None  # Whose secrets its display shows.

    @classmethod
    def start(
        cls,
        match: Match[S, V],
        bots: Mapping[str, AnyBot] | None = None,
        *,
        is_practice: bool = False,
        dice: Typed = (),
    ) -> Session[S, V]:
        """Set up a game. `bots` gives any seat or side to "bot", "cadet" or your own function."""
        begun = match.start(dice)
        history = (HistoryEntry.from_applied("", begun),)
        session = cls(match, begun.state, history, is_practice=is_practice)
        return session.with_bots(bots or {}, begun.umpire.dice.left_over)

    @property
    def players(self) -> tuple[str, ...]:
        """The seats that no bot has taken."""
        return tuple(seat.name for seat in self.state.seats if seat.name not in dict(self.bots))

    @property
    def deciding(self) -> tuple[str, ...]:
        """The players who may decide now."""
        return tuple(seat for seat in self.match.deciding(self.state) if seat in self.players)

    @property
    def outcome(self) -> Outcome | None:
        """The winner, the reason and the itemised score, once the game is over."""
        return self.state.outcome

    def seen_by(self, viewer: str | None) -> Session[S, V]:
        """The same game, displayed with the secrets of a seat, a side or the "umpire"."""
        self.match.seats_seen_by(self.state, viewer)  # Refuses a wrong name.
        return replace(self, viewer=viewer)

    def prompt(self, seat: str) -> Prompt:
        """What this seat is asked, and what it may answer."""
        return self.match.prompt(self.state, seat)

    def view(self, viewer: str | None = None) -> V:
        """The game as data, with what a seat, a side, the "umpire" or anybody may know."""
        return self.match.view(self.state, viewer)

    def act(self, seat: str, action: str, dice: Typed = ()) -> Session[S, V]:
        """Take a player's action; the bots then answer. Typed dice serve their moves too.

        `action` is text that answers `prompt(seat)`, such as "left, right, stall". Planes are
        planned one at a time, and fly once all have a plan. Keep the session that this returns.
        """
        seat = find("seat", seat, (known.name for known in self.state.seats))
        if seat not in self.players:
            raise BadInput(f"A bot has the {seat} seat.")
        applied = self.match.apply(self.state, seat, action, dice)
        return self._after(seat, applied)._with_bots_done(applied.umpire.dice.left_over)

    def watch(self, dice: Typed = ()) -> Session[S, V]:
        """With no player to ask, let the bots play until there is something new to see."""
        return self._with_bots_done(dice, until_shown=True)

    def with_bots(self, bots: Mapping[str, AnyBot], dice: Typed = ()) -> Session[S, V]:
        """Seat these bots, and no others."""
        seated = {
            seat: self.match.game.bot(bot)
            for name, bot in bots.items()
            for seat in self.match.seats_seen_by(self.state, name)
            if seat != UMPIRE
        }
        session = replace(self, bots=tuple(seated.items()))
        return session._with_bots_done(dice) if session.players else session

    def can_undo(self, seat: str | None = None) -> bool:
        return self._moves_to_undo(seat) > 0

    def undo(self, seat: str | None = None) -> Session[S, V]:
        """Take back a player's last action, or anyone's. What others have decided since stands."""
        if not (count := self._moves_to_undo(seat)):
            raise BadInput(
                "There is nothing to undo."
                if self.is_practice
                else "There is nothing to undo: what has been revealed stands."
            )
        undone = [entry.move for entry in self.history[-count:]]
        session = replace(
            self,
            state=self.past[-count].value,
            history=self.history[:-count],
            past=self.past[:-count],
        )
        if not any(move.is_revealing for move in undone):
            for move in undone[1:]:
                if move.seat in session.deciding:
                    session = session.act(move.seat, move.action)
        return session

    def moves(self, since: int = 0) -> Iterator[Move]:
        """The moves from that place in the `history` on, secrets included."""
        return (entry.move for entry in self.history[since:])

    def lines(self, viewer: str | None = None, since: int = 0) -> Lines:
        """Every ruling that this viewer may read, from that place in the `history` on."""
        seats = self.match.seats_seen_by(self.state, viewer)
        return Lines(line for m in self.moves(since) for line in m.lines if may_read(line, seats))

    def events(self, viewer: str | None = None) -> Events:
        """What has happened in a game of Wings of War. Only the umpire is told the cards drawn."""
        is_umpire = UMPIRE in self.match.seats_seen_by(self.state, viewer)
        events = getattr(self.state if is_umpire else self.view(viewer), "events", None)
        if events is None:
            raise BadInput(f"{self.match.game.name} keeps no list of events. Ask for its lines().")
        return Events(events)

    def dice(self, viewer: str | None = None, since: int = 0) -> tuple[Die, ...]:
        """To ask for real dice, act, show the first that is not typed, and act again with it.

        Only the umpire learns what a secret card could have been: it shows what others hold.
        """
        seats = self.match.seats_seen_by(self.state, viewer)
        dice = (die for move in self.moves(since) for die in move.dice if may_read(die, seats))
        return tuple(
            replace(die, options=()) if die.readers and UMPIRE not in seats else die for die in dice
        )

    def left_over(self, typed: str, since: int) -> list[str]:
        """The typed dice that those moves had no use for."""
        return split_typed(typed)[sum(len(move.dice) for move in self.moves(since)) :]

    @cached_property
    def captions(self) -> tuple[str, ...]:
        """A caption for each frame of the replay."""
        return tuple(caption for entry in self.history for caption in entry.captions)

    def frame(self, number: int, viewer: str | None = None) -> Frame[V]:
        """A frame of the replay, counted from 0, or back from -1."""
        lines = self.lines_before(number, viewer)
        state: Any = self._still(*self._places[number]).state.value
        return Frame(self.captions[number], self.match.view(state, viewer), lines, self.match)

    def lines_before(self, number: int, viewer: str | None = None) -> tuple[Line, ...]:
        """The rulings that led to a frame from the one before."""
        places = self._places
        if not -len(places) <= number < len(places):
            raise BadInput(f"The replay has {words.amount(len(places), 'frame')}.")
        number %= len(places)
        first, last = places[number - 1][0] if number else 0, places[number][0]
        still = self._still(*places[number])
        lines = [line for entry in self.history[first:last] for line in entry.move.lines]
        lines += self.history[last].move.lines[: still.lines]
        lines = lines[self._still(*places[number - 1]).lines if number else 0 :]
        seats = self.match.seats_seen_by(self.state, viewer)
        return tuple(line for line in lines if may_read(line, seats))

    @cached_property
    def _places(self) -> list[tuple[int, int]]:
        """Each frame's move in the history, and its place among that move's stills."""
        return [(m, s) for m, entry in enumerate(self.history) for s in range(len(entry.captions))]

    def _still(self, move: int, place: int) -> Still:
        return self.history[move].move.stills[place]

    def _after(self, seat: str, applied: Applied[S]) -> Session[S, V]:
        is_final = applied.is_revealing and not self.is_practice
        return replace(
            self,
            state=applied.state,
            history=(*self.history, HistoryEntry.from_applied(seat, applied)),
            past=() if is_final else (*self.past, Packed(self.state)),
        )

    def _with_bots_done(self, dice: Typed, *, until_shown: bool = False) -> Session[S, V]:
        """Bots wait for the players, so that a plan can be taken back for as long as possible."""
        session, bots = self, dict(self.bots)
        while not session.deciding and (seats := self.match.deciding(session.state)):
            action = self.match.bot_action(session.state, seats[0], bots[seats[0]])
            applied = self.match.apply(session.state, seats[0], action, dice)
            session, dice = session._after(seats[0], applied), applied.umpire.dice.left_over
            if until_shown and applied.umpire.shown:
                break
        return session

    def _moves_to_undo(self, seat: str | None) -> int:
        seats = self.players if seat is None else self.match.seats_seen_by(self.state, seat)
        for count in range(1, len(self.past) + 1):
            if (mover := self.history[-count].move.seat) in seats and mover in self.players:
                return count
        return 0

    def __repr__(self) -> str:
        waiting = f"waiting for {words.listed(self.deciding or ['the bots'])}"
        now = self.outcome.reason if self.outcome else f"{self.captions[-1]}, {waiting}"
        return f"<Session of {self.match.game.name}: {now}>"
