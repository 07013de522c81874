"""Raids that start from a position of the test's choosing. The target is at (45, 105)."""

from airsim import Pose
from airsim.frozen import replace
from airsim.game.match import Match
from airsim.game.registry import game_named
from airsim.game.session import Session
from airsim.wings.game.start.deployment import TakeStations
from airsim.wings.game.units import Presence
from airsim.wings.mechanisms.bombing.laden import rack_of

# Out of everybody's way, and with room for two turns of straights.
PARKED = {"A2": (5, 5, 0), "D1": (85, 130, 180), "D2": (75, 130, 180)}
RUN_IN = (45, 95, 0)


def raid(name, change=lambda plane: plane, options=None, seed=0, **poses):
    """`change` is made to A1. A plane whose pose is None never took part."""
    game = game_named(f"wings.{name}")

    def placed(plane):
        if (pose := (PARKED | {"A1": RUN_IN} | poses)[plane.name]) is None:
            return replace(plane, status=Presence.GONE)
        plane = replace(plane, piece=plane.piece.at(Pose(*pose)), status=Presence.FLYING)
        return change(plane) if plane.name == "A1" else plane

    def set_up(umpire):
        sky = game.set_up(umpire)
        agenda = tuple(step for step in sky.agenda if not isinstance(step, TakeStations))
        sky = replace(sky, agenda=agenda)
        return sky.with_planes(map(placed, sky.planes))

    options = {"seats": "one a plane"} | (options or {})
    return Session.start(Match(replace(game, set_up=set_up), options, seed=seed))


def hurt(**condition):
    return lambda plane: replace(plane, condition=replace(plane.condition, **condition))


def parts(session, name="A1"):
    """As the whole table sees them."""
    return [str(part) for part in session.view().plane(name).parts]


def awards(session):
    score = session.state.outcome.score
    return [(item.side, item.rule.rpartition(".")[2], item.points) for item in score]


def hits_in(game):
    return sum(rack_of(plane).hits for plane in game.planes)


def passes_in(game):
    return sum(event.verb == "photograph" for event in game.events)
