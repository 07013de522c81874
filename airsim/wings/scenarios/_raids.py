"""What the bombing raids share: a target in the usual place, and VP for the bombs on it."""

from collections.abc import Iterator
from dataclasses import replace

from airsim.referee import Referee
from airsim.wings.debrief import Debrief
from airsim.wings.forces import Forces
from airsim.wings.options import Choices
from airsim.wings.pieces import Layout, objective
from airsim.wings.setup import SetUp, at_edges
from airsim.wings.table import Side, long_table
from airsim.wings.victory import Fate, Scoresheet

SCOUT_BOMBING = (
    "wings.common.overfly-straight",
    "wings.common.no-guns-on-task",
    "wings.common.no-fire-or-smoke",
    "wings.common.scout-bomb-runs",
    "wings.common.laden-scout",
    "wings.common.jettison",
)


def over_target(referee: Referee, choices: Choices, forces: Forces) -> SetUp:
    table = long_table(referee)
    return at_edges(referee, choices, forces, Layout(table, (objective(referee, table),)))


def score_bombs(sheet: Scoresheet, rule_id: str, hits: int, noun: str = "bomb") -> None:
    for number in range(1, hits + 1):
        sheet.award(rule_id, Side.ATTACKER, f"{noun} {number} on the target", "bomb")
    if not hits:
        sheet.award(rule_id, Side.DEFENDER, "the target is never bombed", "unbombed")


def fates_given(debrief: Debrief, *, is_target_hit: bool) -> Iterator[Fate]:
    """The fates as entered, except that no job was done if the target is untouched."""
    for fate in debrief.fates:
        yield replace(fate, is_mission_done=fate.is_mission_done and is_target_hit)
