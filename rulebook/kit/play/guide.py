"""A guided first game, which teaches each rule when it first matters."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial

from airsim import Referee
from airsim.figures import Value
from airsim.frozen import replace
from airsim.game.definition import AnyGame
from airsim.game.match import Match
from airsim.game.session import Session
from airsim.game.umpire import Line
from rulebook.kit.play.seat import AnySession


@dataclass(frozen=True)
class GuidedGame:
    """A fixed start, with what to say at the first prompt of each topic and first use of a rule.

    `bots` seats the other side, and `dice` and `seed` settle the set-up.
    """

    bots: Mapping[str, str]
    options: Mapping[str, Value] = field(default_factory=dict)
    dice: str = ""
    seed: int = 0
    topics: Mapping[str, str] = field(default_factory=dict)
    rules: Mapping[str, str] = field(default_factory=dict)

    def session(self, game: AnyGame, referee: Referee) -> AnySession:
        """The fixed start, to be played on with the referee's seed."""
        match = partial(Match, game, self.options, referee.edition)
        start = Session.start(match(self.seed), self.bots, is_practice=True, dice=self.dice)
        return replace(start, match=match(referee.dice.seed))

    def new_rules(self, session: AnySession, number: int, viewer: str | None) -> list[str]:
        """The rules to teach that this frame is the first to use."""
        new = self._cited(session.lines_before(number, viewer))
        for earlier in range(1, number):
            if not new:
                break
            old = self._cited(session.lines_before(earlier, viewer))
            new = [rule for rule in new if rule not in old]
        return new

    def _cited(self, lines: Iterable[Line]) -> list[str]:
        return list(dict.fromkeys(line.rule for line in lines if line.rule in self.rules))
