"""Wings of War by email: house rules for a campaign, built on `airsim.wings`.

>>> referee = Referee(seed=1)
>>> plane = wings.plane(referee, "attacker", Pose(0, 0))
>>> pbem.deploy(referee, pbem.mat(referee), plane).pose.heading % 90
0
"""

from airsim.display import offer_only_all
from airsim.pbem.airmen import Ability, Airman
from airsim.pbem.deployment import deploy, mat
from airsim.pbem.heights import height_after

__all__ = ["Ability", "Airman", "deploy", "height_after", "mat"]
offer_only_all(globals())
