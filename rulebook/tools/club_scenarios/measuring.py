"""The table of a club's scenario, with a plane to drag about it."""

import math

from airsim import Pose, Referee, wings, words
from airsim.frozen import replace
from airsim.geometry import Segment
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.setup.pieces import Layout, Piece, PieceKind
from airsim.wings.setup.table import Side
from rulebook.kit.demo import Demo
from rulebook.kit.reader import built_in
from rulebook.kit.result import Result
from rulebook.kit.taps import Position
from rulebook.pictures.wings.maps import table_map

# Every reader is shown the same set-up, since the plane's usual place is part of it.
_SEED = 1


def demo(name: str, scenario: Scenario) -> Demo:
    """Measures from the attacker's leader to the nearest piece that is not his side's."""
    usual, _ = _laid_out(Referee(built_in(), seed=_SEED), scenario)

    def measure(referee: Referee, plane: Pose) -> Result:
        """Drag the attacker's leader, and see how far he has to fly."""
        aside = Referee(referee.edition, seed=_SEED)
        leader, others = _laid_out(aside, scenario)
        table = table_map(others.adding(leader.at(plane)))
        marks = [
            p
            for p in others.pieces
            if p.side is not Side.ATTACKER and p.kind is not PieceKind.CLOUD
        ]
        if not marks:
            return Result(table, ruling="Nothing of the defender's is in sight yet.")
        mark = min(marks, key=lambda piece: plane.point.distance_to(piece.peg))
        table.ruler(line := Segment(plane.point, mark.peg))
        deck = scenario.aircraft(aside, leader.model).deck
        cards = math.ceil(line.length / wings.straight_length(aside, deck))
        ruling = f"Nearest to {leader}: {mark}, {words.amount(cards, 'straight')} away."
        return Result(table, ruling=ruling, facts={"straights": cards})

    return Demo(name, measure, {"plane": Position(usual.pose.x, usual.pose.y, usual.pose.heading)})


def _laid_out(referee: Referee, scenario: Scenario) -> tuple[Piece, Layout]:
    """The leader, and all else that is no secret. If he is not seen, he stands at his own edge."""
    laid = scenario.set_up(referee).seen_by(None)
    layout, flyer = laid.layout, laid.forces[0].flyers[0]
    at_edge = wings.plane(referee, Side.ATTACKER, layout.table.in_from(Side.ATTACKER.home, 0))
    leader = next((piece for piece in layout.pieces if piece.name == flyer.name), at_edge)
    others = tuple(piece for piece in layout.pieces if piece is not leader)
    return replace(leader, name=flyer.name, model=flyer.model), replace(layout, pieces=others)
