"""What a mechanism may add to the boxed game: options, ground, starts and objectives."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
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
from airsim.wings.bots.goals import Leg, Mission
from airsim.wings.bots.strafer import levels_off
from airsim.wings.game.base_rules import BaseRules
from airsim.wings.game.events import HIT, Offer
from airsim.wings.game.start import deployment
from airsim.wings.game.start.weather import LEAVE, PlaceCloud
from airsim.wings.game.state import SecretNote, Sky
from airsim.wings.game.steps import Step, Umpire
from airsim.wings.game.units import Plane, Post
from airsim.wings.game.view import View
from airsim.wings.scenarios import awards
from airsim.wings.scenarios.awards import Achievement
from airsim.wings.scenarios.schema import (
    OWN_EDGE,
    Circumstance,
    GroundEntry,
    PassCard,
    ScenarioFile,
    Where,
    is_among,
)
from airsim.wings.scenarios.values import Values
from airsim.wings.scoring import Ending, Fate, Scoresheet
from airsim.wings.setup.formation import Flight, deploy
from airsim.wings.setup.pieces import Piece, objective
from airsim.wings.setup.set_up import SetUp
from airsim.wings.setup.table import Side, Table

P = TypeVar("P", Piece, Post)
T = TypeVar("T", bound="Objective")

TARGET = "target"
# To a bot, in damage cards.
_WRONG_LEVEL = 3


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
    card: PassCard | None = None
    heights: tuple[int, ...] = ()
    is_secret: bool = False
    leave_by: Where = Where.OWN

    def live(self, game: Sky | View) -> tuple[str, ...]:
        """The targets that count: just one, to whoever knows of a secret choice."""
        if not self.is_secret:
            return self.targets
        return tuple(t for t in self.targets if self.note_on(t) in game.notes) or self.targets

    def note_on(self, target: str) -> SecretNote:
        return SecretNote(self.side, f"The secret target is {target}.")

    def allows(self, referee: Referee, plane: Plane) -> bool:
        """Is it at one of the heights that count, after one of the cards that do?"""
        if self.heights and plane.height and plane.height.level not in self.heights:
            referee.rule(self.rule).says(
                "{plane} is not at level {levels:or}.", plane=plane, levels=self.heights
            )
        elif self.card and not self.card.fits(plane.flown[-1]):
            referee.rule(self.rule).says(
                "{plane} has not flown a {card}.", plane=plane, card=self.card
            )
        else:
            return True
        return False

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
            kinds[one.do](
                targets=one.target,
                side=one.side,
                rule=f"wings.{one.rule}" if one.rule else self.file.club_rule(f"objective-{n}"),
                card=one.card,
                heights=one.heights,
                is_secret=one.secret,
                leave_by=one.leave_by,
            )
            for n, one in enumerate(self.file.objectives, 1)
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

    def move(self, sky: Sky, piece: Piece) -> Sky:
        """With a ground piece where its player has put it."""
        for post in (post for post in sky.posts if post.name == piece.name):
            archie = post.archie and replace(post.archie, gun=piece)
            return sky.with_post(replace(post, piece=piece, archie=archie))
        return sky.with_scenery(piece)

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

    def progress(self, umpire: Umpire, sky: Sky) -> list[tuple[Side, str, Achievement]]:
        """What each side has done at each target that counts."""
        aims = ((one, target) for one in self.objectives for target in one.live(sky))
        return [(one.side, target, one.progress(umpire, sky, target)) for one, target in aims]

    def award(self, umpire: Umpire, sky: Sky, sheet: Scoresheet) -> None:
        values, progress = values_of(umpire), self.progress(umpire, sky)
        for entry in filter(values.allow, self.file.score):
            about = [
                one
                for side, target, one in progress
                if side is entry.by and (not entry.target or is_among(target, entry.target))
            ]
            awards.award_deeds(sheet, values, entry, about)
        super().award(umpire, sky, sheet)

    def award_exit(self, umpire: Umpire, sheet: Scoresheet, fate: Fate) -> None:
        awards.award_exit(sheet, values_of(umpire), self.file, fate)

    def worth(self, umpire: Umpire, side: Side, deed: str, count: int) -> int:
        """The VP that a side would have for so many of a deed."""
        values = values_of(umpire.aside())
        entries = (e for e in self.file.score if e.to is side and deed in (e.for_each, e.if_))
        return sum(awards.points(values, entry, count) for entry in entries if values.allow(entry))

    def concedes(self, umpire: Umpire, fate: Fate) -> int:
        """The VP that a plane would give away by going like this."""
        sheet = Scoresheet(aside := umpire.aside())
        self.award_exit(aside, sheet, fate)
        return sheet.score.of(fate.side.enemy) - sheet.score.of(fate.side)

    # The bots

    def mission(self, umpire: Umpire, view: View, plane: Plane) -> Mission:
        """It works at one of its side's objectives, those that it has the kit for first."""
        own = [one for one in self.objectives if one.side is plane.side]
        urgent = sorted(own, key=lambda one: one.kit is None)
        busy = (one for one in urgent if len(own) > 1 and one.has_work(umpire, view, plane))
        chosen = next(chain(busy, own, self.objectives), None)
        mission = chosen.mission(umpire, view, plane) if chosen else Mission()
        if chosen in own and chosen and chosen.heights and not mission.exits:
            return _at_heights(mission, plane, chosen.heights)
        return mission

    def answer(self, umpire: Umpire, view: View, prompt: Prompt) -> str:
        if prompt.topic == deployment.PLACE_FLIGHT:
            return LEAVE
        return super().answer(umpire, view, prompt)


def _at_heights(mission: Mission, plane: Plane, heights: tuple[int, ...]) -> Mission:
    """Its course is worth nothing extra until the plane is at one of these levels."""
    if (course := mission.worth) is None:
        return mission

    def worth(legs: Sequence[Leg]) -> float:
        off = min(levels_off(plane, legs[-1].height, level) for level in heights)
        return min(course(legs), 0) - _WRONG_LEVEL * off if off else course(legs)

    return replace(mission, worth=worth)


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
    pieces = chain(game.scenery, (post.piece for post in game.posts))
    return next(piece for piece in pieces if piece.name == name)
