"""The ground from above: terrain, squads, fires and the flight path."""

from airsim import Point, Pose, Referee, words
from airsim.geometry import Segment
from airsim.indochina.flight import flight_path, reach
from airsim.indochina.ground import TREES, Arm, Blaze, Feature, Ground, Harm, Squad, Terrain
from rulebook.kit.drawing import AMBER, BLUE, FAINT, INK, RED, box, circle, tint
from rulebook.kit.result import Rows
from rulebook.pictures import gunfire
from rulebook.pictures.aeroplane import aeroplane
from rulebook.pictures.table import TableMap, placed

_COLOURS = {
    Terrain.WOOD: "#7fa565",
    Terrain.JUNGLE: "#5c9160",
    Terrain.WET_JUNGLE: "#5a9c8c",
    Terrain.SCRUB: "#b3b86f",
    Terrain.HILL: "#c9ab76",
    Terrain.WALL: "#dcd6c4",
    Terrain.TRENCH: "#9a7d57",
    Terrain.BUILDING: "#c98f6b",
    Terrain.BUNKER: "#8d8d86",
    Terrain.WATER: "#8fbfdc",
}
_STANDS = {
    Harm.UNHARMED: "#fffdf5",
    Harm.PINNED: "#ffd966",
    Harm.SUPPRESSED: "#f08a7a",
    Harm.KILLED: "#d5d0c2",
}
_INKS = {Harm.UNHARMED: INK, Harm.PINNED: AMBER, Harm.SUPPRESSED: RED, Harm.KILLED: FAINT}
# Where trees and bushes stand, as shares of a feature's length and width.
_CLUMPS = ((0.3, 0.1), (0.12, -0.27), (0.08, 0.27), (-0.14, 0), (-0.3, -0.17), (-0.25, 0.24))
_PLANE_SIZE = 1.5
# The names of pieces.
AIRCRAFT, TARGET, TERRAIN = "The aircraft", "The target", "The terrain"


class FieldMap(TableMap):
    """Terrain is drawn at once. Add any pattern, and then `finish` with the squads and names.

    The squads are drawn as they were `before`, if that is given.
    """

    def __init__(self, ground: Ground, alt: str, before: Ground | None = None) -> None:
        super().__init__(ground.width, ground.depth, "base", alt)
        self.table, self._unplaced = ground, (before or ground).squads
        for feature in ground.features:
            with self.piece(TERRAIN, feature.pose):
                self._feature(feature)
                # So that a finger can take hold of it anywhere.
                self.pieces.area(feature.shape.corners, tint(INK, 0))
        self.fires = [self._fire(fire) for fire in ground.fires]

    def flight(self, referee: Referee, aim: Pose, ahead: float | None = None) -> None:
        """The path and the target point, with the aircraft that far along, or just coming on."""
        path = flight_path(referee.aside(), self.table, aim)
        start, _ = reach(self.table, aim)
        if path.length:
            self.arrow(path, BLUE, dashed=True)
            self.keep_clear(path)
        plane = aim.moved(start + _PLANE_SIZE / 2 if ahead is None else ahead)
        self.target(aim)
        self.place_squads()
        with self.piece(AIRCRAFT, plane):
            aeroplane(self.pieces, plane, _PLANE_SIZE, BLUE, is_solid=True)
        self.reserve([plane.offset(a, r) for a in (-0.7, 0.7) for r in (-0.7, 0.7)])

    def target(self, aim: Pose) -> None:
        with self.piece(TARGET, aim):
            self.pieces.line([*(ring := circle(aim.point, 0.8, 20)), ring[0]], BLUE, 3)
        self.reserve(ring)
        self.reserve(circle(aim.offset(-1.7), 0.45, 4))  # Where its handle is.
        self.mention(aim, "the target point")

    def fly(self, aim: Pose, start: float, end: float) -> None:
        """The aircraft goes from so far ahead of the target point to so far, in this step."""
        self.move(AIRCRAFT, aim.moved(start), aim.moved(end))

    def way_out(self, aim: Pose) -> float:
        """Where the aircraft rests: past the target, so as not to hide what the weapons did."""
        return min(3.5, reach(self.table, aim)[1])

    def keep_clear(self, line: Segment) -> None:
        """Keep labels off a line."""
        steps = int(2 * line.length) + 1
        for step in range(steps + 1):
            x, y = line.start.toward(line.end, step / steps)
            self.reserve([(x - 0.25, y - 0.25), (x + 0.25, y + 0.25)])

    def finish(self, notes: dict[str, str] | None = None) -> "FieldMap":
        """`notes` go beside the squads that they name, in place of their state."""
        self.place_squads()
        for squad in self.table.squads:
            note = (notes or {}).get(squad.name, str(squad.harm) if squad.harm else "")
            text = f"{squad}: {note}" if note else squad.name
            self.name(squad.pose, text, _INKS[squad.harm], 0.6)
        for feature in self.table.features:
            self._caption(feature)
        return self

    def place_squads(self) -> None:
        """Once only, and before whatever flies over them."""
        for squad in self._unplaced:
            with self.piece(squad.name, squad.pose):
                self.stand(squad)
        self._unplaced = ()

    def stand(self, squad: Squad) -> None:
        """It hides any stand that was drawn there before."""
        pose, is_killed = squad.pose, squad.harm is Harm.KILLED
        self.reserve(squad.base.corners)
        self.pieces.area(squad.base.corners, _STANDS[squad.harm], FAINT if is_killed else RED, 1.5)
        if is_killed:
            self.cross(pose.point, FAINT)
        elif squad.arm is Arm.RIFLES:
            for ahead, right in ((0.2, 0), (-0.17, -0.24), (-0.17, 0.24)):
                self.pieces.disc(pose.offset(ahead, right), 0.11, RED, sides=8)
        else:
            is_gun = squad.arm is Arm.GUN
            self.pieces.disc(pose.offset(-0.1), 0.28 if is_gun else 0.17, RED, sides=10)
            barrel = box(0, -0.05, 0.7 if is_gun else 0.5, 0.05)
            self.pieces.area(placed(pose, barrel, 1, 1), RED)

    def _fire(self, fire: Blaze) -> str:
        with self.piece("Fire", fire.boxes[0]) as name:
            for square, shape in zip(fire.boxes, fire.shapes, strict=True):
                self.ground.area(shape.corners, "#f07f2ab0")
                gunfire.flash(self.ground, square.point, 0.42)
                self.reserve(shape.corners)
        return name

    def _feature(self, feature: Feature) -> None:
        pose, terrain, corners = feature.pose, feature.terrain, feature.shape.corners
        is_walled = terrain in (Terrain.WALL, Terrain.BUNKER)
        self.ground.area(corners, _COLOURS[terrain], tint(INK, 0.5), 3 if is_walled else 1)
        self.tip(corners, words.capitalised(terrain))
        self.mention(pose.point, terrain)
        if terrain in (*TREES, Terrain.SCRUB):
            size = 0.36 if terrain in TREES else 0.16
            for ahead, right in _CLUMPS:
                spot = pose.offset(ahead * feature.length, right * feature.width)
                self.ground.disc(spot, size, "#24512b50", sides=8)
        elif terrain is Terrain.HILL:
            self.ground.area([pose.point.toward(corner, 0.6) for corner in corners], "#b8955b")
        elif terrain in (Terrain.TRENCH, Terrain.BUILDING):
            ends = [pose.offset(side * feature.length / 2) for side in (-1, 1)]
            self.ground.line(ends, tint(INK, 0.5), 2)

    def _caption(self, feature: Feature) -> None:
        """A name on the feature or just off it, wherever one is free."""
        _, south, _, north = feature.shape.bounds
        half, gap = len(feature.terrain) * self.em * 0.24, self.em * 0.5
        x = min(max(feature.pose.x, half), self.width - half)
        inside = (south + 2 * gap, north - 2 * gap) if north - south > 2 else ()
        for y in (*inside, south - gap, north + gap, feature.pose.y):
            if not self._crowding(room := (x - half, y - gap, x + half, y + gap)):
                self._taken.append(room)
                with self.pinned((x, y)):
                    self.ground.area(box(*room), "#ffffff90")
                    self.label(Point(x, y), feature.terrain, INK, size=0.85)
                return


def places(ground: Ground) -> Rows:
    """Where the centre of everything goes, for a tape measure."""

    def row(name: str, pose: Pose, size: str = "") -> tuple[str, ...]:
        return words.capitalised(name), words.number(pose.x), words.number(pose.y), size

    terrain = (row(f.terrain, f.pose, f"{f.length:g} by {f.width:g}") for f in ground.features)
    stands = (
        row(s.name, s.pose, f"faces {s.pose.heading:g}°" * (s.arm is not Arm.RIFLES))
        for s in ground.squads
    )
    return Rows("To each centre, in bases", ("Piece", "East", "North", "Size"), (*terrain, *stands))
