"""The rules of a club's scenario under headings, for its chapter, its briefings and the look-up."""

from collections.abc import Iterator

from airsim import catalogue
from airsim.catalogue import Rule
from airsim.wings.mechanisms.aeg.playsheet import AEG
from airsim.wings.scenarios.forces import BOMBING_SCOUT
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.scenarios.schema import (
    OWN_EDGE,
    BookletMechanism,
    BookletStart,
    GroundKind,
    How,
    ObjectiveKind,
    Whom,
)
from airsim.wings.scenarios.values import rule_of
from airsim.wings.setup.formation import Role

SET_UP, IN_PLAY, OWN, SCORING = "Setting up", "In the air", "The club’s own rules", "How to win"

_ON_TASK = "common: observer-fit no-guns-on-task no-fire-or-smoke"
_OVERFLYING = ("common: overfly-straight", _ON_TASK)
_GROUND_FIRE = "basics: aa-machine-gun strafing ground-damage"
_ARCHIE = "basics: archie archie-burst archie-reload"
# The book's rules that each word of a file brings with it, as lines of `Scenario.rule_ids`.
_AT_SET_UP: dict[str, tuple[str, ...]] = {
    OWN_EDGE: ("common: deployment", "formation: start-in-formation default-vic"),
    BookletStart.PATROL.way: (
        "dawn-patrol: spotting-roll head-on relative-position distance placement",
    ),
    BookletStart.STRAFING.way: ("strafing: defender-entry",),
    BookletStart.BALLOON_BUSTING.way: ("balloon-busting: defender-entry",),
    BookletStart.PICK_UP.way: ("pick-up: setup",),
    GroundKind.GUARD_GUNS: ("aerodrome-raid: aa-guns",),
    GroundKind.HIDDEN_GUNS: ("balloon-busting: alternative-defence hidden-guns",),
    GroundKind.FACE_DOWN_TARGETS: ("strafing: target-placement target-type",),
    GroundKind.TRAIN: ("train-busting: base placement type",),
}
_IN_THE_AIR: dict[str, tuple[str, ...]] = {
    ObjectiveKind.BOMB: _OVERFLYING,
    BOMBING_SCOUT: ("common: scout-bomb-runs laden-scout jettison",),
    ObjectiveKind.PHOTOGRAPH: (*_OVERFLYING, "photo-recon: passes bring-film-home"),
    ObjectiveKind.OBSERVE: ("long-recon: observation-arc observing", _ON_TASK),
    ObjectiveKind.DIRECT_GUNS: (
        "long-recon: observation-arc",
        "artillery-spotting: directing",
        _ON_TASK,
    ),
    ObjectiveKind.STRAFE: ("basics: strafing ground-damage",),
    ObjectiveKind.DAMAGE: ("aerodrome-raid: attack", "basics: strafing ground-damage"),
    ObjectiveKind.PICK_UP: ("pick-up: landing three-stalls rear-gun wing-rider",),
    GroundKind.MACHINE_GUN: (_GROUND_FIRE,),
    GroundKind.GUARD_GUNS: (_GROUND_FIRE,),
    GroundKind.TROOPS: ("pick-up: ground-troops", _GROUND_FIRE),
    GroundKind.FACE_DOWN_TARGETS: (_GROUND_FIRE, "basics: trench"),
    GroundKind.HIDDEN_GUNS: (_GROUND_FIRE, _ARCHIE, "balloons: onion-fire onion-specials"),
    GroundKind.ARCHIE: (_ARCHIE,),
    GroundKind.TRENCH: ("basics: trench",),
    GroundKind.CLOUD: ("cloudy-patrol: line-of-sight static",),
    GroundKind.BALLOON: ("balloons: special-damage burning explosion deflation haul-down",),
    GroundKind.TRAIN: (
        "train-busting: movement scrolling troop-fire aim-point halt troops-silenced ammunition",
    ),
    Role.INCENDIARIES: ("balloons: incendiary-vs-balloon incendiary-vs-plane",),
    Role.ROCKETS: ("balloons: rocket-load rocket-launch rocket-hit rocket-blocked",),
    BookletMechanism.CHATEAU_TABLE: ("secret-conference: bomb-roll bomb-results shotguns",),
    BookletMechanism.TRAIN_TABLE: ("train-busting: vp-major vp-minor vp-defender free-exit",),
    AEG: ("aeg",),
}
# Each holds unless the file has its own points for any plane that goes in one of these ways.
_FOR_PLANES = {
    "wings.victory.kill": (None, How.DESTROYED),
    "wings.victory.fled": (None, How.LEAVES),
    "wings.victory.free-exit": (None, How.LEAVES, How.OWN_EDGE),
}
_ALWAYS = ("wings.victory.winner", "wings.common.game-end")


def rules_by_heading(scenario: Scenario) -> dict[str, list[str]]:
    """Each rule's id, once, with the club's before the book's. No heading is empty."""
    file, spoken = scenario.file, scenario.file.words
    spoken |= {GroundKind.CLOUD} if file.always_cloudy else set()
    found: dict[str, list[str]] = {heading: [] for heading in (SET_UP, IN_PLAY, OWN, SCORING)}
    for rule in scenario.club_rules:
        found[_heading_of(rule)].append(rule.id)
    for heading, brought in ((SET_UP, _AT_SET_UP), (IN_PLAY, _IN_THE_AIR)):
        lines = tuple(line for word in brought if word in spoken for line in brought[word])
        found[heading] += _each_rule(scenario.rule_ids(lines))
    found[IN_PLAY] += _each_rule(scenario.rule_ids(file.chapter.borrows))
    amounts = [entry.vp for entry in file.score] + [entry.vp for entry in file.exits]
    cited = filter(None, (rule_of([amount]) for amount in amounts))
    general = (e for e in file.exits if not (e.side or e.type or e.if_ or e.if_no))
    covered = {entry.how for entry in general if entry.to is Whom.ENEMY}
    usual = (rule for rule, ways in _FOR_PLANES.items() if covered.isdisjoint(ways))
    found[SCORING] += (*cited, *usual, *_ALWAYS)
    headings = {rule: heading for heading, rules in found.items() for rule in rules}
    once = {h: [rule for rule in dict.fromkeys(found[h]) if headings[rule] == h] for h in found}
    return {heading: rules for heading, rules in once.items() if rules}


def rules_of(scenario: Scenario) -> list[str]:
    return [rule for rules in rules_by_heading(scenario).values() for rule in rules]


def _heading_of(rule: Rule) -> str:
    if rule.table_only:
        return OWN
    kind = rule.id.rpartition(".")[2].partition("-")[0]
    return {"objective": IN_PLAY, "points": SCORING, "exit": SCORING, "ends": SCORING}.get(
        kind, SET_UP
    )


def _each_rule(names: tuple[str, ...]) -> Iterator[str]:
    """A name is a rule's, or a whole chapter's."""
    for name in names:
        yield from (r for r in catalogue.system("wings").rules if f"{r}.".startswith(f"{name}."))
