"""Which of a chapter's rules a briefing leaves out, since they cannot come up in tonight's game."""

from airsim.catalogue import ids_in
from airsim.wings.mechanisms.balloons.hidden_guns import HIDDEN_GUNS
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.scenarios.values import Values
from airsim.wings.setup.formation import Role
from airsim.wings.setup.set_up import Forces

# The players have the cards themselves, and the list would fill half the sheet.
_ALWAYS = ids_in("wings", "basics: damage-decks")
_GUNS = ids_in(
    "wings",
    "balloon-busting: alternative-defence hidden-guns",
    "balloons: onion-fire onion-specials archie-placement archie-splash",
    "basics: aa-machine-gun archie archie-burst archie-reload",
)
_WEAPONS = {
    Role.INCENDIARIES: ids_in("wings", "balloons: incendiary-vs-balloon incendiary-vs-plane"),
    Role.ROCKETS: ids_in("wings", "balloons: rocket-load rocket-launch rocket-hit rocket-blocked"),
}


def moot_rules(scenario: Scenario, values: Values, forces: Forces) -> set[str]:
    moot = {*_ALWAYS, *scenario.rule_ids(scenario.file.chapter.unbriefed)}
    if any(e.kind == HIDDEN_GUNS and not values.allow(e) for e in scenario.file.ground.values()):
        moot.update(_GUNS)
    carried = {role for flight in forces for role in flight.roles}
    return moot.union(*(rules for role, rules in _WEAPONS.items() if role not in carried))
