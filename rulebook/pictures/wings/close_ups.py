"""Close-ups of a few pieces, with their arcs, rulers and ranges."""

from itertools import groupby

from airsim import Point, Pose, Referee, words
from airsim.geometry import Arc, Segment, Shape
from airsim.wings.basics.aircraft import Aircraft
from airsim.wings.basics.condition import Seen
from airsim.wings.basics.firing import Shot, arc_of, gun_range
from airsim.wings.basics.flying import arrow_path
from airsim.wings.basics.ground import GroundWeapon
from airsim.wings.basics.manoeuvres import Manoeuvre
from airsim.wings.basics.plan_restrictions import Situation
from airsim.wings.practice.reach import endings
from airsim.wings.setup import pieces as on_table
from airsim.wings.setup.pieces import Layout, Piece
from airsim.wings.setup.table import Side, Table
from rulebook.kit.drawing import AMBER, BLUE, FAINT, INK, RED, box, circle, tint
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings import pieces
from rulebook.pictures.wings.flights import draw_backs
from rulebook.pictures.wings.maps import draw_shot, table_map

SKY = Table(56, 42)


def sky(*on_it: Piece, size: Table = SKY) -> TableMap:
    return table_map(Layout(size, on_it), close_up=True)


def edge_map(size: Table, plane: Piece) -> TableMap:
    """A table with room to the north and east, for a plane that may fly off."""
    table, room = sky(plane, size=size), plane.length
    table.bounds = (*table.bounds[:2], size.width + room, size.depth + room)
    return table


def shot_map(referee: Referee, shot: Shot, *on_it: Piece) -> TableMap:
    """With a dashed line where short range ends."""
    table = sky(*on_it)
    draw_shot(table, shot, (referee.rule("wings.basics.range").length("short"),))
    return table


def arcs_map(referee: Referee, model: Aircraft) -> TableMap:
    """One aircraft, and the field of fire of each of its guns."""
    plane = on_table.plane(referee, Side.ATTACKER, Pose(*SKY.centre, 90))
    table = TableMap(SKY.width, SKY.depth, "cm", f"The {model}, with its arcs of fire.")
    pieces.draw(table, plane)
    for mount in model.mounts:
        arc = arc_of(referee, plane, mount)
        table.arc(arc, RED, (referee.rule("wings.basics.range").length("short"),))
        table.name(arc.pose.offset(arc.reach * 0.6), f"{mount.gun} gun".capitalize(), RED)
    return table


def ruler_map(referee: Referee) -> TableMap:
    """A base and the ruler, to one scale."""
    length = referee.rule("wings.basics.ruler").length("length")
    short = min(length, referee.rule("wings.basics.range").length("short"))
    table = TableMap(length + 10, 17, "cm", "A plane's base and peg, with the ruler.")
    plane = on_table.plane(referee, Side.ATTACKER, Pose(6, 11, 90))
    pieces.draw(table, plane)
    for start, end, name in ((0, short, "Short range"), (short, length, "Long range")):
        table.pieces.area(box(6 + start, 3, 6 + end, 5.5), "#efe6cc", INK)
        table.label((6 + (start + end) / 2, 4.25), name, bold=True)
    table.ground.line([plane.peg, (6, 5.5)], INK, dashed=True)
    for at, y, name in ((plane.peg, 15, "The peg"), (plane.base.corners[0], 8.8, "The base")):
        table.pieces.line([at, (13, y)], INK)
        table.label((13.4, y), name, align="left", bold=True)
    return table


def damaged_plane(referee: Referee, seen: Seen) -> TableMap:
    """All that the enemy sees of a plane's damage: its face-down cards, smoke, fire and jams."""
    signs = (
        ["smoke"] * bool(seen.smoke) + ["flames"] * bool(seen.fire) + ["a jam"] * len(seen.jammed)
    )
    told = words.listed([f"{words.amount(seen.cards, 'card')} face down", *signs])
    table = TableMap(36, 13, "cm", f"The enemy sees a plane with {told}.")
    plane = on_table.plane(referee, Side.ATTACKER, Pose(11, 6.5, 90))
    pieces.draw(table, plane)
    pieces.damage(table, plane, seen)
    table.label((26.5, 11.5), "What the enemy sees", bold=True)
    draw_backs(table, Point(20.5, 8), seen.cards)
    if seen.is_down:
        with table.step("Shot down", stays=True):
            table.leave(plane.name, "fall")
            table.cross(plane.peg)
    return table


def lay_card(table: TableMap, plane: Piece, card: Manoeuvre) -> None:
    """A manoeuvre card against the nose of a base, as it lies before the plane moves."""
    centre = plane.pose.moved(plane.length, card.arrow.right / 2)
    table.pieces.area(Shape.rectangle(centre, plane.length, plane.width).corners, "#fffdf5", FAINT)
    table.arrow(arrow_path(plane, card), pieces.colour_of(plane.side))


def draw_blind_spot(
    table: TableMap, referee: Referee, plane: Piece, *, is_below: bool = False
) -> None:
    """For an enemy on the same level or, if he `is_below`, at any range."""
    reach = referee.rule("wings.basics.blind-spot").length("reach")
    with table.piece(plane.name):
        table.arc(_astern(plane, gun_range(referee) if is_below else reach), INK)


def tailing_map(referee: Referee, tailer: Piece, target: Piece) -> TableMap:
    """The wedge behind the target in which a tailer's peg must lie, and the ruler."""
    table = sky(tailer, target)
    with table.piece(target.name):
        table.arc(_astern(target, referee.rule("wings.basics.tailing").length("reach")), BLUE)
    table.ruler(Segment(tailer.peg, target.peg))
    return table


def archie_map(
    referee: Referee, gun: Piece, plane: Piece, situation: Situation, flown: Piece
) -> TableMap:
    """The gun's reach, a dot wherever the plane's peg could go, and where it has `flown`."""
    size = Table(64, 56)
    table = sky(gun, flown, size=size)
    pegs = (end.peg for end, _ in endings(referee, plane, situation))
    for dot in sorted({(round(x), round(y)) for x, y in filter(size.outline.contains, pegs)}):
        table.ground.disc(dot, 0.35, tint(RED, 0.55), sides=4)
    rim = circle(gun.peg, referee.rule("wings.basics.archie").length("reach"), 180)
    for is_on_table, stretch in groupby(rim, lambda at: size.outline.contains(Point(*at))):
        if is_on_table:
            table.ground.line(stretch, BLUE, dashed=True)
    return table


def draw_marker(table: TableMap, referee: Referee, marker: Point) -> None:
    size = referee.rule("wings.basics.archie-burst").length("marker")
    with table.piece("Shell", marker):
        table.pieces.disc(marker, size / 2, AMBER, INK)


def draw_reach(table: TableMap, weapon: GroundWeapon, post: Piece) -> None:
    """A ground weapon's field of fire, with a ring between its bands."""
    table.arc(Arc(post.pose, 360, weapon.reach), BLUE, (band.reach for band in weapon.bands[:-1]))


def _astern(plane: Piece, reach: float) -> Arc:
    """The wedge from the peg through the base's two rear corners."""
    spread = 2 * abs(plane.pose.off_the_nose(plane.base.corners[0]))
    return Arc(plane.pose.moved(turn=180), spread, reach)
