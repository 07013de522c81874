"""A knob on a stalk, with which a player swings a piece to face another way."""

from airsim import Pose
from rulebook.kit.drawing import AMBER, Drawing


def pointer(picture: Drawing, pose: Pose, reach: float) -> None:
    """Wherever the knob is dragged counts as a tap there, all along the way."""
    knob = pose.moved(reach)
    picture.pieces.line([pose.offset(reach / 3), knob.point], AMBER, 2)
    with picture.piece("The way that it faces", knob) as name:
        size = reach / 7
        picture.pieces.disc(knob.point, size, AMBER, "#ffffff")
        head = [knob.offset(size * 0.7), *(knob.offset(-size / 3, s * size / 2) for s in (-1, 1))]
        picture.pieces.area(head, "#ffffff")
    picture.grip(name, live=True)
