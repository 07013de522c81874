"""Clouds, for any scenario: roll for them, and let each one's winner place it."""

from dataclasses import dataclass

from airsim.errors import Illegal
from airsim.frozen import replace
from airsim.game.choices import Choice, Prompt, Spot
from airsim.geometry import Point, Pose
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Question, Umpire
from airsim.wings.setup import clouds
from airsim.wings.setup.clouds import ACROSS, ALONG, Cloud, CloudCover, Month
from airsim.wings.setup.pieces import Layout, Piece

CLOUD, LEAVE = "cloud", "leave"


def with_clouds(umpire: Umpire, sky: Sky, ground: Layout, month: Month | None) -> Sky:
    """Lay the clouds over the ground's objectives. Their winners may then move them."""
    cover = clouds.place_clouds(umpire, ground, month)
    sky = replace(sky, scenery=(*sky.scenery, *(cloud.piece for cloud in cover.clouds)))
    return sky.next(*(PlaceCloud(sky.leader(c.placed_by), c, ground) for c in cover.clouds))


@dataclass(frozen=True)
class PlaceCloud(Question):
    saved_as = "PlaceCloud"

    cloud: Cloud
    ground: Layout

    def prompt(self, umpire: Umpire, sky: Sky, seat: str) -> Prompt:
        quadrant = self.cloud.quadrant
        spot = Spot(
            quadrant.area.bounds,
            lambda point: self._moved(umpire, point),
            (Choice(LEAVE, "Leave it where it is"),),
        )
        return Prompt(f"Place the cloud in the {quadrant}.", spot, CLOUD, self.cloud.piece.name)

    def settle(self, umpire: Umpire, sky: Sky, action: str) -> Sky:
        if (point := Spot.point_in(action)) is None:
            return sky
        return sky.with_scenery(self._moved(umpire, point))

    def _moved(self, umpire: Umpire, point: Point) -> Piece:
        """Lying across the table if it fits that way, or else along it."""
        quadrant = self.cloud.quadrant
        if not quadrant.area.contains(point):
            raise umpire.rule("wings.cloudy-patrol.who-places").forbids(
                "That spot is outside the {quadrant}.", quadrant=quadrant
            )
        cover = CloudCover(self.ground, 0, (self.cloud,))
        try:
            clouds.move_cloud(umpire.aside(), cover, pose := Pose(*point, ACROSS))
        except Illegal:
            pose = Pose(*point, ALONG)
        return clouds.move_cloud(umpire, cover, pose).clouds[0].piece
