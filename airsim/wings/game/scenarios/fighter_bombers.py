"""Fighter Bombers: every attacking scout carries bombs, and may dump them."""

from airsim.wings.bombs import scout_rack
from airsim.wings.game.bombing import Bombing, hits_in
from airsim.wings.game.bots import courses
from airsim.wings.game.bots.raider import Raid
from airsim.wings.game.laden import Jettison, with_laden_scouts
from airsim.wings.game.raids import equipping, raid_game, raid_rules
from airsim.wings.scenarios.fighter_bombers import RUN, SCENARIO

_RAID = Raid(Bombing("wings.common.scout-bomb-runs"), courses.passes, may_defenders_leave=False)

GAME = raid_game(
    SCENARIO,
    with_laden_scouts(raid_rules(_RAID.job, _RAID)),
    equipping(lambda umpire, plane: scout_rack(umpire, plane.model)),
    lambda umpire, sky: [(RUN, hits_in(sky))],
    saved=(Jettison,),
    enforces=SCENARIO.borrows,
)
