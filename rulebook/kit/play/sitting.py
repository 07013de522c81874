"""A game under way on one device: whose turn it is to hold it, and what each button does."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from airsim import BadInput, Point, words
from airsim.dice import split_typed
from airsim.game.definition import BOT
from airsim.game.umpire import UMPIRE, Die
from rulebook.kit.play.draft import BACK, COMMIT, PICK, Draft
from rulebook.kit.play.seat import AnySession

NEXT, SKIP, TAKE, UNDO, HINT, DIE, ROLL_REST = (
    "next",
    "skip",
    "take",
    "undo",
    "hint",
    "die:",
    "rest",
)

_MOST_WATCHED = 10_000


@dataclass(frozen=True)
class Sitting:
    """`seen` frames have been stepped past, and the side that is `holding` has the device.

    With real dice, a committed action is `pending` until all that it needs have been `thrown`.
    A phone at club night is for one seat `only`.
    """

    session: AnySession
    seen: int = 0
    holding: str = ""
    pieces: str = ""
    amount: float | None = None
    has_own_dice: bool = False
    pending: str = ""
    thrown: str = ""
    only: str = ""

    @classmethod
    def at_the_latest(cls, session: AnySession, *, has_own_dice: bool = False) -> Sitting:
        if not session.players:
            return cls(session, len(session.captions) - 1)
        return cls(session, len(session.captions), has_own_dice=has_own_dice)

    @cached_property
    def sides(self) -> list[str]:
        """Those that people are playing."""
        seats = self.session.state.seats
        return list(dict.fromkeys(s.side for s in seats if s.name in self.session.players))

    @property
    def viewer(self) -> str | None:
        """Whose view anybody at the device may see."""
        if not self.sides or self.session.state.outcome:
            return UMPIRE
        return self.sides[0] if len(self.sides) == 1 else None

    @property
    def is_behind(self) -> bool:
        return self.seen < len(self.session.captions)

    @property
    def seat(self) -> str:
        """The seat to ask next: one of the holder's, if he has any."""
        deciding = self.session.deciding
        return self.only or min(deciding, key=lambda seat: self.side_of(seat) != self.holding)

    @property
    def needs_hand_over(self) -> bool:
        return not self.only and len(self.sides) > 1 and self.side_of(self.seat) != self.holding

    @cached_property
    def draft(self) -> Draft:
        draft = Draft.from_text(self.session.prompt(self.seat), self.pieces)
        return replace(draft, amount=self.amount)

    @cached_property
    def awaited(self) -> Die | None:
        """The next real die or card that the pending action needs."""
        if not self.pending:
            return None
        moves = self._acted.moves(len(self.session.history))
        return next((die for move in moves for die in move.dice if not die.is_typed), None)

    def side_of(self, seat: str) -> str:
        return next(str(s.side) for s in self.session.state.seats if s.name == seat)

    def after(self, move: str) -> Sitting:
        if move == UNDO:
            session = self.session.undo(self.holding if len(self.sides) > 1 else None)
            return replace(self._with(session), seen=len(session.captions))
        if move in (NEXT, SKIP):
            return self._stepped(to_the_end=move == SKIP)
        if self.is_behind or not self.session.deciding:
            raise BadInput("Nothing is being asked just now.")
        if move == TAKE or self.needs_hand_over:
            return replace(self, holding=self.side_of(self.seat))
        return self._throwing(move) if self.pending else self._choosing(move)

    def by_one_seat(self, move: str) -> Sitting:
        """As `after`, for a player who has no say in when the others move on."""
        if move == UNDO:
            return self._with(self.session.undo(self.only))
        if self.is_behind or self.only not in self.session.deciding or move == HINT:
            raise BadInput("Nothing is being asked of you just now.")
        return self._choosing(move)

    @property
    def wants_a_spot(self) -> bool:
        return self._is_choosing and self.draft.wants_a_spot

    def tapped(self, point: Point) -> Sitting:
        return self._drafting(self.draft.tapped(point)) if self._is_choosing else self

    @property
    def _is_choosing(self) -> bool:
        is_asked = bool(self.session.deciding) and self.seat in self.session.deciding
        return is_asked and not (self.is_behind or self.needs_hand_over or self.pending)

    def _choosing(self, move: str) -> Sitting:
        draft = self.draft
        if move.startswith(PICK):
            piece = move.removeprefix(PICK)
            return (
                self._committed(piece)
                if draft.needs_no_preview
                else self._drafting(draft.adding(piece))
            )
        if move == HINT:
            action = self.session.match.bot_action(self.session.state, self.seat, BOT)
            return replace(self, pieces=action, amount=None)
        if move in (BACK, COMMIT):
            return (
                self._drafting(draft.shortened()) if move == BACK else self._committed(str(draft))
            )
        raise BadInput(f"{words.quoted(move)} is not a move here.")

    def _throwing(self, move: str) -> Sitting:
        if move == ROLL_REST:
            return self._with(self._acted)
        if move == BACK:
            kept = split_typed(self.thrown)[:-1]
            return replace(self, thrown=",".join(kept), pending=self.pending if self.thrown else "")
        thrown = ",".join([*split_typed(self.thrown), move.removeprefix(DIE)])
        return replace(self, thrown=thrown)._settled()

    def _committed(self, action: str) -> Sitting:
        return replace(self, pending=action)._settled()

    def _settled(self) -> Sitting:
        return self if self.has_own_dice and self.awaited else self._with(self._acted)

    @cached_property
    def _acted(self) -> AnySession:
        return self.session.act(self.seat, self.pending, self.thrown)

    def _drafting(self, draft: Draft) -> Sitting:
        return replace(self, pieces=str(draft), amount=draft.amount)

    def _with(self, session: AnySession) -> Sitting:
        # Both players watch the phases, so the device is nobody's afterwards.
        holding = self.holding if len(session.captions) == len(self.session.captions) else ""
        return Sitting(session, self.seen, holding, has_own_dice=self.has_own_dice)

    def _stepped(self, *, to_the_end: bool) -> Sitting:
        session, seen = self.session, self.seen + 1
        for _ in range(_MOST_WATCHED):
            if session.players or session.state.outcome:
                break
            if not to_the_end and seen < len(session.captions):
                break
            session = session.watch()
        last = len(session.captions)
        return replace(self, session=session, seen=last if to_the_end else min(seen, last))
