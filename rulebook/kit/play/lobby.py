"""Before a game: who plays, and with which options."""

from collections.abc import Mapping
from typing import Any

from airsim import Referee, words
from airsim.errors import find
from airsim.frozen import replace
from airsim.game.balance import balance_of
from airsim.game.definition import BOT, CADET, AnyGame
from airsim.game.match import Match
from airsim.game.options import Option
from airsim.game.session import Session
from rulebook.kit import wording
from rulebook.kit.controls import Choice, Control, Switch
from rulebook.kit.play.seat import AnySession
from rulebook.kit.result import Note, Rows, View

PLAYERS, ENEMY, PRACTICE, OWN_DICE = "players", "enemy", "practice", "own_dice"
# As many as a 32-bit Python, such as the browser's, can count.
_GAMES = 2**31 - 1
_BOTH, _NOBODY = "both", "watch"


class Lobby:
    """`inputs` holds the text of each setting, or nothing where it is as usual."""

    def __init__(self, referee: Referee, game: AnyGame, inputs: Mapping[str, str]) -> None:
        self._inputs = inputs
        self._options = {option.name: option for option in game.options(referee.aside())}
        chosen = {name: inputs[name] for name in self._options if inputs.get(name)}
        seed = referee.pick(range(_GAMES), "the game")
        self.match: Match[Any, Any] = Match(game, chosen, referee.edition, seed)
        self.start = self.match.start()
        # In a solitaire game the enemy has no seat.
        self._sides: list[str] = [s for s in self.start.state.sides if self.start.state.seats_of(s)]

    @staticmethod
    def inputs_of(game: AnyGame) -> list[str]:
        return [PLAYERS, ENEMY, PRACTICE, OWN_DICE, *(o.name for o in game.options(Referee()))]

    def controls(self) -> dict[str, Control]:
        bots = {BOT: "Veteran", CADET: "Cadet"}
        ours: dict[str, Control] = {
            PLAYERS: Choice(self._ways_to_play(), label="Who plays"),
            ENEMY: Choice({bot: bots.get(bot, bot) for bot in self._bots()}, label="Bots fly as"),
            PRACTICE: Switch(label="Practice: undo anything", more=True),
            OWN_DICE: Switch(label="Use real dice and cards", more=True),
        }
        return ours | self.options()

    def options(self) -> dict[str, Control]:
        """The game's own, less those that have no bearing as the others stand."""
        values = self.match.options.values
        return {
            name: _control(option)
            for name, option in self._options.items()
            if not option.needs or values[option.needs[0]] == option.needs[1]
        }

    def session(self) -> AnySession:
        ways = self._ways_to_play()
        players = find("way to play", self._inputs[PLAYERS] or next(iter(ways)), ways)
        bot = self._inputs[ENEMY] or self._bots()[0]
        bots = {side: bot for side in self._sides if players not in (side, _BOTH)}
        is_practice = bool(words.read_switch(self._inputs[PRACTICE]))
        return Session.start(self.match, bots, is_practice=is_practice)

    def _ways_to_play(self) -> dict[str, str]:
        if len(self._sides) == 1:
            return {self._sides[0]: "Me", _NOBODY: "A bot, while I watch"}
        alone = {side: f"Me, as the {side}" for side in self._sides}
        return alone | {_BOTH: "Two of us, on this device", _NOBODY: "Two bots, while I watch"}

    def _bots(self) -> list[str]:
        return sorted(self.match.game.bots, key=lambda bot: bot != BOT)


def balance_views(game: AnyGame, seats: int) -> list[View]:
    if not (balance := balance_of(game.name)):
        return []
    rows = (
        (words.capitalised(side), f"{won / balance.games:.0%}", f"{low:.0%} to {high:.0%}")
        for side, (won, low, high) in balance.results.items()
    )
    played = "between two veteran bots" if seats > 1 else "by a veteran bot"
    caveat = (
        f"That is {balance.games} games {played}, with the usual options and the "
        "book's own rules. People may find the balance quite different."
    )
    return [Rows("How balanced is it?", ("Winner", "Games", "Likely range"), rows), Note(caveat)]


def _control(option: Option) -> Control:
    control: Control
    if isinstance(option.default, bool):
        control = Switch(option.default)
    else:
        labels = dict(option.labels)
        named = {v: labels.get(v) or words.capitalised(wording.shown(v)) for v in option.values}
        control = Choice(named, option.default)
    return replace(control, label=option.kind.label, more=option.more)
