"""A balloon seen from the side, and the danger round it seen from above."""

from collections.abc import Iterable
from fractions import Fraction

from airsim import Odds, Point, Pose, Referee, words
from airsim.geometry import Shape
from airsim.wings.mechanisms.balloons.balloon import Balloon, BalloonState, altitude, strength
from airsim.wings.mechanisms.balloons.barrage import Cable
from airsim.wings.setup.pieces import Layout, PieceKind
from rulebook.kit.drawing import AMBER, BLUE, FAINT, INK, RED, Drawing, Layer, box, circle, tint
from rulebook.kit.views.charts import Bars
from rulebook.pictures.table import TableMap, placed
from rulebook.pictures.wings import pieces
from rulebook.pictures.wings.maps import table_map

_WIDTH, _HEIGHT, _GROUND, _CLIMB = 100, 46, 4, 20
_WINCH, _PANEL, _MARGIN = 26, 53, 3
_SKY, _GRASS, _FABRIC, _SEAM, _FLAME = "#e3edf5", "#c2cf9f", "#e0c878", "#6b5d3e", "#f0a020"
_MOST_FLAMES = 5
_TONGUE = (
    (0, 0.35),
    (0.35, 0.5),
    (0.62, 0.22),
    (1, 0.05),
    (0.55, -0.12),
    (0.7, -0.4),
    (0.25, -0.5),
)


def side_view(referee: Referee, balloon: Balloon) -> Drawing:
    """On its cable, beside its damage, flames, observers and winch."""
    limit, lines = strength(referee), _readings(referee, balloon)
    damage = f"{balloon.points} damage of {limit}"
    view = Drawing(0, 0, _WIDTH, _HEIGHT, f"A balloon with {damage}. {'. '.join(lines)}.")
    view.ground.area(box(0, _GROUND, _PANEL - _MARGIN, _HEIGHT), _SKY)
    view.ground.area(box(0, 0, _PANEL - _MARGIN, _GROUND), _GRASS)
    turns = referee.rule("wings.balloons.haul-down").count("turns")
    basket = Point(_WINCH, _GROUND + 2)
    if balloon.state is not BalloonState.DEFLATED:
        up = 1 if balloon.winch is None else balloon.winch / turns
        basket = Point(_WINCH, basket.y + _CLIMB * up)
    view.pieces.area(box(_WINCH - 3, _GROUND, _WINCH + 3, _GROUND + 2), INK)
    view.ground.line([(_WINCH, _GROUND), basket], INK)
    with view.piece("Balloon", basket):
        _envelope(view.pieces, balloon, basket)
    if balloon.state is BalloonState.EXPLODED:
        view.enter("Balloon", "burst")
    view.label((_PANEL, 41), damage, bold=True, align="left", size=1.2)
    full = _WIDTH - _MARGIN - _PANEL
    view.pieces.area(box(_PANEL, 33, _PANEL + full, 37), "#ffffff", FAINT)
    view.pieces.area(box(_PANEL, 33, _PANEL + full * min(1, balloon.points / limit), 37), RED)
    view.pieces.line([(_PANEL + full / 2, 32), (_PANEL + full / 2, 38)], INK)
    for row, line in enumerate(lines):
        view.label((_PANEL, 27 - 7 * row), line, align="left", size=1.1)
    return view


def race_chart(ends: Odds[int | None], turns: int) -> Bars:
    """The chance of blowing up in each turn from now."""
    chances = {turn: ends.get(turn, Fraction()) for turn in range(1, turns + 1)}
    if not any(chances.values()):
        return Bars("It cannot blow up in time", {"Lands": Fraction(1)})
    return Bars("Blows up, by turns from now", chances, colour=RED)


def shell_map(
    referee: Referee, layout: Layout, marker: Point, *, is_fired: bool = True
) -> TableMap:
    """The line from Archie to his marker and, if he may fire there, the splinters' reach."""
    table = table_map(layout, close_up=True)
    with table.piece("Marker", marker):
        if is_fired:
            reach = referee.rule("wings.balloons.archie-splash").length("reach")
            size = referee.rule("wings.basics.archie-burst").length("marker")
            table.zone(circle(marker, reach), RED)
            table.pieces.disc(marker, size / 2, INK)
        else:
            table.cross(marker, RED)
    for gun in layout.all(PieceKind.GUN):
        table.pieces.line([gun.peg, marker], INK if is_fired else RED, 2, dashed=True)
    return table


def ringed_map(layout: Layout, centre: Point, reach: float) -> TableMap:
    """A close-up, with all within reach of a burst shaded."""
    table = table_map(layout, close_up=True)
    table.zone(circle(centre, reach), RED)
    return table


def barrage_map(layout: Layout, cables: Iterable[Cable]) -> TableMap:
    """Each balloon is named above its card, clear of the cables."""
    table = table_map(Layout(layout.table, layout.all(PieceKind.PLANE)), close_up=True)
    table.alt = "A plane flying at a line of balloons, with the cables between them."
    for balloon in layout.all(PieceKind.BALLOON):
        pieces.draw(table, balloon)
        above = (balloon.peg.x, balloon.peg.y + balloon.length / 2 + table.em)
        table.label(above, balloon.name, BLUE, size=0.9, bold=True)
        table.mention(balloon.peg, balloon.name)
    for cable in cables:
        table.pieces.line(cable.line, INK, 2.5, dashed=True)
    return table


def _readings(referee: Referee, balloon: Balloon) -> list[str]:
    flames = words.amount(balloon.flames, "flame counter") if balloon.flames else "Not alight"
    crew = words.amount(balloon.observers, "observer") if balloon.observers else "Nobody"
    crew = (
        f"{words.amount(balloon.jumped, 'observer')} jumped" if balloon.jumped else f"{crew} aboard"
    )
    if not balloon.is_aloft:
        return [words.capitalised(balloon.state), flames, crew]
    winch = (
        f"Down in {words.amount(balloon.winch, 'turn')}" if balloon.winch else "The winch is held"
    )
    return [flames, crew, f"Altitude {altitude(referee, balloon)}", winch]


def _envelope(layer: Layer, balloon: Balloon, basket: Point) -> None:
    centre = Pose(basket.x, basket.y + 10, 80)
    if balloon.state is BalloonState.DEFLATED:
        layer.area(Shape.oval(Pose(basket.x + 4, basket.y, 90), 30, 3.5).corners, _FABRIC, _SEAM)
        return
    if balloon.state is BalloonState.EXPLODED:
        for size, fill in ((9.5, RED), (6, _FLAME)):
            rays = (centre.moved(turn=18 * n).offset(size * (1 - n % 2 * 0.45)) for n in range(20))
            layer.area(rays, fill)
        return
    for end in (-6, 6):
        layer.line([basket.toward(centre.point, 0.2), centre.offset(end, 3.8)], _SEAM)
    layer.area(Shape.oval(centre.moved(-11, 3, -30), 9, 6, 16).corners, "#c4a95e", _SEAM)
    layer.area(Shape.oval(centre, 28, 9, 32).corners, _FABRIC, _SEAM)
    for n in range(balloon.observers):
        layer.disc((basket.x + 1.5 * (n - (balloon.observers - 1) / 2), basket.y + 2.6), 0.7, INK)
    layer.area(box(basket.x - 2, basket.y, basket.x + 2, basket.y + 2), AMBER, _SEAM)
    shown = min(balloon.flames, _MOST_FLAMES)
    for n in range(shown):
        root = Pose(*centre.offset(4.5 * (n - (shown - 1) / 2), -1.5), -10)
        layer.area(placed(root, [*_TONGUE, (0, -0.3)], 7, 4.5), tint(_FLAME, 0.95), RED)
