from airsim import Edition, Pose, Referee
from airsim.indochina.aircraft import aircraft_named
from airsim.indochina.flight import AttackRun
from airsim.indochina.ground import Feature, Ground, Squad, Terrain

# Eastward, over the middle of the table.
AIM = Pose(10, 10, 90)


def club(changes, **more):
    return Referee(Edition().changed({f"indochina.{k}": v for k, v in changes.items()}), **more)


def squad(x=10, y=10, name="A", facing=0, **more):
    return Squad(name, Pose(x, y, facing), **more)


def piece(terrain, x=10, y=10, length=2, width=2, heading=90):
    return Feature(Terrain(terrain), Pose(x, y, heading), length, width)


def table(*things):
    features = tuple(thing for thing in things if isinstance(thing, Feature))
    return Ground(20, 20, features, tuple(thing for thing in things if isinstance(thing, Squad)))


def run(attack, plane="Bearcat", aim=AIM, **more):
    return AttackRun(aircraft_named(Referee(), plane), attack, aim, **more)
