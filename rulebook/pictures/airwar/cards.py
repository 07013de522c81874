"""The face of each manoeuvre card: the path that it flies when it comes off."""

from airsim import Pose, Referee
from airsim.airwar import manoeuvres
from airsim.airwar.aircraft import Side
from airsim.airwar.manoeuvres import Helm
from airsim.airwar.planes import LEFT, RIGHT, Attempt, Card, plane
from airsim.referee import per_edition
from rulebook.kit.drawing import BLUE, FAINT, RED, Drawing
from rulebook.kit.views.faces import face_of

# Every card is drawn at this speed, and so to one scale.
_SPEED, _HALF = 8, 5.4


@per_edition
def card_face(referee: Referee, card: Card) -> str:
    """For a button. An Extreme manoeuvre is in red, and a dummy is the ordinary move in grey."""
    aside, attempt = referee.aside(), Attempt(card)
    camel = plane(aside, Side.BRITISH, speed=_SPEED)
    middle = {Card.BREAK_LEFT: -2, Card.BREAK_RIGHT: 2}.get(card, 0)
    face = Drawing(middle - _HALF, -0.8, middle + _HALF, 2 * _HALF - 0.8, "")
    colour = FAINT if card is Card.DUMMY else RED if manoeuvres.is_extreme(aside, card) else BLUE
    if card.has_pivots:
        limits = filter(None, manoeuvres.pivots(aside, camel, attempt))
        helms = [Helm(turn, turn) if card.is_break else Helm(turn / 2) for turn in limits]
    else:
        gain = manoeuvres.dive_gains(aside)[0]
        helms = [Helm(side=side, gain=gain) for side in (LEFT, RIGHT)[: 1 + card.is_slide]]
    for helm in helms:
        flight = manoeuvres.fly(aside, camel, attempt, helm)
        tip = flight.plane.pose
        face.pieces.line(flight.path, colour, 2.5, dashed=card is Card.DUMMY)
        face.pieces.area([tip.offset(1.6), tip.offset(-0.3, 1.1), tip.offset(-0.3, -1.1)], colour)
    if card is Card.POWER_DIVE:
        for y in (3, 4.6):
            face.pieces.line([(1.6, y), (2.8, y - 1.2), (4, y)], colour, 1.5)
    start = Pose(0, 0)
    face.pieces.line([start.offset(right=-1.3), start.offset(right=1.3)], colour, 1.5)
    return face_of(face)
