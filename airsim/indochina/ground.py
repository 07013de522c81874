"""The table: its terrain, its squads and its fires."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import cached_property

from airsim import words
from airsim.by_name import read_names
from airsim.display import Displayable
from airsim.frozen import replace
from airsim.geometry import Point, Pose, Shape


class Harm(IntEnum):
    """What a roll did, or the state that a squad is in. Higher is worse."""

    UNHARMED = 0
    PINNED = 1
    SUPPRESSED = 2
    KILLED = 3

    def __str__(self) -> str:
        return self.name.lower()


class Terrain(StrEnum):
    WOOD = "wood"
    JUNGLE = "jungle"
    WET_JUNGLE = "wet jungle"
    SCRUB = "scrub"
    HILL = "hill"
    WALL = "wall"
    TRENCH = "trench"
    BUILDING = "building"
    BUNKER = "bunker"
    WATER = "water"


TREES = (Terrain.WOOD, Terrain.JUNGLE, Terrain.WET_JUNGLE)
BUILT = (Terrain.WALL, Terrain.TRENCH, Terrain.BUILDING, Terrain.BUNKER)


class Arm(StrEnum):
    """What a squad fires with."""

    RIFLES = "Rifles"
    HMG = "HMG"
    GUN = "37 mm"


class Quality(StrEnum):
    """How good a squad is, which decides how easily it rallies."""

    GREEN = "green"
    REGULAR = "regular"
    VETERAN = "veteran"


@dataclass(frozen=True)
class Feature:
    """A piece of terrain, with its length along the pose's heading."""

    terrain: Terrain
    pose: Pose
    length: float
    width: float

    @cached_property
    def shape(self) -> Shape:
        if self.terrain in BUILT:
            return Shape.rectangle(self.pose, self.length, self.width)
        return Shape.oval(self.pose, self.length, self.width, sides=12)

    def depth_of(self, point: Point) -> float:
        """How far inside the edge a point lies."""
        return min(edge.left_by(point) for edge in self.shape.edges)


@dataclass(frozen=True)
class Squad:
    """One stand on the table, a base square, with the harm that it has taken."""

    name: str
    pose: Pose
    arm: Arm = Arm.RIFLES
    harm: Harm = Harm.UNHARMED
    quality: Quality = Quality.REGULAR

    def __post_init__(self) -> None:
        read_names(self)

    @cached_property
    def base(self) -> Shape:
        return Shape.rectangle(self.pose, 1, 1)

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Blaze:
    """Burning napalm, as the centres of its boxes."""

    boxes: tuple[Pose, ...]

    @cached_property
    def shapes(self) -> tuple[Shape, ...]:
        return tuple(Shape.rectangle(box, 1, 1) for box in self.boxes)

    def touches(self, shape: Shape) -> bool:
        return any(box.overlaps(shape) for box in self.shapes)


@dataclass(frozen=True)
class Ground(Displayable):
    width: float
    depth: float
    features: tuple[Feature, ...] = ()
    squads: tuple[Squad, ...] = ()
    fires: tuple[Blaze, ...] = ()

    @property
    def standing(self) -> tuple[Squad, ...]:
        return tuple(squad for squad in self.squads if squad.harm is not Harm.KILLED)

    def squad(self, name: str) -> Squad:
        return next(squad for squad in self.squads if squad.name == name)

    def with_squad(self, changed: Squad) -> Ground:
        squads = (changed if squad.name == changed.name else squad for squad in self.squads)
        return replace(self, squads=tuple(squads))

    def features_at(self, point: Point) -> tuple[Feature, ...]:
        return tuple(feature for feature in self.features if feature.shape.contains(point))

    def holds(self, point: Point) -> bool:
        return 0 <= point.x <= self.width and 0 <= point.y <= self.depth

    def is_burning(self, squad: Squad) -> bool:
        return any(fire.touches(squad.base) for fire in self.fires)

    def is_taken(self, squad: Squad) -> bool:
        """Is another stand in this one's way?"""
        others = (other for other in self.standing if other.name != squad.name)
        return any(other.base.overlaps(squad.base) for other in others)

    def __repr__(self) -> str:
        squads = words.amount(len(self.squads), "squad")
        return f"<Ground: {self.width:g} by {self.depth:g} bases, with {squads}>"
