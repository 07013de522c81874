"""The conditions of a mission, and what the card turned for each one means."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from airsim.bismarck.aircraft import Aircraft, Side
from airsim.bismarck.campaign import Campaign
from airsim.bismarck.cards import Border
from airsim.frozen import replace
from airsim.referee import Referee, per_edition

_RESOURCES = "bismarck.resources."


class Resource(StrEnum):
    """The conditions of a mission that a card is turned for."""

    LATE_ARRIVAL = "Late Arrival"
    MISSED_ESCORT = "Missed Escort"
    CLOUDS = "Clouds Over Target"


@dataclass(frozen=True)
class Conditions:
    """`late` and `missed` are the sides that suffer those resources."""

    is_stormy: bool
    may_cloud: bool
    late: Side | None
    missed: Side | None

    @property
    def cards(self) -> list[Resource]:
        applies = (self.late, self.missed, self.may_cloud)
        return [resource for resource, is_on in zip(Resource, applies, strict=True) if is_on]

    @property
    def names(self) -> list[str]:
        return [*["Bad Weather"] * self.is_stormy, *self.cards]


@per_edition
def mission_conditions(referee: Referee, mission: int) -> Conditions:
    """The weather and other resources of mission 1 to 4. `names` lists them."""
    row = referee.rule(f"{_RESOURCES}fixed").look_up("missions", f"Mission {mission}")
    sides = {side.value: side for side in Side}
    late, missed = sides.get(row.word("late")), sides.get(row.word("missed"))
    return Conditions(row.is_on("weather"), row.is_on("clouds"), late, missed)


def announce(referee: Referee, mission: int) -> Conditions:
    found = mission_conditions(referee, mission)
    referee.rule(f"{_RESOURCES}fixed").says(
        "Mission {n} has {names}.", n=mission, names=found.names or "no resources"
    )
    return found


def entry_turn(referee: Referee, border: Border) -> int:
    """The turn in which a late element appears, for the border of its card."""
    rule = referee.rule(f"{_RESOURCES}late-arrival-delay")
    delay = rule.look_up("delay", border.value).count("turns")
    rule.says("A {border} border delays it by {delay:turn}.", border=border, delay=delay)
    referee.rule(f"{_RESOURCES}late-arrival-entry").says(
        "The late element appears as turn {turn} begins, and acts last.", turn=delay + 1
    )
    return delay + 1


def is_escort_missed(referee: Referee, border: Border) -> bool:
    rule = referee.rule(f"{_RESOURCES}missed-escort")
    if border != rule.word("border"):
        rule.says("The escort finds its way.")
        return False
    rule.says("A Leader and his Wingman miss the mission.")
    referee.rule(f"{_RESOURCES}missed-escort-no-vp").says("Nobody scores for the missing pair.")
    return True


def is_cloudy(referee: Referee, border: Border) -> bool:
    """Does a card with this border put the convoy under cloud?"""
    rule = referee.rule(f"{_RESOURCES}clouds-draw")
    is_covered = border == rule.word("border")
    rule.says("The convoy is {where}.", where="under cloud" if is_covered else "in the clear")
    return is_covered


def elements(fighters: Sequence[Aircraft]) -> dict[str, list[Aircraft]]:
    return {one.group: [p for p in fighters if p.group == one.group] for one in fighters}


def hold_back(referee: Referee, campaign: Campaign, element: str, border: Border) -> Campaign:
    late = [plane for plane in campaign.aircraft if plane.group == element]
    referee.rule(f"{_RESOURCES}late-arrival-element").says("{late} will be late.", late=late)
    turn = entry_turn(referee, border)
    return campaign.with_planes(replace(plane, enters=turn) for plane in late)


def miss_escort(referee: Referee, campaign: Campaign, side: Side, border: Border) -> Campaign:
    pairs = [pair for pair in elements(campaign.fighters(side)).values() if len(pair) > 1]
    if not pairs:
        referee.rule(f"{_RESOURCES}missed-escort").says(
            "The {side} have no pair to lose.", side=side
        )
    elif is_escort_missed(referee, border):
        # The side that suffers would rather lose a pair that is late anyway.
        pair = max(pairs, key=lambda pair: pair[0].enters)
        return campaign.with_planes(replace(plane, has_left=True) for plane in pair)
    return campaign
