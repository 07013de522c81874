"""Whether a gun can fire at a target, and for how many cards."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from airsim import words
from airsim.display import Displayable
from airsim.frozen import replace
from airsim.geometry import TOUCHING, Arc, Pose, Segment, shortest_turn
from airsim.referee import Referee, per_edition
from airsim.wings.basics.aircraft import Gun, Mount
from airsim.wings.basics.manoeuvres import DIVES, Card
from airsim.wings.basics.sight import are_overlapping, clear_aim, in_the_way, levels_apart, radius
from airsim.wings.setup.pieces import Piece


@dataclass(frozen=True)
class Shot(Displayable):
    """A shot as measured. With no `cards` it is refused, and `ruler` is the best line there was."""

    arc: Arc
    ruler: Segment
    cards: int

    def __repr__(self) -> str:
        return f"<Shot: {words.amount(self.cards, 'card')} at {self.ruler.length:.1f} cm>"


@per_edition
def gun_range(referee: Referee) -> float:
    return referee.rule("wings.basics.range").length("long")


def front_arc(referee: Referee, shooter: Piece) -> Arc:
    spread = referee.rule("wings.basics.front-arc").number("spread")
    return Arc(shooter.pose, spread, gun_range(referee))


def arc_of(referee: Referee, shooter: Piece, mount: Mount | None = None) -> Arc:
    """A gun's field of fire. With no mount, that of the usual forward guns."""
    if mount is None:
        return front_arc(referee, shooter)
    pose = shooter.pose
    if mount.gun is Gun.REAR:
        pose = Pose(pose.x, pose.y, (pose.heading + 180) % 360)
    return Arc(pose, mount.spread, gun_range(referee))


def line_up(
    referee: Referee,
    shooter: Piece,
    target: Piece,
    *,
    clouds: Sequence[Piece] = (),
    others: Sequence[Piece] = (),
    mount: Mount | None = None,
    has_blind_spot: bool = False,
) -> Shot:
    """Measure a shot, past any `others`. Altitude counts if both pieces have one."""
    arc = arc_of(referee, shooter, mount)
    gun = mount.gun if mount else Gun.FRONT
    nearest = arc.nearest_in(target.base)
    refused = Shot(arc, Segment(shooter.peg, nearest or target.base.nearest_to(shooter.peg)), 0)
    if are_overlapping(shooter, target):
        referee.rule("wings.basics.overlap").says("The bases overlap, so neither can fire.")
        return refused
    referee.rule(f"wings.basics.{gun}-arc").says(
        "{target} is {where} the {gun} arc.",
        target=target,
        where="in" if nearest else "outside",
        gun=gun,
    )
    if nearest is None:
        return refused
    if has_blind_spot and gun is Gun.REAR and is_in_blind_spot(referee, shooter, target):
        return refused
    aim = nearest
    if refused.ruler.length <= arc.reach + TOUCHING:
        planes = in_the_way(shooter, target, others)
        if planes or clouds:
            if (clear := clear_aim(referee, arc, target, planes, clouds)) is None:
                return refused
            aim = clear
    ruler = Segment(shooter.peg, aim)
    return Shot(arc, ruler, cards_at(referee, ruler.length, levels_apart(shooter, target)))


def open_shots(
    referee: Referee,
    shooter: Piece,
    mount: Mount,
    targets: Iterable[Piece],
    *,
    clouds: Sequence[Piece] = (),
    others: Sequence[Piece] = (),
    has_blind_spot: bool = False,
) -> list[tuple[Piece, Shot]]:
    """Each target that a gun can hit. Those plainly out of reach get no measuring or ruling."""
    arc = arc_of(referee, shooter, mount)
    shots = []
    for target in targets:
        if might_reach(arc, target):
            shot = line_up(
                referee,
                shooter,
                target,
                clouds=clouds,
                others=others,
                mount=mount,
                has_blind_spot=has_blind_spot,
            )
            if shot.cards:
                shots.append((target, shot))
    return shots


def might_reach(arc: Arc, target: Piece) -> bool:
    """A quick test on the circle round the target's base. A no is certain; a yes is not."""
    east, north = target.pose.x - arc.pose.x, target.pose.y - arc.pose.y
    distance, margin = math.hypot(east, north), radius(target)
    if not margin < distance <= arc.reach + margin:
        return distance <= margin
    off_centre = shortest_turn(math.degrees(math.atan2(east, north)) - arc.pose.heading)
    return abs(off_centre) <= arc.spread / 2 + math.degrees(math.asin(margin / distance))


def cards_at(referee: Referee, distance: float, levels: int = 0) -> int:
    """How many damage cards a shot deals at this range, and so many levels up or down."""
    rule = referee.rule("wings.basics.range")
    referee.rule("wings.basics.ruler").says(
        "The range is {distance:cm}, and a ruler is {ruler:cm}.",
        distance=distance,
        ruler=referee.rule("wings.basics.ruler").length("length"),
    )
    if levels:
        return rule.count("long_cards") if _reaches_level(referee, distance, levels) else 0
    for band in ("short", "long"):
        if distance <= rule.length(band) + TOUCHING:
            cards = rule.count(f"{band}_cards")
            rule.says("That is {band} range: {cards:damage card}.", band=band, cards=cards)
            return cards
    rule.says("The target is out of range.")
    return 0


def is_ahead(plane: Piece, other: Piece) -> bool:
    """Does the line from peg to peg leave the plane's base by its front edge?"""
    corner = math.degrees(math.atan2(plane.width, plane.length))
    return abs(plane.pose.off_the_nose(other.peg)) <= corner + TOUCHING


def is_astern(plane: Piece, other: Piece) -> bool:
    """Does the line from peg to peg leave the plane's base by its rear edge?"""
    return is_ahead(replace(plane, pose=plane.pose.moved(turn=180)), other)


def is_in_blind_spot(referee: Referee, shooter: Piece, target: Piece) -> bool:
    if not is_astern(shooter, target):
        return False
    if levels_apart(shooter, target):
        is_below = _is_below(target, shooter)
        referee.rule("wings.basics.blind-spot-altitude").says(
            "{target} is astern and {where}.",
            target=target,
            where="below, hidden by the tail" if is_below else "above, clear of the tail",
        )
        return is_below
    rule = referee.rule("wings.basics.blind-spot")
    half_ruler = Pose(*shooter.peg, shooter.peg.bearing_to(target.peg)).offset(rule.length("reach"))
    is_hidden = target.base.is_crossed_by(Segment(shooter.peg, half_ruler))
    rule.says(
        "{target} is astern, {where} the blind spot.",
        target=target,
        where="in" if is_hidden else "but beyond",
    )
    return is_hidden


def is_diving_on(shooter: Piece, target: Piece, gun: Gun, card: Card) -> bool:
    """Is this a front gun, firing down just after a dive?"""
    return gun is Gun.FRONT and card in DIVES and _is_below(target, shooter)


def _is_below(one: Piece, other: Piece) -> bool:
    return one.altitude is not None and other.altitude is not None and one.altitude < other.altitude


def _reaches_level(referee: Referee, distance: float, levels: int) -> bool:
    rule = referee.rule("wings.basics.altitude-fire")
    reach = rule.length("reach")
    if levels > rule.count("levels"):
        rule.says("At {levels:level} apart there is no shot, however close.", levels=levels)
        return False
    is_near = distance <= reach + TOUCHING
    rule.says(
        "At {levels:level} apart a gun reaches only {reach:cm}, so this is {result}.",
        levels=levels,
        reach=reach,
        result="long range" if is_near else "out of range",
    )
    return is_near
