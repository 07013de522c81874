"""Artillery Spotting: the longest run of cards with the target in view is what scores."""

from airsim.wings.game.bots import courses
from airsim.wings.game.bots.raider import Raid
from airsim.wings.game.raids import equipping, raid_game, raid_rules
from airsim.wings.game.recon import Spotting, watch_in
from airsim.wings.observing import Task, Watch
from airsim.wings.scenarios.artillery_spotting import CARD, SCENARIO

_RAID = Raid(Spotting(), courses.watch)

GAME = raid_game(
    SCENARIO,
    raid_rules(_RAID.job, _RAID),
    equipping(lambda umpire, plane: Watch(Task.DIRECTING)),
    lambda umpire, sky: [(CARD, watch_in(sky).best)],
    enforces=SCENARIO.borrows,
)
