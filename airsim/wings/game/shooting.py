"""Fire, all at once: find the open shots, declare them, and deal the cards."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from airsim import words
from airsim.frozen import replace
from airsim.game.choices import Choice, OneOf, Prompt
from airsim.game.events import Event
from airsim.wings.basics import crew, firing
from airsim.wings.basics.aircraft import Gun, Mount
from airsim.wings.basics.condition import is_secret
from airsim.wings.basics.damage import DamageCard
from airsim.wings.basics.manoeuvres import manoeuvre_deck
from airsim.wings.game.events import JAM, record
from airsim.wings.game.state import Attack, Shooter, Sky, Target
from airsim.wings.game.steps import Step, Umpire
from airsim.wings.game.units import Plane
from airsim.wings.game.wounding import PlaneTarget
from airsim.wings.setup.pieces import Piece

FIRE, HOLD = "fire", "hold"


@dataclass(frozen=True)
class PlaneGun(Shooter):
    saved_as = "PlaneGun"

    gun: Gun = Gun.FRONT

    def has_aim(self, umpire: Umpire, sky: Sky, target: Target) -> bool:
        if not (umpire.options.is_on("aim") and (below := target.in_the_air(sky))):
            return False
        plane = sky.plane(self.name)
        is_diving = firing.is_diving_on(plane.piece, below, self.gun, plane.flown[-1])
        with umpire.about(self.name, plane.seat, only=is_secret):
            man = plane.condition.gunner(self.gun)
            return crew.has_aim(umpire, man, target.name, is_diving_on=is_diving)

    def fired(self, umpire: Umpire, sky: Sky, target: Target, cards: Sequence[DamageCard]) -> Sky:
        sky = sky.with_plane(self.aimed_at(sky.plane(self.name), target.name))
        if not any(card.is_jam for card in cards):
            return sky
        return record(umpire, sky, Event(JAM, self.name, self.gun.value))

    def aimed_at(self, plane: Plane, target: str) -> Plane:
        man = replace(plane.condition.gunner(self.gun), target=target)
        return replace(plane, condition=plane.condition.with_gunner(self.gun, man))

    def __str__(self) -> str:
        return self.name if self.gun is Gun.FRONT else f"{self.name}'s {self.gun} gun"


def may_fire(umpire: Umpire, plane: Plane, mount: Mount) -> bool:
    if plane.is_on_task:
        return False
    is_steep = manoeuvre_deck(umpire, plane.model.deck).is_steep(plane.flown[-1])
    return crew.may_fire(umpire, plane.condition.gunner(mount.gun), after_steep=is_steep)


def is_gun_ready(umpire: Umpire, plane: Plane, mount: Mount) -> bool:
    """Ask the rules, keeping the crew's wounds secret."""
    with umpire.about(plane.name, plane.seat, only=is_secret):
        return umpire.rules.may_fire(umpire, plane, mount)


def planes_at_planes(umpire: Umpire, sky: Sky) -> Iterator[Attack]:
    planes, reach = sky.flying, firing.gun_range(umpire)
    for plane in planes:
        enemies = [
            other.piece
            for other in planes
            if other.side is not plane.side and not _is_far(plane.piece, other.piece, reach)
        ]
        for mount in plane.model.mounts if enemies else ():
            arc = firing.arc_of(umpire, plane.piece, mount)
            near = [enemy for enemy in enemies if firing.might_reach(arc, enemy)]
            if not (near and is_gun_ready(umpire, plane, mount)):
                continue
            with umpire.about(plane.name):
                shots = umpire.rules.open_shots(umpire, sky, plane, mount, near)
            gun = umpire.rules.gun(plane, mount)
            for target, shot in shots:
                yield Attack(plane.seat, gun, PlaneTarget(target.name), mount.deck, shot)


def _is_far(shooter: Piece, target: Piece, reach: float) -> bool:
    east, north = target.pose.x - shooter.pose.x, target.pose.y - shooter.pose.y
    return math.hypot(east, north) > reach + (target.length + target.width) / 2


@dataclass(frozen=True)
class Sight(Step):
    """A gun with just one target fires without being asked, unless the players would rather be."""

    saved_as = "Sight"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        offers = list(umpire.rules.shots(umpire, sky))
        if not offers:
            return sky
        shooters = [offer.shooter for offer in offers]
        if not umpire.options.is_on("ask_to_fire"):
            offers = [replace(o, is_declared=shooters.count(o.shooter) == 1) for o in offers]
        return replace(sky, offers=tuple(offers))


@dataclass(frozen=True)
class Fire(Step):
    """Every gun's target is declared in secret before a card is drawn."""

    saved_as = "Fire"

    def waiting(self, sky: Sky) -> tuple[str, ...]:
        return tuple({offer.seat: None for offer in sky.offers if not offer.is_declared})

    def prompt(self, umpire: Umpire, sky: Sky, seat: str) -> Prompt:
        offers = undeclared(sky.offers, seat)
        choices = [
            Choice(
                str(o.target),
                words.capitalised(f"{o.target}: {words.amount(o.shot.cards, 'card')}"),
            )
            for o in offers
        ]
        shooter = offers[0].shooter
        return Prompt(
            f"Pick a target for {shooter}, or hold fire.",
            OneOf((*choices, Choice(HOLD, "Hold fire"))),
            FIRE,
            shooter.name,
            is_secret=True,
        )

    def answer(self, umpire: Umpire, sky: Sky, seat: str, action: str) -> Sky:
        offers = undeclared(sky.offers, seat)
        shooter = offers[0].shooter
        if action == HOLD:
            with umpire.about(shooter.name, seat):
                umpire.rule("wings.basics.one-target").says("{gun} holds fire.", gun=shooter)
        chosen = (replace(o, is_declared=True) for o in offers if str(o.target) == action)
        return replace(sky, offers=(*(o for o in sky.offers if o.shooter != shooter), *chosen))

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        if not sky.offers:
            return sky
        # In an order of their own, so that who declared first cannot change the cards.
        declared = sorted(sky.offers, key=lambda offer: str(offer.shooter))
        return resolve(umpire, replace(sky, offers=()), declared)


def undeclared(offers: Sequence[Attack], seat: str) -> list[Attack]:
    """The shots open to the next of a seat's guns."""
    open_shots = [offer for offer in offers if offer.seat == seat and not offer.is_declared]
    return [offer for offer in open_shots if offer.shooter == open_shots[0].shooter]


def resolve(umpire: Umpire, sky: Sky, attacks: Iterable[Attack]) -> Sky:
    """Fire these at the same moment: none is spoilt by another's damage."""
    before = sky
    for attack in attacks:
        shooter, target = attack.shooter, attack.target
        umpire.rule("wings.basics.one-target").says(
            "{shooter} fires at {target}, which draws {n:card} from damage deck {deck}.",
            shooter=shooter,
            target=target,
            n=attack.shot.cards,
            deck=attack.deck,
        )
        attack = replace(attack, is_aimed=shooter.has_aim(umpire, before, target))
        cards = []
        for _ in range(attack.shot.cards):
            sky, card = target.deal(umpire, sky, attack)
            cards.append(card)
        sky = shooter.fired(umpire, sky, target, cards)
        sky = replace(sky, attacks=(*sky.attacks, attack))
    return sky
