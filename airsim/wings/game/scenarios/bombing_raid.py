"""Bombing Raid: every two-seater has a rack of bombs."""

from airsim.wings.game.bombing import Bombing, hits_in
from airsim.wings.game.bots import courses
from airsim.wings.game.bots.raider import Raid
from airsim.wings.game.raids import equipping, raid_game, raid_rules
from airsim.wings.scenarios.bombing_raid import BOMB, SCENARIO, bomb_load

_RAID = Raid(Bombing("wings.bombing-raid.runs"), courses.passes)

GAME = raid_game(
    SCENARIO,
    raid_rules(_RAID.job, _RAID),
    equipping(lambda umpire, plane: bomb_load(umpire)),
    lambda umpire, sky: [(BOMB, hits_in(sky))],
    enforces=SCENARIO.borrows,
)
