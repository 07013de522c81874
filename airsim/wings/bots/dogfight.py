"""What a position is worth in a dogfight, in damage cards dealt less cards taken."""

import math
from dataclasses import dataclass
from functools import lru_cache

from airsim.geometry import Pose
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
# What it is worth to end a turn facing an enemy, behind him, a ruler nearer, and at his level.
_FACING, _BEHIND, _NEARER, _LEVEL = 0.5, 0.25, 0.2, 0.35
# A base is wider than its peg, so an arc catches it from this many degrees further out.
_BASE_ANGLE = 9
# No cosine reaches this.
_NO_ARC = 2.0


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


def whereabouts(
    umpire: Umpire, view: View, plane: SeenPlane, known: Plan = ()
) -> list[list[Guess]]:
    """For each phase, where on the table a plane may be. The chances add up to one."""
    situation = Situation(plane.model.deck, still_binding(plane.flown))
    return _on_table(forecast(umpire, situation, known), plane.piece.pose, view.table)


@lru_cache(maxsize=16)  # Each plane of a side asks the same.
def _on_table(own_frame: Forecast, pose: Pose, table: Table) -> list[list[Guess]]:
    origin, heading = placed(pose)
    phases = []
    for guesses in own_frame:
        moved = [(origin + heading * spot, heading * facing, n) for spot, facing, n in guesses]
        moved = [guess for guess in moved if is_on(table, guess[0])]
        total = sum([n for _, _, n in moved])
        phases.append([(spot, facing, n / total) for spot, facing, n in moved])
    return phases


class Dogfight:
    """One plane's reading of the coming turn."""

    def __init__(self, umpire: Umpire, view: View, plane: Plane, mission: Mission) -> None:
        ranges, piece = umpire.rule("wings.basics.range"), plane.piece
        to_base = (piece.length + piece.width) / 4
        self._overlap = 2 * to_base
        self._short, self._long = (ranges.length(band) + to_base for band in ("short", "long"))
        self._short_cards, self._long_cards = map(ranges.count, ("short_cards", "long_cards"))
        self._foes: list[list[Foe]] = [[] for _ in range(plan_length(umpire))]
        jams = [(mount.gun, plane.condition.gunner(mount.gun).jam) for mount in plane.model.mounts]
        self._arcs = [
            _arcs(plane.model, tuple([gun for gun, jam in jams if jam > phase]))
            for phase in range(len(self._foes))
        ]
        self._fight, self._threat = mission.fight, mission.caution * _CAUTION
        self._quarry: tuple[complex, complex, int] | None = None
        # The enemy to steer for comes last: the mission's quarry, or else the nearest.
        for enemy in sorted(
            (other for other in view.flying if other.side is not plane.side),
            key=lambda other: (
                other.name in mission.quarry,
                -piece.peg.distance_to(other.piece.peg),
            ),
        ):
            known = plane.peek if enemy.name == plane.tailing else ()
            self._expect(mission, enemy, whereabouts(umpire, view, enemy, known))

    def shots(self, phase: int, spot: complex, facing: complex, level: int) -> float:
        """The cards that a plane here can expect to deal in a phase, less those it will take."""
        ahead, astern = self._arcs[phase]
        short, worth = self._short, 0.0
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
                    mine = (line / facing).real / distance
                    if mine > ahead or -mine > astern:
                        worth += foe.prize * cards
                    his = (line / his_facing).real / distance
                    if -his > foe.ahead or his > foe.astern:
                        worth -= self._threat * cards
        return worth

    def position(self, spot: complex, facing: complex, level: float) -> float:
        """How well placed for the turn after."""
        if self._quarry is None:
            return 0
        there, his_facing, his_level = self._quarry
        line = there - spot
        distance = abs(line) or 1
        worth = (line * (_FACING * facing + _BEHIND * his_facing).conjugate()).real / distance
        worth -= _NEARER * abs(distance / self._long - 1) + _LEVEL * abs(level - his_level)
        return self._fight * worth

    def _expect(self, mission: Mission, enemy: SeenPlane, phases: list[list[Guess]]) -> None:
        prize = mission.fight * (_QUARRY if enemy.name in mission.quarry else 1)
        arcs, level = _arcs(enemy.model, enemy.damage.jammed), enemy.piece.altitude or 0
        for foes, guesses in zip(self._foes, phases, strict=True):
            if guesses:
                spread = max([abs(spot - guesses[0][0]) for spot, _, _ in guesses])
                foes.append(Foe(guesses, self._long + spread, prize, *arcs, level))
        if last := phases[-1]:
            spot = sum([spot * chance for spot, _, chance in last])
            self._quarry = spot, sum([facing * chance for _, facing, chance in last]), level


@lru_cache(maxsize=256)
def _arcs(model: Aircraft, jammed: tuple[Gun, ...]) -> tuple[float, float]:
    def cosine(gun: Gun) -> float:
        if gun in jammed or (mount := model.mount(gun)) is None:
            return _NO_ARC
        return round(math.cos(math.radians(min(180, mount.spread / 2 + _BASE_ANGLE))), 9)

    return cosine(Gun.FRONT), cosine(Gun.REAR)
