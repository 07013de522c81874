"""Guns that are rolled for, and lie face down until they fire."""

from collections.abc import Sequence
from dataclasses import dataclass

from airsim.frozen import replace
from airsim.game.events import Event
from airsim.geometry import Point
from airsim.wings.basics.archie import Archie
from airsim.wings.basics.condition import Hit
from airsim.wings.game.ground_units import ManArchie, PostGun
from airsim.wings.game.shooting import Fire
from airsim.wings.game.state import Attack, SecretNote, Sky
from airsim.wings.game.steps import Step, TurnOrder, Umpire
from airsim.wings.game.units import Plane, Post
from airsim.wings.game.wounding import Effects, laid_over
from airsim.wings.mechanisms.balloons import defence
from airsim.wings.mechanisms.balloons.defence import GunType, HiddenGun
from airsim.wings.mechanisms.balloons.incendiaries import ONION_EFFECTS
from airsim.wings.mechanisms.ground_fire import face_down
from airsim.wings.scenarios.schema import GroundEntry
from airsim.wings.scenarios.values import Values
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.set_up import Secret, SetUp

HIDDEN_GUNS, ONION = "hidden guns", "onion"


@dataclass(frozen=True)
class LayGun(face_down.Lay):
    saved_as = "LayGun"

    def advice(self, umpire: Umpire) -> str:
        return "face down anywhere on the table"

    def placed(self, umpire: Umpire, sky: Sky, others: Sequence[Piece], spot: Point) -> Piece:
        gun = GunType(sky.post(self.card).piece.model)
        return defence.hide_gun(umpire, sky.table, gun, spot, len(others) + 1).piece


@dataclass(frozen=True)
class NameGuns(Step):
    """A gun that has been turned up is announced, and its secret note thrown away."""

    saved_as = "NameGuns"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        for post in sky.posts:
            if not post.is_hidden and (note := _note_on(post)) in sky.notes:
                if post.gunner.target or (post.archie and post.archie.marker):
                    defence.open_fire(umpire, HiddenGun(post.piece, GunType(post.piece.model)))
                sky = replace(sky, notes=tuple(other for other in sky.notes if other != note))
        return sky


class HiddenGuns(face_down.FaceDown):
    words = (HIDDEN_GUNS,)
    saves = (LayGun,)

    def lay(self, values: Values, laid: SetUp, name: str, entry: GroundEntry) -> SetUp:
        if entry.kind != HIDDEN_GUNS:
            return super().lay(values, laid, name, entry)
        referee, side = values.referee, entry.side
        types = defence.roll_guns(referee, values.power_of(side))
        ring = defence.ring_of_guns(referee, laid.layout.table, laid.piece(entry.near), types)
        guns = face_down.numbered((gun.face_up for gun in ring), name, side)
        return laid.adding(
            *guns,
            notes=[f"The {side}'s guns lie face down. Only the umpire's view shows them."],
            secrets=(Secret(side, f"{gun}: {gun.model}.", gun.name) for gun in guns),
        )

    def begin(self, umpire: Umpire, sky: Sky, laid: SetUp) -> Sky:
        guns = face_down.unknown(self.ground(laid.layout.pieces, HIDDEN_GUNS))
        posts = [_manned(umpire, gun) for gun in guns]
        sky = replace(sky, notes=(*sky.notes, *map(_note_on, posts)))
        return super().begin(umpire, face_down.with_posts(sky, posts), laid)

    def ground_questions(self, sky: Sky) -> list[Step]:
        lays = (LayGun(sky.leader(p.side), p.name) for p in self.ground(sky.posts, HIDDEN_GUNS))
        return [*super().ground_questions(sky), *lays]

    def turn_order(self) -> TurnOrder:
        return super().turn_order().after(ManArchie, NameGuns()).after(Fire, NameGuns())

    def deal_hit(
        self, umpire: Umpire, sky: Sky, plane: Plane, hit: Hit, attack: Attack | None, *how: str
    ) -> Sky:
        gun = sky.post(attack.shooter.name) if attack and type(attack.shooter) is PostGun else None
        rounds = [ONION] if gun and gun.piece.model == GunType.ONION else []
        return super().deal_hit(umpire, sky, plane, hit, attack, *how, *rounds)

    def effects(self, plane: Plane, event: Event) -> Effects:
        usual = super().effects(plane, event)
        return laid_over(usual, ONION_EFFECTS) if ONION in event.how else usual


def _manned(umpire: Umpire, post: Post) -> Post:
    weapon = defence.weapon_of(umpire, GunType(post.piece.model))
    return replace(post, weapon=weapon, archie=None if weapon else Archie(post.piece))


def _note_on(post: Post) -> SecretNote:
    return SecretNote(post.side, f"{post}, still face down: {post.piece.model}.")
