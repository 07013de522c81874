"""A frame of a game as steps: planes fly, bombs fall, guns fire, cards turn and wrecks go down.

All of it comes from two views that one seat had, so it can show nothing that the seat may not see.
"""

from collections.abc import Sequence

from airsim import Point, Pose, Referee
from airsim.frozen import replace
from airsim.wings.basics.damage import DamageCard, Special
from airsim.wings.basics.flying import arrow_path
from airsim.wings.basics.manoeuvres import Manoeuvre, manoeuvre_deck
from airsim.wings.game.state import Attack
from airsim.wings.game.view import SeenPlane, View
from airsim.wings.mechanisms.bombing.bombs import Rack
from airsim.wings.setup.pieces import Piece, PieceKind
from rulebook.kit.drawing import INK, RED, box, tint
from rulebook.kit.views.symbols import SYMBOLS
from rulebook.pictures import gunfire
from rulebook.pictures.table import TableMap, mirrored, placed
from rulebook.pictures.wings import pieces
from rulebook.pictures.wings.flights import CARD_BACK, CARD_STOCK, fly_card

_SECONDS = 0.8
_ALOFT = (PieceKind.PLANE, PieceKind.CLOUD)
_BOMB = ((0.5, 0), (0.3, 0.2), (-0.15, 0.2), (-0.3, 0.05), (-0.5, 0.22), (-0.5, 0))
# Centimetres: how near to a player's plane another must be, for the camera to take it in.
_NEAR, _MARGIN = 45, 10


def play_out(table: TableMap, referee: Referee, before: View, seen: View) -> None:
    """Add the steps from one frame to the next, to a map of the later one."""
    earlier = {plane.name: plane for plane in before.planes}
    shown = [plane for plane in seen.planes if plane.name in table.scene.poses]
    for plane in shown:
        # What this phase does to it must wait for the shot.
        was, now = earlier.get(plane.name, plane).damage, plane.damage
        jammed = tuple(gun for gun in now.jammed if gun in was.jammed)
        old = replace(now, smoke=now.smoke and was.smoke, fire=now.fire and was.fire, jammed=jammed)
        pieces.damage(table, plane.piece, old)
    play_moves(table, referee, before, seen)
    for plane in shown:
        if _hits(plane) > _hits(earlier.get(plane.name, plane)):
            _bomb(table, seen, plane)
    if seen.attacks and (before.turn, before.phase) != (seen.turn, seen.phase):
        _fire(table, seen)
    _deal(table, [(earlier.get(plane.name, plane), plane) for plane in shown])
    if gone := [plane for plane in shown if plane.gone_at]:
        _remove(table, gone)
    if seen.phase:
        _frame(table, before, seen, shown)


def neighbours(seen: View, plane: SeenPlane) -> list[str]:
    """What the camera shows with a plane: the nearest enemy, and all else that is near."""

    def distance(piece: Piece) -> float:
        return piece.peg.distance_to(plane.piece.peg)

    enemies = sorted((p.piece for p in seen.flying if p.side is not plane.side), key=distance)
    solid = (piece for piece in seen.layout.pieces if piece.kind is not PieceKind.CLOUD)
    return [piece.name for piece in (*enemies[:1], *(p for p in solid if distance(p) < _NEAR))]


def draw_trail(table: TableMap, referee: Referee, seen: View, plane: SeenPlane) -> None:
    """The card that it flew in this phase."""
    if plane.came_from and (card := _card_flown(referee, seen, plane)):
        trail = [plane.came_from.peg, *arrow_path(plane.came_from, card)]
        table.ground.line(trail, tint(pieces.colour_of(plane.side), 0.5), 2)


def draw_arc(table: TableMap, seen: View, attack: Attack) -> None:
    sides = {p.name: p.side for p in seen.planes} | {p.name: p.side for p in seen.posts}
    colour = pieces.colour_of(sides.get(attack.shooter.name))
    table.arc(attack.shot.arc, colour)
    table.pieces.line(attack.shot.ruler, colour, 2.5)


def _card_flown(referee: Referee, seen: View, plane: SeenPlane) -> Manoeuvre | None:
    cards = manoeuvre_deck(referee, plane.model.deck).cards
    return cards.get(plane.flown[-1]) if plane.flown and seen.phase else None


def play_moves(table: TableMap, referee: Referee, before: View, seen: View) -> None:
    """Planes follow their arrows. A train, or all that slides with the table, goes straight."""
    starts = {piece.name: piece for piece in before.layout.pieces}
    planes = {plane.name: plane for plane in seen.planes}
    drawn = (piece for piece in seen.layout.pieces if piece.name in table.scene.poses)
    changed = [p for p in drawn if p.name not in starts or starts[p.name].pose != p.pose]
    if not changed:
        return
    with table.step("", stays=True, seconds=_SECONDS):
        for piece in changed:
            if not (start := starts.get(piece.name)):
                table.enter(piece.name)
                continue
            table.move(piece.name, start.pose)
            plane = planes.get(piece.name)
            if plane and plane.came_from and (card := _card_flown(referee, seen, plane)):
                draw_trail(table, referee, seen, plane)
                fly_card(table, plane.came_from, card)
            table.move(piece.name, piece.pose)


def _hits(plane: SeenPlane) -> int:
    return ((plane.own or plane).part(Rack) or Rack()).hits


def _bomb(table: TableMap, seen: View, plane: SeenPlane) -> None:
    """It falls on the target that the plane has just crossed, which is the nearest."""
    ground = [piece for piece in seen.layout.pieces if piece.kind not in _ALOFT]
    targets = [piece for piece in ground if piece.kind is not PieceKind.GUN] or ground
    target = min((piece.peg for piece in targets), key=plane.piece.peg.distance_to)
    caption, falling = f"{plane.name} drops a bomb", Pose(*target, plane.piece.pose.heading)
    with table.step(caption, seconds=_SECONDS):
        with table.piece(f"{plane.name}'s bomb", falling) as bomb:
            table.pieces.area(placed(falling, mirrored(_BOMB), 3, 3), INK)
        table.enter(bomb, "fall")
    with table.step(caption, stays=True, seconds=_SECONDS):
        gunfire.burst(table, target, 4)


def _fire(table: TableMap, seen: View) -> None:
    caption = ", ".join(f"{a.shooter.name} fires at {a.target.name}" for a in seen.attacks)
    with table.step(caption, stays=True, seconds=_SECONDS):
        for attack in seen.attacks:
            draw_arc(table, seen, attack)
            gunfire.tracer(table, *attack.shot.ruler)


def _deal(table: TableMap, changes: Sequence[tuple[SeenPlane, SeenPlane]]) -> None:
    """A plane's new cards lie beside it, and turn over only for the seat that flies it."""
    worse = [(was, now) for was, now in changes if now.damage.cards > was.damage.cards]
    jammed = [now for was, now in changes if {*now.damage.jammed} - {*was.damage.jammed}]
    if not (worse or jammed):
        return
    with table.step("", stays=True, seconds=_SECONDS):
        for plane in {plane.name: plane for plane in (*jammed, *(n for _, n in worse))}.values():
            pieces.damage(table, plane.piece, plane.damage)
        for was, plane in worse:
            faces = plane.own.condition.hits if plane.own else ()
            numbers = range(was.damage.cards, plane.damage.cards)
            for number, at in zip(numbers, _beside(table, plane.piece, len(numbers)), strict=True):
                name, size = f"{plane.name}'s card {number + 1}", plane.piece.length * 0.34
                with table.piece(name, at):
                    _draw_card(table, at, size, faces[number].card if faces[number:] else None)
                table.enter(name, "flip" if faces[number:] else "fall")


def _beside(table: TableMap, plane: Piece, count: int) -> list[Point]:
    """Places for a row of cards, on whichever side of the plane is furthest from other pieces."""
    pitch, others = plane.length * 0.54, [pose.point for pose in table.scene.poses.values()]
    others += (Point(label.x, label.y) for label in table.labels if label.role.piece)

    def row(east: float, north: float) -> list[Point]:
        x, y = plane.peg.x + east * (plane.length + count * pitch) / 2, plane.peg.y
        along = (x + pitch * (place - (count - 1) / 2) for place in range(count))
        return [Point(x, y + north * plane.length * 0.8) for x in along]

    def room(places: list[Point]) -> float:
        return round(min(at.distance_to(other) for at in places for other in others), 3)

    return max((row(east, north) for east in (-1, 0, 1) for north in (-1, 1)), key=room)


def _draw_card(table: TableMap, at: Point, size: float, card: DamageCard | None) -> None:
    """Face up or, with no `card`, face down. `size` is half its height."""
    x, y = at
    for share, fill in ((1, CARD_STOCK), (0.8, CARD_STOCK if card else CARD_BACK)):
        east, north = size * (share - 0.28), size * share
        table.pieces.area(box(x - east, y - north, x + east, y + north), fill, INK * (share == 1))
    if card and card.special:
        symbol, is_alone = SYMBOLS[card.special], card.special is Special.EXPLOSION
        centre = (x, y if is_alone else y - size * 0.45)
        table.pieces.area(symbol.at(centre, size * 0.9), symbol.colour)
    if card and card.special is not Special.EXPLOSION:
        high = size * 0.45 * bool(card.special)
        table.label((x, y + high), str(card.points), RED, size=1.2, bold=True)


def _remove(table: TableMap, gone: Sequence[SeenPlane]) -> None:
    caption = ", ".join(f"{p.name} {'goes down' if p.loss else 'leaves'}" for p in gone)
    with table.step(caption, stays=True, seconds=2 * _SECONDS):
        for plane in gone:
            table.leave(plane.name, "fall" if plane.loss else "fade")
            if plane.loss:
                table.cross(plane.piece.peg)


def _frame(table: TableMap, before: View, seen: View, shown: Sequence[SeenPlane]) -> None:
    """The viewer's planes, where they were, what is round them, and every shot.

    Every step has the one frame, so that the camera holds still through a phase.
    """
    own = [plane for plane in shown if plane.own] or shown
    names = {name for plane in own for name in (plane.name, *neighbours(seen, plane))}
    pegs = [p.peg for view in (before, seen) for p in view.layout.pieces if p.name in names]
    table.frame([*pegs, *(end for attack in seen.attacks for end in attack.shot.ruler)], _MARGIN)
    for step in table.scene.steps:
        step.framed = table.scene.framed
