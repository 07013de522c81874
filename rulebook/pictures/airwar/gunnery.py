"""The pool of dice as it is built, and the best places to fire from."""

from collections.abc import Sequence
from itertools import pairwise

from airsim import Pose, Referee, words
from airsim.airwar import firing
from airsim.airwar.gunnery import expected_hits
from airsim.airwar.planes import Plane
from airsim.airwar.pool import PoolStep
from rulebook.kit.drawing import AMBER, FAINT, INK, Drawing, box, tint
from rulebook.pictures.airwar import sky

_WIDTH, _ROW, _MARGIN, _PITCH = 100, 12, 3, 6.5
_HEAT = "#d9480f"
# So many hits, on average, are drawn at full strength.
_HOTTEST = 3


def pool_picture(tallies: Sequence[PoolStep]) -> Drawing | None:
    """A row of dice for each step: squares are D6s, and diamonds D10s."""
    if not tallies:
        return None
    alt = " ".join(f"{tally.reason}: {tally.pool}." for tally in tallies)
    picture = Drawing(0, -_ROW * len(tallies) - 1.5, _WIDTH, 1, alt)
    pitch = min(_PITCH, (_WIDTH - 2 * _MARGIN) / max(len(tally.pool.sides) for tally in tallies))
    for row, tally in enumerate(tallies):
        top, is_last = -row * _ROW, row == len(tallies) - 1
        ink = INK if is_last else FAINT
        picture.label((_MARGIN, top - 2.6), tally.reason, ink, align="left", bold=is_last)
        picture.label(
            (_WIDTH - _MARGIN, top - 2.6), str(tally.pool), ink, align="right", bold=is_last
        )
        for place, sides in enumerate(tally.pool.sides):
            x, y, r = _MARGIN + (place + 0.4) * pitch, top - 8, pitch * 0.38
            if sides == 6:
                picture.pieces.area(box(x - r, y - r, x + r, y + r), "#ffffff", ink, 1 + is_last)
                picture.pieces.disc((x, y), r / 4, ink, sides=8)
            else:
                fill = tint(AMBER, 0.9 if is_last else 0.45)
                picture.pieces.disc((x, y), r * 1.25, fill, ink, sides=4)
    return picture


def heat_map(referee: Referee, firer: Plane, target: Plane) -> Drawing:
    """The average hits from each place round the target, for a firer who is pointing at it.

    The firer is drawn where he is, with the target in the middle.
    """
    reach = firing.gun_arc(referee, firer).reach
    close = min(reach, referee.rule("airwar.firing.close-range").length("reach"))
    edge = reach * 1.12
    picture = Drawing(-edge, -edge, edge, edge, "The average hits from each place round a target.")
    target = target.at(Pose(0, 0))
    for near, far in pairwise(sorted({0, close, reach})):
        for bearing in (0, 180):
            spot = Pose(0, 0, bearing).offset(near + (far - near) * (0.5 if near else 0.7))
            pool = firing.line_up(
                referee.aside(), firer.at(Pose(*spot, bearing + 180)), target
            ).pool
            hits = expected_hits(referee, pool)
            outline = [*_rim(bearing, far), *reversed(_rim(bearing, near))]
            picture.ground.area(outline, tint(_HEAT, 0.8 * min(1, hits / _HOTTEST)), INK, 0.5)
            picture.tip(outline, f"{pool}: {hits:.2f} hits on average")
            side = "Behind" if bearing else "Ahead"
            picture.alt += f" {side}, out to {words.amount(far, 'inch')}: {hits:.1f}."
            picture.label(spot, f"{hits:.1f} hits", bold=True, size=1.1)
            if near:
                picture.label((spot.x, spot.y - picture.em * 1.4), str(pool))
        picture.label(
            (far - picture.em / 3, picture.em * 0.7), f"{far:g}″", align="right", size=0.9
        )
    picture.label((0, (reach + edge) / 2), "Ahead of the wing line", FAINT)
    picture.label((0, -(reach + edge) / 2), "Behind it", FAINT)
    sky.draw_plane(picture, target)
    picture.pieces.line([firer.pose.point, target.pose.point], INK, 1.5, dashed=True)
    sky.draw_plane(picture, firer)
    return picture


def _rim(bearing: float, radius: float) -> list[tuple[float, float]]:
    return [Pose(0, 0, bearing + turn).offset(radius) for turn in range(-90, 91, 6)]
