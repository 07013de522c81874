"""The protocol: who may decide, what they may do, what comes of it, and what each can see."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, TypeVar

from airsim import words
from airsim.catalogue import PRINTING
from airsim.display import Displayable
from airsim.edition import Edition
from airsim.errors import BadInput, find
from airsim.figures import Value
from airsim.formats import limits
from airsim.frozen import replace
from airsim.game.agenda import State, carry_on
from airsim.game.choices import Prompt
from airsim.game.definition import AnyBot, AnyGame, Game, HasGame
from airsim.game.options import Settings
from airsim.game.registry import game_named
from airsim.game.umpire import UMPIRE, Umpire
from airsim.referee import Referee

S = TypeVar("S", bound=State)
V = TypeVar("V")

Typed = Iterable[int | str] | str

LONGEST_ACTION = 500
_LONGEST_EDITION = 5_000_000


@dataclass(frozen=True)
class Applied(Generic[S]):
    """What came of an action. Its `umpire` holds the rulings, the dice and the frames."""

    state: S
    action: str
    umpire: Umpire[Any]

    @property
    def is_revealing(self) -> bool:
        return self.umpire.has_revealed or self.umpire.dice.is_used


class Match(Displayable, Generic[S, V]):
    """A game with its options, edition and seed, for `Session.start`.

    `game` is one of `game_names()`, or a scenario. A match on a line of its own lists the
    options that it has. Raises `BadInput` for a wrong name or value.
    """

    def __init__(
        self,
        game: Game[Any, S, V] | HasGame | str,
        options: Mapping[str, Value] | None = None,
        edition: Edition | None = None,
        seed: int = 0,
    ) -> None:
        found = game_named(game, edition) if isinstance(game, str) else game
        self.game: AnyGame = found if isinstance(found, Game) else found.game
        self.seed = seed
        self.edition_text = edition_text(edition or Edition())
        club = edition_from(self.edition_text)
        self.options = Settings(self.game.options(Referee(club)), options or {})
        self.edition = edition_from(self.edition_text, self.options.house_rules)

    def start(self, dice: Typed = ()) -> Applied[S]:
        umpire = self._umpire(self._seed_for("set-up"), dice)
        state = carry_on(umpire, self.game.set_up(umpire))
        if not umpire.shown:
            umpire.show("The start", state)
        return Applied(state, "", umpire)

    def deciding(self, state: S) -> tuple[str, ...]:
        """The seats that may decide now: none once the game is over."""
        return state.agenda[0].waiting(state) if state.agenda else ()

    def prompt(self, state: S, seat: str) -> Prompt:
        seat = self._deciding_seat(state, seat)
        return state.agenda[0].prompt(self._umpire(), state, seat)

    def apply(self, state: S, seat: str, action: str, dice: Typed = ()) -> Applied[S]:
        """Take an action and play on to the next decision, or raise `BadInput` or `Illegal`."""
        if not isinstance(action, str):
            raise BadInput('Give the action as one text, such as "left, right, stall".')
        if len(action) > LONGEST_ACTION:
            raise BadInput(f"That action is too long: the limit is {LONGEST_ACTION} characters.")
        seat = self._deciding_seat(state, seat)
        action = self.prompt(state, seat).choices.read(action)
        umpire = self._umpire(self._seed_for(state.actions), dice)
        counted = replace(state, actions=state.actions + 1)
        after = carry_on(umpire, state.agenda[0].answer(umpire, counted, seat, action))
        return Applied(after, action, umpire)

    def view(self, state: S, viewer: str | None = None) -> V:
        """The game as a seat, a whole side or the `UMPIRE` sees it. With none, as anyone may."""
        view: V = self.game.view(self._umpire(), state, self.seats_seen_by(state, viewer))
        return view

    def seats_seen_by(self, state: S, viewer: str | None) -> tuple[str, ...]:
        if viewer is None:
            return ()
        seen = {side: state.seats_of(side) for side in state.sides}
        seen |= {seat.name: (seat.name,) for seat in state.seats}
        seen[UMPIRE] = (*(seat.name for seat in state.seats), UMPIRE)
        return seen.get(viewer) or seen[find("seat", viewer, seen)]

    def bot_action(self, state: S, seat: str, bot: AnyBot) -> str:
        """What a bot would do, knowing only what that seat knows."""
        umpire = self._umpire(self._seed_for(f"{seat}'s bot at {state.actions}"))
        seen, prompt, bots = self.view(state, seat), self.prompt(state, seat), self.game.bots
        if not callable(bot):
            return (bots.get(bot) or bots[find("bot", bot, bots)])(umpire, seen, prompt)
        action = bot(umpire, seen, prompt)
        return self.bot_action(state, seat, self.game.best_bot) if action is None else action

    def _deciding_seat(self, state: S, seat: str) -> str:
        if seat in (deciding := self.deciding(state)):
            return seat
        if not deciding:
            raise BadInput("The game is over.")
        if (seat := find("seat", seat, (known.name for known in state.seats))) in deciding:
            return seat
        raise BadInput(f"Nothing is asked of {seat}: we are waiting for {words.listed(deciding)}.")

    def _umpire(self, seed: int = 0, dice: Typed = ()) -> Umpire[Any]:
        return Umpire(self.edition, self.game.rules, self.options, seed, dice)

    def _seed_for(self, moment: object) -> int:
        return derived_seed(self.seed, moment)

    def __repr__(self) -> str:
        return f"<Match {self.game.name}, seed {self.seed}>"


def derived_seed(seed: int, purpose: object) -> int:
    return int.from_bytes(hashlib.sha256(f"{seed}|{purpose}".encode()).digest()[:16])


def edition_text(edition: Edition) -> str:
    """What a game stores of its rules: the club's changes, and the printing that they lie over."""
    return json.dumps({**edition.data, "printing": edition.printing})


@lru_cache(maxsize=16)
def edition_from(text: str, house_rules: tuple[tuple[str, str, str], ...] = ()) -> Edition:
    """Read an `edition_text`. Equal editions are one object, whose decks are worked out once."""
    data = limits.from_json(text, _LONGEST_EDITION, "game's edition")
    if not isinstance(data, dict):
        raise BadInput("This game's edition is damaged.")
    if (printing := data.pop("printing", 1)) not in range(1, PRINTING + 1):
        raise BadInput("This game was begun in a newer Rulebook. Update yours to open it.")
    if data:
        edition = Edition.from_data(data, int(printing))
    else:
        edition = Referee().edition if printing == PRINTING else Edition(int(printing))
    for rule, figure, value in house_rules:
        edition = edition.changed({rule: {figure: value}})
    return edition
