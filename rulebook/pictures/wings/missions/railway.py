"""The train's run, and its troops' field of fire."""

from airsim import Referee
from airsim.wings.mechanisms.train import railway, train
from airsim.wings.mechanisms.train.railway import TrainRun
from airsim.wings.setup.pieces import Layout
from airsim.wings.setup.table import Edge
from rulebook.kit.drawing import AMBER, BLUE, FAINT, box
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings.maps import table_map


def run_map(referee: Referee, run: TrainRun) -> TableMap:
    """With the train's starting line, and the strip that the next slide will push off."""
    table, piece = table_map(run.layout), run.train.piece
    start = piece.pose.moved(-run.offset)
    table.ground.line([start.offset(right=side * table.em * 2) for side in (-1, 1)], FAINT, 2)
    if slide := min(railway.next_slide(referee, run), table.width):
        west = 0 if piece.pose.heading == Edge.EAST.bearing else table.width - slide
        table.zone(box(west, 0, west + slide, table.depth), AMBER)
        middle = (west + slide / 2, table.depth * 0.4)
        table.label(middle, "The next slide pushes this off", "#7a4800", angle=90)
    return table


def troop_map(referee: Referee, layout: Layout, troops: train.Train) -> TableMap:
    table = table_map(layout.adding(troops.piece), close_up=True)
    for arc in train.troop_arcs(referee, troops):
        table.arc(arc, BLUE)
    return table
