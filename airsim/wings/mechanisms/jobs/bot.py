"""What each plane is for in a raid: doing the job, escorting it, stopping it, or going home."""

from __future__ import annotations

from typing import TYPE_CHECKING

from airsim.wings.bots.goals import Mission, homeward, toward
from airsim.wings.bots.strafer import by_any_edge, is_badly_hurt, kills_ahead
from airsim.wings.game.steps import Umpire
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View
from airsim.wings.mechanisms.mechanism import rules_of
from airsim.wings.scoring import Ending, Fate

if TYPE_CHECKING:
    from airsim.wings.mechanisms.jobs.job import Job


def raid_mission(umpire: Umpire, view: View, plane: Plane, job: Job) -> Mission:
    if plane.side is not job.side:
        return _defence(umpire, view, plane, job)
    is_met, is_scout = job.is_met(umpire, view), plane.model.is_scout
    is_opposed = any(other.side is not plane.side for other in view.flying)
    # A scout presses on, since it would be fleeing if it left with its bombs.
    is_spent = is_met and is_badly_hurt(plane) and is_opposed and not is_scout
    if job.has_work(umpire, view, plane) and not is_spent:
        return Mission(job.course(umpire, view, plane), fight=0.8, caution=1.5)
    is_escorting = any(p.side is plane.side and not p.model.is_scout for p in view.flying)
    is_content = is_badly_hurt(plane) or (kills_ahead(view, plane.side) >= 0 and not is_escorting)
    return _home(umpire, view, plane) if is_met and (is_content or not is_scout) else Mission()


def _defence(umpire: Umpire, view: View, plane: Plane, job: Job) -> Mission:
    raiders = [other for other in view.flying if other.side is job.side]
    leaving = Fate(plane.side, Ending.OTHER_EDGE, plane.model.name)
    if all(p.model.is_scout for p in raiders) and not rules_of(umpire).concedes(umpire, leaving):
        is_ahead = kills_ahead(view, plane.side) >= 0 and not job.is_met(umpire, view)
        if is_ahead or is_badly_hurt(plane):
            return by_any_edge(view, plane)
    return Mission(quarry=tuple(other.name for other in raiders if other.part(job.kit)))


def _home(umpire: Umpire, view: View, plane: Plane) -> Mission:
    """Where smoke or fire is costly, let it clear first. One counter comes off before a card."""
    side = plane.side
    smoking = Fate(side, Ending.HOME_EDGE, plane.model.name, True, is_burning_or_smoking=True)
    is_smoking = max(plane.condition.smoke, plane.condition.fire) > 1
    if is_smoking and rules_of(umpire).concedes(umpire, smoking):
        return Mission(toward(view.table.in_from(side.home, view.table.depth / 4).point))
    return homeward(view.table, side.home)
