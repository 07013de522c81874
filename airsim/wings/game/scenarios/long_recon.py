"""Long Reconnaissance: observe the target, and bring the observer home alive."""

from airsim.wings.debrief import Event
from airsim.wings.game.bots import courses
from airsim.wings.game.bots.raider import Raid
from airsim.wings.game.raids import equipping, raid_game, raid_rules
from airsim.wings.game.recon import Observing, watch_in
from airsim.wings.game.rules import Umpire
from airsim.wings.game.sky import Sky
from airsim.wings.observing import Task, Watch, is_done
from airsim.wings.scenarios.long_recon import KILLED, OBSERVED, SCENARIO


def _events(umpire: Umpire, sky: Sky) -> list[tuple[Event, int]]:
    observer = next(plane.condition.observer for plane in sky.planes if plane.part(Watch))
    is_dead = observer.wounds >= umpire.rule("wings.basics.wounds").count("fatal")
    return [(OBSERVED, int(is_done(umpire, watch_in(sky)))), (KILLED, int(is_dead))]


_RAID = Raid(Observing(), courses.watch)

GAME = raid_game(
    SCENARIO,
    raid_rules(_RAID.job, _RAID),
    equipping(lambda umpire, plane: Watch(Task.OBSERVING)),
    _events,
    enforces=SCENARIO.borrows,
)
