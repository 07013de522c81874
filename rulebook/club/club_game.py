"""A game at club night: each member flies one plane in secret, and bots take the empty seats."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from airsim import BadInput, Edition, Point, Referee, words
from airsim.errors import find
from airsim.frozen import replace
from airsim.game.definition import BOT
from airsim.game.session import Session
from airsim.game.umpire import UMPIRE
from rulebook.chapter import Json
from rulebook.club.viewers import HallScreen, Viewer, moved
from rulebook.kit import rolling
from rulebook.kit.demo import TAP, Run
from rulebook.kit.play import seat
from rulebook.kit.play.compression import stowed, unstowed
from rulebook.kit.play.draft import ActionDraft
from rulebook.kit.play.game import SPOT, UNSEATED, Play
from rulebook.kit.play.hot_seat import NEXT, UNDO, Sitting
from rulebook.kit.play.lobby import Lobby
from rulebook.kit.puzzles.debrief import in_brief
from rulebook.kit.result import Prompt, Result, Rows
from rulebook.kit.screen import Screen
from rulebook.kit.taps import ADD, Button, Buttons

_START, _HURRY, _AGAIN = "start", "hurry", "again"


@dataclass(frozen=True)
class ClubGame:
    """`pilots` gives each member's seat, and `drafts` what he has tapped but not committed.

    There is no `session` until the teacher starts, and the room has watched `seen` of its frames.
    A removed member's seat is `set_aside`, and goes to a bot when the teacher next moves on.
    """

    play: Play
    edition: Edition
    inputs: Mapping[str, str]
    pilots: Mapping[str, str] = field(default_factory=dict)
    session: seat.AnySession | None = None
    seen: int = 0
    drafts: Mapping[str, tuple[str, float | None]] = field(default_factory=dict)
    set_aside: Mapping[str, str] = field(default_factory=dict)

    # A game has nothing to vote on, or to reveal.
    tally = None
    is_revealed = True

    @classmethod
    def new(cls, play: Play, edition: Edition, given: Mapping[str, str]) -> ClubGame:
        seed = {rolling.SEED: str(secrets.randbelow(10**12))}
        seated = {name: str(value) for name, value in play.game.a_seat_each.items()}
        return cls(play, edition, play.run(edition, {**seed, **given, **seated}).changed)

    @classmethod
    def resumed(cls, play: Play, edition: Edition, data: Json) -> ClubGame:
        session = unstowed(data["save"]) if data["save"] else None
        drafts = {member: (text, amount) for member, (text, amount) in data["drafts"].items()}
        pilots, set_aside = data["pilots"], dict(data.get("set_aside", {}))
        return cls(play, edition, data["inputs"], pilots, session, data["seen"], drafts, set_aside)

    @property
    def data(self) -> Json:
        save = stowed(self.session) if self.session else ""
        held = {"inputs": self.inputs, "pilots": self.pilots, "drafts": self.drafts}
        return {**held, "save": save, "seen": self.seen, "set_aside": self.set_aside}

    @property
    def caption(self) -> str:
        return self.play.summary

    @property
    def marks(self) -> Mapping[str, str]:
        return {}

    def screen_for(self, viewer: Viewer) -> Screen:
        referee = Referee(self.edition)
        inputs = {**self.play.initial(self.edition), **self.inputs}
        result = self._result(referee, viewer)
        result.hide |= UNSEATED | (set() if self._wants_a_spot(viewer) else {SPOT})
        return Screen(Run(self.play, self.edition, inputs, referee, result))

    def note_for(self, member: str) -> str:
        return f"You fly {self.pilots[member]}." if member in self.pilots else ""

    def after(self, viewer: Viewer, name: str, event: str) -> ClubGame:
        if viewer is HallScreen.PROJECTOR:
            return self
        if barred := self.screen_for(viewer).barred(name, event):
            raise BadInput(barred)
        if isinstance(viewer, str):
            return (
                self._flown(viewer, name, event) if self.session else self._sat(viewer, name, event)
            )
        return self._led(event.removeprefix(ADD)) if name == "action" else self._set(name, event)

    def revealed(self) -> ClubGame:
        return self

    def without(self, member: str) -> ClubGame:
        pilots, set_aside = moved(self.pilots, member, self.set_aside, member)
        return replace(self, pilots=pilots, set_aside=set_aside)

    def with_back(self, member: str, nickname: str) -> ClubGame:
        if member not in self.set_aside:
            return self
        set_aside, pilots = moved(self.set_aside, member, self.pilots, nickname)
        if pilots[nickname] not in self._bots:  # Another member has taken the plane since.
            return replace(self, set_aside=set_aside)
        others, own = moved(self.drafts, member, {}, nickname)
        back = replace(self, pilots=pilots, set_aside=set_aside, drafts=others | own)
        if not (session := self.session):
            return back
        bots = {name: bot for name, bot in session.bots if name != pilots[nickname]}
        return replace(back, session=session.with_bots(bots))

    @cached_property
    def _lobby(self) -> Lobby:
        referee = Referee(self.edition, seed=int(self.inputs.get(rolling.SEED, 0)))
        return Lobby(referee, self.play.game, {**self.play.initial(self.edition), **self.inputs})

    @property
    def _seats(self) -> dict[str, str]:
        state = self.session.state if self.session else self._lobby.start.state
        return {each.name: each.side for each in state.seats}

    @property
    def _bots(self) -> dict[str, str]:
        return {name: BOT for name in self._seats if name not in self.pilots.values()}

    def _result(self, referee: Referee, viewer: Viewer) -> Result:
        if not (session := self.session):
            return self._seating(referee, viewer)
        board, own = self.play.board, self.pilots.get(viewer) if isinstance(viewer, str) else None
        lead = [self._lead(session)] if viewer is HallScreen.TEACHER else []
        if self.seen < len(session.captions):
            return seat.moment(referee, board, session, self.seen, own, *lead)
        if session.state.outcome:
            return seat.ending(referee, board, session, UMPIRE, *lead, *in_brief(board, session))
        if isinstance(viewer, str) and own in session.deciding:
            return seat.deciding(referee, board, session, str(own), self._draft(viewer))
        members = {name: member for member, name in self.pilots.items()}
        late = [members.get(name, name) for name in session.deciding]
        undo = (
            Buttons("", Button("Change my mind", UNDO)) if own and session.can_undo(own) else None
        )
        return Result(
            *board.views(referee.aside(), session.view(own), None),
            *lead,
            undo,
            ruling=f"Waiting for {words.listed(late)}.",
        )

    def _lead(self, session: seat.AnySession) -> Buttons:
        """The teacher's. No button takes the place of Next phase, which is tapped in a rhythm."""
        hurry = "Let a bot decide for them"
        if self.seen < len(session.captions):
            ahead, other = "", Button(hurry, _HURRY, "There are phases to show first.")
        elif session.state.outcome:
            ahead, other = "The game is over.", Button("Play again", _AGAIN)
        else:
            ahead, other = "Somebody is still deciding.", Button(hurry, _HURRY)
        return Buttons("", Button("Next phase", NEXT, ahead, is_main=True), other)

    def _seating(self, referee: Referee, viewer: Viewer) -> Result:
        lobby, taken = self._lobby, {name: member for member, name in self.pilots.items()}
        rows = ((name, side, taken.get(name, "a bot")) for name, side in self._seats.items())
        offers = (
            Button(name, name, "" if taken.get(name, viewer) == viewer else f"{name} is taken.")
            for name in self._seats
        )
        is_teacher = viewer is HallScreen.TEACHER
        options = {n: c for n, c in lobby.options().items() if n not in self.play.game.a_seat_each}
        return Result(
            Prompt(f"{self.play.game.title}: pick a plane on your phone."),
            *self.play.board.views(referee.aside(), lobby.match.view(lobby.start.state), None),
            Buttons("Your plane", *offers) if isinstance(viewer, str) else None,
            Buttons("", Button("Take off", _START, is_main=True)) if is_teacher else None,
            Rows("Who flies what", ("Plane", "Side", "Pilot"), rows),
            controls=options if is_teacher else None,
        )

    def _sat(self, member: str, name: str, event: str) -> ClubGame:
        if name != "action":
            return self
        wanted = find("seat", event.removeprefix(ADD), self._seats)
        if wanted in (taken for other, taken in self.pilots.items() if other != member):
            raise BadInput(f"{wanted} is taken.")
        return replace(self, pilots={**self.pilots, member: wanted})

    def _set(self, name: str, text: str) -> ClubGame:
        if self.session or name not in self._lobby.options():
            return self
        changed = replace(self, inputs={**self.inputs, name: text})
        return replace(
            changed, pilots={m: s for m, s in self.pilots.items() if s in changed._seats}
        )

    def _led(self, move: str) -> ClubGame:
        if not (session := self.session):
            at = Sitting.at_the_latest(Session.start(self._lobby.match, self._bots))
            return replace(self, session=at.session, seen=at.seen) if move == _START else self
        if move == _AGAIN and session.state.outcome:
            options = {name: text for name, text in self.inputs.items() if name != rolling.SEED}
            again = self.new(self.play, self.edition, options)
            return replace(again, pilots=self.pilots, set_aside=self.set_aside)
        if move not in (NEXT, _HURRY):
            return self
        shown = len(session.captions)
        session = session.with_bots(self._bots)
        if move == _HURRY and not session.players:
            return replace(self, session=session.watch(), drafts={})
        if move == _HURRY:
            while session.deciding and len(session.captions) == shown:
                late = session.deciding[0]
                session = session.act(late, session.match.bot_action(session.state, late, BOT))
            return replace(self, session=session, drafts={})
        at = Sitting(session, self.seen).after(NEXT)
        return replace(self, session=at.session, seen=at.seen)

    def _sitting(self, member: str) -> Sitting:
        assert self.session
        pieces, amount = self.drafts.get(member, ("", None))
        return Sitting(self.session, self.seen, "", pieces, amount, only=self.pilots[member])

    def _draft(self, member: str) -> ActionDraft:
        return self._sitting(member).draft

    def _wants_a_spot(self, viewer: Viewer) -> bool:
        if not (self.session and isinstance(viewer, str) and viewer in self.pilots):
            return False
        return self._sitting(viewer).wants_a_spot

    def _flown(self, member: str, name: str, event: str) -> ClubGame:
        if member not in self.pilots:
            raise BadInput("You have no plane in this game. Watch the big screen.")
        at, move = self._sitting(member), event.removeprefix(ADD)
        if name in (TAP, SPOT):
            spot = self.play.controls[SPOT].read(event, self.edition)
            at = at.tapped(spot) if isinstance(spot, Point) else at
        elif name == seat.AMOUNT:
            at = replace(at, amount=words.read_number(event))
        else:
            at = at.by_one_seat(move)
        drafts = {**self.drafts, member: (at.pieces, at.amount)}
        return replace(self, session=at.session, drafts=drafts)
