"""Scenario 2B, AEG G.IV Bombing Raid."""

from collections.abc import Iterable

from airsim.referee import Referee
from airsim.wings.aeg.playsheet import AEG, take_off
from airsim.wings.aircraft import Power, aircraft
from airsim.wings.debrief import Debrief, Event, Scoring
from airsim.wings.forces import Forces
from airsim.wings.formation import Flight, Role
from airsim.wings.options import Choices, Option, up_to
from airsim.wings.scenario import Kit, Scenario
from airsim.wings.scenarios._raids import fates_given, over_target, score_bombs
from airsim.wings.table import Side
from airsim.wings.victory import Ending, Fate, Score, Scoresheet

_FORCES, _PAIRINGS = "wings.aeg-raid.forces", "wings.aeg-raid.scout-pairings"


def aeg_raid_score(referee: Referee, bombs: int, fates: Iterable[Fate] = ()) -> Score:
    sheet = Scoresheet(referee)
    referee.rule("wings.aeg.double-vp").says("This raid's awards are already doubled for the AEG.")
    score_bombs(sheet, "wings.aeg-raid.bomb-vp", bombs)
    for fate in fates:
        if fate.ending is Ending.DESTROYED:
            worth = "aeg" if fate.model == AEG else "scout"
            sheet.award("wings.aeg-raid.kill-vp", fate.side.enemy, fate, worth)
        else:
            sheet.plane(fate)
    return sheet.close()


def _defenders(referee: Referee) -> list[str]:
    return [row.name for row in referee.rule(_PAIRINGS).table("pairings").rows]


def _forces(referee: Referee, choices: Choices) -> Forces:
    rule, pairings = referee.rule(_FORCES), referee.rule(_PAIRINGS)
    row = pairings.look_up("pairings", choices.word("pairing"))
    escort, defender = (aircraft(referee.aside(), n).name for n in (row.word("escort"), row.name))
    escorts, defenders = (rule.count(n) + choices.count("scouts") for n in ("escorts", "defenders"))
    rule.says("The AEG and {n:scout} face {enemy:scout}.", n=escorts, enemy=defenders)
    pairings.says("The {escort} is matched with the {defender}.", escort=escort, defender=defender)
    return (
        Flight(Side.ATTACKER, (AEG, *(escort,) * escorts), roles=(Role.BOMBER,)),
        Flight(Side.DEFENDER, (defender,) * defenders),
    )


BOMB = Event("bomb", "Bomb on the target", lambda referee, _: take_off(referee).rack.runs)


def _tally(referee: Referee, debrief: Debrief) -> Score:
    bombs = debrief.count(BOMB)
    return aeg_raid_score(referee, bombs, fates_given(debrief, is_target_hit=bombs > 0))


SCENARIO = Scenario(
    "aeg-raid",
    "2B",
    "AEG G.IV Bombing Raid",
    pitch="Nurse a heavy bomber to the target and back.",
    attackers=(Power.GERMAN,),
    options=(
        Option("scouts", "Extra scouts a side", up_to(_FORCES, "extra"), scored=True),
        Option("pairing", "Defenders", _defenders, scored=True),
    ),
    kit=(Kit.AEG, Kit.TARGET, Kit.B_DECK),
    in_play=("runs",),
    borrows=("wings.common.overfly-straight", "wings.aeg"),
    warning="The pictures of the AEG's manoeuvre cards are lost, so its deck is our guess.",
    forces=_forces,
    lay_out=over_target,
    scoring=Scoring(_tally, (BOMB,)),
)
