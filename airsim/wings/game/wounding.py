"""Dealing damage cards to planes, face down."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from airsim.frozen import replace
from airsim.wings import condition, hits
from airsim.wings.condition import Hit, is_secret
from airsim.wings.damage import DamageCard, Special
from airsim.wings.game.rules import Umpire
from airsim.wings.game.sky import Attack, Sky, Target
from airsim.wings.game.units import Plane
from airsim.wings.pieces import Piece


@dataclass(frozen=True)
class PlaneTarget(Target):
    def deal(self, umpire: Umpire, sky: Sky, attack: Attack) -> tuple[Sky, DamageCard]:
        card = draw_for(umpire, sky, sky.plane(self.name), attack.deck, f"{attack.shooter}'s shot")
        return self.take(umpire, sky, attack, card), card

    def in_the_air(self, sky: Sky) -> Piece:
        return sky.plane(self.name).piece

    def take(self, umpire: Umpire, sky: Sky, attack: Attack, card: DamageCard) -> Sky:
        return hit_plane(umpire, sky, self.name, Hit(card, attack.is_aimed), attack)


def draw_for(umpire: Umpire, sky: Sky, plane: Plane, deck: str, cause: str) -> DamageCard:
    with umpire.about(plane.name, plane.seat):
        return sky.draw(umpire, deck, f"{plane}, from {cause}")


def hit_plane(umpire: Umpire, sky: Sky, name: str, hit: Hit, attack: Attack | None = None) -> Sky:
    plane = sky.plane(name)
    with umpire.about(name, plane.seat, only=is_secret):
        return sky.with_plane(umpire.rules.take_hit(umpire, sky, plane, hit, attack))


def deal_to(umpire: Umpire, sky: Sky, name: str, decks: Iterable[str], cause: str) -> Sky:
    """A card from each of these decks, where no gun can jam."""
    for deck in decks:
        sky = hit_plane(umpire, sky, name, Hit(draw_for(umpire, sky, sky.plane(name), deck, cause)))
    return sky


def take_hit(umpire: Umpire, sky: Sky, plane: Plane, hit: Hit, attack: Attack | None) -> Plane:
    return replace(plane, condition=hits.take_hit(umpire, plane.model, plane.condition, hit))


def take_hit_as(
    umpire: Umpire, plane: Plane, hit: Hit, effects: Mapping[Special, hits.Effect]
) -> Plane:
    """With a scenario's own effects, whose rulings would give the face-down card away."""
    with umpire.about(plane.name, plane.seat, only=lambda why: ".basics." not in why.rule):
        after = hits.take_hit(umpire, plane.model, plane.condition, hit, effects)
    return replace(plane, condition=after)


def upkeep(umpire: Umpire, sky: Sky, plane: Plane) -> Sky:
    """Counters come off, and a burning plane draws for its flames."""
    if not (plane.duties or plane.condition.smoke):
        return sky
    with umpire.about(plane.name, plane.seat, only=is_secret):
        turn = condition.start_turn(umpire, plane.condition)
        plane = replace(plane, condition=turn.condition)
        for deck in turn.draws:
            card = draw_for(umpire, sky.with_plane(plane), plane, deck, "the flames")
            plane = replace(plane, condition=hits.burn(umpire, plane.model, plane.condition, card))
    return sky.with_plane(plane)
