"""What a position is worth in a dogfight, in damage cards dealt less cards taken."""

import math
from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from airsim.geometry import Pose
from airsim.referee import Referee, per_edition
from airsim.wings.basics.aircraft import Aircraft, Gun
from airsim.wings.basics.plan_restrictions import Plan, Situation
from airsim.wings.basics.planning import plan_length, still_binding
from airsim.wings.bots.goals import Mission
from airsim.wings.bots.tracks import Forecast, Guess, forecast, is_on, placed
from airsim.wings.game.steps import Umpire
from airsim.wings.game.units import Plane
from airsim.wings.game.view import SeenPlane, View
from airsim.wings.setup.table import Table

# A card taken counts for less than one dealt, or two bots would never close.
_CAUTION = 0.6
_QUARRY = 2
# What it is worth to end a turn at an enemy's level.
_LEVEL = 0.35
# As a cosine, this is an arc with nothing in it.
_NO_ARC = 100.0
# He is taken to aim this many centimetres further ahead of his prey in each phase.
_LEAD = 4
# Added to the cosine of his aim's error, so that even turning away has some chance.
_DOUBT = 1.2


class Tactics(NamedTuple):
    """How a bot weighs a fight."""

    # Part-made plans carried on with, and guesses at each enemy in a phase.
    plans: int
    guesses: int
    # What it is worth to end a turn facing an enemy, behind him, and a ruler nearer.
    position: tuple[float, float, float]
    # Each card that an enemy already holds makes the next worth this much more.
    focus: float = 0
    # A base is wider than its peg, so an arc catches it further out: in centimetres, or degrees.
    slack: float = 0
    widening: float = 0
    # It picks among plans that are this near to the best, to be harder to read.
    nearly: float = 0.05


# Scouts with nothing else to do hunt each other, so a narrow search will do. A mission's will not.
_HUNTING = Tactics(4, 4, (0.3, 0.2, 0.12), focus=0.1, slack=1.5, nearly=0.02)
_ON_A_MISSION = Tactics(12, 9, (0.5, 0.25, 0.2), widening=9)


@dataclass(slots=True)
class Foe:
    """An enemy in one phase. `ahead` and `astern` are the cosines of his guns' half arcs.

    From beyond `reach` of the first of the `guesses`, all of them are out of range.
    """

    guesses: list[Guess]
    reach: float
    prize: float
    ahead: float
    astern: float
    level: int


def tactics_for(umpire: Umpire, view: View) -> Tactics:
    is_hunt = not umpire.rules.objectives and all(plane.model.is_scout for plane in view.flying)
    return _HUNTING if is_hunt else _ON_A_MISSION


def whereabouts(
    umpire: Umpire, view: View, plane: SeenPlane, known: Plan = ()
) -> list[list[Guess]]:
    """For each phase, where on the table a plane may be. The chances add up to one."""
    situation = Situation(plane.model.deck, still_binding(plane.flown))
    pose = plane.piece.pose
    enemies = [other.piece.pose for other in view.flying if other.side is not plane.side]
    is_hunting = enemies and tactics_for(umpire, view) is _HUNTING
    prey = min(enemies, key=lambda other: _gap_squared(pose, other)) if is_hunting else None
    return _likeliest(forecast(umpire, situation, known), pose, prey, view.table)


@lru_cache(maxsize=16)  # Each plane of a side asks the same.
def _likeliest(
    own_frame: Forecast, pose: Pose, prey: Pose | None, table: Table
) -> list[list[Guess]]:
    """A hunter is likelier to turn toward his `prey`. With none, any plan is as likely."""
    (origin, heading), (goal, course) = placed(pose), placed(prey or pose)
    phases = []
    for guesses in own_frame:
        goal += _LEAD * course
        moved = []
        for own_spot, own_facing, weight in guesses:
            spot, facing = origin + heading * own_spot, heading * own_facing
            if prey:
                line = (goal - spot) / facing
                keenness = _DOUBT + line.real / (abs(line) or 1)
                weight = round(1000 * keenness * keenness)
            if is_on(table, spot):
                moved.append((spot, facing, weight))
        moved.sort(key=itemgetter(2), reverse=True)
        del moved[(_HUNTING if prey else _ON_A_MISSION).guesses :]
        total = sum([weight for _, _, weight in moved])
        phases.append([(spot, facing, weight / total) for spot, facing, weight in moved])
    return phases


class Dogfight:
    """One plane's reading of the coming turn."""

    def __init__(self, umpire: Umpire, view: View, plane: Plane, mission: Mission) -> None:
        piece, self.tactics = plane.piece, tactics_for(umpire, view)
        widening = self.tactics.widening
        short, long, self._short_cards, self._long_cards = _ranges(umpire)
        to_base = (piece.length + piece.width) / 4
        self._overlap = 2 * to_base
        self._short, self._long = short + to_base, long + to_base
        self._foes: list[list[Foe]] = [[] for _ in range(plan_length(umpire))]
        jams = [(mount.gun, plane.condition.gunner(mount.gun).jam) for mount in plane.model.mounts]
        self._arcs = [
            _arcs(plane.model, tuple([gun for gun, jam in jams if jam > phase]), widening)
            for phase in range(len(self._foes))
        ]
        self._fight, self._threat = mission.fight, mission.caution * _CAUTION
        self._quarry: tuple[complex, complex, int] | None = None
        # The enemy to steer for comes last: the mission's quarry, or else the nearest.
        for enemy in sorted(
            (other for other in view.flying if other.side is not plane.side),
            key=lambda other: (
                other.name in mission.quarry,
                -_gap_squared(piece.pose, other.piece.pose),
            ),
        ):
            known = plane.peek if enemy.name == plane.tailing else ()
            self.expect(mission, enemy, whereabouts(umpire, view, enemy, known))

    def shots(self, phase: int, spot: complex, facing: complex, level: int) -> float:
        """The cards that a plane here can expect to deal in a phase, less those it will take."""
        ahead, astern = self._arcs[phase]
        short, slack, worth = self._short, self.tactics.slack, 0.0
        for foe in self._foes[phase]:
            if abs(foe.guesses[0][0] - spot) > foe.reach or abs(level - foe.level) > 1:
                continue
            if level == foe.level:
                nearest, furthest, short_cards = self._overlap, self._long, self._short_cards
            else:
                nearest, furthest, short_cards = 0, short, self._long_cards
            for there, his_facing, chance in foe.guesses:
                line = there - spot
                if nearest < (distance := abs(line)) < furthest:
                    cards = chance * (short_cards if distance < short else self._long_cards)
                    mine = (line / facing).real
                    if mine + slack > ahead * distance or slack - mine > astern * distance:
                        worth += foe.prize * cards
                    his = (line / his_facing).real
                    if slack - his > foe.ahead * distance or his + slack > foe.astern * distance:
                        worth -= self._threat * cards
        return worth

    def position(self, spot: complex, facing: complex, level: float) -> float:
        """How well placed for the turn after."""
        if self._quarry is None:
            return 0
        there, his_facing, his_level = self._quarry
        line = there - spot
        distance = abs(line) or 1
        toward, behind, nearer = self.tactics.position
        worth = (line * (toward * facing + behind * his_facing).conjugate()).real / distance
        worth -= nearer * abs(distance / self._long - 1) + _LEVEL * abs(level - his_level)
        return self._fight * worth

    def expect(self, mission: Mission, enemy: SeenPlane, phases: list[list[Guess]]) -> None:
        """Reckon with an enemy, given where he may be in each phase."""
        prize = mission.fight * (_QUARRY if enemy.name in mission.quarry else 1)
        prize *= 1 + self.tactics.focus * enemy.damage.cards
        arcs = _arcs(enemy.model, enemy.damage.jammed, self.tactics.widening)
        level = enemy.piece.altitude or 0
        for foes, guesses in zip(self._foes, phases, strict=True):
            if guesses:
                spread = max([abs(spot - guesses[0][0]) for spot, _, _ in guesses])
                foes.append(Foe(guesses, self._long + spread, prize, *arcs, level))
        if last := phases[-1]:
            spot = sum([spot * chance for spot, _, chance in last])
            self._quarry = spot, sum([facing * chance for _, facing, chance in last]), level


@per_edition
def _ranges(referee: Referee) -> tuple[float, float, int, int]:
    rule = referee.rule("wings.basics.range")
    short, long = map(rule.length, ("short", "long"))
    return short, long, rule.count("short_cards"), rule.count("long_cards")


def _gap_squared(one: Pose, other: Pose) -> float:
    east, north = other.x - one.x, other.y - one.y
    return east * east + north * north


@lru_cache(maxsize=256)
def _arcs(model: Aircraft, jammed: tuple[Gun, ...], widening: float) -> tuple[float, float]:
    def cosine(gun: Gun) -> float:
        if gun in jammed or (mount := model.mount(gun)) is None:
            return _NO_ARC
        return round(math.cos(math.radians(min(180, mount.spread / 2 + widening))), 9)

    return cosine(Gun.FRONT), cosine(Gun.REAR)
