"""Holding a plane that must head for home to the shortest way there."""

import math
from dataclasses import dataclass

from airsim.frozen import replace
from airsim.geometry import TOUCHING, Pose, shortest_turn
from airsim.referee import Referee, Ruling, per_edition
from airsim.wings.basics.altitude import heights_after
from airsim.wings.basics.flying import moved
from airsim.wings.basics.manoeuvres import Card, manoeuvre_deck
from airsim.wings.basics.plan_restrictions import Draft, Plan
from airsim.wings.bots.tracks import escapes, placed
from airsim.wings.game.units import Plane
from airsim.wings.setup.table import Edge, Table

_RULE = "wings.common.head-for-home"


@dataclass(frozen=True)
class OnlyHomeward:
    """A bar on any card that takes the plan away from the `starts` of the plans for home."""

    starts: frozenset[Plan]
    refusal: str

    def __call__(self, draft: Draft, card: Card) -> Ruling | None:
        if (*draft.planned, card) in self.starts:
            return None
        return Ruling(_RULE, "{why}", {"why": self.refusal})


@per_edition
def homeward_bar(
    referee: Referee, table: Table, plane: Plane, legal: tuple[Plan, ...]
) -> OnlyHomeward:
    """The bar that leaves those of the `legal` plans that head for home. It leaves at least one."""
    cards, start = manoeuvre_deck(referee, plane.model.deck).cards, plane.piece.pose
    paths: dict[Plan, tuple[Pose, ...]] = {(): (start,)}
    for begun in dict.fromkeys(plan[: n + 1] for plan in legal for n in range(len(plan))):
        path = paths[begun[:-1]]
        paths[begun] = (*path, moved(path[-1], cards[begun[-1]]))
    ways = {plan: _way_home(referee, table, plane.side.home, paths[plan]) for plan in legal}
    shortest = next(
        (
            plan
            for plan in sorted(legal, key=ways.__getitem__)
            if ways[plan] < math.inf and _is_safe(referee, table, plane, plan, paths[plan])
        ),
        None,
    )
    refusal = ""
    if shortest:
        limit = ways[shortest] + referee.rule(_RULE).length("leeway") + TOUCHING
        legal = tuple(plan for plan in legal if ways[plan] <= limit)
        refusal = (
            f"That strays from the shortest way home to the {plane.side.home} edge, "
            f"which is {', '.join(shortest)}."
        )
    starts = frozenset(plan[: n + 1] for plan in legal for n in range(len(plan)))
    return OnlyHomeward(starts, refusal)


def _way_home(referee: Referee, table: Table, home: Edge, path: tuple[Pose, ...]) -> float:
    """What is left to fly after this path: nothing once home, and no end if off another edge."""
    for pose in path:
        if edge := table.edge_crossed(pose.point):
            return 0 if edge is home else math.inf
    end = path[-1]
    angle = abs(shortest_turn(end.heading - home.bearing))
    turning = referee.rule(_RULE).length("about_turn") * angle / 180
    return table.distance_from(home, end.point) + turning


def _is_safe(
    referee: Referee, table: Table, plane: Plane, plan: Plan, path: tuple[Pose, ...]
) -> bool:
    """Does the plan stay off the ground, and get home or leave room to turn?"""
    if plane.height:
        # The straight finishes any overdive.
        cards = (*plan, Card.STRAIGHT)
        heights = heights_after(referee.aside(), plane.model, plane.height, plane.flown, cards)
        if any(height.is_on_ground for height in heights):
            return False
    if any(table.edge_crossed(pose.point) for pose in path):
        return True
    # There is all the room in the world beyond its own edge.
    spot, facing = placed(path[-1])
    if plane.side.home is Edge.SOUTH:
        spot += table.depth * 1j
    deeper = replace(table, depth=2 * table.depth)
    return escapes(referee, plane.model.deck).is_open(deeper, spot, facing, plane.flown + plan)
