"""What makes a drawing a scene: its named pieces, the steps that lead up to it, and its camera."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

from airsim import Point, Pose
from airsim.geometry import shortest_turn

Place = Pose | tuple[float, float]
Effect = Literal["fade", "fall", "burst", "flip"]

_CLEAR_OF_A_HALF = 0.499


class MarkRole(NamedTuple):
    """What a mark or a label does when the scene moves.

    It goes with its `piece`. It shows in `step` alone (the first is 1), or from then on if it
    `stays`. With a `pin`, it keeps upright and keeps its size on screen, about that point.
    """

    piece: str = ""
    step: int = 0
    stays: bool = True
    pin: tuple[float, float] | None = None


class Grip(NamedTuple):
    """A piece that the reader may drag. The page sends `address@x,y,heading` as a tap.

    It does so on letting go, and to any `live_address` all along the way.
    Where several inputs take taps, a tap on the piece of one chooses it for the next.
    """

    piece: str
    address: str
    turns: bool
    live_address: str
    is_chosen_by_tap: bool = False


@dataclass
class SceneStep:
    caption: str
    seconds: float = 0
    paths: dict[str, list[Pose]] = field(default_factory=dict)
    entering: dict[str, Effect] = field(default_factory=dict)
    leaving: dict[str, Effect] = field(default_factory=dict)
    framed: list[tuple[float, float]] = field(default_factory=list)


class Staging:
    """A drawing's pieces by name, with their poses at rest, and all that happens to them."""

    def __init__(self) -> None:
        self.poses: dict[str, Pose] = {}
        self.steps: list[SceneStep] = []
        self.grips: dict[str, Grip] = {}
        self.framed: list[tuple[float, float]] = []
        self.role = MarkRole()  # Of whatever is drawn next.
        self._added_as: dict[str, MarkRole] = {}

    def add(self, name: str, place: Place) -> str:
        """Returns the piece's name, which is numbered if another piece has it."""
        pose, free, number = as_pose(place), name, 1
        while self.poses.setdefault(free, pose) != pose:
            free = f"{name} {(number := number + 1)}"
        self._added_as.setdefault(free, self.role)
        return free

    def piece_at(self, place: Place) -> str:
        """The topmost piece that stands just there, facing that way if any does. Or nothing."""
        point = as_pose(place).point
        found = [name for name, pose in reversed(self.poses.items()) if pose.point == point]
        lasting = (name for name in found if self._added_as[name].stays)
        return min(lasting, key=lambda name: self.poses[name] != place, default="")

    def current_step(self) -> SceneStep:
        """The step being drawn. Outside any, all that moves shares one with no caption."""
        if self.role.step:
            return self.steps[self.role.step - 1]
        if not self.steps or self.steps[-1].caption:
            self.steps.append(SceneStep(""))
        return self.steps[-1]

    def is_at_rest(self, role: MarkRole) -> bool:
        """Is it still to be seen once the steps are over?"""
        comings = (s for s in reversed(self.steps) if role.piece in (*s.entering, *s.leaving))
        last = next(comings, None)
        return role.stays and not (last and role.piece in last.leaving)

    def as_data(self) -> dict[str, object]:
        return {
            "pieces": [[name, *_figures(pose)] for name, pose in self.poses.items()],
            "grips": [grip._asdict() for grip in self.grips.values()],
            "frame": _bounds(self.framed),
            "steps": [
                {
                    "caption": step.caption,
                    "seconds": step.seconds,
                    "paths": [[name, list(map(_figures, p))] for name, p in step.paths.items()],
                    "entering": list(step.entering.items()),
                    "leaving": list(step.leaving.items()),
                    "frame": _bounds(step.framed),
                }
                for step in self.steps
            ],
        }


def as_pose(place: Place) -> Pose:
    return place if isinstance(place, Pose) else Pose(*place)


def poses_along(path: Iterable[Place], usual_heading: float) -> list[Pose]:
    """Gives each bare point a heading, turning evenly between the poses on either side of it."""
    places = list(path)
    points = [as_pose(place).point for place in places]
    along = [0, *accumulate(Point.distance_to(*leg) for leg in pairwise(points))]
    known = [(n, place.heading) for n, place in enumerate(places) if isinstance(place, Pose)]
    headings = [known[0][1] if known else usual_heading] * len(places)
    for (first, start), (last, end) in pairwise(known):
        turn, length = shortest_turn(end - start), along[last] - along[first] or 1
        for n in range(first, last):
            headings[n] = start + turn * (along[n] - along[first]) / length
        headings[last:] = [end] * (len(places) - last)
    return [Pose(*point, heading % 360) for point, heading in zip(points, headings, strict=True)]


def rounded(measure: float) -> float:
    hundredths = round(measure * 100)
    if abs(measure * 100 - hundredths) < _CLEAR_OF_A_HALF:  # Rounding to places is slow.
        return hundredths / 100
    # Twice, so that a last-bit difference between platforms cannot tip a half.
    return round(round(measure, 6), 2) + 0.0


def _figures(pose: Pose) -> list[float]:
    return [rounded(pose.x), rounded(pose.y), rounded(pose.heading)]


def _bounds(points: list[tuple[float, float]]) -> list[float]:
    if not points:
        return []
    xs, ys = zip(*points, strict=True)
    return [rounded(edge) for edge in (min(xs), min(ys), max(xs), max(ys))]
