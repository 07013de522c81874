"""The AEG's raid: a bombing raid whose bomber goes by its own playsheet."""

from airsim.wings.aeg.flying import aeg_deck
from airsim.wings.aeg.playsheet import take_off
from airsim.wings.game.aeg import AegBombing, AegGun, with_aeg
from airsim.wings.game.bombing import hits_in
from airsim.wings.game.bots import courses
from airsim.wings.game.bots.raider import Raid
from airsim.wings.game.playsheet import Crew, Engines, with_sheet
from airsim.wings.game.raids import raid_game, raid_rules
from airsim.wings.game.rules import Umpire
from airsim.wings.game.sky import Sky
from airsim.wings.scenarios.aeg_raid import BOMB, SCENARIO
from airsim.wings.setup import SetUp

_RAID = Raid(AegBombing("wings.aeg-raid.runs"), courses.passes, may_defenders_leave=False)
# The rest of the AEG's rules need rarer damage than a few games are sure to deal.
_USUAL = """
    altitude arcs blind-spot-altitude blind-spot-flat deck declare-damage double-vp fire
    gunner-wounds no-flip profile smoke which-engine who-is-wounded
"""


def _begin(umpire: Umpire, sky: Sky, laid: SetUp) -> Sky:
    bomber = next(plane for plane in sky.planes if plane.role)
    aeg_deck(umpire)
    return sky.with_plane(with_sheet(bomber, take_off(umpire)))


GAME = raid_game(
    SCENARIO,
    with_aeg(raid_rules(_RAID.job, _RAID)),
    _begin,
    lambda umpire, sky: [(BOMB, hits_in(sky))],
    saved=(AegGun, Crew, Engines),
    enforces=("wings.common.overfly-straight", *(f"wings.aeg.{rule}" for rule in _USUAL.split())),
)
