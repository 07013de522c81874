"""The turns of a mission, and the naming of targets."""

from enum import StrEnum

from airsim.bismarck.aircraft import Aircraft, Tasking
from airsim.bismarck.campaign import Campaign
from airsim.frozen import replace
from airsim.referee import Referee, per_edition

_MISSIONS = "bismarck.missions."
SECOND_STRAFE = f"{_MISSIONS}beaufighter-second-strafe"


class MissionStage(StrEnum):
    TARGET_BOUND = "Target-Bound"
    INGRESS = "Ingress"
    BOMBING = "Bombing"
    EGRESS = "Egress"
    HOME_BOUND = "Home-Bound"

    @property
    def is_over_target(self) -> bool:
        return self not in (MissionStage.TARGET_BOUND, MissionStage.HOME_BOUND)


@per_edition
def mission_stages(referee: Referee) -> tuple[MissionStage, ...]:
    """The stage of each turn of a mission, in order."""
    rule = referee.rule(f"{_MISSIONS}length")
    out, home = (
        [MissionStage.TARGET_BOUND] * rule.count("out"),
        [MissionStage.HOME_BOUND] * rule.count("home"),
    )
    return (*out, MissionStage.INGRESS, MissionStage.BOMBING, MissionStage.EGRESS, *home)


def stage_of_turn(referee: Referee, turn: int) -> MissionStage:
    """The stage that a turn is in. Raises `Illegal` if a mission has no such turn."""
    every, rule = mission_stages(referee), referee.rule(f"{_MISSIONS}length")
    if not 1 <= turn <= len(every):
        raise rule.forbids("A mission has only {count:turn}.", count=len(every))
    rule.says(
        "Turn {turn} of {count} is {stage}.", turn=turn, count=len(every), stage=every[turn - 1]
    )
    return every[turn - 1]


def declare_target(referee: Referee, campaign: Campaign, name: str, code: str) -> Campaign:
    """The campaign with a ship, such as "F1", written down for the aircraft of that name.

    Raises `Illegal` if it may not attack that ship.
    """
    plane, ship = campaign.plane(name), campaign.ship(code)
    rule = referee.rule(f"{_MISSIONS}target-declaration")
    if plane.is_fighter:
        raise referee.rule(f"{_MISSIONS}escort-limits").forbids(
            "{plane} is a fighter, and may not attack a ship.", plane=plane
        )
    if not plane.is_flying:
        raise rule.forbids("{plane} is Destroyed.", plane=plane)
    if plane.targets:
        _check_another(referee, plane, ship.code)
        rule = referee.rule(SECOND_STRAFE)
    if not ship.is_afloat:
        raise rule.forbids("{ship} is sunk.", ship=ship)
    rule.says("{plane} goes for {ship}.", plane=plane, ship=ship)
    mates = (other for other in campaign.strike if other.group == plane.group and other.targets)
    if not plane.targets and any(mate.targets[0] != ship.code for mate in mates):
        referee.rule(f"{_MISSIONS}separate-targets").says(
            "{plane} need not share its formation's ship.", plane=plane
        )
    return campaign.with_planes([replace(plane, targets=(*plane.targets, ship.code))])


def may_strafe_again(plane: Aircraft) -> bool:
    """Is it a Beaufighter that may still name a second ship?"""
    return plane.duty is Tasking.STRAFER and plane.is_flying and len(plane.targets) == 1


def _check_another(referee: Referee, plane: Aircraft, code: str) -> None:
    if not may_strafe_again(plane):
        raise referee.rule(f"{_MISSIONS}targets-locked").forbids(
            "{plane} has named {targets}, and may not switch.", plane=plane, targets=plane.targets
        )
    if code in plane.targets:
        raise referee.rule(SECOND_STRAFE).forbids("Its second strafe must be at another ship.")
