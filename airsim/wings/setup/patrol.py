"""Dawn Patrol: how two flights come to meet."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from airsim.display import Displayable
from airsim.frozen import replace
from airsim.geometry import TOUCHING, Pose
from airsim.referee import Referee
from airsim.wings.basics.sight import are_overlapping
from airsim.wings.setup.formation import Flight, Formation, announce, form_up, form_up_at_edge
from airsim.wings.setup.pieces import Layout, Piece
from airsim.wings.setup.table import Side, Table

_NUDGE = 0.1

Planes = tuple[Piece, ...]


@dataclass(frozen=True)
class Encounter(Displayable):
    """`spotter` is None when the flights meet head-on, and there is then no `distance`."""

    layout: Layout
    spotter: Side | None
    distance: float | None

    def __str__(self) -> str:
        if self.spotter is None:
            return "Each sees the other at once: the flights meet head-on."
        return f"The {self.spotter} sees the enemy first."

    def __repr__(self) -> str:
        return f"<Encounter: {self}>"


def set_up_patrol(
    referee: Referee,
    layout: Layout,
    attacker: Flight,
    defender: Flight,
    *,
    altitude: bool = False,
    floor: bool = False,
) -> Encounter:
    """Put two patrols on a table, which may already hold clouds."""
    spotter = spotting_roll(referee, attacker.aces, defender.aces)
    if spotter is None:
        distance = None
        planes = head_on(referee, layout.table, attacker) + head_on(referee, layout.table, defender)
    else:
        flights = (attacker, defender) if spotter is Side.ATTACKER else (defender, attacker)
        planes, distance = bounce(referee, layout.table, *flights)
    if altitude:
        heights = starting_altitudes(referee, spotter, floor=floor)
        planes = tuple(replace(p, altitude=heights[p.side]) for p in planes if p.side)
    return Encounter(layout.adding(*sorted(planes, key=str)), spotter, distance)


def spotting_roll(referee: Referee, attacker_aces: int = 0, defender_aces: int = 0) -> Side | None:
    """The side that sees the other first, or None for a head-on meeting."""
    rule = referee.rule("wings.dawn-patrol.spotting-roll")

    def total(side: Side, aces: int) -> int:
        face = rule.roll(6, f"the {side}'s spotting")
        score = face + aces * rule.count("per_ace")
        template = "The {side} rolls {face}" + (", or {score} with {aces:ace}." if aces else ".")
        rule.says(template, side=side, face=face, score=score, aces=aces)
        return score

    lead = total(Side.ATTACKER, attacker_aces) - total(Side.DEFENDER, defender_aces)
    if lead == 0:
        referee.rule("wings.dawn-patrol.head-on").says("The totals are equal, so it is head-on.")
        return None
    spotter = Side.ATTACKER if lead > 0 else Side.DEFENDER
    rule.says("The {side} sees the enemy first.", side=spotter)
    return spotter


def head_on(referee: Referee, table: Table, flight: Flight) -> Planes:
    rule = referee.rule("wings.dawn-patrol.head-on")
    distance, edge = rule.length("distance"), flight.side.home
    rule.says(
        "The {side}'s leader is {distance:cm} in from the middle of the {edge} edge.",
        side=flight.side,
        distance=distance,
        edge=edge,
    )
    return form_up_at_edge(referee, flight, table.in_from(edge, distance), distance)


def bounce(
    referee: Referee, table: Table, spotter: Flight, spotted: Flight
) -> tuple[Planes, float]:
    """Place both flights when one has seen the other first. Also gives the rolled distance."""
    position = referee.rule("wings.dawn-patrol.relative-position")
    face, row = position.roll_on("table", "the flights' positions")
    position.says(
        "A {face} puts the {spotter} at {here:o'clock}, and the {spotted} at {there:o'clock} "
        "facing {facing}.",
        face=face,
        spotter=spotter.side,
        here=row.count("spotter"),
        spotted=spotted.side,
        there=row.count("spotted"),
        facing=row.word("facing"),
    )
    distance = spotting_distance(referee)
    is_leaving = row.word("facing") == "away"
    prey = _place(referee, table, spotted, row.count("spotted"), distance, is_leaving)
    hunters = _place(referee, table, spotter, row.count("spotter"), distance, False)
    return prey + _backed_off(referee, table, hunters, prey), distance


def spotting_distance(referee: Referee) -> float:
    rule = referee.rule("wings.dawn-patrol.distance")
    face, row = rule.roll_on("table", "the distance")
    rule.says(
        "A {face} puts each flight {far} from the centre.", face=face, far=row.figure("distance")
    )
    return row.length("distance")


def starting_altitudes(referee: Referee, spotter: Side | None, *, floor: bool) -> dict[Side, int]:
    rule = referee.rule("wings.dawn-patrol.altitude")
    levels = {}
    for side in (spotter, spotter.enemy) if spotter else Side:
        face, row = rule.roll_on(
            "spotter" if side is spotter else "spotted", f"the {side}'s altitude"
        )
        level = levels[side] = row.count("level")
        rule.says(
            "A {face} starts the {side} at level {level}, on {pegs:peg}.",
            face=face,
            side=side,
            level=level,
            pegs=level + 1,
        )
    floor_rule = referee.rule("wings.dawn-patrol.floor")
    lowest = floor_rule.roll(6, "the floor") if floor else floor_rule.count("lowest")
    floor_rule.says("Level 0 is altitude {lowest}.", lowest=lowest)
    return {side: lowest + level for side, level in levels.items()}


def _place(
    referee: Referee, table: Table, flight: Flight, hour: int, distance: float, is_leaving: bool
) -> Planes:
    rule = referee.rule("wings.dawn-patrol.placement")
    outward = Pose(*table.centre, hour * 30 % 360)

    def formed(stagger: float | None) -> Planes:
        if not is_leaving:
            return form_up(referee, flight, outward.moved(distance, turn=180), stagger)
        planes = form_up(referee, flight, outward, stagger)
        return _shifted(planes, outward.heading, max(_run_to(outward, p, distance) for p in planes))

    planes = formed(None)
    if not _fits(table, planes) and flight.formation is not Formation.LINE_ASTERN:
        planes = formed(referee.rule("wings.common.deployment").length("stagger"))
        rule.says("The {side}s close up their ranks to stay on the table.", side=flight.side)
    nudges = (step * _NUDGE for step in range(int(distance / _NUDGE) * 2))
    slide = next((n for n in nudges if _fits(table, _shifted(planes, outward.heading, -n))), None)
    if slide is None:
        raise rule.forbids("The {side}'s formation will not fit on this table.", side=flight.side)
    if slide:
        rule.says("The {side}s slide {slide:cm} inward to fit.", side=flight.side, slide=slide)
        planes = _shifted(planes, outward.heading, -slide)
    nearest = min(planes, key=lambda plane: plane.peg.distance_to(table.centre))
    announce(referee, flight, planes)
    rule.says(
        "{plane} is the nearest {side}, {distance:cm} from the centre.",
        plane=nearest,
        side=flight.side,
        distance=nearest.peg.distance_to(table.centre),
    )
    return planes


def _run_to(centre: Pose, plane: Piece, distance: float) -> float:
    """How far a plane near the centre must fly straight on to be that distance from it."""
    radius, angle = (
        centre.point.distance_to(plane.peg),
        math.radians(centre.off_the_nose(plane.peg)),
    )
    ahead, aside = radius * math.cos(angle), radius * math.sin(angle)
    return round(math.sqrt(distance**2 - aside**2) - ahead, 5) if abs(aside) < distance else 0


def _backed_off(referee: Referee, table: Table, hunters: Planes, prey: Planes) -> Planes:
    rule = referee.rule("wings.dawn-patrol.placement")
    astern = hunters[0].pose.heading + 180
    for step in range(int(table.width / _NUDGE)):
        moved = _shifted(hunters, astern, step * _NUDGE)
        if not _fits(table, moved):
            break
        if not any(are_overlapping(one, other) for one in moved for other in prey):
            if step:
                rule.says("The spotter backs off {gap:cm}, clear of the enemy.", gap=step * _NUDGE)
            return moved
    raise rule.forbids("The two flights cannot be kept apart on this table.")


def _shifted(planes: Planes, bearing: float, distance: float) -> Planes:
    return tuple(plane.shifted(bearing, distance) for plane in planes)


def _fits(table: Table, planes: Sequence[Piece]) -> bool:
    return all(
        -TOUCHING <= x <= table.width + TOUCHING and -TOUCHING <= y <= table.depth + TOUCHING
        for plane in planes
        for x, y in plane.base.corners
    )
