"""A game under way on one device: whose turn it is to hold it, and what each button does."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from airsim import BadInput, Point, words
from airsim.dice import split_typed
from airsim.frozen import replace
from airsim.game.definition import BOT
from airsim.game.umpire import UMPIRE
from rulebook.kit.play.draft import BACK, COMMIT, PICK, ActionDraft
from rulebook.kit.play.seat import AnySession
from rulebook.kit.play.throwing import Throwing

# The moves of the buttons. A side's name follows TAKE, and a face follows DIE.
NEXT, SKIP, TAKE, UNDO, HINT = "next", "skip", "take:", "undo", "hint"
DIE, ROLL_REST, PAUSE = "die:", "rest", "pause"
# These turn to another page of the game's screen.
MENU, REPLAY, SHEETS, LOG = "menu", "replay", "sheets", "log"

_NOBODY = "nobody"
_MOST_WATCHED = 10_000


@dataclass(frozen=True)
class Sitting:
    """`seen` frames have been stepped past, and the side that is `holding` has the device.

    With real dice, a committed action is `pending` until all that it needs have been `thrown`.
    The device may be `lent` meanwhile, for the other side to draw its own secret cards.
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
    lent: str = ""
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
    def is_shared(self) -> bool:
        """Do people with secrets from each other take turns at this device?"""
        return len(self.sides) > 1 and not self.only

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
    def hand_to(self) -> str:
        """The side that must take the device before the next screen can be shown, if any."""
        if not self.is_shared or self.is_behind or not self.session.deciding:
            return ""
        side = self.throwing.drawer if self.throwing else self.side_of(self.seat)
        return side if side and side != (self.lent or self.holding) else ""

    @property
    def is_choosing(self) -> bool:
        is_asked = bool(self.session.deciding) and self.seat in self.session.deciding
        return is_asked and not (self.is_behind or self.throwing or self.hand_to)

    @property
    def why_no_undo(self) -> str:
        # The end shows both sides everything, so only a lone player can go back from it.
        is_at_the_end = self.session.state.outcome and not (self.is_shared or self.is_behind)
        if not (self.is_choosing or is_at_the_end):
            return "Undo is for when you are asked to choose."
        can_undo = self.session.can_undo(self.holding if self.is_shared else None)
        return "" if can_undo else "What has been revealed stands."

    @cached_property
    def draft(self) -> ActionDraft:
        draft = ActionDraft.from_text(self.session.prompt(self.seat), self.pieces)
        return replace(draft, amount=self.amount)

    @cached_property
    def throwing(self) -> Throwing | None:
        if not self.pending:
            return None
        faces = tuple(split_typed(self.thrown))
        throwing = Throwing(self.session, self.seat, self.pending, faces, self.is_shared)
        return throwing if throwing.awaited else None

    def side_of(self, seat: str) -> str:
        return next(str(s.side) for s in self.session.state.seats if s.name == seat)

    def after(self, move: str) -> Sitting:
        if move == UNDO:
            return self._undone()
        if move in (NEXT, SKIP) and self.is_behind:
            return self._stepped(to_the_end=move == SKIP)
        if self.is_behind or not self.session.deciding:
            raise BadInput("Nothing is being asked just now.")
        if side := self.hand_to:
            if move != TAKE + side:
                raise BadInput(f"Hand the device to the {side} first.")
            if self.throwing or side == self.holding:
                return replace(self, lent=side)
            return replace(self, holding=side, lent="")
        return self._thrown(self.throwing, move) if self.throwing else self._choosing(move)

    def put_down(self) -> Sitting:
        """For a page that both may look at. No secret is shown until its owner takes the device."""
        return replace(self, lent=_NOBODY) if self.is_shared and self.holding else self

    def by_one_seat(self, move: str) -> Sitting:
        """As `after`, for a player who has no say in when the others move on."""
        if move == UNDO:
            return self._with(self.session.undo(self.only))
        if self.is_behind or self.only not in self.session.deciding or move == HINT:
            raise BadInput("Nothing is being asked of you just now.")
        return self._choosing(move)

    @property
    def wants_a_spot(self) -> bool:
        return self.is_choosing and self.draft.wants_a_spot

    def tapped(self, point: Point) -> Sitting:
        return self._drafting(self.draft.tapped(point)) if self.is_choosing else self

    def _undone(self) -> Sitting:
        if self.why_no_undo:
            raise BadInput(self.why_no_undo)
        session = self.session.undo(self.holding if self.is_shared else None)
        if self.is_shared and len(session.captions) < len(self.session.captions):
            # Plans that have been seen are no secret, so everybody plans again.
            while session.can_undo() and not session.history[-1].move.is_revealing:
                session = session.undo()
        return replace(self._with(session), seen=len(session.captions))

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
        if move == COMMIT:
            return self._committed(str(draft))
        if shorter := draft.taken_back(move):
            return self._drafting(shorter)
        raise BadInput(f"{words.quoted(move)} is not a move here.")

    def _thrown(self, throwing: Throwing, move: str) -> Sitting:
        # Either player may tap a die that is thrown in the open.
        at = self if throwing.drawer else self.put_down()
        if move == ROLL_REST:
            return at._with(throwing.after)
        if move != BACK:
            return at._awaiting(throwing.adding(move.removeprefix(DIE)))
        if throwing.why_no_way_back:
            raise BadInput(throwing.why_no_way_back)
        return at._awaiting(throwing.shortened()) if self.thrown else replace(at, pending="")

    def _committed(self, action: str) -> Sitting:
        return self._awaiting(Throwing(self.session, self.seat, action, (), self.is_shared))

    def _awaiting(self, throwing: Throwing) -> Sitting:
        if self.has_own_dice and throwing.awaited:
            return replace(self, pending=throwing.action, thrown=",".join(throwing.faces))
        return self._with(throwing.after)

    def _drafting(self, draft: ActionDraft) -> Sitting:
        return replace(self, pieces=str(draft), amount=draft.amount)

    def _with(self, session: AnySession) -> Sitting:
        # Both players watch the phases, so the device is nobody's afterwards.
        has_phases = len(session.captions) != len(self.session.captions)
        holding = "" if has_phases or self.lent == _NOBODY else self.lent or self.holding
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
