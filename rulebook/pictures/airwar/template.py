"""A turn template to print and cut out."""

from airsim import Pose, Referee, words
from airsim.airwar import firing, manoeuvres, movement, tailing
from airsim.airwar.aircraft import Agility, Side
from airsim.airwar.planes import LEFT, RIGHT, Card, plane
from rulebook.kit.drawing import AMBER, BLUE, FAINT, GREEN, INK, RED, Drawing, box, tint
from rulebook.pictures.airwar import sky

# It fits across A4 or Letter paper.
_RADIUS, _MARGIN, _FOOT = 3, 0.2, 1.45
_GUN_BAND, _TAIL_BAND, _FLOWN = 1.9, 1.25, 1.55
_SHADE = tint(GREEN, 0.16)


def turn_template(
    referee: Referee, marked: Agility | None = None, pivot: float | None = None
) -> Drawing:
    """A half circle whose units are inches. The pivots of a `marked` grade are shaded.

    With a `pivot`, a Camel flies out along that line.
    """
    edge = _RADIUS + _MARGIN
    picture = Drawing(-edge, -_FOOT, edge, edge, "A turn template, marked in degrees and grades.")
    fighter = plane(referee, Side.BRITISH)
    picture.ground.area(_fan(180, _RADIUS), "#ffffff", INK, 1.5)
    if marked:
        picture.ground.area(_fan(2 * movement.pivot_limit(referee, marked), _RADIUS), _SHADE)
    guns, tail = firing.gun_arc(referee, fighter), tailing.tailing_arc(referee, fighter)
    picture.ground.area(_fan(guns.spread, _GUN_BAND), tint(RED, 0.16), tint(RED, 0.6))
    picture.ground.area(_fan(tail.spread, _TAIL_BAND), tint(BLUE, 0.25), tint(BLUE, 0.7))
    for tick in range(-90, 91, 5):
        picture.ground.line([_at(tick, _RADIUS - 0.08), _at(tick, _RADIUS)], INK)
    for degrees, (name, colour) in _lines(referee).items():
        for side in (LEFT, RIGHT):
            _spoke(picture, side * degrees, name, colour)
    picture.pieces.line([(0, 0), (0, _RADIUS - 0.3)], INK, 2.5)
    picture.pieces.area([(0, _RADIUS), (0.11, _RADIUS - 0.35), (-0.11, _RADIUS - 0.35)], INK)
    picture.pieces.disc((0, 0), 0.05, INK)
    _foot(picture)
    if pivot is not None:
        pose = Pose(*_at(pivot, _FLOWN), pivot % 360)
        picture.pieces.line([(0, 0), pose.offset(-0.25)], BLUE, 2.5)
        sky.draw_plane(picture, fighter.at(pose))
    return picture


def _lines(referee: Referee) -> dict[float, tuple[str, str]]:
    """Each grade's pivot, and each Break that goes further than any of them."""
    limits = {grade: movement.pivot_limit(referee, grade) for grade in Agility}
    bonus = referee.rule(manoeuvres.rule_of(Card.BREAK_LEFT)).number("bonus")
    breaks = {limit + bonus: (f"{grade} break", AMBER) for grade, limit in limits.items()}
    return breaks | {limit: (grade, INK) for grade, limit in limits.items()}


def _spoke(picture: Drawing, degrees: float, name: str, colour: str) -> None:
    picture.ground.line([(0, 0), _at(degrees, _RADIUS)], colour)
    is_right = degrees > 0
    # The words lie along the line, on the side nearer the nose, and read from left to right.
    at = Pose(0, 0, degrees).offset(_RADIUS - 0.14, -0.11 if is_right else 0.11)
    text, angle = (
        f"{name} {words.amount(abs(degrees), 'degree')}",
        (90 if is_right else -90) - degrees,
    )
    picture.label(at, text, colour, size=0.72, align="right" if is_right else "left", angle=angle)


def _foot(picture: Drawing) -> None:
    picture.ground.area(box(-_RADIUS, -0.45, _RADIUS, 0), "#ffffff", INK, 1.5)
    for quarter in range(_RADIUS * 8 + 1):
        x, is_inch = quarter / 4 - _RADIUS, quarter % 4 == 0
        picture.ground.line([(x, -0.45), (x, -0.25 if is_inch else -0.36)], INK)
        if is_inch:
            picture.label((x, -0.62), str(quarter // 4), size=0.8)
    for x, colour, name in ((-2.6, RED, "Gun arc"), (-1, BLUE, "Tailing wedge")):
        picture.ground.area(box(x - 0.3, -1.2, x - 0.1, -1), tint(colour, 0.25), colour)
        picture.label((x, -1.1), name, align="left", size=0.8)
    picture.label((_RADIUS, -1.1), "Ruler in inches", FAINT, align="right", size=0.8)


def _at(degrees: float, radius: float) -> tuple[float, float]:
    return Pose(0, 0, degrees).offset(radius)


def _fan(spread: float, radius: float) -> list[tuple[float, float]]:
    return [(0, 0), *(_at(spread * (step / 36 - 0.5), radius) for step in range(37))]
