"""A flight that comes on when it likes, at any edge but the enemy's."""

from dataclasses import dataclass

from airsim.game.choices import Choice, OneOf, Prompt
from airsim.referee import Referee
from airsim.wings.game.moving import Enter
from airsim.wings.game.start.deployment import flight_of
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Question, Step, TurnOrder, Umpire
from airsim.wings.game.units import Presence
from airsim.wings.game.view import View
from airsim.wings.mechanisms.mechanism import Mechanism, rules_of
from airsim.wings.mechanisms.starts.arriving import Arrive, due, waiting
from airsim.wings.scenarios.schema import BookletStart
from airsim.wings.scenarios.values import Values
from airsim.wings.setup.formation import Flight, form_up_at_edge
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.set_up import SetUp
from airsim.wings.setup.table import Edge, Side, Table

ANY_EDGE, ENTRY, WAIT = BookletStart.STRAFING.way, "entry", "wait"
_RULE = "wings.strafing.defender-entry"


def enter(referee: Referee, table: Table, flight: Flight, edge: Edge) -> tuple[Piece, ...]:
    """Bring a flight on before planning, with the last rank's tails on the edge."""
    rule, side = referee.rule(_RULE), flight.side
    if edge is side.enemy.home:
        raise rule.forbids(
            "The {side}s may use any edge but the {foe}'s.", side=side, foe=side.enemy
        )
    rule.says("The {side}s come on at the middle of the {edge} edge.", side=side, edge=edge)
    depth = referee.rule("wings.basics.card").length("length") / 2
    depth += referee.rule("wings.common.deployment").length("stagger") * (flight.ranks - 1)
    return form_up_at_edge(referee, flight, table.in_from(edge, depth), depth)


@dataclass(frozen=True)
class CallDefenders(Step):
    saved_as = "CallDefenders"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        absent = {plane.side for plane in sky.planes if plane.status is Presence.WAITING}
        sides = (side for side in rules_of(umpire).starting(ANY_EDGE) if side in absent)
        return sky.next(*(PickEdge(sky.leader(side), side) for side in sides))


@dataclass(frozen=True)
class PickEdge(Question):
    saved_as = "PickEdge"

    side: Side = Side.DEFENDER

    def prompt(self, umpire: Umpire, sky: Sky, seat: str) -> Prompt:
        edges = (
            Choice(edge.value, f"{edge.title()} edge", pose=self._at(umpire, sky, edge)[0].pose)
            for edge in _edges(self.side)
        )
        choices = OneOf((*edges, Choice(WAIT, "Not yet")))
        return Prompt(f"Will your flight come on for turn {sky.turn}, and where?", choices, ENTRY)

    def settle(self, umpire: Umpire, sky: Sky, action: str) -> Sky:
        if action == WAIT:
            return sky
        return due(umpire, sky, self._at(umpire, sky, Edge(action)), sky.turn, "to come on now.")

    def _at(self, umpire: Umpire, sky: Sky, edge: Edge) -> tuple[Piece, ...]:
        return enter(umpire, sky.table, flight_of(umpire, sky, self.side), edge)


class AnyEdge(Mechanism):
    words = (ANY_EDGE,)
    saves = (PickEdge,)

    def start(self, values: Values, laid: SetUp) -> SetUp:
        for flight in laid.forces:
            if (side := flight.side) in self.starting(ANY_EDGE):
                edges = f"{side.home}, east or west"
                how = f"to come on as any turn starts, at the middle of the {edges} edge."
                laid = laid.adding(waiting=waiting(flight, how))
        return super().start(values, laid)

    def turn_order(self) -> TurnOrder:
        return super().turn_order().before(Enter, CallDefenders(), Arrive(_RULE))

    def answer(self, umpire: Umpire, view: View, prompt: Prompt) -> str:
        """Come on at once, as near the enemy as may be."""
        if prompt.topic != ENTRY or not isinstance(prompt.choices, OneOf):
            return super().answer(umpire, view, prompt)
        table = view.table
        ahead = [plane.piece.pose.offset(table.depth / 3) for plane in view.flying]

        def gap(edge: str) -> float:
            return min(map(table.in_from(Edge(edge), 0).point.distance_to, ahead), default=0)

        return min((edge for edge in prompt.choices.open if edge != WAIT), key=gap)


def _edges(side: Side) -> list[Edge]:
    return [edge for edge in Edge if edge is not side.enemy.home]
