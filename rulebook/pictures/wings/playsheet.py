"""A plane's damage and counters, as a playsheet."""

from collections.abc import Iterator

from airsim import words
from airsim.wings.basics.condition import Duty
from airsim.wings.game.units import Plane
from rulebook.kit.drawing import AMBER, BLUE, FAINT, INK, RED, Drawing, box

_WIDTH, _HEIGHT, _MARGIN = 100, 36, 3


def playsheet(plane: Plane, clock: str) -> Drawing:
    state, limit = plane.condition, plane.model.damage
    counters = list(counters_of(plane))
    title = f"{state.points} of {limit} damage"
    held = [f"{name.lower()} {count}" for name, count, _ in counters if count]
    sheet = Drawing(0, 0, _WIDTH, _HEIGHT, f"{words.listed([title, *held])}.")
    sheet.label((_MARGIN, 32), title, align="left", bold=True, size=1.1)
    sheet.label((_WIDTH - _MARGIN, 32), clock, align="right", size=1.1)
    pitch = (_WIDTH - 2 * _MARGIN) / limit
    for point in range(limit):
        west, fill = _MARGIN + point * pitch, RED if point < state.points else "#ffffff"
        sheet.pieces.area(box(west, 23.5, west + pitch * 0.85, 28), fill, FAINT)
    for place, (name, count, colour) in enumerate(counters):
        row, column = divmod(place, 5)
        x, y = _MARGIN + column * 19, 19.5 - row * 10.5
        sheet.label((x, y), name, INK if count else FAINT, size=0.9, align="left", bold=bool(count))
        sheet.ground.disc((x + 1.7, y - 4.3), 1.6, "#ffffff", FAINT)
        for counter in range(count):
            sheet.pieces.disc((x + 1.7 + counter * min(4, 15 / count), y - 4.3), 1.7, colour)
    return sheet


def counters_of(plane: Plane) -> Iterator[tuple[str, int, str]]:
    state = plane.condition
    yield "Flames", state.fire, AMBER
    yield "Smoke", state.smoke, FAINT
    yield "Engine", state.engine_hits, INK
    yield "No left", int(state.is_left_barred or Duty.NO_LEFT in plane.duties), INK
    yield "No right", int(state.is_right_barred or Duty.NO_RIGHT in plane.duties), INK
    yield "Front jam", 0 if state.loss else state.pilot.jam, BLUE
    yield "Pilot hit", state.pilot.wounds, RED
    if plane.model.is_two_seater:
        yield "Rear jam", 0 if state.loss else state.observer.jam, BLUE
        yield "Observer hit", state.observer.wounds, RED
