"""Ground units: their small arms, strafing them, and Archie."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from airsim.frozen import replace
from airsim.game.choices import Choice, InTurn, OneOf, Prompt, Series, Simple, Spot
from airsim.geometry import Point
from airsim.wings.basics import archie, crew, firing, ground
from airsim.wings.basics.condition import Hit
from airsim.wings.basics.damage import DamageCard
from airsim.wings.basics.flying import travel
from airsim.wings.basics.manoeuvres import manoeuvre_deck
from airsim.wings.basics.planning import plan_length
from airsim.wings.basics.sight import radius
from airsim.wings.game.events import HIT, card_event, record
from airsim.wings.game.shooting import HOLD, is_gun_ready
from airsim.wings.game.state import Attack, Shooter, Sky, Target
from airsim.wings.game.steps import Question, Step, Umpire
from airsim.wings.game.units import Plane, Post
from airsim.wings.game.wounding import PlaneTarget, deal_to
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.table import Side

ARCHIE = "archie"


@dataclass(frozen=True)
class PostGun(Shooter):
    saved_as = "PostGun"

    def fired(self, umpire: Umpire, sky: Sky, target: Target, cards: Sequence[DamageCard]) -> Sky:
        post = sky.post(self.name)
        jamming = cards if post.weapon and post.weapon.can_jam else ()
        with umpire.about(self.name):
            gunner = crew.after_firing(umpire, post.gunner, target.name, jamming)
        return sky.with_post(replace(post, gunner=gunner, is_hidden=False))


@dataclass(frozen=True)
class PostTarget(Target):
    saved_as = "PostTarget"

    def take(self, umpire: Umpire, sky: Sky, attack: Attack, card: DamageCard) -> Sky:
        return record(umpire, sky, card_event(HIT, self.name, Hit(card)))


def hit_post(umpire: Umpire, post: Post, card: DamageCard) -> Post:
    cards = (*post.cards, card)
    is_out = post.is_neutralised or ground.is_neutralised(umpire, cards)
    is_hidden = post.is_hidden and not is_out
    return replace(post, cards=cards, is_neutralised=is_out, is_hidden=is_hidden)


def posts_at_planes(umpire: Umpire, sky: Sky) -> Iterator[Attack]:
    for post in sky.posts:
        if post.is_neutralised or not (weapon := post.weapon):
            continue
        seat, pieces = sky.leader(post.side), [plane.piece for plane in sky.flying]
        near = [
            piece
            for piece in pieces
            if piece.side is not post.side
            and piece.peg.distance_to(post.piece.peg) <= weapon.reach + radius(piece)
        ]
        # The measuring would give a hidden gun away.
        with umpire.about(post.name, *[seat] * post.is_hidden):
            if not (near and crew.may_fire(umpire, post.gunner)):
                continue
            shots = [
                ground.ground_fire(umpire, weapon, post.piece, p, clouds=sky.clouds, others=pieces)
                for p in near
            ]
        for piece, shot in zip(near, shots, strict=True):
            if shot.cards:
                yield Attack(seat, PostGun(post.name), PlaneTarget(piece.name), weapon.deck, shot)


def planes_at_posts(umpire: Umpire, sky: Sky) -> Iterator[Attack]:
    for post in sky.posts:
        if not post.is_neutralised:
            yield from planes_at_ground(umpire, sky, post.piece, post.side, PostTarget(post.name))


def planes_at_ground(
    umpire: Umpire, sky: Sky, card: Piece, owner: Side, target: Target
) -> Iterator[Attack]:
    pieces = [plane.piece for plane in sky.flying]
    enemies = [plane for plane in sky.flying if plane.side is not owner]
    for plane, mount in [(p, gun) for p in enemies for gun in p.model.mounts]:
        arc = firing.arc_of(umpire, plane.piece, mount)
        if not (firing.might_reach(arc, card) and is_gun_ready(umpire, plane, mount)):
            continue
        with umpire.about(plane.name):
            shot = ground.strafe(
                umpire, plane.piece, card, mount=mount, clouds=sky.clouds, others=pieces
            )
        if shot.cards:
            yield Attack(plane.seat, umpire.rules.gun(plane, mount), target, mount.deck, shot)


@dataclass(frozen=True)
class ManArchie(Step):
    """Markers go down once the plans are laid, so that neither side can answer the other."""

    saved_as = "ManArchie"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        loaded = (p for p in sky.posts if p.archie and p.archie.is_loaded and not p.is_neutralised)
        near = (post for post in loaded if _might_catch(umpire, sky, post))
        return sky.next(*(AimArchie(sky.leader(post.side), post.name) for post in near))


def _might_catch(umpire: Umpire, sky: Sky, post: Post) -> bool:
    """Could any enemy end this turn under one of the gun's shells?"""
    reach = umpire.rule("wings.basics.archie").length("reach")
    reach += umpire.rule("wings.basics.archie-burst").length("marker") / 2

    def flight(plane: Plane) -> float:
        cards = manoeuvre_deck(umpire, plane.model.deck).manoeuvres
        return plan_length(umpire) * max(travel(umpire.aside(), card) for card in cards)

    return any(
        plane.piece.base.distance_to(post.piece.peg) <= reach + flight(plane)
        for plane in sky.flying
        if plane.side is not post.side
    )


@dataclass(frozen=True)
class AimArchie(Question):
    """The answer is a spot or `hold`, and with altitude a level too."""

    saved_as = "AimArchie"

    gun: str

    def prompt(self, umpire: Umpire, sky: Sky, seat: str) -> Prompt:
        post = sky.post(self.gun)
        (x, y), reach = post.piece.peg, umpire.rule("wings.basics.archie").length("reach")
        spot = Spot(
            (x - reach, y - reach, x + reach, y + reach),
            lambda point: self.fired(umpire, sky, point, None),
            (Choice(HOLD, "Hold fire"),),
        )
        text = f"Place {post}'s marker where you expect an enemy to end the turn, or hold fire."
        levels = [plane.height.level for plane in sky.flying if plane.height]
        if not levels:
            return Prompt(text, spot, ARCHIE, post.name)
        highest = max(levels) + plan_length(umpire)
        level = OneOf(tuple(Choice(str(n), f"Level {n}") for n in range(1, highest + 1)))
        return Prompt(text, _SpotAndLevel((spot, level)), ARCHIE, post.name)

    def settle(self, umpire: Umpire, sky: Sky, action: str) -> Sky:
        spot, *level = Series.pieces_in(action)
        if (point := Spot.point_in(spot)) is None:
            return sky
        umpire.reveal()
        return sky.with_post(self.fired(umpire, sky, point, int(level[0]) if level else None))

    def fired(self, umpire: Umpire, sky: Sky, marker: Point, level: int | None) -> Post:
        post = sky.post(self.gun)
        gun = post.archie or archie.Archie(post.piece)
        gun = archie.place_marker(umpire, gun, marker, level, clouds=sky.clouds)
        umpire.rules.check_marker(umpire, sky, gun)
        return replace(post, archie=gun, is_hidden=False)


class _SpotAndLevel(InTurn):
    def after(self, pieces: Sequence[str]) -> Simple | None:
        return None if HOLD in pieces else super().after(pieces)


@dataclass(frozen=True)
class ArchieBursts(Step):
    """After the turn's last move."""

    saved_as = "ArchieBursts"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        if not sky.posts or sky.phase < plan_length(umpire):
            return sky
        for post in sky.posts:
            if post.archie:
                with umpire.about(post.name):
                    burst = archie.burst_shell(umpire, post.archie, [p.piece for p in sky.flying])
                sky = sky.with_post(replace(post, archie=burst.archie))
                for piece in burst.caught:
                    sky = deal_to(umpire, sky, piece.name, burst.draws, f"{post}'s shell")
        return sky
