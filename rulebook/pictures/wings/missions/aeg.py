"""The AEG from above, with its playsheet marked on it, and its guns on a map."""

from collections.abc import Iterable

from airsim import Point, Referee, words
from airsim.wings.basics.firing import Shot
from airsim.wings.mechanisms.aeg.playsheet import (
    CrewSeat,
    Engine,
    Playsheet,
    Wing,
    aeg_type,
    is_disabled,
    take_off,
)
from airsim.wings.setup.pieces import Layout, Piece
from airsim.wings.setup.table import Table
from rulebook.kit.drawing import AMBER, FAINT, GREEN, INK, PAPER, RED, Drawing, Points, box, tint
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings.maps import draw_shot, table_map

_LINEN, _STEEL, _SMOKE, _FLAME = "#cfd3b4", "#9aa088", "#55524c", "#ffb02e"
# The right half of each part, as (across, up).
_WING = ((0, 56), (14, 56), (44, 53.5), (48, 51), (48, 45), (44, 43.5), (14, 44), (0, 44))
_TAIL = ((0, 23), (10, 18.5), (11, 15), (9, 13.5), (2, 15), (0, 13))
_BODY = ((0, 69), (2.6, 68), (4, 65), (4, 36), (1, 15), (0, 15))
_SEATS = {CrewSeat.NOSE: 64.5, CrewSeat.PILOT: 54.5, CrewSeat.REAR: 41}
_ENGINE = 14


def playsheet_drawing(referee: Referee, sheet: Playsheet) -> Drawing:
    limit = aeg_type(referee).damage
    damage = f"The AEG, with {sheet.airframe.points} of {limit} damage."
    drawing = Drawing(-50, 0, 50, 72, " ".join([damage, *_states(referee, sheet)]))
    drawing.ground.area(box(*drawing.bounds), PAPER)
    for half, fill in ((_WING, _LINEN), (_TAIL, _LINEN), (_BODY, _STEEL)):
        drawing.ground.area([*half, *((-x, y) for x, y in half[::-1])], fill, FAINT)
    for wing, hand in zip(Wing, (-1, 1), strict=True):
        _cross(drawing, Point(38 * hand, 49))
        _engine(drawing, sheet.engine(wing), wing, hand)
    _crew(drawing, referee, sheet)
    _bombs(drawing, sheet, take_off(referee.aside()).rack.runs)
    _damage(drawing, sheet.airframe.points, limit)
    barred = (sheet.airframe.is_left_barred, sheet.airframe.is_right_barred)
    if sides := [wing for wing, is_barred in zip(Wing, barred, strict=True) if is_barred]:
        text = f"Rudder: no {words.listed(sides, 'or')}"
        drawing.label((48, 16), text, RED, align="right", size=0.95, bold=True)
    return drawing


def guns_map(patch: Table, aeg: Piece, scout: Piece, shots: Iterable[Shot]) -> TableMap:
    """Both arcs, and the ruler for the gun with the better claim to a shot."""
    table = table_map(Layout(patch, (aeg, scout)), close_up=True)
    best, *others = sorted(shots, key=lambda s: (-s.cards, not s.arc.nearest_in(scout.base)))
    with table.piece(aeg.name):
        for shot in others:
            table.arc(shot.arc, GREEN if shot.cards else FAINT)
    draw_shot(table, best)
    return table


def engine_state(engine: Engine) -> list[str]:
    marks = (
        "stopped" if engine.is_stopped else engine.hits and words.amount(engine.hits, "hit"),
        engine.smoke and f"smoke {engine.smoke}",
        engine.fire and f"fire {engine.fire}",
    )
    return [str(mark) for mark in marks if mark]


def crew_state(referee: Referee, sheet: Playsheet, seat: CrewSeat) -> list[str]:
    man = sheet.man(seat)
    is_dead = man.wounds >= referee.rule(seat.rule).count("fatal")
    marks = (
        "dead" if is_dead else man.wounds and words.amount(man.wounds, "wound"),
        not is_dead and man.jam and f"jam {man.jam}",
    )
    return [str(mark) for mark in marks if mark]


def _states(referee: Referee, sheet: Playsheet) -> list[str]:
    parts = {str(seat): crew_state(referee, sheet, seat) for seat in CrewSeat}
    parts |= {f"{wing} engine": engine_state(sheet.engine(wing)) for wing in Wing}
    return [
        f"{part.capitalize()}: {words.listed(marks)}." for part, marks in parts.items() if marks
    ]


def _cross(drawing: Drawing, at: Point) -> None:
    for fill, long, short in (("#ffffff", 3.4, 1.3), (INK, 3, 0.7)):
        for across, up in ((long, short), (short, long)):
            drawing.ground.area(box(at.x - across, at.y - up, at.x + across, at.y + up), fill)


def _engine(drawing: Drawing, engine: Engine, wing: Wing, hand: int) -> None:
    x = _ENGINE * hand
    for puff in range(engine.smoke and 2 + min(engine.smoke, 3)):
        drawing.pieces.disc((x, 43 - 3.4 * puff), 2 + 0.4 * puff, tint(_SMOKE, 0.6 - 0.09 * puff))
    if engine.fire:
        length = 7 + 3 * min(engine.fire, 3)
        drawing.pieces.area(_flame(x, 3.8, length), RED)
        drawing.pieces.area(_flame(x, 2.2, length * 0.65), _FLAME)
    fill = RED if engine.is_stopped else AMBER if engine.hits else _STEEL
    nacelle = [(x - 3, 59), (x + 3, 59), (x + 3, 48), (x + 1.4, 44), (x - 1.4, 44), (x - 3, 48)]
    drawing.pieces.area(nacelle, fill, INK)
    blade = box(x - 6, 59.4, x + 6, 60.2)
    drawing.pieces.area(blade, INK if engine.is_stopped else tint(FAINT, 0.35))
    if engine.hits:
        drawing.label((x, 53), "×" if engine.is_stopped else str(engine.hits), "#ffffff", bold=True)
    at = 34 * hand
    drawing.label((at, 39.5), f"{wing.capitalize()} engine", bold=True, size=0.95)
    marks = engine_state(engine)
    for line, mark in enumerate(marks or ["sound"]):
        drawing.label((at, 35.5 - 3.8 * line), mark, RED if marks else FAINT, size=0.95)


def _flame(x: float, half: float, length: float) -> Points:
    tongues = ((-1, 0), (-1.1, 0.6), (-0.5, 0.45), (0, 1), (0.5, 0.5), (1, 0.75), (1, 0))
    return [(x + across * half, 47 - down * length) for across, down in tongues]


def _crew(drawing: Drawing, referee: Referee, sheet: Playsheet) -> None:
    captions = {
        CrewSeat.NOSE: Point(-28, 68.5),
        CrewSeat.PILOT: Point(28, 68.5),
        CrewSeat.REAR: Point(-28, 21),
    }
    for seat, y in _SEATS.items():
        wounds, at = sheet.man(seat).wounds, captions[seat]
        colour = RED if is_disabled(referee, sheet, seat) else AMBER if wounds else GREEN
        tip = Point(at.x * 0.55, at.y)
        drawing.ground.line([tip, (tip.x / 2, at.y), (0, y)], FAINT)
        drawing.pieces.disc((0, y), 2.9, colour, "#ffffff")
        if wounds:
            drawing.label((0, y), str(wounds), "#ffffff", bold=True)
        marks = crew_state(referee, sheet, seat)
        drawing.label(at, seat.capitalize(), bold=True, size=0.95)
        text = ", ".join(marks) or "fit"
        drawing.label((at.x, at.y - 4), text, RED if marks else FAINT, size=0.95)


def _bombs(drawing: Drawing, sheet: Playsheet, load: int) -> None:
    rack = sheet.rack
    dumped = load - rack.runs - rack.hits
    aboard = "Bombs dumped" if dumped else f"{words.amount(rack.runs, 'bomb')} aboard"
    drawing.label((48, 9.5), f"{aboard}, {rack.hits} on target", align="right", size=0.95)


def _damage(drawing: Drawing, points: int, limit: int) -> None:
    drawing.label((-48, 9.5), f"Damage {points} of {limit}", align="left", bold=True)
    pitch = 96 / limit
    gap = pitch * 0.1
    for n in range(limit):
        square = box(-48 + n * pitch + gap, 2, -48 + (n + 1) * pitch - gap, 6)
        drawing.pieces.area(square, RED if n < points else "#ffffff", FAINT)
