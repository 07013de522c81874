"""Small arms fired from the ground, and planes firing back."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from airsim.geometry import TOUCHING, Arc, Segment
from airsim.referee import Referee
from airsim.wings.basics.aircraft import Gun, Mount
from airsim.wings.basics.damage import DamageCard
from airsim.wings.basics.firing import Shot, arc_of, cards_at
from airsim.wings.basics.sight import clear_aim, in_the_way, is_clear
from airsim.wings.setup.pieces import Piece

_ALL_ROUND = 360


@dataclass(frozen=True)
class Band:
    reach: float
    cards: int


@dataclass(frozen=True)
class GroundWeapon:
    """Something that fires all round. Its bands run from the nearest out; `rule` speaks for it."""

    rule: str
    deck: str
    bands: tuple[Band, ...]
    can_jam: bool

    @property
    def reach(self) -> float:
        return self.bands[-1].reach


def aa_machine_gun(referee: Referee) -> GroundWeapon:
    """An anti-aircraft machine gun, as a weapon for `ground_fire`."""
    rule = referee.rule("wings.basics.aa-machine-gun")
    bands = (Band(rule.length(band), rule.count(f"{band}_cards")) for band in ("short", "long"))
    return GroundWeapon("wings.basics.aa-machine-gun", rule.word("deck"), tuple(bands), True)


def trench(referee: Referee) -> GroundWeapon:
    """A trench's rifles, as a weapon for `ground_fire`."""
    rule = referee.rule("wings.basics.trench")
    band = Band(rule.length("reach"), rule.count("cards"))
    return GroundWeapon("wings.basics.trench", rule.word("deck"), (band,), False)


def ground_fire(
    referee: Referee,
    weapon: GroundWeapon,
    post: Piece,
    plane: Piece,
    *,
    clouds: Sequence[Piece] = (),
    others: Sequence[Piece] = (),
) -> Shot:
    """Measure a shot from a ground card's centre to a plane's base."""
    arc = Arc(post.pose, _ALL_ROUND, weapon.reach)
    ruler = Segment(post.peg, plane.base.nearest_to(post.peg))
    rule = referee.rule(weapon.rule)
    if ruler.length > weapon.reach + TOUCHING:
        rule.says("{plane} is out of {post}'s range.", plane=plane, post=post)
        return Shot(arc, ruler, 0)
    if (planes := in_the_way(post, plane, others)) or clouds:
        if (aim := clear_aim(referee, arc, plane, planes, clouds)) is None:
            return Shot(arc, ruler, 0)
        ruler = Segment(post.peg, aim)
    band = next(band for band in weapon.bands if ruler.length <= band.reach + TOUCHING)
    if _is_aloft(referee, plane):
        if not _is_within_reach_aloft(referee, plane, ruler.length):
            return Shot(arc, ruler, 0)
        band = weapon.bands[-1]
    rule.says(
        "At {distance:cm}, {post} deals {cards:card} from damage deck {deck} to {plane}.",
        distance=ruler.length,
        post=post,
        plane=plane,
        cards=band.cards,
        deck=weapon.deck,
    )
    return Shot(arc, ruler, band.cards)


def strafe(
    referee: Referee,
    shooter: Piece,
    target: Piece,
    *,
    mount: Mount | None = None,
    clouds: Sequence[Piece] = (),
    others: Sequence[Piece] = (),
) -> Shot:
    """Measure a shot at the centre of a ground card."""
    arc = arc_of(referee, shooter, mount)
    ruler = Segment(shooter.peg, target.peg)
    is_in_arc = abs(arc.pose.off_the_nose(target.peg)) <= arc.spread / 2 + TOUCHING
    referee.rule("wings.basics.strafing").says(
        "The target's centre is {where} the {gun} arc.",
        where="in" if is_in_arc else "outside",
        gun=mount.gun if mount else Gun.FRONT,
    )
    if not is_in_arc or not is_clear(referee, ruler, in_the_way(shooter, target, others), clouds):
        return Shot(arc, ruler, 0)
    return Shot(arc, ruler, cards_downward(referee, shooter, ruler.length))


def cards_downward(referee: Referee, shooter: Piece, distance: float) -> int:
    """How many cards a plane deals to something on the ground, this far away."""
    if not _is_aloft(referee, shooter):
        return cards_at(referee, distance)
    is_near = _is_within_reach_aloft(referee, shooter, distance)
    return referee.rule("wings.basics.range").count("long_cards") * is_near


def is_neutralised(referee: Referee, cards: Iterable[DamageCard]) -> bool:
    """Have these cards, all that a ground card has drawn, put it out of action?"""
    rule = referee.rule("wings.basics.ground-damage")
    points, limit = sum(card.points for card in cards), rule.count("damage")
    rule.says(
        "With {points:damage} of {limit}, the target is {state}.",
        points=points,
        limit=limit,
        state="neutralised" if points >= limit else "still in action",
    )
    return points >= limit


def _is_aloft(referee: Referee, plane: Piece) -> bool:
    rule = referee.rule("wings.basics.ground-altitude")
    return plane.altitude is not None and plane.altitude > rule.count("low")


def _is_within_reach_aloft(referee: Referee, plane: Piece, distance: float) -> bool:
    rule = referee.rule("wings.basics.ground-altitude")
    is_low = (plane.altitude or 0) <= rule.count("highest")
    is_near = is_low and distance <= rule.length("reach") + TOUCHING
    rule.says(
        "At level {level} and {distance:cm} away, that is {result}.",
        level=plane.altitude,
        distance=distance,
        result="long range" if is_near else "out of range",
    )
    return is_near
