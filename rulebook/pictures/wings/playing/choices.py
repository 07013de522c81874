"""What a player is choosing, on the map: a plan's path, a flight to drag, a piece to place."""

from airsim import Pose, Referee
from airsim.frozen import replace
from airsim.game.choices import Spot
from airsim.wings.basics.flying import ghosts
from airsim.wings.basics.manoeuvres import Card, manoeuvre_deck
from airsim.wings.basics.planning import plan_length
from airsim.wings.game.ground_units import ARCHIE
from airsim.wings.game.secret_plans import PLAN, REORDER, plan_in
from airsim.wings.game.start.deployment import PLACE_FLIGHT
from airsim.wings.game.view import SeenPlane, View
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.table import Side
from rulebook.kit.drawing import AMBER, INK, RED, box, tint
from rulebook.kit.play.draft import ActionDraft
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings import pieces
from rulebook.pictures.wings.flights import draw_path
from rulebook.pictures.wings.maps import shade_room
from rulebook.pictures.wings.playing.phases import neighbours

_MARGIN = 10  # cm


def as_placed(seen: View, draft: ActionDraft) -> View:
    """With the cloud, gun or card that is being placed at the spot chosen so far."""
    if not draft.spots or _is_a_marker(seen, draft):
        return seen

    def moved(piece: Piece) -> Piece:
        is_it = piece.name == draft.prompt.about
        return piece.at(Pose(*draft.spots[0], piece.pose.heading)) if is_it else piece

    posts = tuple(replace(post, piece=moved(post.piece)) for post in seen.posts)
    return replace(seen, posts=posts, scenery=tuple(map(moved, seen.scenery)))


def draw_choice(table: TableMap, referee: Referee, seen: View, draft: ActionDraft) -> None:
    for plane in seen.flying:
        if plane.own and plane.own.plan and not seen.phase:
            _draw_plan(table, referee, plane, plane.own.plan)
        if plane.own and plane.own.condition.points:
            _draw_gauge(table, plane, plane.own.condition.points)
    if draft.prompt.topic == PLACE_FLIGHT:
        _draw_flight(table, referee, seen, draft)
    elif isinstance(spot := draft.prompt.choices, Spot):
        if draft.prompt.topic != ARCHIE:  # Its reach is round, so a box would promise too much.
            shade_room(table, seen.table, spot.bounds)
        _offer_grip(table, seen, draft)
    elif asked := next((p for p in seen.flying if p.name == draft.prompt.about), None):
        _draw_order(table, referee, seen, asked, draft)


def _draw_order(
    table: TableMap, referee: Referee, seen: View, plane: SeenPlane, draft: ActionDraft
) -> None:
    """The plane that is asked about, and where the answer so far would take it."""
    piece = plane.piece
    table.ground.disc(piece.peg, piece.length * 0.85, tint(AMBER, 0.3), AMBER, sides=32)
    if draft.prompt.topic in (PLAN, REORDER):
        _draw_plan(table, referee, plane, plan_in(str(draft)))
    else:
        for pose in draft.poses:
            pieces.plane(table, piece.at(pose), is_ghost=True)
    if off := [pose for pose in draft.poses if seen.table.edge_crossed(pose.point)]:
        table.name(off[0].point, "Off the table!", RED)
    # A turn's flying is in view before a card is laid, so the camera holds still for most plans.
    straight = manoeuvre_deck(referee, plane.model.deck).cards[Card.STRAIGHT]
    ahead = ghosts(piece.pose, [straight] * plan_length(referee))[-1]
    ahead = piece.pose if seen.phase else ahead
    near = (table.scene.poses[name] for name in neighbours(seen, plane))
    shots = (offer.shot.ruler.end for offer in seen.offers)
    table.frame([ahead, *near, *shots], _MARGIN)
    table.frame(draft.poses, piece.length * 0.7)


def _draw_plan(table: TableMap, referee: Referee, plane: SeenPlane, plan: tuple[Card, ...]) -> None:
    cards = manoeuvre_deck(referee, plane.model.deck).cards
    draw_path(table, plane.piece, [cards[card] for card in plan], is_named=False)


def _draw_gauge(table: TableMap, plane: SeenPlane, points: int) -> None:
    """How near a plane of the player's own is to going down."""
    x, y = at = plane.piece.peg.x, plane.piece.peg.y - plane.piece.length * 0.6
    west, width, south = x - table.em * 1.2, table.em * 2.4, y - table.em * 0.5
    with table.pinned(at):
        table.pieces.area(box(west, south, west + width, y), "#ffffff", INK)
        table.pieces.area(box(west, south, west + width * points / plane.model.damage, y), RED)


def _draw_flight(table: TableMap, referee: Referee, seen: View, draft: ActionDraft) -> None:
    """The strip, and the flight as suggested or round the spot chosen, to be dragged as one."""
    leader, depth = seen.plane(draft.prompt.about), seen.table.depth
    strip = referee.rule("wings.common.deployment").length("depth")
    south = 0 if leader.side is Side.ATTACKER else depth - strip
    table.zone(box(0, south, seen.table.width, south + strip), pieces.colour_of(leader.side))
    flight = [plane.piece for plane in seen.planes if plane.side is leader.side]
    poses = draft.poses if draft.spots else [piece.pose for piece in flight]
    with table.piece("Your flight", poses[0]) as name:
        for piece, pose in zip(flight, poses, strict=True):
            pieces.plane(table, piece.at(pose))
    table.grip(name, live=True)


def _offer_grip(table: TableMap, seen: View, draft: ActionDraft) -> None:
    """On the piece being placed or, for a bare spot, on a cross once there is one."""
    if not _is_a_marker(seen, draft):
        table.grip(draft.prompt.about, live=True)
    elif draft.spots:
        with table.piece("The cross", draft.spots[0]) as name:
            table.cross(draft.spots[0], RED)
        table.grip(name, live=True)


def _is_a_marker(seen: View, draft: ActionDraft) -> bool:
    """Is the spot for something that is not on the table yet, such as Archie's burst?"""
    names = {piece.name for piece in (*seen.scenery, *(post.piece for post in seen.posts))}
    return draft.prompt.topic == ARCHIE or draft.prompt.about not in names
