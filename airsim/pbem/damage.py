"""Wounds, smoke, fire and crash landings, and the luck that cancels a card."""

from collections.abc import Sequence
from dataclasses import dataclass

from airsim.frozen import replace
from airsim.pbem.airmen import Ability, Airman
from airsim.referee import Referee
from airsim.wings.basics import hits
from airsim.wings.basics.aircraft import Aircraft, Gun
from airsim.wings.basics.condition import Condition, Hit, Loss, lost
from airsim.wings.basics.damage import DamageCard, Explosions, Special, explosions

_MEN = {Gun.FRONT: "pilot", Gun.REAR: "observer"}


@dataclass(frozen=True)
class Luck:
    """What a crew has used so far in this game."""

    has_evaded: bool = False
    medals_used: int = 0


def note_explosions(referee: Referee) -> None:
    if explosions(referee) is not Explosions.REMOVED:
        referee.rule("pbem.damage.explosion-cards").says("The explosion cards are in the decks.")


def is_dead(referee: Referee, plane: Condition, gun: Gun) -> bool:
    return plane.gunner(gun).wounds >= referee.rule("pbem.damage.second-wound").count("fatal")


def who_is_wounded(referee: Referee, model: Aircraft, plane: Condition, name: str = "") -> Gun:
    """The man, by the gun that he works."""
    rule, gun = referee.rule("pbem.damage.who-is-wounded"), Gun.FRONT
    if not model.is_scout and not is_dead(referee, plane, Gun.REAR):
        gun = list(Gun)[rule.roll(len(Gun), f"who is hit in {name or 'the plane'}") - 1]
    rule.says("The crew card falls on the {man}.", man=_MEN[gun])
    return gun


def wounded(referee: Referee, plane: Condition, gun: Gun) -> Condition:
    """The plane's condition, with a wound to the man at that gun."""
    man = plane.gunner(gun)
    plane = plane.with_gunner(gun, replace(man, wounds=man.wounds + 1))
    if not is_dead(referee, plane, gun):
        referee.rule("pbem.damage.wound-secret").says(
            "The {man} is wounded. Nobody else is told.", man=_MEN[gun]
        )
        return plane
    referee.rule("pbem.damage.second-wound").says("That wound kills the {man}.", man=_MEN[gun])
    return lost(referee, plane, Loss.PILOT) if gun is Gun.FRONT else plane


def catch_fire(referee: Referee, _: Aircraft, plane: Condition, card: DamageCard) -> Condition:
    rule = referee.rule("pbem.damage.fire-cards")
    rule.says("The plane is on fire, and will burn for {n:turn}.", n=rule.count("turns"))
    return replace(plane, fire=rule.count("turns"))


def trail_smoke(referee: Referee, model: Aircraft, plane: Condition, card: DamageCard) -> Condition:
    if not plane.smoke:
        return hits.trail_smoke(referee, model, plane, card)
    referee.rule("pbem.damage.second-smoke").says("It was already smoking, so it catches fire.")
    return catch_fire(referee, model, replace(plane, smoke=0), card)


def take_hit(
    referee: Referee,
    model: Aircraft,
    plane: Condition,
    hit: Hit,
    crew: Sequence[Airman] = (),
    luck: Luck | None = None,
    *,
    is_from_flames: bool = False,
) -> tuple[Condition, Luck]:
    """The plane's condition after one card, and the luck used so far, to pass to the next call.

    A card that would destroy the plane is cancelled if the `crew`, pilot first, has luck left.
    """
    effects: dict[Special, hits.Effect] = {Special.EXPLOSION: hits.explode}
    if not is_from_flames:
        effects = {**hits.EFFECTS, Special.FIRE: catch_fire, Special.SMOKE: trail_smoke}
        if hit.card.special is Special.CREW:
            gun = who_is_wounded(referee, model, plane, crew[0].name if crew else "")
            effects[Special.CREW] = lambda referee, _, plane, card: wounded(referee, plane, gun)
    luck = luck or Luck()
    is_fatal = hits.take_hit(referee.aside(), model, plane, hit, effects).is_down
    if is_fatal and not plane.is_down and (left := _spent(referee, hit, crew, luck)):
        # It lies with the others, counting for nothing, so that it cannot be drawn again.
        return replace(plane, hits=(*plane.hits, hit)), left
    return hits.take_hit(referee, model, plane, hit, effects), luck


def is_hampered(referee: Referee, plane: Condition, gun: Gun) -> bool:
    """Does a wound tell on this gun?"""
    is_own_only = referee.rule("pbem.damage.wound-firing").is_on("own_gun_only")
    return any(plane.gunner(each).wounds for each in ([gun] if is_own_only else Gun))


def may_fire(referee: Referee, plane: Condition, gun: Gun, *, is_violent: bool) -> bool:
    """Can that gun fire in this phase? A violent card is steep, or an Immelmann."""
    if is_dead(referee, plane, gun):
        referee.rule("pbem.damage.second-wound").says("The {man} is dead.", man=_MEN[gun])
    elif plane.gunner(gun).jam:
        referee.rule("wings.basics.jam").says("The {gun} gun is still jammed.", gun=gun)
    elif is_violent and is_hampered(referee, plane, gun):
        referee.rule("pbem.damage.wound-firing").says("With a wound, no shot after that card.")
    else:
        return True
    return False


def jam_length(referee: Referee, plane: Condition, gun: Gun) -> int:
    if not is_hampered(referee, plane, gun):
        return referee.rule("wings.basics.jam").count("cards")
    rule = referee.rule("pbem.damage.wound-jam")
    rule.says("With a wound, a jam takes {n:card} to clear.", n=rule.count("cards"))
    return rule.count("cards")


def survives_crash(referee: Referee, name: str) -> bool:
    """Roll for a crash landing. Does he walk away?"""
    rule = referee.rule("pbem.damage.crash-landing")
    fatal = rule.count("fatal")
    face = rule.roll(6, f"{name}'s crash landing", lambda face: face < fatal)
    fate = "walks away" if face < fatal else "is killed"
    rule.says("{name} crash-lands, rolls {face}, and {fate}.", name=name, face=face, fate=fate)
    return face < fatal


def _spent(referee: Referee, hit: Hit, crew: Sequence[Airman], luck: Luck) -> Luck | None:
    if crew and Ability.GOOD_IN_EVADING in crew[0].abilities and not luck.has_evaded:
        referee.rule(Ability.GOOD_IN_EVADING.rule).says(
            "“{card}” would have been the end, but the pilot evades it.", card=hit.card
        )
        return replace(luck, has_evaded=True)
    if luck.medals_used < sum(man.medals for man in crew):
        referee.rule("pbem.campaign.medal-use").says(
            "“{card}” would have been the end, but a medal cancels it.", card=hit.card
        )
        return replace(luck, medals_used=luck.medals_used + 1)
    return None
