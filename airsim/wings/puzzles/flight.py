"""One turn against enemies whose plans are known, flown card by card."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from airsim.game.choices import Series
from airsim.game.puzzle import SetPuzzle, Verdict
from airsim.geometry import Pose
from airsim.referee import Referee, per_edition
from airsim.wings.basics import firing
from airsim.wings.basics.aircraft import Aircraft, Gun
from airsim.wings.basics.flying import ghosts, moved
from airsim.wings.basics.manoeuvres import Card, Manoeuvre, manoeuvre_deck
from airsim.wings.basics.plan_restrictions import BARS, Plan, Situation
from airsim.wings.basics.planning import legal_plans, plan_length
from airsim.wings.game.secret_plans import Plans, plan_in
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.table import Table


@dataclass(frozen=True)
class Flyer:
    """A plane as the turn begins, with its plan if that is known."""

    piece: Piece
    model: Aircraft
    plan: Plan = ()

    def at(self, pose: Pose) -> "Flyer":
        return Flyer(self.piece.at(pose), self.model, self.plan)

    def cards(self, referee: Referee) -> list[Manoeuvre]:
        deck = manoeuvre_deck(referee, self.model.deck).cards
        return [deck[card] for card in self.plan]

    def poses(self, referee: Referee) -> tuple[Pose, ...]:
        return ghosts(self.piece.pose, self.cards(referee))


class OpenShot(NamedTuple):
    shooter: Piece
    gun: Gun
    target: Piece
    shot: firing.Shot


@dataclass
class AfterCard:
    """The table after card `number`. Shots are measured only if a goal asks for them."""

    puzzle: "WingsPuzzle"
    number: int
    before: Piece
    card: Manoeuvre

    def __post_init__(self) -> None:
        self.piece = self.before.at(moved(self.before.pose, self.card))
        self.enemies = self.puzzle.enemies_after[self.number - 1]

    @cached_property
    def shots_had(self) -> list[OpenShot]:
        return self._shots(self.piece, self.puzzle.own.model, self.enemies)

    @cached_property
    def shots_given(self) -> list[OpenShot]:
        pairs = zip(self.enemies, self.puzzle.enemies, strict=True)
        return [s for piece, enemy in pairs for s in self._shots(piece, enemy.model, [self.piece])]

    def _shots(self, shooter: Piece, model: Aircraft, targets: Sequence[Piece]) -> list[OpenShot]:
        referee = self.puzzle.referee
        referee.why.clear()
        return [
            OpenShot(shooter, mount.gun, *found)
            for mount in model.mounts
            for found in firing.open_shots(referee, shooter, mount, targets, others=self.enemies)
        ]


class Goal:
    """One thing that a plan must do, or must not."""

    rule: str

    def is_lost(self, flight: Sequence[AfterCard]) -> bool:
        """Has the latest of these cards put the goal out of reach?"""
        raise NotImplementedError

    def failure(self, flight: Sequence[AfterCard]) -> str:
        """Why the goal `is_lost`."""
        raise NotImplementedError

    def success(self, flight: Sequence[AfterCard]) -> str:
        """How a whole plan met it, if that is worth saying."""
        return ""


class WingsPuzzle(SetPuzzle):
    """`own` must meet all the `goals`, in one turn."""

    rule = "wings.basics.planning"
    choices: Plans

    def __init__(
        self,
        referee: Referee,
        goal: str,
        goals: Sequence[Goal],
        table: Table,
        own: Flyer,
        situation: Situation,
        enemies: Sequence[Flyer] = (),
        target: Piece | None = None,
    ) -> None:
        self.referee, self.goal, self.goals = referee.aside(), goal, goals
        self.table, self.own, self.enemies, self.target = table, own, enemies, target
        self.choices = Plans(referee.aside(), own.piece.pose, situation, BARS)
        self.plans, self.length = _texts(referee, situation), plan_length(referee)
        self.straight = Series.text_of((Card.STRAIGHT,) * self.length)
        paths = [[enemy.piece.at(pose) for pose in enemy.poses(referee)] for enemy in enemies]
        self.enemies_after = [[path[n] for path in paths] for n in range(self.length)]
        self._deck = manoeuvre_deck(referee, situation.deck).cards

    def flown(self, plan: Plan) -> tuple[list[AfterCard], Goal | None]:
        """The flight as far as the card that loses a goal, and that goal if there is one."""
        flight: list[AfterCard] = []
        for card in plan:
            if lost := self._lost(flight := self._with(flight, card)):
                return flight, lost
        return flight, None

    def judge(self, plan: str) -> Verdict:
        flight, lost = self.flown(plan_in(self.choices.read(plan)))
        if lost:
            return Verdict(False, lost.failure(flight), lost.rule)
        told = filter(None, (goal.success(flight) for goal in reversed(self.goals)))
        return Verdict(True, next(told), self.goals[-1].rule)

    def search(self) -> Iterator[str]:
        return map(Series.text_of, self.working(self.choices.legal))

    def working(self, plans: Sequence[Plan], flight: Sequence[AfterCard] = ()) -> Iterator[Plan]:
        """Those that meet every goal. Plans that begin alike are flown, and dropped, together."""
        if len(flight) == self.length:
            yield plans[0]
            return
        for card, alike in groupby(plans, lambda plan: plan[len(flight)]):
            if not self._lost(longer := self._with(flight, card)):
                yield from self.working(list(alike), longer)

    def _with(self, flight: Sequence[AfterCard], card: Card) -> list[AfterCard]:
        before = flight[-1].piece if flight else self.own.piece
        return [*flight, AfterCard(self, len(flight) + 1, before, self._deck[card])]

    def _lost(self, flight: Sequence[AfterCard]) -> Goal | None:
        return next((goal for goal in self.goals if goal.is_lost(flight)), None)


@per_edition
def _texts(referee: Referee, situation: Situation) -> tuple[str, ...]:
    return tuple(map(Series.text_of, legal_plans(referee, situation, BARS)))
