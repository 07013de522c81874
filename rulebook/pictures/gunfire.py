"""Tracer, bursts and puffs of flak, for any game's scenes."""

from airsim import Point, Pose
from rulebook.kit.drawing import Drawing, Layer

_FLAME, _HEART, _TRACER, _PUFF = "#e2590b", "#ffd23f", "#d9480f", "#33363bb8"


def star(at: Point, radius: float, points: int = 8) -> list[Point]:
    turns = range(2 * points)
    return [Pose(*at, 180 * n / points).offset(radius * (0.45 if n % 2 else 1)) for n in turns]


def flash(layer: Layer, at: Point, radius: float) -> None:
    layer.area(star(at, radius), _FLAME)
    layer.area(star(at, radius / 2), _HEART)


def puff(layer: Layer, at: Point, radius: float) -> None:
    for bearing in (20, 140, 260):
        layer.disc(Pose(*at, bearing).offset(radius / 2), radius * 0.65, _PUFF, sides=10)


def burst(picture: Drawing, at: Point, radius: float) -> None:
    """A flash that swells in the step being drawn."""
    with picture.piece(f"Burst {picture.scene.role.step}", at) as name:
        flash(picture.pieces, at, radius)
    picture.enter(name, "burst")


def tracer(picture: Drawing, start: Point, end: Point) -> None:
    """Rounds that fly from one spot to the other in the step being drawn."""
    picture.pieces.line([start, end], _TRACER, 1.5, dashed=True)
    last = Pose(*end, start.bearing_to(end))
    gap = start.distance_to(end) / 12
    with picture.piece(f"Tracer {picture.scene.role.step}", last) as name:
        for n in (0, 2):
            picture.pieces.line([last.offset(-gap * n), last.offset(-gap * (n + 1))], _TRACER, 4)
    picture.move(name, start.toward(end, 0.25), end)
