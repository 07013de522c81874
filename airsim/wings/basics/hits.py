"""Taking damage cards: their points, each special damage, and the odds of going down."""

import math
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction

from airsim.chance import Hand
from airsim.errors import BadInput
from airsim.frozen import replace
from airsim.odds import odds
from airsim.referee import Referee
from airsim.wings.basics.aircraft import Aircraft, Gun
from airsim.wings.basics.condition import Condition, Hit, Loss, lost
from airsim.wings.basics.damage import DamageCard, Explosions, Special, damage_deck, explosions

Effect = Callable[[Referee, Aircraft, Condition, DamageCard], Condition]

MOST_CARDS = 200


def hit_rudder(referee: Referee, _: Aircraft, plane: Condition, card: DamageCard) -> Condition:
    is_left = card.special is Special.LEFT_RUDDER
    referee.rule("wings.basics.rudder").says(
        "The rudder sticks: no card to the {side} next turn.", side="left" if is_left else "right"
    )
    return replace(plane, is_left_barred=True) if is_left else replace(plane, is_right_barred=True)


def hit_engine(referee: Referee, _: Aircraft, plane: Condition, card: DamageCard) -> Condition:
    rule = referee.rule("wings.basics.engine")
    plane = replace(plane, engine_hits=plane.engine_hits + 1)
    if plane.engine_hits >= rule.count("fatal"):
        rule.says("After {n:hit} the engine stops.", n=plane.engine_hits)
        return lost(referee, plane, Loss.ENGINE)
    rule.says("The engine is hit: from now on, every plan needs a stall.")
    return plane


def catch_fire(referee: Referee, _: Aircraft, plane: Condition, card: DamageCard) -> Condition:
    rule = referee.rule("wings.basics.fire")
    rule.says("The plane is on fire, with {n:flame counter}.", n=rule.count("counters"))
    return replace(plane, fire=rule.count("counters"))


def trail_smoke(referee: Referee, model: Aircraft, plane: Condition, card: DamageCard) -> Condition:
    rule = referee.rule("wings.basics.smoke")
    if plane.smoke:
        rule.says("It was already smoking, so the smoke turns to fire.")
        return catch_fire(referee, model, replace(plane, smoke=0), card)
    rule.says("The plane trails smoke, with {n:counter}.", n=rule.count("counters"))
    return replace(plane, smoke=rule.count("counters"))


def wound_crew(referee: Referee, model: Aircraft, plane: Condition, card: DamageCard) -> Condition:
    rule = referee.rule("wings.basics.wounds")
    is_pilot = _hits_pilot(referee, model, card)
    gun, who = (Gun.FRONT, "pilot") if is_pilot else (Gun.REAR, "observer")
    wounds = min(plane.gunner(gun).wounds + 1, rule.count("fatal"))
    plane = plane.with_gunner(gun, replace(plane.gunner(gun), wounds=wounds))
    if wounds < rule.count("fatal"):
        rule.says("The {who} is hit, and has {n:wound}.", who=who, n=wounds)
        return plane
    rule.says("The {who} is dead.", who=who)
    return lost(referee, plane, Loss.PILOT) if is_pilot else plane


def explode(referee: Referee, _: Aircraft, plane: Condition, card: DamageCard) -> Condition:
    # As half damage it is only points, and as secret as any others.
    if explosions(referee) is not Explosions.DESTROY:
        return plane
    referee.rule("wings.basics.explosion").says("The explosion card destroys the plane.")
    return lost(referee, plane, Loss.EXPLODED)


# A jam is missing because it strikes the gun that fired: see `crew.after_firing`.
EFFECTS: Mapping[Special, Effect] = {
    Special.LEFT_RUDDER: hit_rudder,
    Special.RIGHT_RUDDER: hit_rudder,
    Special.ENGINE: hit_engine,
    Special.FIRE: catch_fire,
    Special.SMOKE: trail_smoke,
    Special.CREW: wound_crew,
    Special.EXPLOSION: explode,
}


def damage_points(referee: Referee, model: Aircraft, hit: Hit) -> int:
    """The points that a hit costs this type of plane, with any bonus for aim."""
    if hit.card.special is Special.EXPLOSION and explosions(referee) is Explosions.HALF_DAMAGE:
        return math.ceil(model.damage / 2)
    return aimed_points(referee, hit)


def aimed_points(referee: Referee, hit: Hit) -> int:
    if hit.is_aimed and hit.card.points:
        return hit.card.points + referee.rule("wings.basics.aim").count("bonus")
    return hit.card.points


def take_hit(
    referee: Referee,
    model: Aircraft,
    plane: Condition,
    hit: Hit,
    effects: Mapping[Special, Effect] = EFFECTS,
) -> Condition:
    """The plane's condition after one card. A symbol with no entry in `effects` does nothing."""
    points = damage_points(referee, model, hit)
    plane = replace(plane, hits=(*plane.hits, hit), points=plane.points + points)
    referee.rule("wings.basics.damage-points").says(
        "“{card}” adds {points}, making {total} of {damage}.",
        card=hit.card,
        points=points,
        total=plane.points,
        damage=model.damage,
    )
    if hit.card.special and hit.card.special in effects:
        plane = effects[hit.card.special](referee, model, plane, hit.card)
    return lost(referee, plane, Loss.SHOT_DOWN) if plane.points >= model.damage else plane


def burn(referee: Referee, model: Aircraft, plane: Condition, card: DamageCard) -> Condition:
    """Apply a card drawn for a flame counter: only its points or an explosion count."""
    return take_hit(referee, model, plane, Hit(card), {Special.EXPLOSION: explode})


def points_left(
    referee: Referee,
    model: Aircraft,
    deck: str,
    cards: int,
    plane: Condition | None = None,
    *,
    is_aimed: bool = False,
    without: Iterable[DamageCard] = (),
) -> int:
    """What more a plane can take after so many cards: 0 if it is down. Fires burn no further.

    The plane's own cards are out of the deck, and so are those given as `without`.
    """
    if not 0 <= cards <= MOST_CARDS:
        raise BadInput(f"Draw from 0 to {MOST_CARDS} cards, not {cards}.")
    plane = plane or Condition()
    if plane.is_down:
        return 0
    is_fatal = explosions(referee) is Explosions.DESTROY

    def scores(name: str) -> tuple[int, ...]:
        card = DamageCard.from_name(name)
        return (
            damage_points(referee, model, Hit(card, is_aimed)),
            card.special is Special.EXPLOSION and is_fatal,
            card.special is Special.ENGINE,
            card.special is Special.CREW and _hits_pilot(referee, model, card),
        )

    limits = (
        model.damage - plane.points,
        1,
        referee.rule("wings.basics.engine").count("fatal") - plane.engine_hits,
        referee.rule("wings.basics.wounds").count("fatal") - plane.pilot.wounds,
    )
    held = [hit.card for hit in plane.hits]
    purposes = tuple(f"hit {len(plane.hits) + n + 1}" for n in range(cards))
    left = damage_deck(referee, deck, (*held, *without))
    for name in referee.settle(Hand(left, purposes, scores, limits)):
        plane = take_hit(referee, model, plane, Hit(DamageCard.from_name(name), is_aimed))
    return 0 if plane.is_down else model.damage - plane.points


def chance_of_downing(
    referee: Referee,
    model: Aircraft,
    deck: str,
    cards: int,
    plane: Condition | None = None,
    *,
    is_aimed: bool = False,
) -> Fraction:
    left = odds(referee, points_left, model, deck, cards, plane, is_aimed=is_aimed)
    return left.get(0, Fraction())


def _hits_pilot(referee: Referee, model: Aircraft, card: DamageCard) -> bool:
    return model.is_scout or card.points == referee.rule("wings.basics.wounds").count("pilot_card")
