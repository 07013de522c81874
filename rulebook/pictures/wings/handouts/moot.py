"""Which of a chapter's rules a briefing leaves out, since they cannot come up in tonight's game."""

from airsim.wings.forces import Forces
from airsim.wings.formation import Role
from airsim.wings.options import Choices


def _ids(**chapters: str) -> set[str]:
    return {
        f"wings.{chapter.replace('_', '-')}.{name}"
        for chapter, names in chapters.items()
        for name in names.split()
    }


# The players have the cards themselves, and the list would fill half the sheet.
_ALWAYS = _ids(basics="damage-decks")
_BY_SCENARIO = {
    # The forces and awards on the sheet have already taken these into account.
    "aeg-raid": _ids(aeg_raid="forces scout-pairings", aeg="profile double-vp"),
    # There is one balloon, and the scenario says who carries what.
    "balloon-busting": _ids(balloons="placement barrage incendiary-load onion-use"),
    # A patrol takes the square table, and a shot is measured as in the boxed game.
    "cloudy-patrol": _ids(common="long-table", basics="front-arc range overlap ruler"),
}
_GUNS = _ids(
    balloon_busting="alternative-defence hidden-guns",
    balloons="onion-fire onion-specials archie-placement archie-splash",
    basics="aa-machine-gun archie archie-burst archie-reload",
)
_WEAPONS = {
    Role.INCENDIARIES: _ids(balloons="incendiary-vs-balloon incendiary-vs-plane"),
    Role.ROCKETS: _ids(balloons="rocket-load rocket-launch rocket-hit rocket-blocked"),
}


def moot_rules(scenario: str, choices: Choices, forces: Forces) -> set[str]:
    moot = _ALWAYS | _BY_SCENARIO.get(scenario, set())
    if scenario == "balloon-busting" and not choices.is_on("guns"):
        moot |= _GUNS
    carried = {role for flight in forces for role in flight.roles}
    return moot.union(*(rules for role, rules in _WEAPONS.items() if role not in carried))
