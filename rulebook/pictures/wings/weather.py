"""Cloud cover on the map."""

from airsim import Referee
from airsim.wings import clouds
from airsim.wings.clouds import CloudCover
from airsim.wings.pieces import Piece
from rulebook.kit.drawing import FAINT, RED, tint
from rulebook.pictures.table import TableMap, outline_of
from rulebook.pictures.wings.maps import table_map
from rulebook.pictures.wings.pieces import colour_of


def cloud_map(referee: Referee, cover: CloudCover, refused: Piece | None = None) -> TableMap:
    """The quadrants, who places each one's cloud, and a cloud that may not go where it was put."""
    table = table_map(cover.layout)
    placers = {cloud.quadrant: cloud.placed_by for cloud in cover.clouds}
    for quadrant in clouds.quadrants(referee, cover.ground.table):
        table.ground.line(outline_of(quadrant.area), tint(FAINT, 0.6))
        west, _, _, north = quadrant.area.bounds
        side = placers.get(quadrant)
        corner = (west + table.em / 2, north - table.em)
        caption = f"{side.capitalize()} places" if side else "Clear"
        table.label(corner, caption, colour_of(side), size=0.9, align="left")
    if refused:
        table.pieces.area(refused.base.corners, tint(RED, 0.2), RED, 2, dashed=True)
        table.cross(refused.peg, RED)
    return table
