"""The table that a strike is flown over."""

from airsim.geometry import Pose
from airsim.indochina.game.state import SCENARIO
from airsim.indochina.ground import Arm, Feature, Ground, Quality, Squad, Terrain
from airsim.referee import Referee

_TERRAIN = (
    Feature(Terrain.JUNGLE, Pose(3.5, 11, 80), 6, 4),
    Feature(Terrain.HILL, Pose(14.5, 11.5, 100), 5, 3),
    Feature(Terrain.WET_JUNGLE, Pose(14.5, 2.5, 70), 5, 3.4),
    Feature(Terrain.WATER, Pose(10, 1.5, 90), 4, 1.6),
    Feature(Terrain.SCRUB, Pose(3, 3, 100), 4, 3),
    Feature(Terrain.TRENCH, Pose(9.5, 10.5, 90), 4, 1),
    Feature(Terrain.BUILDING, Pose(15.5, 7, 90), 1.8, 1.4),
    Feature(Terrain.BUNKER, Pose(7, 3.5), 1.3, 1.3),
)


def valley(
    referee: Referee, quality: Quality = Quality.REGULAR, *, has_gun: bool = False
) -> Ground:
    stands = [
        ("Rifles 1", Pose(5, 10), Arm.RIFLES),
        ("Rifles 2", Pose(9, 10.5), Arm.RIFLES),
        ("Rifles 3", Pose(8, 7), Arm.RIFLES),
        ("Rifles 4", Pose(11, 6), Arm.RIFLES),
        ("HMG", Pose(13.5, 3, 315), Arm.HMG),
        *[("37 mm", Pose(14.5, 11.5), Arm.GUN)] * has_gun,
    ]
    squads = tuple(Squad(name, pose, arm, quality=quality) for name, pose, arm in stands)
    referee.rule(SCENARIO).says("The Viet Minh have {n:stand} in the valley.", n=len(squads))
    return Ground(18, 14, _TERRAIN, squads)
