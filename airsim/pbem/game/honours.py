"""Kills as planes fall, medals and abilities as a turn ends, and the end of the game."""

from dataclasses import dataclass

from airsim.frozen import replace
from airsim.pbem import airmen, damage
from airsim.pbem.airmen import Airman
from airsim.pbem.game.crews import crew_of, with_station
from airsim.pbem.game.harm import gunner_of
from airsim.referee import Referee
from airsim.wings.basics.aircraft import Power
from airsim.wings.basics.condition import Loss
from airsim.wings.game import turn
from airsim.wings.game.moving import take_off
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Step, Umpire
from airsim.wings.game.units import Plane
from airsim.wings.scoring import Award, Ending, Score
from airsim.wings.setup.table import Side

POWERS = {Side.ATTACKER: Power.ALLIED, Side.DEFENDER: Power.GERMAN}


@dataclass(frozen=True)
class CountLosses(Step):
    """Take off the planes that are down, credit them, and see whether the game is over."""

    saved_as = "CountLosses"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        down = [plane.name for plane in sky.flying if plane.condition.is_down]
        for name in down:
            sky = _credited(umpire, sky, sky.plane(name))
        sky = take_off(umpire, sky, [replace(sky.plane(n), ending=Ending.DESTROYED) for n in down])
        reason = umpire.rules.ending(umpire, sky)
        return turn.finish(umpire, honoured(umpire, sky), reason) if reason else sky


@dataclass(frozen=True)
class EndTurn(Step):
    saved_as = "EndTurn"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        sky = honoured(umpire, sky)
        if sky.turn >= umpire.options.count("turns"):
            return turn.finish(
                umpire, sky, f"Time is up after turn {sky.turn}.", is_turn_limit=True
            )
        return sky.with_planes(map(_afresh, sky.flying))


def dealt_by(sky: Sky, man: Airman) -> int:
    """In this game."""
    blows = (blow for plane in sky.planes for blow in crew_of(plane).blows)
    return sum(blow.points for blow in blows if blow.by == man.name)


def honoured(umpire: Umpire, sky: Sky) -> Sky:
    for plane in sky.planes:
        for station in crew_of(plane).stations:
            man = airmen.decorated(umpire, station.man, dealt_by(sky, station.man))
            with umpire.about(plane.name, plane.seat):
                man = airmen.promoted(umpire, man, plane.model, station.gun)
            if man.is_ace and not station.man.is_ace:
                umpire.rule("pbem.aces.status").says("{man} is now an ace.", man=man)
            if man is not station.man:
                sky = sky.with_plane(plane := with_station(plane, replace(station, man=man)))
    return sky


def careers(referee: Referee, sky: Sky) -> list[Airman]:
    """Every man as he would leave this game, secrets included."""
    return [
        replace(
            station.man,
            dealt=station.man.dealt + dealt_by(sky, station.man),
            is_dead=station.man.is_dead or damage.is_dead(referee, plane.condition, station.gun),
        )
        for plane in sky.planes
        for station in crew_of(plane).stations
    ]


def ending(umpire: Umpire, sky: Sky) -> str:
    beaten = [POWERS[side] for side in Side if all(p.side is not side for p in sky.flying)]
    if len(beaten) == len(Side):
        return "No plane is left."
    return f"No {beaten[0]} plane is left." if beaten else ""


def score(umpire: Umpire, sky: Sky) -> Score:
    rule = "pbem.board.winner"
    awards = tuple(Award(plane.side, 1, f"{plane} is still flying", rule) for plane in sky.flying)
    result = Score(awards, (Power.ALLIED, Power.GERMAN))
    umpire.rule(rule).says(
        "Planes still flying: {allied} Allied and {german} German. {verdict}.",
        allied=result.attacker,
        german=result.defender,
        verdict=f"The {POWERS[result.winner]} side wins" if result.winner else "It is a draw",
    )
    return result


def _killers(sky: Sky, victim: Plane) -> list[str]:
    crew = crew_of(victim)
    # No order may fly into the ground, so a crash in any phase is the smoke's doing.
    has_crashed = victim.condition.loss is Loss.CRASHED
    if has_crashed or not sky.phase:
        cause = crew.smoked_by if has_crashed else crew.lit_by
        return [cause] if cause else []
    return [gunner_of(sky, attack) for attack in sky.attacks if attack.target.name == victim.name]


def _credited(umpire: Umpire, sky: Sky, victim: Plane) -> Sky:
    if not (killers := _killers(sky, victim)):
        return sky
    share = airmen.share_of_kill(umpire, victim.name, killers)
    for plane in sky.planes:
        for station in crew_of(plane).stations:
            if station.man.name in killers:
                man = replace(station.man, kills=station.man.kills + share)
                sky = sky.with_plane(plane := with_station(plane, replace(station, man=man)))
    return sky


def _afresh(plane: Plane) -> Plane:
    crew = crew_of(plane)
    stations = tuple(replace(station, has_aimed=False) for station in crew.stations)
    return plane.with_part(
        replace(crew, stations=stations, plot=(), is_leaving=False, is_absent=False)
    )
