"""A small table for the chapters, on which a reader places the squads and a piece of terrain."""

from collections.abc import Sequence

from airsim import Point, Pose, Referee
from airsim.indochina.aircraft import Aircraft, AttackStyle, Load, aircraft_names, carries
from airsim.indochina.ground import Arm, Feature, Ground, Squad, Terrain
from rulebook.kit.controls import Choice, Control, Number
from rulebook.kit.result import Note
from rulebook.kit.taps import Spot, Spots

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


def controls(
    squads: str, terrain: str, piece: Point = MIDDLE, turn: int = 15, *, heading: int | None = None
) -> dict[str, Control]:
    """The inputs that `lay_out` takes. `turn` is the step of the heading's slider.

    That is tucked away, unless it is given a `heading` to start at.
    """
    return {
        "aim": Spot(*MIDDLE, label="The target"),
        "squads": Spots(squads, _MOST_SQUADS, label="A new squad"),
        "piece": Spot(*piece, label="The terrain"),
        "terrain": Choice(TERRAINS, terrain),
        "heading": Number(0, 360 - turn, heading or 90, turn, "degree", more=heading is None),
    }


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
    aim: Point = MIDDLE,
    squads: Sequence[Point] = (MIDDLE,),
    piece: Point = MIDDLE,
    terrain: str = OPEN,
    heading: float = 90,
    stretch: float = 1,
) -> tuple[Ground, Pose]:
    """The table, and the target point with its heading. Squads are lettered as they were placed."""
    features = []
    if terrain != OPEN:
        length, width = _SIZES.get(Terrain(terrain), _USUAL_SIZE)
        length = min(length * stretch, WIDTH - 2)
        features.append(Feature(Terrain(terrain), snapped(piece, 90), length, width))
    poses = dict.fromkeys(map(snapped, squads))
    stands = (Squad(f"Squad {chr(ord('A') + n)}", pose, Arm.RIFLES) for n, pose in enumerate(poses))
    return Ground(WIDTH, DEPTH, tuple(features), tuple(stands)), snapped(aim, heading)


def snapped(tap: Point, heading: float = 0) -> Pose:
    """To the nearest half base on the table, since a finger is not exact."""
    x, y = (
        min(max(round(2 * at) / 2, 0.5), size - 0.5)
        for at, size in ((tap.x, WIDTH), (tap.y, DEPTH))
    )
    return Pose(x, y, heading)
