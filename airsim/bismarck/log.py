"""The log of a campaign on a real table, kept as a list of what has happened.

These entries are stored on readers' devices and in their files, so their words must never change.
A ship is written `F1` or `D8`, and an aircraft as its name with hyphens, such as `b-17f-2`.

    card late-arrival|missed-escort|clouds-over-target red|blue|white
    late ELEMENT | beaufighters ALTITUDE
    target AIRCRAFT SHIP | damage SHIP N | ship SHIP damaged|sunk
    aircraft AIRCRAFT damaged|destroyed | end-mission
"""

from collections.abc import Sequence
from dataclasses import dataclass

from airsim import words
from airsim.bismarck import forces, missions, resources, victory
from airsim.bismarck.aircraft import Airworthiness, Altitude, Side
from airsim.bismarck.campaign import LAST_MISSION, SCHEDULE, Campaign, next_mission, open_campaign
from airsim.bismarck.cards import Border
from airsim.bismarck.convoy import Ship, ShipFate, damage_ship, ship_card
from airsim.bismarck.resources import Resource
from airsim.errors import BadInput, find
from airsim.formats.envelope import Format
from airsim.frozen import replace
from airsim.referee import Referee

END_MISSION = "end-mission"
MOST_ENTRIES = 500
_KIND = "bismarck.log"
_LARGEST_FILE = 100_000
_MOST_DAMAGE = 99
FORMAT = Format("Bismarck Sea campaign log", _LARGEST_FILE)


@dataclass(frozen=True)
class Sheet:
    """One mission's part of the log. `late` is the element picked for Late Arrival."""

    campaign: Campaign
    cards: tuple[tuple[Resource, Border], ...] = ()
    late: str = ""


@dataclass(frozen=True)
class Log:
    now: Sheet
    earlier: tuple[Sheet, ...] = ()
    is_finished: bool = False

    @property
    def campaign(self) -> Campaign:
        return self.now.campaign

    @property
    def sheets(self) -> tuple[Sheet, ...]:
        return (*self.earlier, self.now)


def read_log(referee: Referee, entries: Sequence[str]) -> Log:
    """A campaign's log after entries such as "ship F1 sunk". Its `campaign` is how it stands.

    The why explains the last entry. Raises `BadInput`, naming the entry, if one will not do.
    """
    quiet = referee.aside()
    log = Log(Sheet(open_campaign(quiet if entries else referee)))
    for place, entry in enumerate(entries, start=1):
        try:
            log = _entered(referee if place == len(entries) else quiet, log, entry)
        except BadInput as error:
            raise BadInput(f"Entry {place}, {words.quoted(entry)}: {error}") from None
    return log


def may_be_late(referee: Referee, campaign: Campaign) -> list[str]:
    """The elements of the side that suffers a Late Arrival, if any does."""
    side = resources.mission_conditions(referee, campaign.mission).late
    return list(resources.elements(campaign.fighters(side))) if side else []


def card_effect(referee: Referee, resource: Resource, border: Border) -> str:
    """What a card with that border means for a resource, in a few words."""
    match resource:
        case Resource.LATE_ARRIVAL:
            return f"one element enters in turn {resources.entry_turn(referee, border)}"
        case Resource.MISSED_ESCORT:
            is_missed = resources.is_escort_missed(referee, border)
            return "one pair misses the mission" if is_missed else "the escort is there"
        case Resource.CLOUDS:
            return (
                "the convoy is under cloud" if resources.is_cloudy(referee, border) else "no cloud"
            )


def to_file(entries: Sequence[str]) -> str:
    return FORMAT.write(1, kind=_KIND, entries=list(entries)) + "\n"


def from_file(referee: Referee, content: bytes) -> list[str]:
    """The entries in a downloaded log, once they are known to make sense."""
    match FORMAT.read(content):
        case {"kind": kind, "entries": list(found)} if kind == _KIND:
            if len(found) > MOST_ENTRIES:
                raise BadInput(f"A log has room for {MOST_ENTRIES} entries, not {len(found)}.")
            entries = [" ".join(str(entry).split()) for entry in found]
            read_log(referee.aside(), entries)
            return entries
    raise BadInput("This is not a Bismarck Sea campaign log.")


def _entered(referee: Referee, log: Log, entry: str) -> Log:
    if log.is_finished:
        raise referee.rule(SCHEDULE).forbids("The campaign is over. Undo, to change anything.")
    if (parts := entry.lower().split()) != [END_MISSION]:
        return replace(log, now=_written(referee, log.now, parts))
    if log.campaign.mission == LAST_MISSION:
        return replace(log, is_finished=True)
    return Log(Sheet(next_mission(referee, log.campaign)), log.sheets)


def _written(referee: Referee, sheet: Sheet, parts: list[str]) -> Sheet:
    campaign = sheet.campaign
    match parts:
        case ["card", resource, border]:
            return _with_card(referee, sheet, resource, border)
        case ["late", element]:
            return _with_late(referee, sheet, element)
        case ["beaufighters", level]:
            altitude = Altitude(find("altitude", level, Altitude))
            campaign = campaign.with_planes(forces.strafers_at(referee, campaign.strike, altitude))
        case ["target", name, code]:
            campaign = missions.declare_target(referee, campaign, name, code)
        case ["damage" | "ship" as word, code, amount]:
            ship = campaign.ship(code)
            if not ship.is_afloat:
                raise BadInput(f"{ship} is sunk already.")
            damage = _damage(amount) if word == "damage" else _damage_to_be(referee, ship, amount)
            campaign = campaign.with_ship(damage_ship(referee, ship, damage))
        case ["aircraft", name, state]:
            campaign = _with_loss(referee, campaign, name, state)
        case _:
            raise BadInput("That is not an entry. They read like “damage F1 2” or “end-mission”.")
    return replace(sheet, campaign=campaign)


def _with_card(referee: Referee, sheet: Sheet, name: str, colour: str) -> Sheet:
    resource = Resource(find("resource", name, Resource))
    border, campaign = Border(find("border", colour, Border)), sheet.campaign
    conditions = resources.mission_conditions(referee, campaign.mission)
    if resource not in conditions.cards:
        raise BadInput(f"Mission {campaign.mission} has no {resource}.")
    if resource in dict(sheet.cards):
        raise BadInput(f"The card for {resource} has been turned already.")
    card_effect(referee, resource, border)
    if resource is Resource.CLOUDS:
        campaign = replace(campaign, is_cloudy=resources.is_cloudy(referee.aside(), border))
    # The Japanese player picks his own pair, and the log does not follow his fighters.
    if resource is Resource.MISSED_ESCORT and conditions.missed is Side.ALLIES:
        campaign = resources.miss_escort(referee.aside(), campaign, Side.ALLIES, border)
    sheet = replace(sheet, campaign=campaign, cards=(*sheet.cards, (resource, border)))
    return _held_back(referee.aside(), sheet)


def _with_late(referee: Referee, sheet: Sheet, name: str) -> Sheet:
    if not (elements := may_be_late(referee, sheet.campaign)):
        raise BadInput(f"Nobody is late in mission {sheet.campaign.mission}.")
    if sheet.late:
        raise BadInput(f"The {sheet.late} element is the late one already.")
    late = find("element", name, elements)
    referee.rule("bismarck.resources.late-arrival-element").says(
        "The {late} element will be late.", late=late
    )
    return _held_back(referee.aside(), replace(sheet, late=late))


def _held_back(referee: Referee, sheet: Sheet) -> Sheet:
    """The element and its card may be entered in either order."""
    border = dict(sheet.cards).get(Resource.LATE_ARRIVAL)
    if not (border and sheet.late):
        return sheet
    return replace(sheet, campaign=resources.hold_back(referee, sheet.campaign, sheet.late, border))


def _damage(typed: str) -> int:
    if typed not in map(str, range(1, _MOST_DAMAGE + 1)):
        raise BadInput(f"Damage is a whole number from 1 to {_MOST_DAMAGE}.")
    return int(typed)


def _damage_to_be(referee: Referee, ship: Ship, state: str) -> int:
    fate = ShipFate(find("state of a ship", state, (ShipFate.DAMAGED, ShipFate.SUNK)))
    card = ship_card(referee, ship.hull)
    return max(0, (card.sunk if fate is ShipFate.SUNK else card.damaged) - ship.damage)


def _with_loss(referee: Referee, campaign: Campaign, name: str, state: str) -> Campaign:
    plane = campaign.plane(name)
    states = (Airworthiness.DAMAGED, Airworthiness.DESTROYED)
    condition = Airworthiness(find("state of an aircraft", state, states))
    if plane.condition in (condition, Airworthiness.DESTROYED):
        raise BadInput(f"{plane} is {plane.condition} already.")
    plane = replace(plane, condition=condition)
    victory.aircraft_vp(referee, plane)
    return campaign.with_planes([plane])
