"""A move of a real game to steer again. It is given one seat's view, and so can use no secret."""

from collections.abc import Mapping
from functools import cached_property

from airsim import words
from airsim.airwar import firing
from airsim.airwar.game import airmanship
from airsim.airwar.game.state import SeatedPlane, View
from airsim.airwar.gunnery import expected_hits
from airsim.airwar.movement import pivot_in_words, pivot_limit
from airsim.airwar.planes import Attempt, Card, Plane
from airsim.airwar.puzzles.moves import STEP, MoveChoices
from airsim.frozen import replace
from airsim.game.choices import Series
from airsim.game.puzzle import SecondTry
from airsim.referee import Referee

_OFF_THE_TABLE = -1000.0
# In hits: for each inch by which the next turn would not fit, and for facing the nearest enemy.
_INCH_OF_ROOM, _FACING = 0.6, 0.2


class MoveAgain(SecondTry):
    """Hits dealt less hits taken, on average. An enemy who has yet to move makes his best reply."""

    rule, noun = "airwar.movement.normal-move", "move"
    choices: MoveChoices

    def __init__(self, referee: Referee, view: View, name: str, flown: tuple[int, int]) -> None:
        self.referee, self.view, self._flown = referee.aside(), view, flown
        self.plane = view.flyer(name).plane
        self.choices = MoveChoices(referee.aside(), self.plane, more_angles=flown)
        self._reach = firing.gun_arc(referee, self.plane).reach
        self._half_arc = firing.gun_arc(referee, self.plane).spread / 2 + 1

    @property
    def played(self) -> tuple[str, str]:
        told = ", then ".join(map(pivot_in_words, self._flown))
        return Series.text_of([*map(str, self._flown)]), told

    @cached_property
    def futures(self) -> dict[str, list[Plane]]:
        """Where each enemy is or, if he has yet to move, where he may go."""
        return {one.name: self._places(one) for one in self.view.enemies_of(self.plane)}

    @cached_property
    def worth(self) -> Mapping[str, float]:
        plans = map(Series.text_of, self.choices.every())
        return {plan: round(self._worth(plan), 4) for plan in plans}

    def prospects(self, plan: str) -> str:
        if self.worth[plan] == _OFF_THE_TABLE:
            return "It takes you off the table."
        dealt, taken = self.hits(self._end(plan))
        is_open = any(places[1:] for places in self.futures.values())
        start = "Against the best reply" if is_open else "On average"
        if not (dealt or taken):
            return f"{start}, nobody scores a hit, so what counts is where it leaves you."
        return f"{start}, you deal {words.amount(round(dealt, 1), 'hit')}, and take {taken:.1f}."

    def hits(self, plane: Plane) -> tuple[float, float]:
        """Those that it can expect to deal to its best target, and to take from all."""
        replies = [
            min(
                ((self._hits(plane, enemy), self._hits(enemy, plane)) for enemy in places),
                key=lambda hits: hits[0] - hits[1],
            )
            for places in self.futures.values()
        ]
        return max((dealt for dealt, _ in replies), default=0), sum(taken for _, taken in replies)

    def _worth(self, plan: str) -> float:
        flight, table = self.choices.flown(Series.pieces_in(plan)), self.view.table
        if not all(map(table.holds, flight.path)):
            return _OFF_THE_TABLE
        plane, pose = flight.plane, flight.plane.pose
        dealt, taken = self.hits(plane)
        room = airmanship.room(
            table, pose, plane.speed, pivot_limit(self.referee, plane.ratings.agility)
        )
        spots = [one.plane.pose.point for one in self.view.enemies_of(plane)]
        off = abs(pose.off_the_nose(min(spots, key=pose.point.distance_to))) if spots else 0
        return dealt - taken + _INCH_OF_ROOM * min(room, 0) - _FACING * off / 180

    def _end(self, plan: str) -> Plane:
        return self.choices.flown(Series.pieces_in(plan)).plane

    def _hits(self, firer: Plane, target: Plane) -> float:
        pose, spot = firer.pose, target.pose.point
        if (
            pose.point.distance_to(spot) > self._reach
            or abs(pose.off_the_nose(spot)) > self._half_arc
        ):
            return 0
        self.referee.why.clear()
        return expected_hits(self.referee, firing.line_up(self.referee, firer, target).pool)

    def _places(self, enemy: SeatedPlane) -> list[Plane]:
        """His card is face up. Its roll is yet to come, and is taken to succeed."""
        gap = enemy.plane.pose.point.distance_to(self.plane.pose.point)
        if enemy.path or gap > self._reach + self.plane.speed + enemy.plane.speed:
            return [enemy.plane]
        plane = replace(enemy.plane, attempt=Attempt(enemy.card or Card.NONE))
        choices = MoveChoices(self.referee, plane, step=2 * STEP)
        return [choices.flown(pieces).plane for pieces in choices.every()]
