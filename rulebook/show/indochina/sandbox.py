"""A small table for the chapters, on which a reader places the squads and a piece of terrain."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any

from airsim import Edition, Point, Pose, Referee
from airsim.indochina.aircraft import Aircraft, AttackStyle, Load, aircraft_names, carries
from airsim.indochina.ground import Arm, Feature, Ground, Squad, Terrain
from rulebook.kit.controls import Choice, Control, Number
from rulebook.kit.result import Note
from rulebook.kit.taps import Position, Spots, read_pose
from rulebook.pictures.indochina.field import TARGET, TERRAIN

WIDTH, DEPTH = 12, 8
OPEN = "open"
TERRAINS = {OPEN: "Open ground", **{terrain.value: terrain.capitalize() for terrain in Terrain}}
MIDDLE = Point(WIDTH / 2, DEPTH / 2)
HEIGHTS = {
    AttackStyle.BOMB_LOW: "Low",
    AttackStyle.BOMB_HIGH: "High",
    AttackStyle.BOMB_DIVE: "Diving",
}

_SIZES = {
    Terrain.WALL: (1.6, 1.6),
    Terrain.TRENCH: (7, 1.1),
    Terrain.BUILDING: (1.8, 1.5),
    Terrain.BUNKER: (1.4, 1.4),
}
_USUAL_SIZE = (3.6, 3.2)
_MOST_SQUADS = 6
# The heading from west to east.
_ACROSS = 90


@dataclass(frozen=True)
class SquadSpots(Spots):
    """Each on the nearest half base. With a `facing_was`, the first can be turned as well.

    That names the input that used to hold its facing.
    """

    facing_was: str = ""

    def read(self, text: str, edition: Edition) -> tuple[Any, ...]:
        poses = [snapped(read_pose(item)) for item in self._read_items(text)]
        turning = poses[:1] if self.facing_was else []
        return (*turning, *(pose.point for pose in poses[len(turning) :]))

    def upgraded(self, name: str, given: Mapping[str, str], edition: Edition) -> Mapping[str, str]:
        if self.facing_was not in given:
            return given
        others = {key: text for key, text in given.items() if key != self.facing_was}
        first, *rest = given.get(name, self.default).split(";")
        return others | {name: ";".join([first and f"{first},{given[self.facing_was]}", *rest])}


def controls(
    squads: str, terrain: str, piece: Point = MIDDLE, heading: int = 90, facing_was: str = ""
) -> dict[str, Control]:
    """The inputs that `lay_out` takes. Of pieces on one spot, a finger takes the first listed."""
    return {
        "aim": Position(*MIDDLE, heading, label=TARGET, piece=TARGET, heading_was="heading"),
        "squads": SquadSpots(squads, _MOST_SQUADS, facing_was, label="A new squad"),
        "piece": terrain_position(piece),
        "terrain": Choice(TERRAINS, terrain),
    }


def terrain_position(at: Point) -> Position:
    return Position(*at, _ACROSS, label=TERRAIN, piece=TERRAIN)


def any_aircraft(*, more: bool = False) -> Control:
    """A choice of every type of aircraft."""
    return Choice(aircraft_names, label="Aircraft", more=more)


def any_pins() -> Control:
    """A slider for the pins that flak has scored."""
    return Number(0, 3, limit=12, label="Pins on the aircraft")


def caveat(
    referee: Referee, plane: Aircraft, attack: AttackStyle, load: Load | None = None, count: int = 1
) -> Note | None:
    """A chapter lets any aircraft try anything, and says so where a game would not."""
    if attack is AttackStyle.BOMB_DIVE and not plane.is_dive_bomber:
        return Note(f"In a game, the {plane} may not dive-bomb.")
    if load and (carried := carries(referee, plane, load)) < count:
        return Note(f"In a game, the {plane} carries {carried or 'no'} {load}.")
    return None


def lay_out(
    aim: Point | Pose = MIDDLE,
    squads: Sequence[Point | Pose] = (MIDDLE,),
    piece: Point | Pose = MIDDLE,
    terrain: str = OPEN,
    heading: float = _ACROSS,
    stretch: float = 1,
) -> tuple[Ground, Pose]:
    """The table, and the target point with its heading. Squads are lettered as they were placed.

    The `heading` is for an `aim` that has none.
    """
    features = []
    if terrain != OPEN:
        length, width = _SIZES.get(Terrain(terrain), _USUAL_SIZE)
        length = min(length * stretch, WIDTH - 2)
        features.append(Feature(Terrain(terrain), snapped(piece, _ACROSS), length, width))
    poses: dict[Point, Pose] = {}
    for pose in map(snapped, squads):
        poses.setdefault(pose.point, pose)
    names = (f"Squad {letter}" for letter in ascii_uppercase)
    stands = (
        Squad(name, pose, Arm.RIFLES) for pose, name in zip(poses.values(), names, strict=False)
    )
    return Ground(WIDTH, DEPTH, tuple(features), tuple(stands)), snapped(aim, heading)


def snapped(place: Point | Pose, heading: float = 0) -> Pose:
    """To the nearest half base and five degrees, on the table, since a finger is not exact."""
    x, y = (
        min(max(round(2 * at) / 2, 0.5), size - 0.5)
        for at, size in ((place.x, WIDTH), (place.y, DEPTH))
    )
    return Pose(x, y, 5 * round(place.heading / 5) % 360 if isinstance(place, Pose) else heading)
