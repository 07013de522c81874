"""What a mechanism may add to the boxed game: options, ground, starts and objectives."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import ClassVar, TypeVar

from airsim.frozen import replace
from airsim.game.choices import Prompt
from airsim.game.events import Event
from airsim.game.options import Option
from airsim.geometry import Pose
from airsim.referee import Referee
from airsim.wings.bots.goals import Mission
from airsim.wings.game.base_rules import BaseRules
from airsim.wings.game.events import HIT, Offer
from airsim.wings.game.start import deployment
from airsim.wings.game.start.weather import LEAVE, PlaceCloud
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Step, Umpire
from airsim.wings.game.units import Plane, Post
from airsim.wings.game.view import View
from airsim.wings.scenarios import awards
from airsim.wings.scenarios.awards import Achievement
from airsim.wings.scenarios.schema import OWN_EDGE, Circumstance, GroundEntry, ScenarioFile
from airsim.wings.scenarios.values import Values
from airsim.wings.scoring import Ending, Fate, Scoresheet
from airsim.wings.setup.formation import Flight, deploy
from airsim.wings.setup.pieces import Piece, objective
from airsim.wings.setup.set_up import SetUp
from airsim.wings.setup.table import Side, Table

P = TypeVar("P", Piece, Post)
T = TypeVar("T", bound="Objective")

TARGET = "target"


@dataclass(frozen=True, kw_only=True)
class Objective(ABC):
    """What a side has come to do. A file asks for it by its `word`, and may score its `deeds`."""

    word: ClassVar[str]
    deeds: ClassVar[tuple[str, ...]]
    # The part that a plane needs for it, if any.
    kit: ClassVar[type | None] = None

    targets: tuple[str, ...]
    side: Side = Side.ATTACKER
    rule: str = ""

    @abstractmethod
    def is_met(self, umpire: Umpire, game: Sky | View) -> bool:
        """Has the side done enough to go home free?"""

    @abstractmethod
    def is_unfinished(self, umpire: Umpire, sky: Sky) -> bool:
        """Is it worth flying on, once the enemy has gone?"""

    @abstractmethod
    def progress(self, umpire: Umpire, sky: Sky, target: str) -> Achievement: ...

    @abstractmethod
    def offers(self, sky: Sky, target: str) -> Iterable[Offer]: ...

    @abstractmethod
    def mission(self, umpire: Umpire, view: View, plane: Plane) -> Mission:
        """What a bot of either side does about it."""

    def has_work(self, umpire: Umpire, view: View, plane: Plane) -> bool:
        return not self.is_met(umpire, view)


class Mechanism(BaseRules):
    """The rules of one scenario. Each mechanism is a subclass, and a scenario mixes several in.

    So every override calls `super()`. A file switches one on by any of its `words`, or by naming
    one of the objectives that it `does`.
    """

    words: ClassVar[tuple[str, ...]] = (OWN_EDGE, TARGET)
    does: ClassVar[tuple[type[Objective], ...]] = ()
    saves: ClassVar[tuple[type, ...]] = (
        deployment.Deploy,
        deployment.TakeStations,
        deployment.PlaceFlight,
        PlaceCloud,
    )

    def __init__(self, file: ScenarioFile) -> None:
        self.file = file

    @cached_property
    def objectives(self) -> tuple[Objective, ...]:
        mixed = (vars(rules).get("does", ()) for rules in type(self).__mro__)
        kinds = {kind.word: kind for does in mixed for kind in does}
        return tuple(
            kinds[one.do](targets=one.target, side=one.side, rule=one.rule and f"wings.{one.rule}")
            for one in self.file.objectives
        )

    def aims(self, kind: type[T]) -> list[tuple[T, str]]:
        """Each objective of a kind, with each of its targets."""
        return [(o, target) for o in self.objectives if isinstance(o, kind) for target in o.targets]

    def ground(self, pieces: Iterable[P], kind: str) -> list[P]:
        """Those of these pieces or posts that the file's `ground` says are of a kind."""
        return [piece for piece in pieces if self.file.kind_of(piece.name) == kind]

    def starting(self, start: str) -> list[Side]:
        """The sides that start in this way."""
        return [side for side in Side if self.file.sides[side].way == start]

    # Setting up

    def options(self, referee: Referee) -> dict[str, Option]:
        return {}

    def set_up_options(self, referee: Referee) -> dict[str, Option]:
        """Those that a game on screen asks about in play instead."""
        return {}

    def settle(self, values: Values) -> Values:
        """With whatever must be rolled or looked up before the forces are known."""
        return values

    def equip(self, values: Values, flight: Flight) -> Flight:
        return flight

    def lay(self, values: Values, laid: SetUp, name: str, entry: GroundEntry) -> SetUp:
        """Add an entry of the file's `ground`, if it is of this mechanism's kind."""
        if entry.kind != TARGET:
            return laid
        table, pose = laid.layout.table, place_of(values, laid.layout.table, entry)
        target = objective(values.referee.aside() if pose else values.referee, table, name)
        return laid.adding(target.at(Pose(*pose.point, target.pose.heading)) if pose else target)

    def start(self, values: Values, laid: SetUp) -> SetUp:
        """Add the planes of each side that starts in this mechanism's way."""
        for flight in reversed(laid.forces):
            if flight.side in self.starting(OWN_EDGE):
                laid = laid.adding(*deploy(values.referee, laid.layout.table, flight))
        return laid

    def begin(self, umpire: Umpire, sky: Sky, laid: SetUp) -> Sky:
        """Add parts and posts to a sky that has the planes, and all else as scenery."""
        return sky

    def start_questions(self, sky: Sky) -> list[Step]:
        """What the players pick in secret, before the ground is laid."""
        return []

    def ground_questions(self, sky: Sky) -> list[Step]:
        return []

    # Scoring

    def offers(self, sky: Sky) -> Iterator[Offer]:
        for one in self.objectives:
            for target in one.targets:
                yield from one.offers(sky, target)
        for plane in sky.planes if self.file.asks_about(Circumstance.SMOKE) else ():
            yield Offer("Smoking or burning", plane.name, Event(HIT, plane.name, "0 smoke"))

    def names(self) -> tuple[str, str]:
        attacker, defender = map(self.file.name_of, Side)
        return attacker, defender

    def fate(self, umpire: Umpire, sky: Sky, plane: Plane, ending: Ending) -> Fate:
        is_met = any(o.side is plane.side and o.is_met(umpire, sky) for o in self.objectives)
        return replace(super().fate(umpire, sky, plane, ending), is_mission_done=is_met)

    def has_mission_left(self, umpire: Umpire, sky: Sky) -> bool:
        return any(
            o.side is Side.ATTACKER and o.is_unfinished(umpire, sky) for o in self.objectives
        )

    def award(self, umpire: Umpire, sky: Sky, sheet: Scoresheet) -> None:
        values = values_of(umpire)
        progress = [(t, o.progress(umpire, sky, t)) for o in self.objectives for t in o.targets]
        for entry in filter(values.allow, self.file.score):
            about = [one for target, one in progress if entry.target in ("", target)]
            awards.award_deeds(sheet, values, entry, about)
        super().award(umpire, sky, sheet)

    def award_exit(self, umpire: Umpire, sheet: Scoresheet, fate: Fate) -> None:
        awards.award_exit(sheet, values_of(umpire), self.file.exits, fate)

    def worth(self, umpire: Umpire, side: Side, deed: str, count: int) -> int:
        """The VP that a side would have for so many of a deed."""
        values = values_of(umpire.aside())
        entries = (e for e in self.file.score if e.to is side and deed in (e.for_each, e.if_))
        return sum(awards.points(values, entry, count) for entry in entries if values.allow(entry))

    def concedes(self, umpire: Umpire, fate: Fate) -> int:
        """The VP that a plane would give away by going like this."""
        sheet = Scoresheet(aside := umpire.aside())
        self.award_exit(aside, sheet, fate)
        return sheet.score.of(fate.side.enemy)

    # The bots

    def mission(self, umpire: Umpire, view: View, plane: Plane) -> Mission:
        """It works at one of its side's objectives, those that it has the kit for first."""
        own = [one for one in self.objectives if one.side is plane.side]
        urgent = sorted(own, key=lambda one: one.kit is None)
        busy = (one for one in urgent if len(own) > 1 and one.has_work(umpire, view, plane))
        chosen = next(chain(busy, own, self.objectives), None)
        return chosen.mission(umpire, view, plane) if chosen else Mission()

    def answer(self, umpire: Umpire, view: View, prompt: Prompt) -> str:
        if prompt.topic == deployment.PLACE_FLIGHT:
            return LEAVE
        return super().answer(umpire, view, prompt)


def rules_of(umpire: Umpire) -> Mechanism:
    assert isinstance(umpire.rules, Mechanism)
    return umpire.rules


def values_of(umpire: Umpire) -> Values:
    return Values(umpire, umpire.options.values, is_in_play=True)


def place_of(values: Values, table: Table, entry: GroundEntry) -> Pose | None:
    """Where the file puts a piece, facing its enemy, if it says."""
    if entry.at:
        x, y = map(values.length, entry.at)
        return Pose(x, y, entry.side.enemy.home.bearing)
    if entry.from_edge:
        return table.in_from(entry.side.home, values.length(entry.from_edge))
    return None


def piece_in(game: Sky | View, name: str) -> Piece:
    return next(piece for piece in game.scenery if piece.name == name)
