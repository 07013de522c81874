"""The turn loop, which knows nothing of any scenario."""

from dataclasses import dataclass

from airsim.frozen import replace
from airsim.game.agenda import Item, Outcome
from airsim.wings import condition, crew
from airsim.wings.condition import is_secret
from airsim.wings.game.moving import take_off
from airsim.wings.game.rules import Step, Umpire
from airsim.wings.game.sky import Sky
from airsim.wings.game.units import Plane, Status
from airsim.wings.planning import plan_length
from airsim.wings.table import Side
from airsim.wings.victory import Ending, is_game_over


@dataclass(frozen=True)
class NewTurn(Step):
    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        if sky.turn >= (last := umpire.options.count("turns")):
            umpire.rule("wings.common.game-end").says(
                "Turn {last} was agreed as the last. Planes still flying score nothing.", last=last
            )
            return finish(umpire, sky, f"Time is up after turn {last}.", is_turn_limit=True)
        umpire.rule("wings.basics.turn").says("Turn {n} begins.", n=sky.turn + 1)
        sky = sky.with_planes([_ready_to_plan(umpire, plane) for plane in sky.flying])
        sky = replace(sky, turn=sky.turn + 1, phase=0, attacks=())
        return sky.next(*umpire.rules.planning, NewPhase())


@dataclass(frozen=True)
class NewPhase(Step):
    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        rules = umpire.rules
        if sky.phase == plan_length(umpire):
            return sky.next(*rules.turn_end, NewTurn())
        return replace(sky, phase=sky.phase + 1, attacks=()).next(*rules.phase, self)


@dataclass(frozen=True)
class Upkeep(Step):
    """Between planning and the first card."""

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        for plane in sky.flying:
            sky = umpire.rules.upkeep(umpire, sky, plane)
        return sky


@dataclass(frozen=True)
class Unjam(Step):
    """After all have fired."""

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        for post in sky.posts:
            with umpire.about(post.name):
                sky = sky.with_post(replace(post, gunner=crew.after_phase(umpire, post.gunner)))
        return sky.with_planes([umpire.rules.end_phase(umpire, plane) for plane in sky.flying])


def end_phase(umpire: Umpire, plane: Plane) -> Plane:
    with umpire.about(plane.name):
        after = condition.end_phase(umpire, plane.condition, may_unjam=not plane.is_on_task)
    if after is plane.condition and not plane.is_on_task:
        return plane
    return replace(plane, condition=after, is_on_task=False)


@dataclass(frozen=True)
class TakeStock(Step):
    """Take off the planes that are down, and see whether the game is over."""

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        down = [replace(p, ending=Ending.DESTROYED) for p in sky.flying if p.condition.loss]
        sky = take_off(umpire, sky, down)
        reason = umpire.rules.ending(umpire, sky)
        return finish(umpire, sky, reason) if reason else sky


@dataclass(frozen=True)
class ShowPhase(Step):
    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        umpire.show(_caption(sky), sky)
        return sky


def ending(umpire: Umpire, sky: Sky) -> str:
    sides = [plane.side for plane in sky.planes if plane.status is not Status.GONE]
    attackers = sides.count(Side.ATTACKER)
    if 0 < attackers < len(sides):
        return ""
    has_mission = umpire.rules.has_mission_left(umpire, sky)
    if not is_game_over(umpire, attackers, len(sides) - attackers, has_mission_left=has_mission):
        return ""
    return f"The {sides[0].enemy} has no planes left." if sides else "No plane is left."


def finish(umpire: Umpire, sky: Sky, reason: str, *, is_turn_limit: bool = False) -> Sky:
    """End the game, and score it."""
    score = umpire.rules.score(umpire, sky)
    items = tuple(Item(a.side.value, a.vp, a.reason, a.rule) for a in score.awards)
    winner = score.winner.value if score.winner else None
    sky = sky.ended(Outcome(winner, reason, items, sky.turn, is_turn_limit))
    umpire.show(f"{_caption(sky)}: the end", sky)
    return sky


def _ready_to_plan(umpire: Umpire, plane: Plane) -> Plane:
    with umpire.about(plane.name, plane.seat, only=is_secret):
        duties = umpire.rules.duties(umpire, plane)
    return replace(plane, duties=duties, plan=(), tailing="", peek=())


def _caption(sky: Sky) -> str:
    return f"Turn {sky.turn}, phase {sky.phase}" if sky.phase else f"Turn {sky.turn}"
