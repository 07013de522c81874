"""Whether a gun can fire at a target, and for how many cards."""

from collections.abc import Sequence
from dataclasses import dataclass

from airsim.geometry import TOUCHING, Arc, Point, Segment
from airsim.referee import Referee
from airsim.wings.clouds import is_in_cloud, is_through_cloud
from airsim.wings.pieces import Piece

# How finely a player is taken to search a base for a clear line.
_RULER_SHIFT = 0.1


@dataclass(frozen=True)
class Shot:
    """A shot as measured. With no `cards` it is refused, and `ruler` is the best line there was."""

    arc: Arc
    ruler: Segment
    cards: int


def front_arc(referee: Referee, shooter: Piece) -> Arc:
    spread = referee.rule("wings.basics.front-arc").number("spread")
    return Arc(shooter.pose, spread, referee.rule("wings.basics.range").length("long"))


def line_up(
    referee: Referee, shooter: Piece, target: Piece, *, clouds: Sequence[Piece] = ()
) -> Shot:
    """Measure a shot with the forward guns."""
    arc = front_arc(referee, shooter)
    nearest = arc.nearest_in(target.base)
    refused = Shot(arc, Segment(shooter.peg, nearest or target.base.nearest_to(shooter.peg)), 0)
    if shooter.base.overlaps(target.base):
        referee.rule("wings.basics.overlap").says("The bases overlap, so neither can fire.")
        return refused
    referee.rule("wings.basics.front-arc").says(
        "{target} is {where} the front arc.", target=target, where="in" if nearest else "outside"
    )
    if nearest is None:
        return refused
    aim = (
        _clear_aim(referee, arc, target, clouds) if clouds and arc.reaches(target.base) else nearest
    )
    if aim is None:
        return refused
    ruler = Segment(shooter.peg, aim)
    return Shot(arc, ruler, cards_at(referee, ruler.length))


def cards_at(referee: Referee, distance: float) -> int:
    """How many damage cards a shot deals at this range."""
    rule = referee.rule("wings.basics.range")
    referee.rule("wings.basics.ruler").says(
        "The range is {distance:cm}, and a ruler is {ruler:cm}.",
        distance=distance,
        ruler=referee.rule("wings.basics.ruler").length("length"),
    )
    for band in ("short", "long"):
        if distance <= rule.length(band) + TOUCHING:
            cards = rule.count(f"{band}_cards")
            rule.says("That is {band} range: {cards:damage card}.", band=band, cards=cards)
            return cards
    rule.says("The target is out of range.")
    return 0


def _clear_aim(referee: Referee, arc: Arc, target: Piece, clouds: Sequence[Piece]) -> Point | None:
    """The nearest point of the target that the ruler can reach without touching a cloud."""
    rule = referee.rule("wings.cloudy-patrol.line-of-sight")
    peg = arc.pose.point
    if is_in_cloud(peg, clouds):
        rule.says("The shooter's peg is in a cloud, and nobody fires out of one.")
        return None
    if is_in_cloud(target.peg, clouds):
        rule.says("The target's peg is in a cloud, and nobody fires into one.")
        return None
    parts = arc.parts_of(target.base)
    points = [point for part in parts for point in (part.nearest_to(peg), *part.rim(_RULER_SHIFT))]
    for point in sorted(points, key=peg.distance_to):
        line = Segment(peg, point)
        if line.length <= arc.reach + TOUCHING and not is_through_cloud(line, clouds):
            rule.says("The ruler can reach the target's base without touching a cloud.")
            return point
    rule.says("Every line to the target in range passes through a cloud.")
    return None
