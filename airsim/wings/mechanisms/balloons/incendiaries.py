"""Incendiary bullets and flaming onions, which set planes alight in the same way."""

from collections.abc import Mapping

from airsim.referee import Referee
from airsim.wings.basics.aircraft import Aircraft, Power
from airsim.wings.basics.condition import Condition
from airsim.wings.basics.damage import DamageCard, Special
from airsim.wings.basics.ground import Band, GroundWeapon
from airsim.wings.basics.hits import EFFECTS, Effect, catch_fire, hit_engine, trail_smoke


def _burning_effects(rule_id: str) -> Mapping[Special, Effect]:
    def smoke(referee: Referee, model: Aircraft, plane: Condition, card: DamageCard) -> Condition:
        referee.rule(rule_id).says("These rounds burn, so the smoke symbol is a fire.")
        return catch_fire(referee, model, plane, card)

    def engine(referee: Referee, model: Aircraft, plane: Condition, card: DamageCard) -> Condition:
        referee.rule(rule_id).says("These rounds burn, so the hit brings smoke as well.")
        return trail_smoke(referee, model, hit_engine(referee, model, plane, card), card)

    return {**EFFECTS, Special.SMOKE: smoke, Special.ENGINE: engine}


# For `hits.take_hit`.
INCENDIARY_EFFECTS = _burning_effects("wings.balloons.incendiary-vs-plane")
ONION_EFFECTS = _burning_effects("wings.balloons.onion-specials")


def may_load_incendiaries(referee: Referee, *, is_balloon_mission: bool, is_skilled: bool) -> bool:
    rule = referee.rule("wings.balloons.incendiary-load")
    if not is_balloon_mission:
        rule.says("Incendiaries are only for balloon missions.")
    elif not is_skilled:
        rule.says("The crew is not trained in incendiaries.")
    else:
        rule.says("The guns are loaded with incendiaries for the whole game.")
    return is_balloon_mission and is_skilled


def has_onions(referee: Referee, power: Power, *, guards_observers: bool = True) -> bool:
    """Do this side's guns include flaming onions?"""
    rule = referee.rule("wings.balloons.onion-use")
    if power is not Power.GERMAN:
        rule.says("Flaming onions are German, so the Allies have Archie in their place.")
    elif not guards_observers:
        rule.says("Flaming onions guard observation balloons, and nothing else.")
    else:
        rule.says("A German observation balloon always has flaming onions.")
    return power is Power.GERMAN and guards_observers


def flaming_onion(referee: Referee) -> GroundWeapon:
    """The gun's deck and ranges, as a weapon for `ground_fire`."""
    rule = referee.rule("wings.balloons.onion-fire")
    bands = [Band(rule.length(b), rule.count(f"{b}_cards")) for b in ("close", "medium", "long")]
    return GroundWeapon("wings.balloons.onion-fire", rule.word("deck"), tuple(bands), True)
