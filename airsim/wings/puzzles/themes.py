"""The kinds of puzzle. Each is laid out backwards, round a plan that ought to work.

Links name a puzzle by its theme and number, so what a seed picks here must not change.
"""

from collections.abc import Sequence
from itertools import islice
from typing import TypeVar

from airsim.frozen import replace
from airsim.game.puzzle import Rank, Theme
from airsim.geometry import Pose
from airsim.referee import Referee
from airsim.wings.basics.aircraft import Gun, aircraft
from airsim.wings.basics.condition import Duty
from airsim.wings.basics.firing import gun_range
from airsim.wings.basics.manoeuvres import Card
from airsim.wings.basics.plan_restrictions import BARS, Plan, Situation
from airsim.wings.basics.planning import legal_plans
from airsim.wings.practice.reach import straight_length
from airsim.wings.puzzles.flight import Flyer, Goal, WingsPuzzle
from airsim.wings.puzzles.goals import EndOnTail, EndOverTarget, GetShots, GiveNoShot, StayOnTable
from airsim.wings.setup import pieces
from airsim.wings.setup.pieces import Piece, PieceKind
from airsim.wings.setup.table import Side, square_table

T = TypeVar("T")

# By rank.
_HUNTERS = (1, 1, 2, 2)
_SCOUTS = ("SPAD XIII", "Sopwith Camel", "Sopwith Camel", "Nieuport 17")
_TWO_SEATERS = ("DH4", "RE8", "Bristol F.2B")
_ENEMIES = ("Albatros D.Va", "Fokker Dr.I", "Pfalz D.IIIa")
_HUNTERS_TRIED = 60
# A hunter seldom cuts the answers by more than so many times.
_THINNING = 4
_ANY_WAY = range(0, 360, 15)
# In rulers from the player: enemies start within sight of a phone's screen, and clear of him.
_NEAREST, _FURTHEST = 0.5, 2.3


class _PuzzleBuilder:
    """A position in the making. It is built round `plan`, which ends at `end`."""

    def __init__(
        self, referee: Referee, rank: Rank, model: str = "", duties: tuple[Duty, ...] = ()
    ) -> None:
        self.referee, self.rank = referee, rank
        self.table, self.ruler = square_table(referee), gun_range(referee)
        heading = self.pick(range(0, 360, 45)) if rank >= Rank.VETERAN else 0
        pose = Pose(*self.table.centre, heading).moved(-self.table.depth / 8)
        self.own = self._flyer(Side.ATTACKER, 1, model or _SCOUTS[rank], pose)
        self.situation = Situation(self.own.model.deck, duties=duties)
        self.plan = self._any_plan(self.situation)
        self.end = self._poses(self.plan)[-1]
        self.enemies: list[Flyer] = []
        self.target: Piece | None = None

    def pick(self, options: Sequence[T]) -> T:
        return self.referee.pick(options, "the position")

    def rulers(self, low: float, high: float) -> float:
        return self.ruler * self.pick(range(round(100 * low), round(100 * high) + 1)) / 100

    def add_prey(self, bearing: int, distance: float, turn: int) -> None:
        """An enemy who ends so far off the nose of the `plan`, and turned so far from that line."""
        self.enemies.append(self._enemy(-1, self.end.moved(turn=bearing).moved(distance, 0, turn)))

    def puzzle(self, goal: str, *goals: Goal, hunters: int = 0) -> WingsPuzzle | None:
        """None, unless the `plan` works. So many `hunters` may join in, to leave few that do."""
        goals = (StayOnTable(), *goals)
        if not all(map(self._is_in_sight, self.enemies)):
            return None
        puzzle = self._against(self.enemies, goals, goal)
        if (self.enemies or self.target) and puzzle.flown(self.plan)[1]:
            return None
        if hunters and not self._thin_out(puzzle, hunters):
            return None
        return self._against(self.enemies, goals, goal)

    def _thin_out(self, puzzle: WingsPuzzle, hunters: int) -> bool:
        """Add hunters, each of whom at least halves the answers. Are there few enough now?"""
        most, legal = self.rank.most_answers(len(puzzle.plans)), puzzle.choices.legal
        hopeless = most * _THINNING**hunters if self.enemies else len(legal)
        working = [*islice(puzzle.working(legal), hopeless + 1)] if self.enemies else legal
        for _ in range(_HUNTERS_TRIED):
            if not (hunters and most < len(working) <= hopeless):
                break
            if self._is_in_sight(hunter := self._hunter(self.pick(working))):
                enough = max(most, len(working) // 2)
                left = self._against([hunter], [GiveNoShot()]).working(working)
                if most // 3 < len(kept := [*islice(left, enough + 1)]) <= enough:
                    working, hunters = kept, hunters - 1
                    self.enemies.append(hunter)
        return len(working) <= most

    def _against(
        self, enemies: Sequence[Flyer], goals: Sequence[Goal], goal: str = ""
    ) -> WingsPuzzle:
        table, own, situation = self.table, self.own, self.situation
        return WingsPuzzle(self.referee, goal, goals, table, own, situation, enemies, self.target)

    def _hunter(self, plan: Plan) -> Flyer:
        """An enemy whose guns will cover some card of that plan."""
        card = self.pick(range(len(plan)))
        there = self._poses(plan)[card].moved(turn=self.pick(_ANY_WAY))
        return self._enemy(card, there.moved(-self.rulers(0.5, 0.9)))

    def _enemy(self, card: int, pose: Pose) -> Flyer:
        """One whose own plan brings him to that pose with that card, counted from 0."""
        enemy = self._flyer(Side.DEFENDER, len(self.enemies) + 1, self.pick(_ENEMIES), Pose(0, 0))
        enemy = replace(enemy, plan=self._any_plan(Situation(enemy.model.deck)))
        reached = enemy.poses(self.referee)[card]
        return enemy.at(pose.moved(turn=-reached.heading).moved(-reached.y, -reached.x))

    def _flyer(self, side: Side, number: int, name: str, pose: Pose) -> Flyer:
        model = aircraft(self.referee, name)
        return Flyer(pieces.plane(self.referee, side, pose, number, model.name), model)

    def _any_plan(self, situation: Situation) -> Plan:
        return self.pick(legal_plans(self.referee, situation, BARS))

    def _poses(self, plan: Plan) -> tuple[Pose, ...]:
        return replace(self.own, plan=plan).poses(self.referee)

    def _is_in_sight(self, enemy: Flyer) -> bool:
        peg, others = enemy.piece.peg, (self.own, *self.enemies)
        gaps = [peg.distance_to(one.piece.peg) / self.ruler for one in others if one is not enemy]
        path = (enemy.piece.pose, *enemy.poses(self.referee))
        is_on_table = not any(self.table.edge_crossed(pose.point) for pose in path)
        return is_on_table and min(gaps) >= _NEAREST and gaps[0] <= _FURTHEST


def _shot(referee: Referee, rank: Rank) -> WingsPuzzle | None:
    at = _PuzzleBuilder(referee, rank)
    at.add_prey(at.pick(range(-30, 31)), at.rulers(0.95, 1.1), at.pick(_ANY_WAY))
    return at.puzzle("Get a shot, and give none.", GiveNoShot(), GetShots(), hunters=_HUNTERS[rank])


def _target(referee: Referee, rank: Rank) -> WingsPuzzle | None:
    at = _PuzzleBuilder(referee, rank, referee.pick(_TWO_SEATERS, "a bomber"))
    if at.plan[-1] is not Card.STRAIGHT:
        return None
    spot = at.end.offset(at.rulers(-0.2, 0.2), at.rulers(-0.15, 0.15))
    at.target = pieces.card(referee, PieceKind.OBJECTIVE, "Target", Pose(*spot, 90))
    goal = "Fly a straight over the target with your last card"
    if rank < Rank.VETERAN:
        return at.puzzle(f"{goal}.", EndOverTarget())
    at.add_prey(at.pick(_ANY_WAY), at.rulers(0.5, 1), at.pick(range(90, 271, 15)))
    return at.puzzle(f"{goal}, and give no shot.", GiveNoShot(), EndOverTarget())


def _rudder(referee: Referee, rank: Rank) -> WingsPuzzle | None:
    is_west = referee.pick((True, False), "the corner")
    side, duty = ("right", Duty.NO_RIGHT) if is_west else ("left", Duty.NO_LEFT)
    at = _PuzzleBuilder(referee, rank, _SCOUTS[max(rank, Rank.PILOT)], (duty,))
    tenth = straight_length(referee, at.own.model.deck) / 10
    across, back = tenth * at.pick(range(5, 23)), tenth * at.pick(range(7, 15 if rank else 21))
    x, heading = across if is_west else at.table.width - across, at.pick(range(-60, 61, 15))
    at.own = at.own.at(Pose(x, at.table.depth - back, heading % 360))
    puzzle = at.puzzle(f"Your rudder is jammed: no card to the {side}. Stay on the table.")
    # It would get a plane out of most corners, so only a cadet is left room for it.
    has_immelmann = puzzle and any(Card.IMMELMANN in plan for plan in puzzle.answers)
    return None if has_immelmann and rank > Rank.CADET else puzzle


def _escape(referee: Referee, rank: Rank) -> WingsPuzzle | None:
    goal = "They have you boxed in. Give nobody a shot."
    return _PuzzleBuilder(referee, rank).puzzle(goal, GiveNoShot(), hunters=1 + _HUNTERS[rank])


def _tail(referee: Referee, rank: Rank) -> WingsPuzzle | None:
    at = _PuzzleBuilder(referee, rank)
    at.add_prey(at.pick(range(-25, 26)), at.rulers(0.45, 0.9), at.pick(range(-25, 26)))
    goal = "End the turn on D1’s tail, and give no shot."
    return at.puzzle(goal, GiveNoShot(), EndOnTail(), hunters=int(rank >= Rank.VETERAN))


def _observer(referee: Referee, rank: Rank) -> WingsPuzzle | None:
    at = _PuzzleBuilder(referee, rank, referee.pick(_TWO_SEATERS, "a two-seater"))
    if not at.own.model.mount(Gun.REAR):
        return None
    at.add_prey(at.pick(range(130, 231)), at.rulers(0.8, 1.05), at.pick(range(-90, 91, 15)))
    goal = "Get your observer two shots, and give none."
    return at.puzzle(goal, GiveNoShot(), GetShots(2, Gun.REAR), hunters=_HUNTERS[rank])


def _engine(referee: Referee, rank: Rank) -> WingsPuzzle | None:
    at = _PuzzleBuilder(referee, rank, _SCOUTS[max(rank, Rank.PILOT)], (Duty.STALL,))
    at.add_prey(at.pick(range(-30, 31)), at.rulers(0.6, 1), at.pick(_ANY_WAY))
    goal = "Your engine is hit, so play a stall. Get two shots, and give none."
    return at.puzzle(goal, GiveNoShot(), GetShots(2), hunters=_HUNTERS[rank])


THEMES = (
    Theme("shot", "Get a shot", _shot),
    Theme("target", "The bomb run", _target),
    Theme("rudder", "Jammed rudder", _rudder),
    Theme("tail", "On his tail", _tail),
    Theme("escape", "Boxed in", _escape),
    Theme("observer", "The rear gun", _observer),
    Theme("engine", "Engine trouble", _engine),
)
