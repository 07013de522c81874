"""Photo Reconnaissance: the film is developed only when the game is scored."""

from airsim.wings.camera import Camera
from airsim.wings.game.bots import courses
from airsim.wings.game.bots.raider import Raid
from airsim.wings.game.raids import equipping, raid_game, raid_rules
from airsim.wings.game.recon import Photographing, passes_in
from airsim.wings.scenarios.photo_recon import PASS, SCENARIO

_RAID = Raid(Photographing(), courses.passes)

GAME = raid_game(
    SCENARIO,
    raid_rules(_RAID.job, _RAID),
    equipping(lambda umpire, plane: Camera()),
    lambda umpire, sky: [(PASS, passes_in(sky))],
    enforces=SCENARIO.borrows,
)
