"""Tonight's table, laid out by the same steps as a game on screen, and stopped before turn 1."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from airsim import BadInput, Edition, Match, Referee, Session, words
from airsim.dice import Throw
from airsim.frozen import replace
from airsim.game.choices import Prompt, Spot
from airsim.game.definition import BOT
from airsim.game.match import Applied, derived_seed
from airsim.game.umpire import Umpire as AnyUmpire
from airsim.wings.game.moving import Enter
from airsim.wings.game.real_table import TableGame
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Game, Umpire
from airsim.wings.game.view import View
from airsim.wings.scenarios import playing
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.scenarios.values import Values
from airsim.wings.setup.set_up import SetUp, Waiting
from airsim.wings.setup.table import Side
from rulebook.tools.tonight.records import Pairs
from rulebook.tools.wings.table_code import SetUpSheet

_OPTIONAL = ("aim", "tailing", "altitude", "blind_spot", "collisions")


@dataclass(frozen=True, eq=False)
class Laying:
    """`moves` are the start and each of the players' placings. It takes `dice` before its seed."""

    scenario: Scenario
    match: Match[Sky, View]
    dice: tuple[str, ...]
    moves: tuple[Applied[Sky], ...]

    @property
    def sky(self) -> Sky:
        return self.moves[-1].state

    @property
    def throws(self) -> list[Throw]:
        return [throw for move in self.moves for throw in move.umpire.dice.throws]

    @property
    def open_throws(self) -> list[Throw]:
        """Those that anybody may see."""
        dice = (die for move in self.moves for die in move.umpire.throws())
        return [throw for throw, die in zip(self.throws, dice, strict=True) if not die.readers]

    @property
    def optional_rules(self) -> tuple[str, ...]:
        """A sentence, if any are in play."""
        options = self.match.options
        used = [options.options[name].kind.label for name in _OPTIONAL if options.is_on(name)]
        return (f"Optional rules in play: {words.listed(used).lower()}.",) * bool(used)

    @property
    def asked(self) -> str:
        """The side that is to place something next, or nothing once all is placed."""
        return next(iter(self.match.deciding(self.sky)), "")

    @property
    def prompt(self) -> Prompt:
        return self.match.prompt(self.sky, self.asked)

    @cached_property
    def set_up(self) -> SetUp:
        """As it was before anything was placed."""
        umpire = self._umpire(derived_seed(self.match.seed, "set-up"), self.dice)
        return playing.before_placing(self.scenario, umpire)

    @property
    def values(self) -> Values:
        """The options, with whatever was rolled for."""
        chosen = {**self.set_up.chosen, "clouds": self.match.options.is_on("clouds")}
        chosen["clouds"] = chosen["clouds"] or self.scenario.file.always_cloudy
        return Values(Referee(self.match.edition), chosen)

    def after(self, action: str) -> Laying:
        """Raises `BadInput` if the rules do not allow it."""
        if not self.asked:
            raise BadInput("Everything has been placed already.")
        dice = self.moves[-1].umpire.dice.left_over
        move = self.match.apply(self.sky, self.asked, action, dice)
        return Laying(self.scenario, self.match, self.dice, (*self.moves, move))

    def suggested(self) -> Iterator[str]:
        """An answer to each question that is left. A secret one is picked at random."""
        laying = self
        while laying.asked:
            choices = laying.prompt.choices
            if isinstance(choices, Spot) and choices.instead:
                action = choices.instead[0].text
            else:
                action = laying.match.bot_action(laying.sky, laying.asked, BOT)
            yield action
            laying = laying.after(action)

    def tried(self, action: str) -> View:
        """What all would see just after this placing."""
        sky = self.sky.agenda[0].answer(self._umpire(), self.sky, self.asked, action)
        return self.match.view(sky)

    def sheet(self, viewer: str | None = None) -> SetUpSheet:
        """The table as play begins, for a side, the umpire or, with None, anybody."""
        waiting: dict[str, list[str]] = {}
        for late in self.set_up.waiting:
            if self._ready.plane(late.plane).part(Waiting):
                waiting.setdefault(late.how, []).append(late.plane)
        absent = (f"{words.listed(names)}, off the table: {how}" for how, names in waiting.items())
        summary = self.set_up.summary or f"{self.scenario.title}, on {self.sky.table}."
        layout = self.match.view(self._ready, viewer).layout
        return SetUpSheet(summary, layout, (*absent, *self.set_up.notes, *self.optional_rules))

    def secrets(self, side: Side) -> list[str]:
        """What only this side and the umpire know."""
        public = {late.plane: late.how for late in self.set_up.waiting}
        waits = (plane.part(Waiting) for plane in self._ready.planes if plane.side is side)
        entries = [f"{w.plane} is {w.how}" for w in waits if w and w.how != public.get(w.plane)]
        return [*entries, *(str(note.value) for note in self.sky.notes if note.side is side)]

    @cached_property
    def table_game(self) -> TableGame:
        return TableGame.from_sky(self._umpire(), self.sky)

    def session(self) -> Session[Sky, View]:
        """With both sides' seats free, and turn 1 to plan."""
        match: Match[Sky, View] = Match(
            self.scenario.game, self.match.options.values, self.match.edition, self.match.seed
        )
        session = Session.start(match, dice=self.dice)
        for before, move in zip(self.moves, self.moves[1:], strict=False):
            session = session.act(session.deciding[0], move.action, before.umpire.dice.left_over)
        return session

    def rulings(self) -> Iterator[tuple[str, str]]:
        """The rule and the sentence of each that anybody may hear."""
        lines = (line for move in self.moves for line in move.umpire.lines())
        return ((line.rule, line.text) for line in lines if not line.readers)

    @cached_property
    def _ready(self) -> Sky:
        """With the planes that come on before the first turn is planned."""
        return Enter().run(self._umpire(), replace(self.sky, turn=1))

    def _umpire(self, seed: int = 0, dice: tuple[str, ...] = ()) -> Umpire:
        return AnyUmpire(self.match.edition, self.scenario.rules, self.match.options, seed, dice)


@lru_cache(maxsize=8)
def laid(
    scenario: Scenario,
    edition: Edition,
    options: Pairs,
    seed: int,
    dice: tuple[str, ...],
    placings: tuple[str, ...],
) -> Laying:
    match: Match[Sky, View] = Match(_up_to_turn_one(scenario), dict(options), edition, seed)
    laying = Laying(scenario, match, dice, (match.start(dice),))
    for action in placings:
        laying = laying.after(action)
    return laying


@cache
def _up_to_turn_one(scenario: Scenario) -> Game:
    def set_up(umpire: Umpire) -> Sky:
        sky = scenario.game.set_up(umpire)
        return replace(sky, agenda=sky.agenda[:-1])

    return replace(scenario.game, set_up=set_up)
