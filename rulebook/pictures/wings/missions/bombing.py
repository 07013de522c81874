"""Bombs: a run in close-up, and what falls on the château."""

from collections.abc import Sequence

from airsim import Point, Pose, Referee, words
from airsim.wings.basics.manoeuvres import Manoeuvre
from airsim.wings.mechanisms.bombing.chateau import BRITISH, GERMANS, Bomb
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.table import Table
from rulebook.kit.drawing import AMBER, FAINT, INK, PAPER, RED, Drawing, box
from rulebook.kit.views.symbols import SYMBOLS
from rulebook.pictures.aeroplane import smoke_trail
from rulebook.pictures.table import TableMap, mirrored, placed
from rulebook.pictures.wings.missions.flying import fly_copy
from rulebook.pictures.wings.pieces import colour_of, draw

PATCH = Table(44, 32)
_SKY, _LAWN, _STONE, _SLATE, _FLASH = "#e3edf5", "#c2cf9f", "#efe6cc", "#5c6470", "#ffd75e"
# The château's picture: its size, the tops of the rows and of the lawn, and the key's depth.
_WIDTH, _HEIGHT, _ROWS, _GROUND, _KEY = 100, 56, 15, 19, 12
# The right half, nose first, as (ahead, right).
_BOMB = ((0.5, 0), (0.36, 0.15), (0.1, 0.17), (-0.26, 0.05), (-0.36, 0.19), (-0.5, 0.19))


def bomb_run_map(
    plane: Piece, card: Manoeuvre, target: Piece, *, is_hit: bool, is_smoking: bool
) -> TableMap:
    """The plane flies its card and, if the run counts, its bomb falls and bursts."""
    alt = f"The {plane} near the {target.name.lower()}, about to fly its {card} card."
    table = TableMap(PATCH.width, PATCH.depth, "cm", alt)
    for piece in (target, plane):
        draw(table, piece)
    if is_smoking:
        with table.piece(plane.name):
            smoke_trail(table.pieces, plane.pose, plane.length)
    fly_copy(table, plane, [card])
    for piece in (target, plane):
        table.name(piece.pose, piece.name, colour_of(piece.side), piece.length * 0.6)
    if is_hit:
        with table.step("Bomb gone", seconds=0.7):
            _bomb(table, "Bomb", Pose(*target.peg, plane.pose.heading), 4)
            table.leave("Bomb", "fall")
        with table.step("On the target", stays=True):
            explode(table, "Burst", target.peg, 4.5)
    return table


def chateau_view(referee: Referee, bombs: Sequence[Bomb]) -> Drawing:
    """The château from the lawn, over its table. Each bomb falls on the row that it rolled."""
    lookup = referee.edition.rule("wings.secret-conference.bomb-results").tables["table"]
    rolled = f"bombs on {words.listed(bomb.face for bomb in bombs)}" if bombs else "no bomb"
    alt = f"The château over its table of results, with {rolled}."
    view = Drawing(0, -_KEY, _WIDTH, _HEIGHT, alt)
    _chateau(view)
    view.label((2, -3.5), "G: VP for the Germans", colour_of(GERMANS), size=0.95, align="left")
    view.label((2, -8), "B: VP for the British", colour_of(BRITISH), size=0.95, align="left")
    pitch = _WIDTH / len(lookup.rows)
    middles = {row.name: (n + 0.5) * pitch for n, row in enumerate(lookup.rows)}
    for row in lookup.rows:
        x = middles[row.name]
        view.ground.area(box(x - pitch / 2, 0, x + pitch / 2, _ROWS), PAPER, FAINT)
        view.label((x, 11.5), row.name, bold=True, size=1.2)
        for y, side, column in ((6.6, GERMANS, "german"), (2.6, BRITISH, "british")):
            if vp := row.count(column):
                view.label((x, y), f"{column[0].upper()} {vp}", colour_of(side), size=0.95)
    for number, bomb in enumerate(bombs, 1):
        x, name = middles[lookup.row_for(bomb.face).name], f"Bomb {number}"
        end = Pose(x, _GROUND + 4, 180)
        with view.step(f"{name} rolls {bomb.face}", seconds=0.9):
            _bomb(view, name, end, 7)
            view.move(name, Pose(x - 14, _HEIGHT, 120), Pose(x - 4, _HEIGHT - 16, 160), end)
        with view.step(bomb.story, stays=True):
            view.ground.area(box(x - pitch / 2, 0, x + pitch / 2, _ROWS), _FLASH, RED, 2)
            explode(view, f"Burst {number}", end.point, 11)
    return view


def explode(drawing: Drawing, name: str, at: Point, size: float) -> None:
    """An explosion, which goes off in the step that is being drawn."""
    with drawing.piece(name, at):
        drawing.pieces.area(SYMBOLS["explosion"].at(at, size), _FLASH, RED)
        drawing.pieces.disc(at, size / 8, AMBER)
    drawing.enter(name, "burst")


def _bomb(drawing: Drawing, name: str, pose: Pose, size: float) -> None:
    with drawing.piece(name, pose):
        drawing.pieces.area(placed(pose, mirrored(_BOMB), size, size), INK)


def _chateau(view: Drawing) -> None:
    paint, eaves = view.ground.area, _GROUND + 14
    paint(box(0, _GROUND, _WIDTH, _HEIGHT), _SKY)
    paint(box(0, _ROWS, _WIDTH, _GROUND), _LAWN)
    paint(box(20, _GROUND, 60, eaves), _STONE, FAINT)
    paint([(20, eaves), (60, eaves), (56, eaves + 6), (24, eaves + 6)], _SLATE)
    for x in (17, 63):
        paint(box(x - 4, _GROUND, x + 4, eaves + 3), _STONE, FAINT)
        paint([(x - 5, eaves + 3), (x + 5, eaves + 3), (x, eaves + 13)], _SLATE)
    for x in (17, 25, 30, 35, 40, 45, 50, 55, 63):
        for sill in (_GROUND + 2, _GROUND + 8.5):
            paint(box(x - 1.1, sill, x + 1.1, sill + 3.8), _SLATE)
    for x, size in ((5, 4), (78, 5), (91, 4)):
        paint(box(x - 0.5, _GROUND, x + 0.5, _GROUND + 4), FAINT)
        view.ground.disc((x, _GROUND + 3 + size), size, "#7fa063")
