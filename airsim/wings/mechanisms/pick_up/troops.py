"""Face-down troops in the middle third of the table."""

from collections.abc import Sequence
from dataclasses import dataclass

from airsim.geometry import Point
from airsim.wings.game.moving import Leave
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Step, TurnOrder, Umpire
from airsim.wings.mechanisms.ground_fire import face_down
from airsim.wings.mechanisms.mechanism import rules_of
from airsim.wings.mechanisms.pick_up import meadow
from airsim.wings.scenarios.schema import GroundEntry
from airsim.wings.scenarios.values import Values
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.set_up import SetUp

TROOPS = "troops"


@dataclass(frozen=True)
class LayTroops(face_down.Lay):
    saved_as = "LayTroops"

    def advice(self, umpire: Umpire) -> str:
        return "in the middle third of the table"

    def placed(self, umpire: Umpire, sky: Sky, others: Sequence[Piece], spot: Point) -> Piece:
        return meadow.place_troops(umpire, sky.table, others, spot)


@dataclass(frozen=True)
class TurnUpTroops(Step):
    saved_as = "TurnUpTroops"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        posts = rules_of(umpire).ground(sky.posts, TROOPS)
        return face_down.turned_up(umpire, sky, posts, meadow.reveal_troops, meadow.weapon_of)


class Troops(face_down.FaceDown):
    words = (TROOPS,)
    saves = (LayTroops,)

    def lay(self, values: Values, laid: SetUp, name: str, entry: GroundEntry) -> SetUp:
        if entry.kind != TROOPS:
            return super().lay(values, laid, name, entry)
        bases = meadow.scatter_troops(values.referee, laid.layout.table)
        return laid.adding(*face_down.numbered(bases, name, entry.side))

    def begin(self, umpire: Umpire, sky: Sky, laid: SetUp) -> Sky:
        posts = face_down.unknown(self.ground(laid.layout.pieces, TROOPS))
        return super().begin(umpire, face_down.with_posts(sky, posts), laid)

    def ground_questions(self, sky: Sky) -> list[Step]:
        lays = (LayTroops(sky.leader(p.side), p.name) for p in self.ground(sky.posts, TROOPS))
        return [*super().ground_questions(sky), *lays]

    def turn_order(self) -> TurnOrder:
        return super().turn_order().after(Leave, TurnUpTroops())
