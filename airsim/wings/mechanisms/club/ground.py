"""A club's ground: guns, trenches, clouds and zones, and placing any piece by die or by hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from airsim import words
from airsim.frozen import replace
from airsim.game.choices import Choice, Prompt, Spot
from airsim.geometry import TOUCHING, Point, Pose
from airsim.wings.basics import ground
from airsim.wings.basics.archie import Archie
from airsim.wings.game.start.weather import LEAVE
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Question, Step, Umpire
from airsim.wings.game.units import Post
from airsim.wings.game.view import View
from airsim.wings.mechanisms.ground_fire.face_down import with_posts
from airsim.wings.mechanisms.mechanism import Mechanism, piece_in, rules_of, values_of
from airsim.wings.scenarios.club_rules import GROUND
from airsim.wings.scenarios.schema import (
    CLUBS,
    USUAL_REACH,
    GroundEntry,
    GroundKind,
    ObjectiveKind,
    Placing,
    is_among,
)
from airsim.wings.scenarios.values import Values
from airsim.wings.setup.clouds import ACROSS, cloud_at
from airsim.wings.setup.pieces import Piece, PieceKind, card
from airsim.wings.setup.set_up import SetUp
from airsim.wings.setup.table import Table

PLACE_PIECE = "place piece"
_DIE = 6
_POSTS = {
    GroundKind.MACHINE_GUN: (PieceKind.GUN, "machine gun"),
    GroundKind.ARCHIE: (PieceKind.GUN, "Archie"),
    GroundKind.TRENCH: (PieceKind.GROUND_TARGET, "trench"),
}
_WEAPONS = {GroundKind.MACHINE_GUN: ground.aa_machine_gun, GroundKind.TRENCH: ground.trench}


@dataclass(frozen=True)
class PieceRoom:
    """Where one of an entry's pieces may stand, among the `others`."""

    values: Values
    table: Table
    entry: GroundEntry
    others: Sequence[Piece]

    @property
    def anchor(self) -> Point | None:
        return next((piece.peg for piece in self.others if piece.name == self.entry.near), None)

    @property
    def reach(self) -> float:
        return self.values.length(self.entry.within or USUAL_REACH)

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Round its anchor, or else its side's half of the table. A cloud may go anywhere."""
        width, depth = self.table.width, self.table.depth
        if self.anchor:
            (x, y), reach = self.anchor, self.reach
            return (
                max(0, x - reach),
                max(0, y - reach),
                min(width, x + reach),
                min(depth, y + reach),
            )
        if self.entry.kind is GroundKind.CLOUD or not self.entry.placing:
            return 0, 0, width, depth
        south = depth / 2 if self.entry.side.home.bearing == 0 else 0
        return 0, south, width, south + depth / 2

    def fault(self, spot: Point) -> str:
        """Why it cannot stand there, or nothing if it can."""
        west, south, east, north = self.bounds
        if self.table.edge_crossed(spot):
            return "That is off the table."
        if self.anchor and self.anchor.distance_to(spot) > self.reach + TOUCHING:
            return f"That is more than {words.amount(self.reach, 'cm')} from {self.entry.near}."
        if not (west <= spot.x <= east and south <= spot.y <= north):
            return "That is outside its own side's half of the table."
        crowded = (o for o in self.others if o.peg.distance_to(spot) < self._gap(o) - TOUCHING)
        return next((f"That is too near {other}." for other in crowded), "")

    def nearest_to(self, spot: Point) -> Point | None:
        """The nearest spot where it can stand."""
        if not self.fault(spot):
            return spot
        west, south, east, north = map(int, self.bounds)
        grid = (Point(*at) for at in product(range(west, east + 1, 2), range(south, north + 1, 2)))
        return next((at for at in sorted(grid, key=spot.distance_to) if not self.fault(at)), None)

    def _gap(self, other: Piece) -> float:
        kind, rule = self.entry.kind, self.values.referee.rule
        if other.kind is PieceKind.ZONE or (other.kind is PieceKind.CLOUD) != (
            kind is GroundKind.CLOUD
        ):
            return 0
        if kind is GroundKind.BALLOON and other.kind is PieceKind.BALLOON:
            return rule("wings.balloons.placement").length("spacing")
        return (
            other.width if kind is GroundKind.CLOUD else rule("wings.basics.card").length("length")
        )


@dataclass(frozen=True)
class PlacePiece(Question):
    saved_as = "PlacePiece"

    piece: str

    def prompt(self, umpire: Umpire, sky: Sky, seat: str) -> Prompt:
        room = self._room(umpire, sky)
        leave = Choice(LEAVE, "Leave it where it is")
        spot = Spot(room.bounds, lambda point: self._at(umpire, sky, point), (leave,))
        where = "anywhere" if room.entry.kind is GroundKind.CLOUD else "in your half of the table"
        if room.anchor:
            where = f"within {words.amount(room.reach, 'cm')} of {room.entry.near}"
        return Prompt(f"Place {self.piece} {where}.", spot, PLACE_PIECE, self.piece)

    def settle(self, umpire: Umpire, sky: Sky, action: str) -> Sky:
        point = Spot.point_in(action)
        return rules_of(umpire).move(sky, self._at(umpire, sky, point)) if point else sky

    def _room(self, umpire: Umpire, sky: Sky) -> PieceRoom:
        entry = rules_of(umpire).file.entry_of(self.piece)
        assert entry
        others = [p for p in (*sky.scenery, *(o.piece for o in sky.posts)) if p.name != self.piece]
        return PieceRoom(values_of(umpire), sky.table, entry, others)

    def _at(self, umpire: Umpire, sky: Sky, point: Point) -> Piece:
        if fault := self._room(umpire, sky).fault(point):
            raise umpire.rule(rules_of(umpire).file.club_rule(GROUND)).forbids("{it}", it=fault)
        piece = piece_in(sky, self.piece)
        return piece.at(Pose(*point, piece.pose.heading))


class ClubGround(Mechanism):
    """It finds a spot for each piece, and then lets the piece's own mechanism lay it."""

    words = (CLUBS,)
    saves = (PlacePiece,)

    def lay(self, values: Values, laid: SetUp, name: str, entry: GroundEntry) -> SetUp:
        if entry.kind.is_booklet_group or entry.kind is GroundKind.TRAIN:
            return super().lay(values, laid, name, entry)
        if entry.kind is GroundKind.ZONE:
            return laid.adding(_zone(values, laid.layout.table, name, entry))
        for number, piece in enumerate(entry.names(name)):
            room = PieceRoom(values, laid.layout.table, entry, laid.layout.pieces)
            spot = self._spot(room, piece, number)
            values.referee.rule(self.file.club_rule(GROUND)).says(
                "{piece} is {x:cm} from the west edge, and {y:cm} from the south.",
                piece=piece,
                x=spot.x,
                y=spot.y,
            )
            if entry.kind in _POSTS:
                kind, model = _POSTS[entry.kind]
                pose = Pose(*spot, entry.side.enemy.home.bearing if kind is PieceKind.GUN else 90)
                laid = laid.adding(card(values.referee, kind, piece, pose, entry.side, model))
            elif entry.kind is GroundKind.CLOUD:
                laid = laid.adding(cloud_at(values.referee, Pose(*spot, ACROSS), piece))
            else:
                laid = super().lay(
                    values, laid, piece, replace(entry, at=tuple(f"{cm:f}" for cm in spot))
                )
        if entry.placing is Placing.BY_PLAYER:
            owner = self.file.name_of(entry.side)
            laid = laid.adding(
                notes=[f"{words.capitalised(name)}: a suggestion, for the {owner} to move."]
            )
        return laid

    def _spot(self, room: PieceRoom, name: str, number: int) -> Point:
        values, entry, table = room.values, room.entry, room.table
        rule = values.referee.rule(self.file.club_rule(GROUND))
        if entry.at:
            return Point(*map(values.length, entry.at))
        if entry.placing is Placing.BY_DIE:
            west, south, east, north = room.bounds
            across, along = (
                (rule.roll(_DIE, f"{name}, {way}") - 0.5) / _DIE
                for way in ("west to east", "south to north")
            )
            wanted = Point(west + across * (east - west), south + along * (north - south))
        elif room.anchor:
            wanted = Pose(*room.anchor, 90 + 360 * number / entry.count).offset(room.reach * 2 / 3)
        else:
            usual = "common.target-position.distance"
            if entry.kind is GroundKind.BALLOON:
                usual = "balloon-busting.balloon-position.distance"
            row = table.in_from(entry.side.home, values.length(entry.from_edge or usual))
            wanted = Point(table.width * (number + 1) / (entry.count + 1), row.y)
        if (spot := room.nearest_to(Point(round(wanted.x, 1), round(wanted.y, 1)))) is None:
            raise rule.forbids("There is no room for {piece}: give it more.", piece=name)
        return spot

    def begin(self, umpire: Umpire, sky: Sky, laid: SetUp) -> Sky:
        """A plain target is a unit too, if it is there to be strafed."""
        strafed = [
            t for o in self.file.objectives if o.do is ObjectiveKind.STRAFE for t in o.target
        ]
        posts = []
        for piece in sky.scenery:
            if not (entry := self.file.entry_of(piece.name)) or piece.kind is PieceKind.CLOUD:
                continue
            is_strafed = any(is_among(piece.name, name) for name in strafed)
            if entry.kind in _POSTS or (entry.kind is GroundKind.TARGET and is_strafed):
                weapon = _WEAPONS[entry.kind](umpire) if entry.kind in _WEAPONS else None
                archie = Archie(piece) if entry.kind is GroundKind.ARCHIE else None
                posts.append(Post(replace(piece, side=entry.side), entry.side, weapon, archie))
        return super().begin(umpire, with_posts(sky, posts), laid)

    def ground_questions(self, sky: Sky) -> list[Step]:
        names = {piece.name for piece in (*sky.scenery, *(post.piece for post in sky.posts))}
        placings = (
            PlacePiece(sky.leader(entry.side), piece)
            for name, entry in self.file.ground.items()
            if entry.placing is Placing.BY_PLAYER
            for piece in entry.names(name)
            if piece in names
        )
        return [*placings, *super().ground_questions(sky)]

    def answer(self, umpire: Umpire, view: View, prompt: Prompt) -> str:
        return LEAVE if prompt.topic == PLACE_PIECE else super().answer(umpire, view, prompt)


def _zone(values: Values, table: Table, name: str, entry: GroundEntry) -> Piece:
    """A box, or the whole strip along its side's edge."""
    if entry.at:
        (x, y), (width, depth) = map(values.length, entry.at), map(values.length, entry.size)
    else:
        width, depth = table.width, values.length(entry.from_edge)
        x, y = table.in_from(entry.side.home, depth / 2).point
    return Piece(PieceKind.ZONE, name, Pose(x, y), depth, width)
