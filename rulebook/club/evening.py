"""An evening: who is here, which step is up, and how each has gone."""

from __future__ import annotations

import secrets
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import chain

from airsim import BadInput, Edition, words
from airsim.frozen import replace
from rulebook.club.rounds import Round, round_of
from rulebook.club.viewers import HallScreen, Viewer
from rulebook.kit.guide import Guide
from rulebook.tools.lessons import stored
from rulebook.tools.lessons.lesson import Lesson

MOST_MEMBERS = 100
LONGEST_NICKNAME = 24
LOBBY = 0

# No two of these look alike from the back of a hall, and they spell no words.
_CODE_SIGNS = "CDFHJKMNPRTVWX3469"
_CODE_LENGTH = 6


@dataclass(frozen=True)
class Evening:
    """`seats` gives the nickname for each phone's token. `place` counts steps from 1.

    `removed` gives the token of each member whom the teacher has removed, and can put back.
    `host` is the address that the teacher has picked for the QR code, if any.
    """

    lesson: Lesson
    edition: Edition
    rounds: tuple[Round, ...]
    code: str
    secret: str
    seats: Mapping[str, str] = field(default_factory=dict)
    place: int = LOBBY
    removed: Mapping[str, str] = field(default_factory=dict)
    host: str = ""

    @classmethod
    def start(cls, lesson: Lesson, guide: Guide, edition: Edition) -> Evening:
        rounds = []
        for number, step in enumerate(lesson.steps, start=1):
            with stored.at(f"Step {number}"):
                rounds.append(round_of(step, guide, edition))
        code = "".join(secrets.choice(_CODE_SIGNS) for _ in range(_CODE_LENGTH))
        return cls(lesson, edition, tuple(rounds), code, secrets.token_urlsafe(16))

    @property
    def members(self) -> list[str]:
        return list(self.seats.values())

    @property
    def is_over(self) -> bool:
        return self.place > len(self.rounds)

    @property
    def round(self) -> Round | None:
        """There is none in the lobby, or at the end."""
        return None if self.place == LOBBY or self.is_over else self.rounds[self.place - 1]

    def is_code(self, typed: str) -> bool:
        return _is_same("".join(filter(str.isalnum, typed)).upper(), self.code)

    def is_secret(self, typed: str) -> bool:
        return _is_same(typed.strip(), self.secret)

    def joined(self, token: str, code: str, typed_name: str) -> Evening:
        """A removed member who joins again, by the same nickname or phone, keeps his answers."""
        if not self.is_code(code):
            raise BadInput("That is not tonight's code. It is at the top of the projector.")
        if token in self.seats:
            return self
        nickname = _nickname(typed_name)
        if nickname.casefold() in map(str.casefold, self.members):
            raise BadInput(f"Somebody is already called {words.quoted(nickname)}. Pick another.")
        by_name = (name for name in self.removed if name.casefold() == nickname.casefold())
        by_phone = (name for name, held in self.removed.items() if held == token)
        return self._seated(token, nickname, was=next(chain(by_name, by_phone), nickname))

    def without(self, member: str) -> Evening:
        """Their answers are set aside, for `with_back`."""
        if member not in self.members:
            return self
        tokens = {name: token for token, name in self.seats.items()}
        return replace(
            self,
            seats={token: name for token, name in self.seats.items() if name != member},
            removed={**self.removed, member: tokens[member]},
            rounds=tuple(each.without(member) for each in self.rounds),
        )

    def with_back(self, member: str) -> Evening:
        if (token := self.removed.get(member)) is None:
            return self
        if token in self.seats:
            raise BadInput(f"{member}’s phone has joined again, as {self.seats[token]}.")
        return self._seated(token, member, was=member)

    def on_network(self, host: str) -> Evening:
        return replace(self, host=host)

    def at(self, place: int) -> Evening:
        return replace(self, place=min(max(place, LOBBY), len(self.rounds) + 1))

    def revealed(self) -> Evening:
        return self._with(self.round.revealed()) if self.round else self

    def after(self, viewer: Viewer, name: str, event: str) -> Evening:
        if not (isinstance(viewer, HallScreen) or viewer in self.members):
            raise BadInput("Join first.")
        return self._with(self.round.after(viewer, name, event)) if self.round else self

    def _seated(self, token: str, nickname: str, was: str) -> Evening:
        if len(self.seats) >= MOST_MEMBERS:
            raise BadInput(f"The room is full: it holds {MOST_MEMBERS}. Share a phone.")
        return replace(
            self,
            seats={**self.seats, token: nickname},
            removed={name: held for name, held in self.removed.items() if name != was},
            rounds=tuple(each.with_back(was, nickname) for each in self.rounds),
        )

    def _with(self, changed: Round) -> Evening:
        rounds = (*self.rounds[: self.place - 1], changed, *self.rounds[self.place :])
        return replace(self, rounds=rounds)


def _is_same(typed: str, wanted: str) -> bool:
    return secrets.compare_digest(typed.encode(errors="replace"), wanted.encode())


def _nickname(typed: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", typed[:1000]).split())
    nickname = "".join(filter(str.isprintable, spaced)).strip()
    if not nickname:
        raise BadInput("Type a nickname.")
    if len(nickname) > LONGEST_NICKNAME:
        raise BadInput(f"Keep your nickname to {LONGEST_NICKNAME} characters.")
    return nickname
