"""The kinds of puzzle. Each is laid out backwards, round a move that ought to work.

Links name a puzzle by its theme and number, so what a seed picks here must not change.
"""

from collections.abc import Sequence
from typing import TypeVar

from airsim.airwar import firing, manoeuvres, movement
from airsim.airwar.aircraft import Side
from airsim.airwar.planes import Card, Plane, plane
from airsim.airwar.puzzles.moves import MoveChoices
from airsim.airwar.puzzles.position import Aim, AirWarPuzzle, any_shot, close_shot, on_his_tail
from airsim.airwar.table import usual_table
from airsim.frozen import replace
from airsim.game.choices import Series
from airsim.game.puzzle import Rank, Theme
from airsim.geometry import Pose, shortest_turn
from airsim.referee import Referee

T = TypeVar("T")

# By rank.
_HUNTERS = (1, 1, 2, 2)
_HUNTERS_TRIED = 20
# These fly just as a move with no card can.
_LEFT_OUT = (Card.DUMMY, Card.POWER_DIVE)
_ANY_WAY = range(0, 360, 15)
# In gun ranges: no two planes are drawn on top of each other.
_NEAREST = 0.25


class _PuzzleBuilder:
    """A position in the making, built round a move that stops at `end`."""

    def __init__(self, referee: Referee, rank: Rank, *, has_cards: bool = False) -> None:
        self.referee, self.rank, self.table = referee, rank, usual_table(referee)
        heading = self.pick(range(0, 360, 90)) if rank >= Rank.VETERAN else 0
        pose = Pose(self.table.width / 2, self.table.depth / 2, heading)
        own = plane(referee, Side.BRITISH, pose.moved(-self.table.depth / 8), 1)
        low, high = own.ratings.min_speed, own.ratings.max_speed
        own = replace(own, speed=(low + high + 1) // 2)
        if has_cards:
            cards = (c for c in manoeuvres.cards_for(referee, own) if c not in _LEFT_OUT)
            self.choices = MoveChoices(referee.aside(), own, cards=tuple(cards))
        else:
            speeds = (s for s in movement.throttle_speeds(referee, own) if s >= low)
            self.choices = MoveChoices(referee.aside(), own, speeds=tuple(speeds))
        self.plan = self.choices.at_random(referee)
        self.end = self._end(self.plan)
        self.reach = firing.gun_arc(referee, own).reach

    def pick(self, options: Sequence[T]) -> T:
        return self.referee.pick(options, "the position")

    def ranges(self, low: int, high: int) -> float:
        """A distance, between so many hundredths of a gun's range."""
        return self.reach * self.pick(range(low, high + 1)) / 100

    def puzzle(self, goal: str, aim: Aim, quarry: Pose) -> AirWarPuzzle | None:
        """None, unless the move works. Hunters join in, while too many other moves do."""
        enemies = [self._enemy(1, quarry)]
        puzzle = AirWarPuzzle(goal, aim, self.table, self.choices, enemies)
        if not (self._has_room(enemies[0], []) and puzzle.judge(self.plan).is_right):
            return None
        working, most = puzzle.answers, self.rank.most_answers(len(puzzle.plans))
        for _ in range(_HUNTERS_TRIED):
            if len(working) <= most or len(enemies) > _HUNTERS[self.rank]:
                break
            there = self._end(self.pick(working)).moved(turn=self.pick(_ANY_WAY))
            hunter = self._enemy(len(enemies) + 1, there.moved(-self.ranges(40, 90)))
            if self._has_room(hunter, enemies):
                aside, ends = self.referee.aside(), puzzle.ends
                left = tuple(p for p in working if firing.line_up(aside, hunter, ends[p]).bar)
                if most // 3 < len(left) <= max(most, len(working) // 2):
                    working, enemies = left, [*enemies, hunter]
        if len(working) > most:
            return None
        return AirWarPuzzle(goal, aim, self.table, self.choices, enemies)

    def _end(self, plan: str) -> Pose:
        return self.choices.flown(Series.pieces_in(plan)).plane.pose

    def _enemy(self, number: int, pose: Pose) -> Plane:
        return plane(self.referee, Side.GERMAN, pose, number)

    def _has_room(self, enemy: Plane, others: Sequence[Plane]) -> bool:
        spot = enemy.pose.point
        gaps = (spot.distance_to(other.pose.point) for other in (self.choices.plane, *others))
        return self.table.holds(spot) and min(gaps) >= _NEAREST * self.reach


def _close(referee: Referee, rank: Rank) -> AirWarPuzzle | None:
    at = _PuzzleBuilder(referee, rank)
    reach = referee.rule("airwar.firing.close-range").length("reach")
    ahead = at.end.moved(turn=at.pick(range(-25, 26)))
    quarry = ahead.moved(reach * at.pick(range(60, 100)) / 100, 0, at.pick(_ANY_WAY))
    return at.puzzle("Get a close-range shot at {quarry}, and give none.", close_shot, quarry)


def _tail(referee: Referee, rank: Rank) -> AirWarPuzzle | None:
    at = _PuzzleBuilder(referee, rank)
    ahead = at.end.moved(turn=at.pick(range(-12, 13)))
    quarry = ahead.moved(at.ranges(30, 95), 0, at.pick(range(-75, 76, 15)))
    return at.puzzle("Get into position to tail {quarry}, and give no shot.", on_his_tail, quarry)


def _card(referee: Referee, rank: Rank) -> AirWarPuzzle | None:
    at = _PuzzleBuilder(referee, rank, has_cards=True)
    own = at.choices.plane
    swung = abs(shortest_turn(at.end.heading - own.pose.heading))
    if 0 < swung <= 2 * movement.pivot_limit(referee, own.ratings.agility):
        return None  # An ordinary move turns as far.
    quarry = at.end.moved(turn=at.pick(range(-25, 26))).moved(
        at.ranges(25, 90), 0, at.pick(_ANY_WAY)
    )
    goal = (
        "Only a manoeuvre will do, and yours will come off. Get a shot at {quarry}, and give none."
    )
    puzzle = at.puzzle(goal, any_shot, quarry)
    ordinary = [plan for plan in puzzle.plans if plan.startswith(Card.NONE)] if puzzle else []
    return puzzle if puzzle and not any(puzzle.working(ordinary)) else None


THEMES = (
    Theme("close", "Close range", _close),
    Theme("tail", "On his tail", _tail),
    Theme("card", "Pick a card", _card),
)
