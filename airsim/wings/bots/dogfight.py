"""What a position is worth in a dogfight, in damage cards dealt less cards taken."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from airsim.wings.basics.aircraft import Aircraft, Gun
from airsim.wings.basics.plan_restrictions import Plan, Situation
from airsim.wings.basics.planning import plan_length, still_binding
from airsim.wings.bots.goals import Mission
from airsim.wings.bots.tracks import Guess, forecast, is_on, placed
from airsim.wings.game.steps import Umpire
from airsim.wings.game.units import Plane
from airsim.wings.game.view import SeenPlane, View

# A card taken counts for less than one dealt, or two bots would never close.
_CAUTION = 0.6
_QUARRY = 2
# What it is worth to end a turn facing an enemy, behind him, a ruler nearer, and at his level.
_FACING, _BEHIND, _NEARER, _LEVEL = 0.5, 0.25, 0.2, 0.35
# A base is wider than its peg, so an arc catches it from this many degrees further out.
_BASE_ANGLE = 9
# No cosine reaches this.
_NO_ARC = 2.0


class Foe(NamedTuple):
    """One guess at an enemy. `ahead` and `astern` are the cosines of his guns' half arcs."""

    spot: complex
    facing: complex
    prize: float
    threat: float
    ahead: float
    astern: float
    level: int


def whereabouts(
    umpire: Umpire, view: View, plane: SeenPlane, known: Plan = ()
) -> list[list[Guess]]:
    """For each phase, where on the table a plane may be. The chances add up to one."""
    origin, heading = placed(plane.piece.pose)
    situation = Situation(plane.model.deck, still_binding(plane.flown))
    phases = []
    for guesses in forecast(umpire, situation, known):
        moved = [(origin + heading * spot, heading * facing, n) for spot, facing, n in guesses]
        moved = [guess for guess in moved if is_on(view.table, guess[0])]
        total = sum(n for _, _, n in moved)
        phases.append([Guess(spot, facing, n / total) for spot, facing, n in moved])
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
        self._arcs = [
            _arcs(plane.model, [gun for gun in Gun if plane.condition.gunner(gun).jam > phase])
            for phase in range(len(self._foes))
        ]
        self._fight = mission.fight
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
        unturn, long, short = facing.conjugate(), self._long, self._short
        worth = 0.0
        for there, his_facing, prize, threat, his_ahead, his_astern, his_level in self._foes[phase]:
            line = there - spot
            distance = abs(line)
            if distance > long:
                continue
            if level == his_level:
                if distance < self._overlap:
                    continue
                cards = self._short_cards if distance < short else self._long_cards
            elif abs(level - his_level) == 1 and 0 < distance < short:
                cards = self._long_cards
            else:
                continue
            mine = (line * unturn).real / distance
            if mine > ahead or -mine > astern:
                worth += prize * cards
            his = -(line * his_facing.conjugate()).real / distance
            if his > his_ahead or -his > his_astern:
                worth -= threat * cards
        return worth

    def position(self, spot: complex, facing: complex, level: float) -> float:
        """How well placed for the turn after."""
        if self._quarry is None:
            return 0
        there, his_facing, his_level = self._quarry
        line = there - spot
        distance = abs(line) or 1
        worth = _FACING * (line * facing.conjugate()).real / distance
        worth += _BEHIND * (line * his_facing.conjugate()).real / distance
        worth -= _NEARER * abs(distance / self._long - 1) + _LEVEL * abs(level - his_level)
        return self._fight * worth

    def _expect(self, mission: Mission, enemy: SeenPlane, phases: list[list[Guess]]) -> None:
        prize = mission.fight * (_QUARRY if enemy.name in mission.quarry else 1)
        threat = mission.caution * _CAUTION
        arcs, level = _arcs(enemy.model, enemy.damage.jammed), enemy.piece.altitude or 0
        for foes, guesses in zip(self._foes, phases, strict=True):
            foes += [Foe(at, way, prize * p, threat * p, *arcs, level) for at, way, p in guesses]
        if last := phases[-1]:
            spot = sum(guess.spot * guess.chance for guess in last)
            self._quarry = spot, sum(guess.facing * guess.chance for guess in last), level


def _arcs(model: Aircraft, jammed: Sequence[Gun]) -> tuple[float, float]:
    def cosine(gun: Gun) -> float:
        if gun in jammed or (mount := model.mount(gun)) is None:
            return _NO_ARC
        return round(math.cos(math.radians(min(180, mount.spread / 2 + _BASE_ANGLE))), 9)

    return cosine(Gun.FRONT), cosine(Gun.REAR)
