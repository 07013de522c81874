"""Dealing damage cards to planes, face down."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from airsim.frozen import replace
from airsim.wings.basics import condition, hits
from airsim.wings.basics.condition import Hit, is_secret
from airsim.wings.basics.damage import DamageCard, Special
from airsim.wings.game.state import Attack, Sky, Target
from airsim.wings.game.steps import Umpire
from airsim.wings.game.units import Plane
from airsim.wings.setup.pieces import Piece

Effects = Mapping[Special, hits.Effect]


@dataclass(frozen=True)
class PlaneTarget(Target):
    saved_as = "PlaneTarget"

    def deal(self, umpire: Umpire, sky: Sky, attack: Attack) -> tuple[Sky, DamageCard]:
        card = draw_for(umpire, sky, sky.plane(self.name), attack.deck, f"{attack.shooter}'s shot")
        return self.take(umpire, sky, attack, card), card

    def in_the_air(self, sky: Sky) -> Piece:
        return sky.plane(self.name).piece

    def take(self, umpire: Umpire, sky: Sky, attack: Attack, card: DamageCard) -> Sky:
        hit = Hit(card, attack.is_aimed)
        return umpire.rules.deal_hit(umpire, sky, sky.plane(self.name), hit, attack)


def draw_for(umpire: Umpire, sky: Sky, plane: Plane, deck: str, cause: str) -> DamageCard:
    with umpire.about(plane.name, plane.seat):
        return sky.draw(umpire, deck, f"{plane}, from {cause}")


def deal_to(
    umpire: Umpire, sky: Sky, name: str, decks: Iterable[str], cause: str, *how: str
) -> Sky:
    """A card from each of these decks, where no gun can jam."""
    for deck in decks:
        hit = Hit(draw_for(umpire, sky, plane := sky.plane(name), deck, cause))
        sky = umpire.rules.deal_hit(umpire, sky, plane, hit, None, *how)
    return sky


def laid_over(usual: Effects, own: Effects) -> Effects:
    """With those of a mechanism's own effects that differ from the boxed game's."""
    return {**usual, **{s: effect for s, effect in own.items() if effect is not hits.EFFECTS[s]}}


def upkeep(umpire: Umpire, sky: Sky, plane: Plane) -> Sky:
    """Counters come off, and a burning plane owes a card for its flames."""
    if not (plane.duties or plane.condition.smoke):
        return sky
    with umpire.about(plane.name, plane.seat, only=is_secret):
        turn = condition.start_turn(umpire, plane.condition)
    return sky.with_plane(replace(plane, condition=turn.condition)).owing(plane.name, turn.draws)
