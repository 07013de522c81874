"""A file's `score` and `exits`, turned into victory points."""

from collections.abc import Mapping
from typing import NamedTuple

from airsim import words
from airsim.wings.scenarios.forces import model_named
from airsim.wings.scenarios.schema import (
    Circumstance,
    ExitEntry,
    How,
    ScenarioFile,
    ScoreEntry,
    Whom,
)
from airsim.wings.scenarios.values import Values, rule_of
from airsim.wings.scoring import Ending, Fate, Scoresheet

_ENDINGS = {
    None: tuple(Ending),
    How.DESTROYED: (Ending.DESTROYED,),
    How.LEAVES: (Ending.HOME_EDGE, Ending.OTHER_EDGE),
    How.OWN_EDGE: (Ending.HOME_EDGE,),
    How.OTHER_EDGE: (Ending.OTHER_EDGE,),
}


class Achievement(NamedTuple):
    """How far an objective has got at one target: a count of each deed, and perhaps a phrase."""

    counts: Mapping[str, int]
    said: str


def points(values: Values, entry: ScoreEntry, count: int) -> int:
    """What an entry is worth, given the count of its deed."""
    times = count // max(1, values.count(entry.per)) if entry.for_each else min(count, 1)
    if not times:
        return 0
    total = values.count(entry.vp) + (times - 1) * values.count(entry.further or entry.vp)
    return min(total, values.count(entry.at_most)) if entry.at_most else total


def award_deeds(
    sheet: Scoresheet, values: Values, entry: ScoreEntry, progress: list[Achievement]
) -> None:
    """`progress` is that of each target which the entry is about."""
    about = [one for one in progress if one.counts.keys() & entry.deeds]

    def total(deed: str) -> int:
        return sum(one.counts.get(deed, 0) for one in about)

    count = total(deed) if (deed := entry.for_each or entry.if_) else 1
    if count and not any(map(total, entry.if_no)):
        phrases = [one.said for one in about if one.said and (not deed or one.counts.get(deed))]
        counted = f"{count} × {deed}" if deed else f"no {words.listed(entry.if_no, 'or')}"
        said = words.listed(phrases) if phrases else counted
        sheet.award(_rule(entry), entry.to, said, points(values, entry, count))


def award_exit(sheet: Scoresheet, values: Values, file: ScenarioFile, fate: Fate) -> None:
    """To each side by the first entry that fits. With none, the enemy has the general rules."""
    fitting = [entry for entry in file.exits if _fits(values, file, entry, fate)]
    for whom, side in zip(Whom, (fate.side.enemy, fate.side), strict=True):
        if entry := next((entry for entry in fitting if entry.to is whom), None):
            reason = f"{fate}, {entry.reason}" if entry.reason else fate
            sheet.award(_rule(entry), side, reason, values.count(entry.vp))
        elif whom is Whom.ENEMY:
            sheet.plane(fate)


def _fits(values: Values, file: ScenarioFile, entry: ExitEntry, fate: Fate) -> bool:
    model = model_named(values.referee.aside(), file, fate.model)
    holds = {
        Circumstance.OBJECTIVE_MET: fate.is_mission_done,
        Circumstance.BOMBS: fate.has_bombs,
        Circumstance.SMOKE: fate.is_burning_or_smoking,
        Circumstance.SCOUT: model.is_scout,
        Circumstance.TWO_SEATER_LEFT: fate.is_two_seater_on_table,
    }
    return (
        entry.side in (None, fate.side)
        and fate.ending in _ENDINGS[entry.how]
        and values.word(entry.type) in ("", model.name)
        and all(holds[one] for one in entry.if_)
        and not any(holds[one] for one in entry.if_no)
    )


def _rule(entry: ScoreEntry | ExitEntry) -> str:
    return f"wings.{entry.rule}" if entry.rule else rule_of([entry.vp]) or "wings.victory.winner"
