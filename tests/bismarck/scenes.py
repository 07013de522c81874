"""Editions and positions that several tests share."""

from airsim import Edition, Referee
from airsim.bismarck import open_campaign
from airsim.bismarck.aircraft import Aircraft, Altitude, Tasking
from airsim.bismarck.cards import DECK
from airsim.frozen import replace

ZERO = Aircraft("A6M3 Leader", "A6M3", Tasking.PATROL, "A6M3", Altitude.LOW)


def club(changes, **dice):
    rules = {f"bismarck.{rule}": change for rule, change in changes.items()}
    return Referee(Edition().changed(rules), **dice)


def with_deck(copies, changes=None):
    """A referee whose deck has only these cards."""
    rows = Edition().rule(DECK).tables["cards"].rows
    cards = {row.name: {"copies": str(copies.get(row.name, 0))} for row in rows}
    return club({"basics.deck": {"cards": cards}, **(changes or {})})


def mission(number=1):
    return open_campaign(Referee(), number)


def changed(campaign, *names, **fields):
    return campaign.with_planes(replace(campaign.plane(name), **fields) for name in names)


def names(planes):
    return [plane.name for plane in planes]
