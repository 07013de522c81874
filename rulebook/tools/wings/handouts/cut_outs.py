"""The ruler, the card and the arcs, to cut out. Every drawing here is in centimetres."""

import math
from collections.abc import Iterator

from airsim import Pose, Referee, words
from rulebook.kit.drawing import BLUE, FAINT, INK, RED, Drawing, box, tint
from rulebook.kit.paper import Form, Group, Kind, Page, TrueSize, Unit

_RULER_WIDTH, _GAP, _EDGE, _EM = 2.2, 0.4, 0.05, 0.32
_RULERS, _CARDS_ACROSS, _CARDS_DOWN = 3, 2, 3
# A wide arc of any greater radius would not go across the page.
_LONGEST_ARM, _HALF_PAGE = 10, 9.2
_WHITE = "#ffffff"


def _canvas(west: float, east: float, height: float, alt: str) -> Drawing:
    picture = Drawing(west - _EDGE, -_EDGE, east + _EDGE, height + _EDGE, alt)
    picture.em = _EM
    return picture


def _ruler(picture: Drawing, referee: Referee, west: float, length: float) -> None:
    east, ranges = west + _RULER_WIDTH, referee.rule("wings.basics.range")
    picture.ground.area(box(west, 0, east, length), _WHITE, INK)
    start = 0.0
    for band, colour in (("short", RED), ("long", BLUE)):
        if (end := min(length, ranges.length(band))) > start:
            picture.ground.area(box(west + 1, start, east, end), tint(colour, 0.15), INK)
            text = f"{band.capitalize()} range: {ranges.figure(f'{band}_cards')}"
            picture.label((east - 0.6, (start + end) / 2), text, bold=True, angle=90)
            start = end
    for half in range(1, math.ceil(length * 2)):
        picture.pieces.line([(west, half / 2), (west + (0.2 if half % 2 else 0.35), half / 2)], INK)
        if not half % 2:
            picture.label((west + 0.65, half / 2), str(half // 2), size=0.8)


def _card(picture: Drawing, referee: Referee, west: float, south: float) -> None:
    size = referee.rule("wings.basics.card")
    width, length = size.length("width"), size.length("length")
    peg = Pose(west + width / 2, south + length / 2, 0)
    picture.ground.area(box(west, south, west + width, south + length), _WHITE, INK)
    half = referee.rule("wings.basics.front-arc").number("spread") / 2
    sine, cosine = (abs(f(math.radians(half))) + 1e-9 for f in (math.sin, math.cos))
    reach = min(width / 2 / sine, length / 2 / cosine)
    for heading in (-half, half):
        picture.pieces.line([(peg.x, peg.y), Pose(peg.x, peg.y, heading).offset(reach)], RED)
    nose = length / 2
    picture.pieces.area(
        [peg.offset(nose), peg.offset(nose - 0.5, 0.2), peg.offset(nose - 0.5, -0.2)], INK
    )
    picture.pieces.line([peg.offset(-nose), peg.offset(0.4 - nose)], INK)
    picture.pieces.disc((peg.x, peg.y), 0.08, INK)
    picture.label(peg.offset(-length / 4), f"{width:g} by {length:g} cm", FAINT)


def _rulers_and_cards(referee: Referee) -> Iterator[Page]:
    length, size = (
        referee.rule("wings.basics.ruler").length("length"),
        referee.rule("wings.basics.card"),
    )
    pitch = _RULER_WIDTH + _GAP
    across, down = size.length("width") + _GAP, size.length("length") + _GAP
    columns, rows = (
        max(1, min(_CARDS_ACROSS, int(10 // across))),
        max(1, min(_CARDS_DOWN, int(22 // down))),
    )
    width, height = _RULERS * pitch + columns * across - _GAP, max(length, rows * down - _GAP)
    picture = _canvas(0, width, height, "Rulers and cards.")
    for number in range(_RULERS):
        _ruler(picture, referee, number * pitch, length)
    for column in range(columns):
        for row in range(rows):
            _card(picture, referee, _RULERS * pitch + column * across, row * down)
    yield Page("Rulers and cards", f"Each ruler is {length:g} cm long", TrueSize(picture, Unit.CM))


def _arc(referee: Referee, title: str, rule: str, colour: str) -> TrueSize:
    spread = referee.rule(rule).number("spread")
    short = referee.rule("wings.basics.range").length("short")
    rays = [Pose(0, 0, spread * (step / 48 - 0.5)) for step in range(49)]
    across = max(ray.offset(1).x for ray in rays)
    behind = max(0, *(-ray.offset(1).y for ray in rays))
    radius = min(short, _LONGEST_ARM / (1 + behind), _HALF_PAGE / across)
    peg = Pose(0, radius * behind, 0)
    rim = [Pose(peg.x, peg.y, ray.heading).offset(radius) for ray in rays]
    half = max(2, radius * across)
    picture = _canvas(-half, half, peg.y + radius, f"{title}.")
    picture.ground.area([(peg.x, peg.y), *rim], tint(colour, 0.1), INK)
    picture.pieces.line([peg.offset(0), peg.offset(radius * 0.5)], FAINT, dashed=True)
    picture.pieces.line([peg.offset(radius * 0.9), peg.offset(radius)], INK)
    name = f"{title}, {words.amount(spread, 'degree')}"
    picture.label(peg.offset(radius * 0.78), name, size=1.5, bold=True)
    picture.label(peg.offset(radius * 0.69), "Put the point on the peg.")
    if radius == short:
        picture.label(peg.offset(radius * 0.62), f"The rim is at short range, {short:g} cm.")
    return TrueSize(picture, Unit.CM)


def _arcs(referee: Referee) -> Iterator[Page]:
    front = _arc(referee, "Front guns", "wings.basics.front-arc", RED)
    rear = _arc(referee, "Rear gun", "wings.basics.rear-arc", BLUE)
    yield Page("Arcs of fire", "Cut round each fan", Group(front, rear))


_CHAPTER = "wings/basics-firing.ipynb"
FORMS = (
    Form(Kind.TOOL, "rulers", "Wings of War rulers and cards", _rulers_and_cards, chapter=_CHAPTER),
    Form(Kind.TOOL, "arcs", "Wings of War arcs", _arcs, chapter=_CHAPTER),
)
