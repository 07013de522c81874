"""A bomb run in close-up: the plane, its card's arrow, and where it ends."""

from __future__ import annotations

from dataclasses import dataclass

from airsim import Point, Pose, Referee
from airsim.frozen import replace
from airsim.wings.basics.aircraft import aircraft
from airsim.wings.basics.flying import arrow_path
from airsim.wings.basics.manoeuvres import Card, Manoeuvre, manoeuvre
from airsim.wings.mechanisms.bombing.bombs import Rack, bomb_run
from airsim.wings.mechanisms.jobs.readiness import makes_pass
from airsim.wings.setup import pieces
from airsim.wings.setup.pieces import Piece, PieceKind
from airsim.wings.setup.table import Side, Table
from rulebook.kit.drawing import AMBER, RED, tint
from rulebook.pictures.table import TableMap, placed
from rulebook.pictures.wings.paths import draw_path
from rulebook.pictures.wings.pieces import colour_of, draw

PATCH = Table(44, 32)
CARDS = {
    Card.STRAIGHT: "Straight",
    Card.LEFT: "Turn",
    Card.SLIP_RIGHT: "Sideslip",
    Card.STALL: "Stall",
}
_TARGET = Pose(22, 18, 90)
_RAYS = 8


@dataclass(frozen=True)
class Approach:
    """A plane near the target, with the card that it is about to fly."""

    plane: Piece
    card: Manoeuvre
    target: Piece

    @classmethod
    def of(
        cls, referee: Referee, model: str, at: Point, card: Card, heading: float = 0
    ) -> Approach:
        flown = manoeuvre(referee, aircraft(referee.aside(), model).deck, card)
        plane = pieces.plane(referee, Side.ATTACKER, Pose(*at, heading % 360), model=model)
        target = pieces.card(referee, PieceKind.OBJECTIVE, "Target", _TARGET)
        return cls(replace(plane, name=model), flown, target)

    def hits(self, referee: Referee, rack: Rack, *, is_ready: bool) -> bool:
        after = bomb_run(referee, rack, self.plane, self.card, self.target, is_ready=is_ready)
        return after.hits > rack.hits

    def ruling(self, referee: Referee, counts: bool) -> str:
        """Just after `hits`: a yes, or a no that blames the flying first and then the crew."""
        if counts:
            return "Yes: the bomb falls on the target."
        *crew, flying = referee.why
        is_lined_up = makes_pass(referee.aside(), self.plane, self.card, self.target)
        return " ".join(map(str, ["No.", *(crew if is_lined_up else [flying])]))

    def map(self, *, is_hit: bool = False, is_smoking: bool = False) -> TableMap:
        alt = f"The {self.plane} near the target, about to fly its {self.card} card."
        table = TableMap(PATCH.width, PATCH.depth, "cm", alt)
        for piece in (self.target, self.plane):
            draw(table, piece)
        if is_hit:
            _burst(table, self.target.pose.offset(-self.target.length / 2.4, -1.5), 1.9)
        if is_smoking:
            for puff in range(4):
                centre = self.plane.pose.offset(-0.6 - 1.3 * puff, 0.7 + 0.2 * puff)
                table.pieces.disc(centre, 0.5 + 0.25 * puff, tint("#3a3a3a", 0.55 - 0.1 * puff))
        draw_path(table, self.plane, [self.card], is_named=False)
        table.reserve(arrow_path(self.plane, self.card))
        for piece in (self.target, self.plane):
            at = piece.pose if piece is self.plane else piece.peg
            table.name(at, piece.name, colour_of(piece.side), piece.length * 0.6)
        return table


def _burst(table: TableMap, at: Point, radius: float) -> None:
    turns = range(2 * _RAYS)
    star = [Pose(0, 0, 180 * n / _RAYS).offset(0.5 if n % 2 else 1) for n in turns]
    table.pieces.area(placed(Pose(*at), star, radius, radius), "#ffd75e", RED)
    table.pieces.disc(at, radius / 4, AMBER)
