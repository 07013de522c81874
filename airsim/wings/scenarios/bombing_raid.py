"""Scenario 2, Bombing Raid."""

from collections.abc import Iterable, Sequence

from airsim.referee import Referee
from airsim.wings.bombs import Rack, full_rack
from airsim.wings.debrief import DOWN, Debrief, Event, Exit, Scoring, usual_exits
from airsim.wings.forces import SCOUT_TYPES, TWO_SEATER_TYPES, Forces, scout_of, two_seater_of
from airsim.wings.formation import Flight, Flyer, Role
from airsim.wings.mission import score_plane
from airsim.wings.options import Choices, Option, up_to
from airsim.wings.scenario import Kit, Scenario
from airsim.wings.scenarios._raids import fates_given, over_target, score_bombs
from airsim.wings.table import Side
from airsim.wings.victory import Ending, Fate, Score, Scoresheet

_FORCES = "wings.bombing-raid.forces"


def bomb_load(referee: Referee) -> Rack:
    return full_rack(referee, "wings.bombing-raid.runs")


def raid_score(referee: Referee, bombs: int, fates: Iterable[Fate] = ()) -> Score:
    sheet = Scoresheet(referee)
    score_bombs(sheet, "wings.bombing-raid.vp", bombs)
    for fate in fates:
        score_plane(sheet, fate)
    return sheet.close()


def _forces(referee: Referee, choices: Choices) -> Forces:
    rule = referee.rule(_FORCES)
    added = choices.count("two_seaters") + choices.count("scouts")
    if added > rule.count("extra"):
        raise rule.forbids("The attacker may add {most:plane} in all.", most=rule.count("extra"))
    bombers = rule.count("two_seaters") + choices.count("two_seaters")
    escorts = rule.count("scouts") + choices.count("scouts")
    defenders = rule.count("defenders") + (0 if rule.is_on("as_printed") else added)
    rule.says(
        "{bombers:two-seater} and {escorts:scout} face {defenders:scout}.",
        bombers=bombers,
        escorts=escorts,
        defenders=defenders,
    )
    models = (two_seater_of(choices),) * bombers + (scout_of(choices, Side.ATTACKER),) * escorts
    return (
        Flight(Side.ATTACKER, models, roles=(Role.BOMBER,) * bombers),
        Flight(Side.DEFENDER, (scout_of(choices, Side.DEFENDER),) * defenders),
    )


def _bombs_carried(referee: Referee, debrief: Debrief) -> int:
    return bomb_load(referee).runs * len(debrief.with_role(Role.BOMBER))


BOMB = Event("bomb", "Bomb on the target", _bombs_carried)


_EARLY = Exit("early", "Left before a two-seater", Ending.HOME_EDGE, ("is_two_seater_on_table",))
_LATE = Exit("late", "Left after the last one", Ending.HOME_EDGE)


def _exits(flyer: Flyer) -> Sequence[Exit]:
    return (DOWN, _EARLY, _LATE) if flyer.side is Side.DEFENDER else usual_exits(flyer)


def _tally(referee: Referee, debrief: Debrief) -> Score:
    bombs = debrief.count(BOMB)
    return raid_score(referee, bombs, fates_given(debrief, is_target_hit=bombs > 0))


SCENARIO = Scenario(
    "bombing-raid",
    "2",
    "Bombing Raid",
    pitch="Get a two-seater over the target, straight and level.",
    options=(
        Option("two_seaters", "Extra two-seaters", up_to(_FORCES, "extra"), scored=True),
        Option("scouts", "Extra escorts", up_to(_FORCES, "extra"), scored=True),
        *TWO_SEATER_TYPES,
        *SCOUT_TYPES,
    ),
    kit=(Kit.TWO_SEATER, Kit.TARGET, Kit.B_DECK),
    borrows=(
        "wings.common.overfly-straight",
        "wings.common.observer-fit",
        "wings.common.no-guns-on-task",
        "wings.common.no-fire-or-smoke",
        "wings.common.defender-free-exit",
    ),
    forces=_forces,
    lay_out=over_target,
    scoring=Scoring(_tally, (BOMB,), _exits),
)
