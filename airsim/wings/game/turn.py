"""The turn loop, which knows nothing of any scenario."""

from dataclasses import dataclass

from airsim.frozen import replace
from airsim.game.agenda import Item, Outcome
from airsim.wings.basics import condition, crew
from airsim.wings.basics.condition import is_secret
from airsim.wings.basics.planning import plan_length
from airsim.wings.game.events import PHASE, TURN
from airsim.wings.game.moving import clear_wrecks
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Chore, Step, Umpire
from airsim.wings.game.units import Plane, Presence
from airsim.wings.scoring import is_game_over
from airsim.wings.setup.table import Side


@dataclass(frozen=True)
class NewTurn(Step):
    saved_as = "NewTurn"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        if sky.turn >= (last := umpire.options.count("turns")):
            umpire.rule("wings.common.game-end").says(
                "Turn {last} was agreed as the last. Planes still flying score nothing.", last=last
            )
            return finish(umpire, sky, f"Time is up after turn {last}.", is_turn_limit=True)
        return begin_turn(umpire, sky).next(*umpire.rules.order.planning, NewPhase())


@dataclass(frozen=True)
class NewPhase(Step):
    saved_as = "NewPhase"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        order = umpire.rules.order
        if sky.phase == plan_length(umpire):
            return sky.noting(TURN).next(*order.end, NewTurn())
        return replace(sky, phase=sky.phase + 1, attacks=()).noting(PHASE).next(*order.phase, self)


@dataclass(frozen=True)
class Upkeep(Chore):
    """Between planning and the first card."""

    saved_as = "Upkeep"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        for plane in sky.flying:
            sky = umpire.rules.upkeep(umpire, sky, plane)
        return sky.next(DrawOwed()) if sky.owed else sky


@dataclass(frozen=True)
class DrawOwed(Step):
    saved_as = "DrawOwed"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        while sky.owed:
            sky = umpire.rules.draw_for_flames(umpire, sky, *sky.owed[0])
        return sky


@dataclass(frozen=True)
class Unjam(Chore):
    """After all have fired."""

    saved_as = "Unjam"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        for post in sky.posts:
            with umpire.about(post.name):
                sky = sky.with_post(
                    replace(post, gunner=crew.gunner_after_phase(umpire, post.gunner))
                )
        return sky.with_planes([umpire.rules.end_phase(umpire, plane) for plane in sky.flying])


def begin_turn(umpire: Umpire, sky: Sky) -> Sky:
    umpire.rule("wings.basics.turn").says("Turn {n} begins.", n=sky.turn + 1)
    sky = sky.with_planes([_ready_to_plan(umpire, plane) for plane in sky.flying])
    return replace(sky, turn=sky.turn + 1, phase=0, attacks=())


def end_phase(umpire: Umpire, plane: Plane) -> Plane:
    with umpire.about(plane.name):
        after = condition.end_phase(umpire, plane.condition, may_unjam=not plane.is_on_task)
    if after is plane.condition and not plane.is_on_task:
        return plane
    return replace(plane, condition=after, is_on_task=False)


@dataclass(frozen=True)
class TakeStock(Step):
    """Take off the planes that are down, and see whether the game is over."""

    saved_as = "TakeStock"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        sky = clear_wrecks(umpire, sky)
        reason = umpire.rules.ending(umpire, sky)
        return finish(umpire, sky, reason) if reason else sky


@dataclass(frozen=True)
class ShowPhase(Step):
    saved_as = "ShowPhase"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        umpire.show(_caption(sky), sky)
        return sky


def ending(umpire: Umpire, sky: Sky) -> str:
    sides = [plane.side for plane in sky.planes if plane.status is not Presence.GONE]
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
