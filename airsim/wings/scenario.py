"""A scenario as one record: its options, forces, set-up and scoring.

To add one, write `airsim/wings/scenarios/<id_with_underscores>.py` with a `SCENARIO` in it; nothing
else lists it. `secret_conference.py` is the pattern. The parts come from:

- `options`: `Option`, and the `Choices` that were made. Who attacks, clouds, the month and both
  formations are added for you; declare an option of the same name to replace one.
- `forces`: shared options for numbers and aircraft types. A `Flight` carries roles and novices.
- `setup`: the `SetUp` to return, with planes `Waiting` and any `Secret`. `at_edges` is the usual
  start; otherwise lay the objectives, call `under_clouds`, and then place the planes.
- `debrief`: `Scoring`, with the `Event`s to count and each plane's `Exit`s.

Give every roll and pick a purpose of its own, and changing one option will re-roll nothing else.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace
from enum import StrEnum
from functools import cached_property

from airsim.referee import Referee
from airsim.wings.aircraft import Power
from airsim.wings.debrief import Debrief, Scoring
from airsim.wings.forces import Forces
from airsim.wings.formation import Formation
from airsim.wings.options import Choices, Option
from airsim.wings.setup import CLOUDS, MONTH, SetUp
from airsim.wings.table import Side, Table, long_table

_NAMES = {formation.value: formation.replace("-", " ").capitalize() for formation in Formation}
_FORMATIONS = tuple(
    Option(f"{side}_formation", f"The {side}'s formation", _NAMES, more=True) for side in Side
)


class Kit(StrEnum):
    """What a scenario needs beyond scouts, their decks, a ruler, dice and damage deck A."""

    TWO_SEATER = "two-seater"
    AEG = "AEG G.IV"
    BALLOON = "balloon"
    TRAIN = "train"
    TARGET = "target card"
    GROUND_CARDS = "ground cards"
    CLOUDS = "clouds"
    B_DECK = "damage deck B"
    C_DECK = "damage deck C"
    D_DECK = "damage deck D"


@dataclass(frozen=True, eq=False)
class Scenario:
    """`number` is the booklet's, such as 2A, and `pitch` says in a line what it is about.

    `kit` is the least that it can be played with. Its special rules are those of its own chapter
    and those that it `borrows`, by id or by chapter ("wings.aeg"). `in_play` names those of its own
    that bear on the flying, and not just on setting up or scoring. `warning` is what to know before
    choosing it.
    """

    id: str
    number: str
    title: str
    _: KW_ONLY
    pitch: str
    forces: Callable[[Referee, Choices], Forces]
    lay_out: Callable[[Referee, Choices, Forces], SetUp]
    scoring: Scoring
    options: tuple[Option, ...] = ()
    attackers: tuple[Power, ...] = tuple(Power)
    table: Callable[[Referee], Table] = long_table
    kit: tuple[Kit, ...] = ()
    borrows: tuple[str, ...] = ()
    in_play: tuple[str, ...] = ()
    warning: str = ""

    @cached_property
    def all_options(self) -> tuple[Option, ...]:
        """Its own, and then those that every scenario has."""
        shared = (
            Option("attacker", "Who attacks", self.attackers, scored=True),
            CLOUDS,
            MONTH,
            *_FORMATIONS,
        )
        own = {option.name for option in self.options}
        return (*self.options, *(option for option in shared if option.name not in own))

    def choose(self, referee: Referee, /, **options: object) -> Choices:
        """Any option left out takes its usual value."""
        return Choices.from_given(referee, self.all_options, options)

    def set_up(self, referee: Referee, /, **options: object) -> SetUp:
        return self.laid_out(referee, self.choose(referee, **options))

    def laid_out(self, referee: Referee, choices: Choices) -> SetUp:
        attacker, defender = (
            replace(flight, formation=Formation(choices.word(f"{flight.side}_formation")))
            for flight in self.forces(referee, choices)
        )
        laid = self.lay_out(referee, choices, (attacker, defender))
        return replace(laid, scenario=self.id, choices=choices)

    def debrief(self, referee: Referee, /, **options: object) -> Debrief:
        """A game in which nothing has happened yet."""
        choices = self.choose(referee, **options)
        attacker, defender = self.forces(referee.aside(), choices)
        return Debrief(choices, attacker.flyers + defender.flyers)

    def __str__(self) -> str:
        return f"{self.number} {self.title}"
