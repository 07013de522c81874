"""The train's run, and its troops' field of fire."""

from collections.abc import Sequence
from itertools import pairwise

from airsim import Point, Referee, words
from airsim.wings.mechanisms.train import railway, train
from airsim.wings.mechanisms.train.railway import TrainRun
from airsim.wings.setup.pieces import Layout
from airsim.wings.setup.table import Edge
from rulebook.kit.drawing import AMBER, BLUE, FAINT, box
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings import pieces
from rulebook.pictures.wings.maps import table_map

# Trees show the ground sliding by. Each is this far along from the last, and one of these
# shares of the way up the table.
_TREE_GAP, _TREE_ROWS = 9, (0.86, 0.3, 0.7, 0.12, 0.93, 0.55, 0.2)
# A slide and three phases must be over before the slider's Play comes to the next turn.
_SLIDE_SECONDS, _PHASE_SECONDS = 0.9, 0.4


def run_map(referee: Referee, run: TrainRun, earlier: Sequence[TrainRun] = ()) -> TableMap:
    """With the train's starting line, and the strip that the next slide will push off.

    The steps lead here from the `earlier` runs, which are a phase apart.
    """
    table, piece = table_map(run.layout), run.train.piece
    start = piece.pose.moved(-run.offset)
    table.ground.line([start.offset(right=side * table.em * 2) for side in (-1, 1)], FAINT, 2)
    if slide := min(railway.next_slide(referee, run), table.width):
        west = 0 if piece.pose.heading == Edge.EAST.bearing else table.width - slide
        table.zone(box(west, 0, west + slide, table.depth), AMBER)
        middle = (west + slide / 2, table.depth * 0.4)
        table.label(middle, "The next slide pushes this off", "#7a4800", angle=90)
    for name, at in _trees(run).items():
        _tree(table, name, at)
    for before, after in pairwise((*earlier, run)):
        ran = after.travelled - before.travelled
        if after.scrolled > before.scrolled:
            _slide(table, before, after)
        doing = "steams on" if ran else "stands still"
        with table.step(f"Phase {after.phase}: the train {doing}", seconds=_PHASE_SECONDS):
            table.move(piece.name, after.train.piece.pose.moved(-ran), after.train.piece.pose)
    return table


def troop_map(referee: Referee, layout: Layout, troops: train.Train) -> TableMap:
    table = table_map(layout.adding(troops.piece), close_up=True)
    for arc in train.troop_arcs(referee, troops):
        table.arc(arc, BLUE)
    return table


def _slide(table: TableMap, before: TrainRun, after: TrainRun) -> None:
    distance, astern = after.scrolled - before.scrolled, before.train.piece.pose.heading + 180
    lost = {plane.name for plane in after.pushed_off}
    old, new = _trees(before), _trees(after)
    with table.step(
        f"A new turn: all slides back {words.amount(distance, 'cm')}", seconds=_SLIDE_SECONDS
    ):
        for piece in before.layout.pieces:
            if piece.name in lost:
                pieces.draw(table, piece)
                table.leave(piece.name)
            table.move(piece.name, piece.pose, piece.shifted(astern, distance).pose)
        for name in old | new:
            if name not in new:
                _tree(table, name, old[name])
                table.leave(name)
            elif name not in old:
                table.enter(name)
            table.move(name, _tree_spot(before, name), _tree_spot(after, name))


def _trees(run: TrainRun) -> dict[str, Point]:
    """Those that are on the table, by number."""
    size = run.others.table
    reach = int((run.scrolled + size.width) / _TREE_GAP) + 1
    spots = {str(n): _tree_spot(run, str(n)) for n in range(-reach, reach)}
    return {name: at for name, at in spots.items() if 0 < at.x < size.width}


def _tree_spot(run: TrainRun, name: str) -> Point:
    way = 1 if run.train.piece.pose.heading == Edge.EAST.bearing else -1
    across = (int(name) + 0.5) * _TREE_GAP - way * run.scrolled
    return Point(across, _TREE_ROWS[int(name) % len(_TREE_ROWS)] * run.others.table.depth)


def _tree(table: TableMap, name: str, at: Point) -> None:
    with table.piece(name, at):
        for x, y, radius in ((-1, 0, 1.7), (1.1, -0.5, 1.5), (0.3, 1.2, 1.4)):
            table.ground.disc((at.x + x, at.y + y), radius, "#7fa063", sides=8)
