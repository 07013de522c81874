"""Aerodrome Raid: scouts bomb and strafe a target that has guns of its own."""

from airsim.frozen import replace
from airsim.wings.aerodrome import aerodrome_score
from airsim.wings.bombs import scout_rack
from airsim.wings.game import airfield
from airsim.wings.game.airfield import AerodromeBombing, SiteGun, Wreckage, damage_in
from airsim.wings.game.bots import courses
from airsim.wings.game.bots.raider import kills_ahead
from airsim.wings.game.bots.strafer import (
    Mark,
    attack_run,
    by_any_edge,
    dodging_posts,
    is_badly_hurt,
)
from airsim.wings.game.jobs import target_in
from airsim.wings.game.laden import Jettison, with_laden_scouts
from airsim.wings.game.missions import Mission
from airsim.wings.game.raids import equipping, raid_game, raid_rules
from airsim.wings.game.rules import Umpire
from airsim.wings.game.sky import Sky
from airsim.wings.game.units import Plane, Post
from airsim.wings.game.view import View
from airsim.wings.ground import aa_machine_gun
from airsim.wings.pieces import PieceKind
from airsim.wings.planning import plan_length
from airsim.wings.scenarios.aerodrome_raid import DAMAGE, SCENARIO
from airsim.wings.setup import SetUp
from airsim.wings.table import Side

_JOB = AerodromeBombing("wings.common.scout-bomb-runs")
# A card on the aerodrome must be worth flying into both its guns for.
_PRIZE = 3
_hang_bombs = equipping(lambda umpire, plane: scout_rack(umpire, plane.model))


def _begin(umpire: Umpire, sky: Sky, laid: SetUp) -> Sky:
    guns = laid.layout.all(PieceKind.GUN)
    sky = replace(
        _hang_bombs(umpire, sky, laid).with_part(Wreckage()),
        posts=tuple(Post(gun, Side.DEFENDER, aa_machine_gun(umpire)) for gun in guns),
        scenery=tuple(piece for piece in sky.scenery if piece not in guns),
    )
    return sky.next(*(SiteGun(sky.leader(Side.DEFENDER), place) for place in range(len(guns))))


def _mission(umpire: Umpire, view: View, plane: Plane) -> Mission:
    """Bomb, then strafe, and get away once the side is ahead."""
    if plane.side is Side.DEFENDER:
        return Mission()
    damage, kill = damage_in(view), umpire.rule("wings.victory.kill").count("vp")
    lead = aerodrome_score(umpire.aside(), damage).attacker + kill * kills_ahead(view, plane.side)
    if damage and (is_badly_hurt(plane) or lead > 0):
        return by_any_edge(view, plane)
    field = target_in(view)
    if _JOB.has_work(umpire, plane):
        course = courses.passes(umpire, view, plane)
    else:
        low = umpire.rule("wings.basics.ground-altitude").count("low")
        course = attack_run(umpire, plane, [Mark([field.peg] * plan_length(umpire), _PRIZE)], low)
    return Mission(dodging_posts(umpire, view, plane, course), quarry=(field.name,))


_RULES = with_laden_scouts(raid_rules(_JOB, _mission))

GAME = raid_game(
    SCENARIO,
    replace(
        _RULES,
        sights=(*_RULES.sights, airfield.planes_at_aerodrome),
        answers={**_RULES.answers, airfield.SITE_GUN: airfield.site_gun},
    ),
    _begin,
    lambda umpire, sky: [(DAMAGE, damage_in(sky))],
    saved=(Jettison, SiteGun, Wreckage, airfield.AerodromeTarget),
    enforces=SCENARIO.borrows,
)
