"""Attacking things that cannot dodge, and knowing when to stop."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from airsim.frozen import replace
from airsim.geometry import Point
from airsim.wings.basics.altitude import Height
from airsim.wings.basics.ground import aa_machine_gun
from airsim.wings.bots.goals import Leg, Mission, Worth, homeward, toward
from airsim.wings.game.steps import Umpire
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View
from airsim.wings.scoring import Ending
from airsim.wings.setup.table import Edge, Side

# What a level too high or too low costs on each card, in damage cards.
_LEVEL = 1.0
# Near the mark, lining up a shot matters more than closing on it.
_CLOSING = 0.4
# A card from the ground is mostly from a weak deck.
_GROUND_FIRE = 0.5
# The share of its damage at which a plane is worth more at home.
_BADLY_HURT = 0.6


class AimPoint(NamedTuple):
    """Where a target is in each phase, what a card on it is worth, and how far it sticks out."""

    spots: Sequence[Point]
    prize: float = 1
    radius: float = 0


def attack_run(umpire: Umpire, plane: Plane, marks: Sequence[AimPoint], level: int) -> Worth:
    """Fire on the best mark in reach from this level, and make for the nearest."""
    ranges = umpire.rule("wings.basics.range")
    short, long = ranges.length("short"), ranges.length("long")
    short_cards, long_cards = ranges.count("short_cards"), ranges.count("long_cards")
    half_arc = umpire.rule("wings.basics.front-arc").number("spread") / 2
    nearest = min(marks, key=lambda mark: plane.piece.peg.distance_to(mark.spots[0]) / mark.prize)
    closing = [toward(spot) for spot in nearest.spots]

    def worth(legs: Sequence[Leg]) -> float:
        phase, pose = len(legs) - 1, legs[-1].pose
        off_level = levels_off(plane, legs[-1].height, level)
        best = 0.0
        can_fire = off_level < 1 and plane.condition.pilot.jam <= phase
        for spots, prize, radius in marks if can_fire else ():
            spot = spots[phase]
            gap = math.hypot(spot.x - pose.x, spot.y - pose.y) - radius
            if radius < gap <= long and abs(pose.off_the_nose(spot)) <= half_arc:
                best = max(best, prize * (short_cards if gap <= short else long_cards))
        return best + _CLOSING * closing[phase](legs) - _LEVEL * off_level

    return worth


def dodging_posts(umpire: Umpire, view: View, plane: Plane, worth: Worth) -> Worth:
    """Less the cards that the ground may deal. A face-down card is taken for a machine gun."""
    unknown = aa_machine_gun(umpire)
    guns = [
        (post.piece.peg, weapon.bands)
        for post in view.posts
        if post.side is not plane.side and not post.is_neutralised
        if (weapon := unknown if post.is_hidden else post.weapon)
    ]
    if not guns:
        return worth
    to_base = plane.piece.width / 2

    def dodging(legs: Sequence[Leg]) -> float:
        pose, cards = legs[-1].pose, 0
        for (x, y), bands in guns:
            gap = math.hypot(x - pose.x, y - pose.y) - to_base
            cards += next((band.cards for band in bands if gap <= band.reach), 0)
        return worth(legs) - _GROUND_FIRE * cards

    return dodging


def levels_off(plane: Plane, height: Height | None, level: int) -> float:
    """How far from a level, with the counters of a climb toward it."""
    if height is None or height.level >= level:
        return height.level - level if height else 0
    return level - height.level + 1 - height.counters / plane.model.climb


def is_badly_hurt(plane: Plane) -> bool:
    return plane.condition.points >= _BADLY_HURT * plane.model.damage


def by_any_edge(view: View, plane: Plane) -> Mission:
    ahead = plane.piece.pose.offset(plane.piece.length * 3)
    edge = min(Edge, key=lambda edge: view.table.distance_from(edge, ahead))
    return replace(homeward(view.table, edge), exits=tuple(Edge))


def kills_ahead(view: View, side: Side) -> int:
    down = [plane.side for plane in view.planes if plane.ending is Ending.DESTROYED]
    return down.count(side.enemy) - down.count(side)


def low_level(umpire: Umpire) -> int:
    """The highest from which the ground can be attacked."""
    return umpire.rule("wings.basics.ground-altitude").count("low")
