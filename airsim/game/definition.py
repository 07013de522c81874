"""What a game declares about itself."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from airsim.errors import find
from airsim.figures import Value
from airsim.game.agenda import State
from airsim.game.choices import Prompt
from airsim.game.options import Option
from airsim.game.umpire import Umpire
from airsim.referee import Referee

R = TypeVar("R")
S = TypeVar("S", bound=State)
V = TypeVar("V")

# The umpire is the bot's own: it has the rules and options, but not the game's dice.
Bot = Callable[[Umpire[R], V, Prompt], str]

# A bot's name, or a reader's own function. That gives None to leave a decision to the best of ours.
AnyBot = str | Callable[[Referee, Any, Prompt], str | None]

CADET, BOT = "cadet", "bot"


def name_of(bot: AnyBot) -> str:
    return bot if isinstance(bot, str) else getattr(bot, "__name__", "your bot")


def at_random(umpire: Umpire[Any], view: object, prompt: Prompt) -> str:
    """A bot for any game."""
    return prompt.choices.at_random(umpire)


@dataclass(frozen=True, eq=False)
class Game(Generic[R, S, V]):
    """A game, built from its `rules`: a frozen value that steps find at `umpire.rules`.

    `view` is given the seats whose secrets it may show. `saved` holds the state's class, and every
    class that a field's annotation does not name: steps, for the most part. `enforces` holds the
    ids of the rules, or whole chapters, that play must cite. `a_seat_each` is the options that give
    each plane a seat of its own, for club night. `from_format_1` upgrades a packed state.
    `source` is the text of a club's scenario, which a save must carry.
    `objectives` says whether each has been met, by its name.
    """

    name: str
    title: str
    rules: R
    options: Callable[[Referee], tuple[Option, ...]]
    set_up: Callable[[Umpire[R]], S]
    view: Callable[[Umpire[R], S, Collection[str]], V]
    saved: tuple[type, ...]
    bots: Mapping[str, Bot[R, V]] = field(default_factory=lambda: {CADET: at_random})
    enforces: tuple[str, ...] = ()
    a_seat_each: Mapping[str, Value] = field(default_factory=dict)
    from_format_1: Callable[[Any], object] | None = None
    source: str = ""
    objectives: Callable[[Umpire[R], S], Mapping[str, bool]] = lambda umpire, state: {}

    @property
    def best_bot(self) -> str:
        return BOT if BOT in self.bots else CADET

    def bot(self, bot: AnyBot) -> AnyBot:
        """A function as it is, or a name as this game spells it."""
        return bot if callable(bot) else find("bot", bot, self.bots)

    def __repr__(self) -> str:
        return f"<Game {self.name}>"


AnyGame = Game[Any, Any, Any]


class HasGame(Protocol):
    """A scenario."""

    @property
    def game(self) -> AnyGame: ...
