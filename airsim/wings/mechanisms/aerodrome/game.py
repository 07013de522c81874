"""A target that is bombed and strafed for damage cards."""

from collections.abc import Iterator
from dataclasses import dataclass

from airsim.frozen import replace
from airsim.game.events import Event
from airsim.wings.basics.condition import Hit
from airsim.wings.basics.damage import DamageCard
from airsim.wings.basics.planning import plan_length
from airsim.wings.bots import strafer
from airsim.wings.bots.goals import Mission
from airsim.wings.game.events import HIT, Offer, card_event, hit_in, record
from airsim.wings.game.ground_units import planes_at_ground
from airsim.wings.game.state import Attack, Sky, Target
from airsim.wings.game.steps import Umpire
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View
from airsim.wings.mechanisms.aerodrome import raid as aerodrome
from airsim.wings.mechanisms.bombing.game import BOMB, Bombing, Bombs
from airsim.wings.mechanisms.mechanism import piece_in, rules_of
from airsim.wings.scenarios.awards import Achievement
from airsim.wings.scenarios.schema import the
from airsim.wings.setup.set_up import SetUp

DAMAGE = "damage"
# To a bot, a card on the aerodrome must be worth flying into both its guns for.
_PRIZE = 3


@dataclass(frozen=True)
class Wreckage:
    """A target's damage cards, face up."""

    saved_as = "Wreckage"

    cards: tuple[DamageCard, ...] = ()
    name: str = "Aerodrome"

    @property
    def damage(self) -> int:
        return aerodrome.damage_of(self.cards)

    def __str__(self) -> str:
        return f"{self.damage or 'no'} damage to {the(self.name)}"


@dataclass(frozen=True, kw_only=True)
class AerodromeBombing(Bombing):
    saved_as = "AerodromeBombing"

    word = DAMAGE
    deeds = (DAMAGE, BOMB)

    def damage(self, game: Sky | View) -> int:
        return sum(_wreckage(game, target).damage for target in self.live(game))

    def is_met(self, umpire: Umpire, game: Sky | View) -> bool:
        return self.damage(game) > 0

    def is_unfinished(self, umpire: Umpire, sky: Sky) -> bool:
        """It can always take more, so the raiders stay until they choose to go."""
        return True

    def has_work(self, umpire: Umpire, view: Sky | View, plane: Plane) -> bool:
        """A plane with no bombs can still strafe it."""
        return super().has_work(umpire, view, plane) or not self.is_met(umpire, view)

    def after_card(self, umpire: Umpire, sky: Sky, plane: Plane, has_counted: bool) -> Sky:
        sky = super().after_card(umpire, sky, plane, has_counted)
        if not has_counted:
            return sky
        deck, cards = aerodrome.bomb_deck(umpire), aerodrome.cards_per_run(umpire)
        return _dealt(umpire, sky, self.target_for(sky, plane).name, deck, cards)[0]

    def progress(self, umpire: Umpire, sky: Sky, target: str) -> Achievement:
        wreckage = _wreckage(sky, target)
        counts = {DAMAGE: wreckage.damage, **super().progress(umpire, sky, target).counts}
        return Achievement(counts, str(wreckage))

    def offers(self, sky: Sky, target: str) -> Iterator[Offer]:
        for points in range(1, 6):
            yield Offer(f"Damage to {the(target)}", f"+{points}", Event(HIT, target, str(points)))

    def mission(self, umpire: Umpire, view: View, plane: Plane) -> Mission:
        """Bomb, then strafe, and get away once the side is ahead."""
        if plane.side is not self.side:
            return Mission()
        damage, kill = self.damage(view), umpire.rule("wings.victory.kill").count("vp")
        lead = rules_of(umpire).worth(umpire, self.side, DAMAGE, damage)
        lead += kill * strafer.kills_ahead(view, plane.side)
        if damage and (strafer.is_badly_hurt(plane) or lead > 0):
            return strafer.by_any_edge(view, plane)
        field = self.target_for(view, plane)
        if super().has_work(umpire, view, plane):
            course = self.course(umpire, view, plane)
        else:
            mark = strafer.AimPoint([field.peg] * plan_length(umpire), _PRIZE)
            course = strafer.attack_run(umpire, plane, [mark], strafer.low_level(umpire))
        return Mission(strafer.dodging_posts(umpire, view, plane, course), quarry=(field.name,))


@dataclass(frozen=True)
class AerodromeTarget(Target):
    saved_as = "AerodromeTarget"

    def deal(self, umpire: Umpire, sky: Sky, attack: Attack) -> tuple[Sky, DamageCard]:
        sky, (card,) = _dealt(umpire, sky, self.name, attack.deck, 1)
        return sky, card

    def take(self, umpire: Umpire, sky: Sky, attack: Attack, card: DamageCard) -> Sky:
        return record(umpire, sky, card_event(HIT, self.name, Hit(card)))


class Aerodromes(Bombs):
    does = (AerodromeBombing,)
    saves = (AerodromeBombing, AerodromeTarget, Wreckage)

    def begin(self, umpire: Umpire, sky: Sky, laid: SetUp) -> Sky:
        for _, target in self.aims(AerodromeBombing):
            sky = sky.with_part(Wreckage(name=target))
        return super().begin(umpire, sky, laid)

    def shots(self, umpire: Umpire, sky: Sky) -> Iterator[Attack]:
        yield from super().shots(umpire, sky)
        for raid, target in self.aims(AerodromeBombing):
            field, owner = piece_in(sky, target), raid.side.enemy
            yield from planes_at_ground(umpire, sky, field, owner, AerodromeTarget(target))

    def apply(self, umpire: Umpire, sky: Sky, event: Event) -> Sky:
        if event.verb == HIT and (before := sky.named(Wreckage, event.who)):
            return sky.with_part(replace(before, cards=(*before.cards, hit_in(event).card)))
        return super().apply(umpire, sky, event)


def _wreckage(game: Sky | View, target: str) -> Wreckage:
    return game.named(Wreckage, target) or Wreckage(name=target)


def _dealt(
    umpire: Umpire, sky: Sky, target: str, deck: str, count: int
) -> tuple[Sky, tuple[DamageCard, ...]]:
    held = _wreckage(sky, target).cards
    cards = aerodrome.draw_for_aerodrome(
        umpire, deck, count, held, out=sky.cards_out, packs=sky.packs
    )
    for card in cards:
        sky = record(umpire, sky, card_event(HIT, target, Hit(card)))
    return replace(sky, face_up=(*sky.face_up, *cards)), cards
