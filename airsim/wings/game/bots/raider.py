"""What each plane is for in a raid: doing the job, escorting it, stopping it, or going home."""

from dataclasses import dataclass

from airsim.frozen import replace
from airsim.wings.game.bots.courses import Course
from airsim.wings.game.bots.strafer import by_any_edge, is_badly_hurt
from airsim.wings.game.jobs import Job
from airsim.wings.game.missions import Mission, homeward, toward
from airsim.wings.game.rules import Umpire
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View
from airsim.wings.table import Side
from airsim.wings.victory import Ending

_ON_THE_JOB = Mission(fight=0.8, caution=1.5)


@dataclass(frozen=True)
class Raid:
    """With `is_smoke_costly`, a plane lets its smoke and flames clear before it leaves."""

    job: Job
    course: Course
    may_defenders_leave: bool = True
    is_smoke_costly: bool = False

    def __call__(self, umpire: Umpire, view: View, plane: Plane) -> Mission:
        if plane.side is Side.DEFENDER:
            return self._defence(umpire, view, plane)
        is_met = self.job.is_met(umpire, view)
        # A scout presses on, since it would be fleeing if it left with its bombs.
        is_spent = is_met and is_badly_hurt(plane) and is_opposed(view) and not plane.model.is_scout
        if self.job.has_work(umpire, plane) and not is_spent:
            return replace(_ON_THE_JOB, worth=self.course(umpire, view, plane))
        is_escorting = any(p.side is plane.side and not p.model.is_scout for p in view.flying)
        is_content = is_badly_hurt(plane) or (
            kills_ahead(view, plane.side) >= 0 and not is_escorting
        )
        if is_met and (is_content or not plane.model.is_scout):
            return self._home(view, plane)
        return Mission()

    def _defence(self, umpire: Umpire, view: View, plane: Plane) -> Mission:
        raiders = [p for p in view.flying if p.side is Side.ATTACKER]
        if self.may_defenders_leave and all(p.model.is_scout for p in raiders):
            is_ahead = kills_ahead(view, plane.side) >= 0 and not self.job.is_met(umpire, view)
            if is_ahead or is_badly_hurt(plane):
                return by_any_edge(view, plane)
        return Mission(quarry=tuple(p.name for p in raiders if p.part(self.job.kit)))

    def _home(self, view: View, plane: Plane) -> Mission:
        # One counter comes off before the turn's first card.
        if self.is_smoke_costly and max(plane.condition.smoke, plane.condition.fire) > 1:
            return Mission(toward(view.table.in_from(plane.side.home, view.table.depth / 4).point))
        return homeward(view.table, plane.side.home)


def is_opposed(view: View) -> bool:
    return any(plane.side is Side.DEFENDER for plane in view.flying)


def kills_ahead(view: View, side: Side) -> int:
    down = [plane.side for plane in view.planes if plane.ending is Ending.DESTROYED]
    return down.count(side.enemy) - down.count(side)
