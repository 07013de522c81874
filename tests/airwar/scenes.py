"""Planes and referees, set up in a line."""

from dataclasses import fields

from airsim import Edition, Pose, Referee, airwar
from airsim.airwar import Side
from airsim.airwar.aircraft import Ratings
from airsim.frozen import replace

RATINGS = {field.name for field in fields(Ratings)}


def _plane(side, pose, changes):
    plane = airwar.plane(Referee(), side, Pose(*pose))
    ratings = {name: changes.pop(name) for name in RATINGS & set(changes)}
    return replace(plane, ratings=replace(plane.ratings, **ratings), **changes)


def camel(x=0, y=0, heading=0, **changes):
    return _plane(Side.BRITISH, (x, y, heading), changes)


def triplane(x=0, y=0, heading=0, **changes):
    return _plane(Side.GERMAN, (x, y, heading), changes)


def switched(switch, dice=""):
    """A referee who takes the other reading of a rule."""
    rule, _, figure = f"airwar.{switch}".rpartition(".")
    return Referee(Edition().changed({rule: {figure: "yes"}}), dice=dice)


def cited(referee):
    return [ruling.rule.removeprefix("airwar.") for ruling in referee.why]
