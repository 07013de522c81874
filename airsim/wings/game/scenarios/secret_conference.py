"""Secret Conference: a bombing raid whose bombs are rolled for after the game."""

from airsim.wings.bombs import Rack
from airsim.wings.game.bombing import Bombing, hits_in
from airsim.wings.game.bots import courses
from airsim.wings.game.bots.raider import Raid
from airsim.wings.game.raids import equipping, raid_game, raid_rules
from airsim.wings.scenarios.secret_conference import BOMB, SCENARIO

_RUNS = "wings.secret-conference.runs"

_RAID = Raid(Bombing(_RUNS), courses.passes, may_defenders_leave=False, is_smoke_costly=True)

GAME = raid_game(
    SCENARIO,
    raid_rules(_RAID.job, _RAID),
    equipping(lambda umpire, plane: Rack(umpire.rule(_RUNS).count("bombs"))),
    lambda umpire, sky: [(BOMB, hits_in(sky))],
    enforces=SCENARIO.borrows,
)
