"""Where one plane lies from another, centre to centre."""

from airsim.airwar.planes import Plane
from airsim.geometry import Arc

_WING_LINE = 90
# Positions are rounded, so a plane that was put on a line can be this many degrees off it.
_ON_THE_LINE = 1e-3


def is_within(arc: Arc, plane: Plane) -> bool:
    """Is the plane between the arc's sides, or on one, at any distance?"""
    return _angle(arc, plane) <= arc.spread / 2 + _ON_THE_LINE


def is_ahead(plane: Plane, of: Plane) -> bool:
    return _aspect(plane, of) < _WING_LINE - _ON_THE_LINE


def is_behind(plane: Plane, of: Plane) -> bool:
    return _aspect(plane, of) > _WING_LINE + _ON_THE_LINE


def _angle(arc: Arc, plane: Plane) -> float:
    point = plane.pose.point
    return 0 if point == arc.pose.point else abs(arc.pose.off_the_nose(point))


def _aspect(plane: Plane, of: Plane) -> float:
    point = plane.pose.point
    return _WING_LINE if point == of.pose.point else abs(of.pose.off_the_nose(point))
