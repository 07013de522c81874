"""A pilot who looks one move ahead, for the most hits given and the fewest taken."""

from collections.abc import Iterator
from dataclasses import dataclass

from airsim.airwar import firing, manoeuvres
from airsim.airwar.game import airmanship, moving, prep, shooting
from airsim.airwar.game.cadet import cadet
from airsim.airwar.game.moving import Pivots
from airsim.airwar.game.state import SeatedPlane, Umpire, View
from airsim.airwar.gunnery import expected_hits
from airsim.airwar.movement import half_moves, pivot_limit
from airsim.airwar.planes import Card, Plane
from airsim.airwar.sight import is_ahead, is_behind, is_within
from airsim.airwar.table import FORCES
from airsim.airwar.turns import PHASES
from airsim.game.choices import OneOf, Prompt
from airsim.geometry import Pose, tidy

_FIRST_PIVOTS = 8
# What things are worth, in hits given.
_HIT_TAKEN, _GOOD_POSITION, _INCH_OF_ROOM = 0.8, 0.5, 0.6
# Slow enough to turn tightly, and to be under Max still if crippled.
_FIGHTING_SPEED = 8


def bot(umpire: Umpire, view: View, prompt: Prompt) -> str:
    pilot, choices = _Pilot(umpire, view, view.flyer(prompt.about).plane), prompt.choices
    if isinstance(choices, Pivots):
        return choices.text_of([str(angle) for angle in pilot.pivots(choices)])
    assert isinstance(choices, OneOf)
    enemies = [one.plane for one in pilot.enemies if one.name in choices.open]
    match prompt.topic:
        case prep.THROTTLE:
            return str(max(map(int, choices.open), key=pilot.worth_of_speed))
        case prep.CARD:
            return pilot.card()
        case prep.TAIL if enemies:
            return min(enemies, key=pilot.distance_to).name
        case moving.COPY:
            theirs = view.flyer(view.flyer(prompt.about).quarry).card
            return moving.NO if theirs and theirs.is_manoeuvre else moving.YES
        case shooting.TARGET if enemies:
            return max(enemies, key=lambda enemy: pilot.worth_of_shot(pilot.plane, enemy)).name
    return cadet(umpire, view, prompt)


@dataclass(frozen=True)
class _Pilot:
    umpire: Umpire
    view: View
    plane: Plane

    @property
    def enemies(self) -> tuple[SeatedPlane, ...]:
        return self.view.enemies_of(self.plane)

    @property
    def must_go_home(self) -> bool:
        """Will the tanks run dry before the end, and is it time to start back?"""
        plane, view = self.plane, self.view
        if plane.fuel is None or view.turn + plane.fuel >= self.umpire.rule(FORCES).count("turns"):
            return False
        phases = plane.fuel * PHASES + PHASES - view.phase + 1
        turning_round = 2 * PHASES
        return (phases - turning_round) * plane.ratings.max_speed <= self._from_home(plane.pose)

    def distance_to(self, other: Plane) -> float:
        return self.plane.pose.point.distance_to(other.pose.point)

    def worth_of_speed(self, speed: int) -> float:
        ratings, reach = self.plane.ratings, firing.gun_arc(self.umpire, self.plane).reach
        is_far = all(self.distance_to(enemy.plane) > 2 * reach for enemy in self.enemies)
        wanted = ratings.max_speed if is_far or self.must_go_home else _FIGHTING_SPEED
        wanted = max(ratings.min_speed, min(wanted, ratings.max_speed))
        if speed < ratings.min_speed:
            return speed - self.view.table.width * 10
        room = airmanship.room_now(self.umpire, self.view.table, self.plane, speed)
        return -abs(speed - wanted) + (0 if self.must_go_home else 5 * min(room, 0))

    def card(self) -> Card:
        """Evade if an enemy is behind and there is room to. If not, sometimes bluff."""
        reach = firing.gun_arc(self.umpire, self.plane).reach
        chasers = [
            enemy.plane
            for enemy in self.enemies
            if self.distance_to(enemy.plane) <= reach
            and is_behind(enemy.plane, self.plane)
            and is_ahead(self.plane, enemy.plane)
        ]
        if chasers and not self.must_go_home:
            is_right = self.plane.pose.off_the_nose(chasers[0].pose.point) > 0
            into_him = Card.BREAK_RIGHT if is_right else Card.BREAK_LEFT
            is_fast = self.plane.speed >= _FIGHTING_SPEED
            for card in (into_him, Card.JINK) if is_fast else (Card.JINK,):
                if card in manoeuvres.cards_for(self.umpire, self.plane) and self._has_room(card):
                    return card
        return self.umpire.pick((Card.NONE, Card.DUMMY), "a bluff")

    def pivots(self, choices: Pivots) -> tuple[int, int]:
        guesses = [list(self._guesses(enemy)) for enemy in self.enemies]
        limit = pivot_limit(self.umpire, self.plane.ratings.agility)
        is_homeward = self.must_go_home

        def worth(pair: tuple[int, int]) -> float:
            end = half_moves(self.plane.pose, self.plane.speed, *pair)[1]
            if is_homeward:
                return self._worth_for_home(end)
            room = airmanship.room_after(self.view.table, self.plane, limit, *pair)
            return tidy(self._worth_in_a_fight(end, guesses) + _INCH_OF_ROOM * min(room, 0))

        return max(self._candidates(choices, guesses), key=worth)

    def worth_of_shot(self, firer: Plane, target: Plane) -> float:
        """Hits on average, which count for more against a plane that is nearly done for."""
        arc = firing.gun_arc(self.umpire, firer)
        if firer.pose.point.distance_to(target.pose.point) > arc.reach or not is_within(
            arc, target
        ):
            return 0
        pool = firing.line_up(self.umpire.aside(), firer, target).pool
        return expected_hits(self.umpire, pool) * (1 + target.damage / target.ratings.dp / 2)

    def _candidates(self, choices: Pivots, guesses: list[list[Plane]]) -> list[tuple[int, int]]:
        """A fan of first pivots, each followed by a hard turn or by aiming at an enemy."""
        left, right = int(choices.left), int(choices.right)
        pairs: list[tuple[int, int]] = []
        for first in airmanship.spread(left, right, _FIRST_PIVOTS):
            end = half_moves(self.plane.pose, self.plane.speed, first, 0)[1]
            aims = (round(end.off_the_nose(places[0].pose.point)) for places in guesses)
            pairs += ((first, max(left, min(right, turn))) for turn in (*aims, 0, left, right))
        return list(dict.fromkeys(pairs))

    def _guesses(self, enemy: SeatedPlane) -> Iterator[Plane]:
        """Where he is or, if he has still to move, where he may be: the likeliest first."""
        plane = enemy.plane
        if enemy.path:
            yield plane
            return
        limit = pivot_limit(self.umpire, plane.ratings.agility)
        for turn in (0, -limit, limit):
            yield plane.at(half_moves(plane.pose, plane.speed, turn, turn)[1])

    def _worth_in_a_fight(self, end: Pose, guesses: list[list[Plane]]) -> float:
        me = self.plane.at(end)
        given, taken, position = [0.0], 0.0, [0.0]
        for places in guesses:
            given.append(sum(self.worth_of_shot(me, enemy) for enemy in places) / len(places))
            taken += sum(self.worth_of_shot(enemy, me) for enemy in places) / len(places)
            position.append(self._position(me, places[0]))
        return max(given) - _HIT_TAKEN * taken + _GOOD_POSITION * max(position)

    def _position(self, me: Plane, enemy: Plane) -> float:
        """From 0 to 3: for facing where he is going, being behind him, and being a move away."""
        ahead = enemy.pose.offset(enemy.speed / 2)
        facing = 1 - abs(me.pose.off_the_nose(ahead)) / 180
        behind = abs(enemy.pose.off_the_nose(me.pose.point)) / 180
        gap = abs(me.pose.point.distance_to(ahead) - me.speed)
        return facing + behind + max(0, 1 - gap / self.view.table.width)

    def _worth_for_home(self, end: Pose) -> float:
        table = self.view.table
        if not 0 <= end.x <= table.width or self._from_home(end) > table.depth:
            return -10 * table.width
        onward = end.moved(self.plane.speed / 2)
        astray = max(0, -onward.x, onward.x - table.width)
        distance = self._from_home(end) + self._from_home(onward) + 3 * astray
        return tidy(-distance)

    def _from_home(self, pose: Pose) -> float:
        """Negative once over the edge."""
        edge = self.view.table.home(self.plane.side).start.y
        return edge - pose.y if edge else pose.y

    def _has_room(self, card: Card) -> bool:
        room = airmanship.room_with(self.umpire, self.view.table, self.plane, card)
        return room >= airmanship.SAFE
