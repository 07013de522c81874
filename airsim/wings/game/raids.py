"""What every raid shares: some attackers carry the kit for a job over the target."""

from collections.abc import Callable

from airsim.frozen import replace
from airsim.wings.game import bombing, boxed
from airsim.wings.game.booklet import Begin, Events, scenario_game
from airsim.wings.game.jobs import JOB, WORK, Job, JobOrGuns, Work
from airsim.wings.game.missions import Mission
from airsim.wings.game.rules import Game, Rules, Umpire
from airsim.wings.game.shooting import Sight
from airsim.wings.game.sky import Sky
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View
from airsim.wings.scenario import Scenario
from airsim.wings.setup import SetUp
from airsim.wings.table import Side
from airsim.wings.victory import Ending, Fate


def raid_rules(job: Job, mission: Callable[[Umpire, View, Plane], Mission]) -> Rules:
    """A raid's parts are all public, since its work is declared aloud."""

    def fate(umpire: Umpire, sky: Sky, plane: Plane, ending: Ending) -> Fate:
        return replace(
            boxed.fate(umpire, sky, plane, ending),
            is_mission_done=plane.side is Side.ATTACKER and job.is_met(umpire, sky),
            has_bombs=bombing.is_laden(plane),
        )

    return replace(
        boxed.BOXED,
        height_after=bombing.height_after,
        fate=fate,
        has_mission_left=job.is_unfinished,
        disguise=lambda part: part,
        mission=mission,
        answers={**boxed.BOXED.answers, JOB: lambda umpire, view, prompt: WORK},
    ).after(Sight, Work(job))


def equipping(kit: Callable[[Umpire, Plane], object]) -> Begin:
    """Give its kit to each plane that has a role."""

    def begin(umpire: Umpire, sky: Sky, laid: SetUp) -> Sky:
        return sky.with_planes(p.with_part(kit(umpire, p)) for p in sky.planes if p.role)

    return begin


def raid_game(
    scenario: Scenario,
    rules: Rules,
    begin: Begin,
    events: Events,
    *,
    saved: tuple[type, ...] = (),
    enforces: tuple[str, ...] = (),
) -> Game:
    """It enforces the scenario's own chapter, and whatever else is named."""
    jobs = [step.job for step in rules.steps if isinstance(step, Work)]
    return scenario_game(
        scenario,
        rules,
        begin=begin,
        events=events,
        saved=(JobOrGuns, *map(type, jobs), *(job.kit for job in jobs), *saved),
        enforces=(f"wings.{scenario.id}", *enforces),
    )
